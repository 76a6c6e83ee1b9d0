use std::rc::Rc;

use crate::english::count;
use gloo::events::EventListener;
use gloo::utils::window;
use jugs_kit::{Measure, Place, Statement, Status};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::picker::{Picker, stars};
use super::round::{Round, Step};
use crate::jobs::Look;
use crate::parts::{Hands, Shelf, Worker, holdings, picture, sentence};
use crate::{Link, Stage};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
}

pub struct Play {
    round: Round,
    _listeners: [EventListener; 2],
}

impl Component for Play {
    type Message = Step;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let round = Round::new(ctx.props().stage.clone());
        let (jugs, has_tap) = (round.game.levels().len(), round.game.puzzle().has_tap());
        let on_key = ctx.link().batch_callback(move |event| shortcut(&event, jugs, has_tap));
        let on_stored = ctx.link().callback(|()| Step::Load);
        let _listeners = [
            // On the window, keys work wherever the focus is.
            EventListener::new(&window(), "keydown", move |event| {
                on_key.emit(event.clone().unchecked_into())
            }),
            EventListener::new(&window(), "storage", move |_| on_stored.emit(())),
        ];
        Self { round, _listeners }
    }

    fn update(&mut self, _: &Context<Self>, step: Step) -> bool {
        self.round.take(step);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (round, stage, link) = (&self.round, &ctx.props().stage, ctx.link());
        let (puzzle, moves) = (round.game.puzzle(), round.game.history().len() as u64);
        let Statement { given, goal, .. } = Statement::of(puzzle);
        // What changes little is kept from the move before, so that nothing flickers.
        let seen = round.seen.as_ref().map(|seen| &seen.reply);
        let mut marks = seen.map(|seen| seen.marks.clone()).unwrap_or_default();
        marks.iter_mut().for_each(|mark| mark.wins &= round.win().is_some());
        let par = seen.and_then(|seen| seen.par).map_or("–".into(), |par| par.to_string());
        let hands = Hands {
            chosen: round.chosen,
            hint: round.hint(),
            on_choose: link.callback(Step::Choose),
        };
        let is_over = round.sight().is_some_and(|sight| sight.hint.is_none());
        let button = |label: &'static str, is_idle: bool, step: fn() -> Step| {
            let onclick = link.callback(move |_| step());
            html! { <button aria-disabled={is_idle.to_string()} {onclick}>{label}</button> }
        };
        html! {
            <div class="play">
                <section class="card board">
                    <header>
                        <div>
                            <h1 tabindex="-1">{stage.name()}</h1>
                            <p class="goal-words">{format!("Get {goal}.")}</p>
                            <p class="note">{sentence(&given)}</p>
                        </div>
                        <dl class="score">
                            <div><dt>{format!("{}s", self.unit())}</dt><dd>{round.game.score().to_string()}</dd></div>
                            <div><dt>{"par"}</dt><dd>{par}</dd></div>
                        </dl>
                    </header>
                    <Shelf puzzle={Rc::new(puzzle.clone())} levels={round.game.levels().to_vec()}
                        pour={round.last_pour()} {marks} {moves} {hands} />
                    {self.verdict(stage)}
                    <div class="buttons">
                        {button("Undo", moves == 0, || Step::Undo)}
                        {button("Restart", moves == 0, || Step::Restart)}
                        {button("Hint", is_over, || Step::Hint)}
                        <a class="aside" href={Link::Solve(puzzle.clone().into()).to_string()}>{"Show the solution"}</a>
                    </div>
                    <Worker<Look> job={round.look.clone()} on_done={link.callback(Step::See)} />
                    if let Some(trouble) = round.trouble {
                        <p class="notice" role="alert">{trouble.to_string()}</p>
                    }
                </section>
                <aside>
                    if let Some(diagram) = seen.and_then(|seen| seen.diagram.as_ref()) {
                        <section class="card diagram"><h2>{"Your path"}</h2>{picture(diagram)}</section>
                    }
                    <Picker stage={stage.clone()} wins={round.wins.clone()} />
                </aside>
                <p class="note keys">
                    {"Keys: 1 to 9 for the jugs, T tap, D drain, U undo, R restart, H hint, Esc to let go."}
                </p>
            </div>
        }
    }
}

impl Play {
    fn unit(&self) -> &'static str {
        if self.round.game.puzzle().measure() == Measure::Pours { "move" } else { "litre" }
    }

    /// The line below the jugs, which a screen reader speaks.
    fn verdict(&self, stage: &Stage) -> Html {
        let round = &self.round;
        let (class, words) = match (round.win(), round.sight()) {
            (Some(win), _) if win.score <= win.par => {
                ("won", format!("Solved in {}. That is par!", count(win.score, self.unit())))
            }
            (Some(win), _) => {
                ("won", format!("Solved in {}. Par is {}.", count(win.score, self.unit()), win.par))
            }
            (_, Some(sight)) if sight.par.is_none() => ("stuck", sight.headline.clone()),
            (_, Some(sight)) if sight.status == Status::Stuck => {
                ("stuck", "Stuck: no moves from here reach the goal. Undo, or restart.".into())
            }
            _ => ("", round.advice()),
        };
        let levels = holdings(round.game.puzzle(), round.game.levels());
        let next = Stage::Level(match stage {
            Stage::Level(number) => number.saturating_add(1),
            Stage::Puzzle(_) => round.wins.next_level(),
        });
        html! {
            <div class={classes!("verdict", class)}>
                if let Some(win) = round.win() { {stars(win)} }
                <p role="status">{words}<span class="unseen">{round.chosen.is_none().then_some(levels)}</span></p>
                if round.win().is_some() {
                    <a class="button primary" href={Link::Play(next.clone()).to_string()}>
                        {next.name()}<span aria-hidden="true">{" →"}</span>
                    </a>
                }
            </div>
        }
    }
}

fn shortcut(event: &KeyboardEvent, jugs: usize, has_tap: bool) -> Option<Step> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    Some(match &*event.key().to_lowercase() {
        "t" if has_tap => Step::Choose(Place::Tap),
        "d" if has_tap => Step::Choose(Place::Drain),
        "u" => Step::Undo,
        "r" => Step::Restart,
        "h" => Step::Hint,
        "escape" => Step::LetGo,
        key => Step::Choose(Place::Jug(key.parse().ok().filter(|it| (1..=jugs).contains(it))? - 1)),
    })
}
