//! A puzzle's answer, and a player for its plan.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use jugs_kit::read::total;
use jugs_kit::{GoalMark, Puzzle, Statement};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::table::table;
use super::{lists, solve_link};
use crate::english::{about_names, holdings, numbered_move, sentence};
use crate::form::puzzle::PuzzleForm;
use crate::jobs::{Row, SolveJob};
use crate::parts::{Done, Shelf, TextField, Worker, picture, save};
use crate::{Link, Problem};

/// Long enough for a move's animation and a look at its result.
const PACE_MS: u32 = 1_300;
const SLIDER_STEPS: u64 = 1_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub problem: Problem,
    /// Whether the form has since come to hold an error.
    pub is_stale: bool,
}

#[derive(Default)]
pub struct AnswerCard {
    /// How far into the plan the viewer has asked to be.
    moves: u64,
    /// Whether they came there by one move forward, which is then played.
    has_stepped: bool,
    /// What they typed to come there, if they did.
    typed: Option<String>,
    playing: Option<Timeout>,
    done: Option<Rc<Done<SolveJob>>>,
    /// Whether this puzzle's answer is slow, or will not come. An earlier puzzle's card is then hidden,
    /// and not removed, so that what was unfolded stays so.
    is_unanswered: bool,
}

/// A button says what to do and not where to go, as that depends on the presses before it.
#[derive(Clone)]
pub enum Message {
    Go(u64),
    Back,
    Next,
    Type(String),
    PlayOrPause,
    PlayOn,
    Done(Option<Rc<Done<SolveJob>>>),
}

impl Component for AnswerCard {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        *self =
            Self { done: self.done.take(), is_unanswered: self.is_unanswered, ..Self::default() };
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Go(moves) => self.go(moves),
            Message::Back => self.go(self.moves.saturating_sub(1)),
            Message::Next => self.go(self.moves + 1),
            Message::Type(text) => {
                self.go(self.read(&text).unwrap_or(self.moves));
                self.typed = Some(text);
            }
            Message::PlayOrPause if self.playing.is_some() => self.playing = None,
            Message::PlayOn if self.playing.is_none() => {}
            Message::PlayOrPause | Message::PlayOn => {
                self.go(if self.moves == self.pours() { 0 } else { self.moves + 1 });
                let link = ctx.link().clone();
                let go_on = || Timeout::new(PACE_MS, move || link.send_message(Message::PlayOn));
                self.playing = (self.moves < self.pours()).then(go_on);
            }
            Message::Done(Some(done)) => {
                // They may have asked for a move of the last puzzle's plan.
                self.moves = self.moves.min(done.reply.pours.unwrap_or(0));
                self.done = Some(done);
                self.is_unanswered = false;
            }
            // A slow step leaves the answer true, and its controls in place.
            Message::Done(None) => {
                let answered = self.done.as_ref().map(|done| &done.job.puzzle);
                self.is_unanswered = answered != Some(&ctx.props().problem.puzzle);
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let &Props { ref problem, is_stale } = ctx.props();
        let job = Rc::new(SolveJob {
            puzzle: problem.puzzle.clone(),
            moves: self.moves,
            with_a_tap: PuzzleForm::with_a_tap(problem).map(|it| it.puzzle),
        });
        html! { <>
            if let Some(done) = &self.done { {self.card(ctx, done)} }
            <Worker<SolveJob> {job} on_done={ctx.link().callback(Message::Done)} />
            if self.is_unanswered { <div class="buttons" inert={is_stale}>{play_button(problem)}</div> }
            <p class="unseen spoken" role="status">
                {self.done.as_deref().filter(|_| !is_stale && !self.is_unanswered).map(spoken)}
            </p>
        </> }
    }
}

impl AnswerCard {
    fn pours(&self) -> u64 {
        self.done.as_ref().and_then(|done| done.reply.pours).unwrap_or(0)
    }

    fn go(&mut self, moves: u64) {
        let moves = moves.min(self.pours());
        self.has_stepped = moves == self.moves + 1;
        self.moves = moves;
        self.typed = None;
        self.playing = None;
    }

    fn read(&self, text: &str) -> Result<u64, String> {
        let moves = total(text.trim()).ok().filter(|&moves| moves <= self.pours());
        moves.ok_or_else(|| format!("type a whole number from 0 to {}", self.pours()))
    }

