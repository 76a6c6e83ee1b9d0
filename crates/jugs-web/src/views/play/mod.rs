mod board;
mod keys;
mod picker;

use board::{Board, Message};
use gloo::events::EventListener;
use gloo::utils::window;
use jugs_kit::{Measure, Statement};
use picker::{picker, stars};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::english::{holdings, sentence};
use crate::jobs::PlayJob;
use crate::parts::{Choice, Shelf, Worker, picture};
use crate::{Link, Playable, Problem};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub playable: Playable,
    /// Hears where to take up playing: here, until the game is won.
    pub on_next: Callback<Playable>,
}

pub struct Play {
    board: Board,
    _listeners: [EventListener; 2],
}

impl Component for Play {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let board = Board::new(ctx.props().playable.clone());
        let puzzle = board.puzzle.clone();
        let pressed = move |event: Event| keys::pressed(event.unchecked_ref(), &puzzle);
        let on_key = ctx.link().batch_callback(pressed);
        let on_stored = ctx.link().callback(|()| Message::Load);
        let _listeners = [
            // On the window, keys work wherever the focus is.
            EventListener::new(&window(), "keydown", move |event| on_key.emit(event.clone())),
            EventListener::new(&window(), "storage", move |_| on_stored.emit(())),
        ];
        Self { board, _listeners }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.board.take(message);
        true
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let Props { playable, on_next } = ctx.props();
        on_next.emit(if self.board.is_won { self.board.wins.resume() } else { playable.clone() });
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let board = &self.board;
        let link = ctx.link();
        let puzzle = &board.puzzle;
        let Statement { given, goal, .. } = Statement::of(puzzle);
        let on_choose = link.callback(Message::Choose);
        let choice = Choice { chosen: board.turn.chosen, hint: board.hint(), on_choose };
        let button = |label: &'static str, is_idle: bool, message: Message| {
            let held = message.clone().held();
            let onkeydown =
                link.batch_callback(move |key| keys::holds_button(&key).then(|| held.clone()));
            let onclick = link.callback(move |_| message.clone());
            html! { <button aria-disabled={is_idle.to_string()} {onclick} {onkeydown}>{label}</button> }
        };
        let answer = Link::Solve(Problem::of_game(&board.playable, puzzle.clone()));
        html! {
            <div class="play">
                <section class="card board">
                    <header>
                        <h1 tabindex="-1">{board.playable.name()}</h1>
                        {score(board)}
                    </header>
                    <div>
                        <p class="goal-words">{format!("Get {goal}.")}</p>
                        <p class="note">{sentence(&given)}</p>
                    </div>
                    <Shelf {puzzle} levels={board.game().levels().to_vec()} marks={board.marks()}
                        made={board.last_move()} moves={board.moves()} {choice} />
                    {status(board)}
                    <div class="buttons">
                        {button("Undo", !board.games.can_undo(), Message::Undo)}
                        {button("Restart", !board.games.is_begun(), Message::Restart)}
                        {button("Hint", !board.has_hint(), Message::Hint)}
                        <a class="aside" href={answer.to_string()}>{"Answer"}</a>
                    </div>
                    if let Some(job) = &board.job {
                        <Worker<PlayJob> {job} on_done={link.batch_callback(|it: Option<_>| it.map(Message::Replied))} />
                    }
                    if let Some(error) = board.storage_error {
                        <p class="notice" role="alert">{error.to_string()}</p>
                    }
                    <p class="note keys">{keys::help(puzzle)}</p>
                </section>
                <aside>
                    if let Some(diagram) = &board.diagram {
                        <section class="card diagram"><h2>{"Your path"}</h2>{picture(diagram)}</section>
                    }
                    {picker(&board.playable, &board.wins)}
                </aside>
            </div>
        }
    }
}

fn score(board: &Board) -> Html {
    let puzzle = &board.puzzle;
    let measure = if puzzle.measure() == Measure::Pours { "moves" } else { puzzle.unit().plural() };
    let par = board.par().map_or("–".into(), |par| par.to_string());
    html! {
        <dl class="score" style={format!("--digits:{}", par.chars().count() + 1)}>
            <div><dt>{measure}</dt><dd>{board.game().cost().to_string()}</dd></div>
            <div title="The best possible"><dt>{"par"}</dt><dd>{par}</dd></div>
        </dl>
    }
}

/// The line below the jugs, which a screen reader speaks.
fn status(board: &Board) -> Html {
    let levels =
        board.turn.chosen.is_none().then(|| holdings(&board.puzzle, board.game().levels()));
    let next = Playable::Level(match board.playable {
        Playable::Level(number) => board.wins.next_level_from(number),
        Playable::Puzzle(_) => board.wins.next_level(),
    });
    html! {
        <div class={classes!("status", board.is_won.then_some("won"), board.is_stuck().then_some("stuck"))}>
            <div>
                if let Some(win) = board.win() { {stars(win)} }
                <p role="status">{board.words()}<span class="unseen">{levels}</span></p>
            </div>
            if board.is_won {
                <a class="button primary" href={Link::Play(next.clone()).to_string()}>
                    {next.name()}<span aria-hidden="true">{" →"}</span>
                </a>
            }
        </div>
    }
}