    fn card(&self, ctx: &Context<Self>, done: &Rc<Done<SolveJob>>) -> Html {
        let Done { job, reply } = &**done;
        let puzzle = job.puzzle.clone();
        let Statement { given, goal, .. } = Statement::of(&puzzle);
        let row = present_row(done);
        let levels = row.map_or(puzzle.levels(), |row| &row.levels).to_vec();
        let shelf = html! {
            <Shelf puzzle={&puzzle} marks={GoalMark::of_jugs(&puzzle, reply.amount, &levels)} {levels}
                made={row.and_then(|row| row.made).filter(|_| self.has_stepped)} moves={job.moves} />
        };
        let kept = done.clone();
        let save_slide = move |_| save("jugs.svg", "image/svg+xml", &kept.reply.slide);
        let &Props { ref problem, is_stale } = ctx.props();
        let is_in_reach = !is_stale && !self.is_unanswered;
        let tip = |nearby: &Option<Rc<Puzzle>>, words: &'static str| {
            let href = solve_link(nearby.clone()?, problem.start);
            Some(html! { <a class="button primary" {href}>{words}</a> })
        };
        html! { <>
            <h2 class="headline" inert={is_stale} hidden={self.is_unanswered}>{&reply.headline}</h2>
            <section class="card answer" inert={is_stale} hidden={self.is_unanswered}>
                <p class="note">{format!("{} Goal: {goal}.{}", sentence(&given), about_names(&puzzle))}</p>
                <div class="buttons tips">
                    {tip(&reply.with_a_tap, "Solve it with a tap")}
                    {tip(&reply.as_a_total, "Solve it for a total")}
                </div>
                if let Some(row) = row {
                    <div class="player">
                        <div class="present">
                            {shelf}
                            <p class="caption">{caption(row, &puzzle)}</p>
                            {self.buttons(ctx)}
                        </div>
                        {self.controls(ctx)}
                        {table(&puzzle, &reply.rows, job.moves, &ctx.link().callback(Message::Go))}
                    </div>
                } else {
                    {shelf}
                }
                <div class="halves">
                    if let Some(diagram) = &reply.diagram { {picture(diagram)} }
                    <div class="more">
                        if let Some(sum) = &reply.arithmetic {
                            <p class="arithmetic">
                                {"Why it works: "}<b>{sum}</b>
                                <span class="note">{"Jugfuls from the tap, less any that are set aside in the other jug."}</span>
                            </p>
                        }
                        if reply.pours.is_some() { {lists::best_plans(&puzzle, is_in_reach)} }
                        {lists::amounts(&puzzle, problem.start, is_in_reach)}
                        <div class="buttons">
                            {play_button(problem)}
                            <button onclick={save_slide}>{"Save a slide"}</button>
                        </div>
                    </div>
                </div>
            </section>
        </> }
    }

    fn buttons(&self, ctx: &Context<Self>) -> Html {
        let link = ctx.link();
        let button = |label: &'static str, end: u64, message: Message| {
            let onclick = link.callback(move |_| message.clone());
            html! { <button aria-disabled={(self.moves == end).to_string()} {onclick}>{label}</button> }
        };
        html! {
            <div class="buttons">
                {button("First", 0, Message::Go(0))}
                {button("Back", 0, Message::Back)}
                <button class="primary" onclick={link.callback(|_| Message::PlayOrPause)}>
                    {if self.playing.is_some() { "Pause" } else { "Play" }}
                </button>
                {button("Next", self.pours(), Message::Next)}
                {button("Last", self.pours(), Message::Go(u64::MAX))}
            </div>
        }
    }

    /// The slider and the field, which go to any move.
    fn controls(&self, ctx: &Context<Self>) -> Html {
        let link = ctx.link();
        let (moves, pours) = (self.moves, self.pours());
        let steps = pours.min(SLIDER_STEPS);
        let scaled = |n: u64, to: u64, from: u64| {
            let rounded = u128::from(n) * u128::from(to) + u128::from(from / 2);
            rounded.checked_div(from.into()).unwrap_or(0) as u64
        };
        let slide = link.callback(move |event: InputEvent| {
            let step = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
            Message::Go(scaled(step as u64, pours, steps))
        });
        html! {
            <div class="controls">
                <input type="range" aria-label="Place in the plan" aria-valuetext={format!("move {moves} of {pours}")}
                    max={steps.to_string()} value={scaled(moves, steps, pours).to_string()} oninput={slide} />
                <TextField id="move" label="Go to move" help={format!("of {pours}")} is_one_number=true
                    on_input={link.callback(Message::Type)} value={self.typed.clone().unwrap_or(moves.to_string())}
                    error={self.typed.as_ref().and_then(|text| self.read(text).err())} />
            </div>
        }
    }
}

fn play_button(problem: &Problem) -> Html {
    let link = Link::Play(problem.playable());
    html! { <a class="button" href={link.to_string()}>{"Play this puzzle"}</a> }
}

fn present_row(done: &Done<SolveJob>) -> Option<&Row> {
    done.reply.rows.iter().find(|row| row.number == done.job.moves)
}

fn caption(row: &Row, puzzle: &Puzzle) -> String {
    row.made.map_or("The start.".into(), |made| numbered_move(row.number, made, puzzle))
}

/// What a screen reader says: the answer, and then each move that is come to.
fn spoken(done: &Done<SolveJob>) -> String {
    let puzzle = &done.job.puzzle;
    match present_row(done).filter(|row| row.number > 0) {
        Some(row) => caption(row, puzzle) + &holdings(puzzle, &row.levels),
        None => done.reply.headline.clone(),
    }
}
