//! A puzzle's answer, and a player for its plan.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use jugs_kit::read::total;
use jugs_kit::{Move, Names, Puzzle};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::jobs::{Row, Shown, Solve};
use crate::parts::{Done, Shelf, TextField, Worker, holdings, picture, save, sentence};
use crate::{Link, Stage};

/// Long enough for a move's animation and a look at its result.
const PACE_MS: u32 = 1_300;
const SLIDER_STEPS: u64 = 1_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub puzzle: Rc<Puzzle>,
    /// Whether the form has since come to hold a mistake.
    pub is_stale: bool,
}

#[derive(Default)]
pub struct Plan {
    /// How far into the plan the viewer has asked to be.
    moves: u64,
    /// Whether they came there by one move forward, which is then played.
    has_stepped: bool,
    /// What they typed to come there, if they did.
    typed: Option<String>,
    playing: Option<Timeout>,
    done: Option<Rc<Done<Solve>>>,
}

pub enum Message {
    Go(u64),
    Type(String),
    Play,
    Pause,
    Done(Option<Rc<Done<Solve>>>),
}

impl Component for Plan {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        *self = Self { done: self.done.take(), ..Self::default() };
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Go(moves) => self.go(moves),
            Message::Type(text) => {
                self.go(self.read(&text).unwrap_or(self.moves));
                self.typed = Some(text);
            }
            Message::Play => {
                self.go(if self.moves == self.pours() { 0 } else { self.moves + 1 });
                let link = ctx.link().clone();
                let go_on = || Timeout::new(PACE_MS, move || link.send_message(Message::Play));
                self.playing = (self.moves < self.pours()).then(go_on);
            }
            Message::Pause => self.playing = None,
            Message::Done(Some(done)) => {
                // They may have asked for a move of the last puzzle's plan.
                self.moves = self.moves.min(done.reply.pours.unwrap_or(0));
                self.done = Some(done);
            }
            // A slow step leaves the answer true, and its controls in place.
            Message::Done(None) => {
                self.done.take_if(|done| done.job.puzzle != *ctx.props().puzzle);
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let job = Rc::new(Solve { puzzle: Puzzle::clone(&ctx.props().puzzle), moves: self.moves });
        html! { <>
            <Worker<Solve> {job} on_done={ctx.link().callback(Message::Done)} />
            if let Some(done) = &self.done { {self.answer(ctx, done)} }
            <p class="unseen spoken" role="status">
                {self.done.as_deref().filter(|_| !ctx.props().is_stale).map(spoken)}
            </p>
        </> }
    }
}

impl Plan {
    fn pours(&self) -> u64 {
        self.done.as_ref().and_then(|done| done.reply.pours).unwrap_or(0)
    }

    fn go(&mut self, moves: u64) {
        let moves = moves.min(self.pours());
        self.has_stepped = moves == self.moves + 1;
        (self.moves, self.typed, self.playing) = (moves, None, None);
    }

    fn read(&self, text: &str) -> Result<u64, String> {
        let moves = total(text.trim()).ok().filter(|&moves| moves <= self.pours());
        moves.ok_or_else(|| format!("type a whole number from 0 to {}", self.pours()))
    }

    fn answer(&self, ctx: &Context<Self>, done: &Rc<Done<Solve>>) -> Html {
        let Done { job, reply: shown } = &**done;
        let puzzle = Rc::new(solved(job));
        let kept = done.clone();
        let save_slide = move |_| save("jugs.svg", "image/svg+xml", &kept.reply.slide);
        let with_a_tap = shown.with_a_tap.clone();
        let now = shown.rows.iter().find(|row| row.moves == job.moves);
        let svg = shown.diagram.as_ref().or(now.is_none().then_some(&shown.slide));
        html! {
            <section class="card answer" inert={ctx.props().is_stale}>
                <h2 class="headline">{&shown.headline}</h2>
                <p class="note">{format!("{} Goal: {}.", sentence(&shown.given), shown.goal)}</p>
                <div class="halves">
                    if let Some(now) = now {
                        <div>
                            <Shelf puzzle={puzzle.clone()} levels={now.levels.clone()} marks={shown.marks.clone()}
                                pour={pour(now).filter(|_| self.has_stepped)} moves={now.moves} />
                            {self.controls(ctx)}
                        </div>
                    }
                    if let Some(svg) = svg { {picture(svg)} }
                </div>
                if now.is_some() { {table(ctx, &puzzle, shown, job.moves)} }
                <div class="buttons">
                    if let Some(puzzle) = with_a_tap {
                        <a class="button primary" href={Link::Solve(puzzle.into()).to_string()}>
                            {"Solve it with a tap"}
                        </a>
                    }
                    <button onclick={save_slide}>{"Save the slide as SVG"}</button>
                    <a class="button" href={Link::Play(Stage::Puzzle(puzzle)).to_string()}>{"Play this puzzle"}</a>
                </div>
            </section>
        }
    }

    fn controls(&self, ctx: &Context<Self>) -> Html {
        let (link, moves, pours) = (ctx.link(), self.moves, self.pours());
        let jump = |label: &'static str, to: u64| {
            let onclick = link.callback(move |_| Message::Go(to));
            html! { <button aria-disabled={(to == moves).to_string()} {onclick}>{label}</button> }
        };
        let is_playing = self.playing.is_some();
        let toggle =
            link.callback(move |_| if is_playing { Message::Pause } else { Message::Play });
        let steps = pours.min(SLIDER_STEPS);
        let scaled = |n: u64, to: u64, from: u64| {
            (u128::from(n) * u128::from(to) + u128::from(from / 2))
                .checked_div(from.into())
                .unwrap_or(0) as u64
        };
        let slide = link.callback(move |event: InputEvent| {
            let step = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
            Message::Go(scaled(step as u64, pours, steps))
        });
        html! {
            <div class="controls">
                <div class="buttons">
                    {jump("First", 0)}{jump("Back", moves.saturating_sub(1))}
                    <button class="primary" onclick={toggle}>{if is_playing { "Pause" } else { "Play" }}</button>
                    {jump("Next", pours.min(moves + 1))}{jump("Last", pours)}
                </div>
                <input type="range" aria-label="Place in the plan" aria-valuetext={format!("move {moves} of {pours}")}
                    max={steps.to_string()} value={scaled(moves, steps, pours).to_string()} oninput={slide} />
                <TextField id="move" label="Go to move" help={format!("of {pours}")}
                    on_input={link.callback(Message::Type)} value={self.typed.clone().unwrap_or(moves.to_string())}
                    mistake={self.typed.as_ref().and_then(|text| self.read(text).err())} />
            </div>
        }
    }
}

/// What a screen reader says: the answer, and then each move that is come to.
fn spoken(Done { job, reply }: &Done<Solve>) -> String {
    match reply.rows.iter().find(|row| row.moves == job.moves) {
        Some(&Row { moves, action: Some(action), ref levels, .. }) => {
            let puzzle = solved(job);
            format!(
                "Move {moves}: {}.{}",
                Names::of(&puzzle).arrow(action),
                holdings(&puzzle, levels)
            )
        }
        _ => reply.headline.clone(),
    }
}

fn solved(job: &Solve) -> Puzzle {
    job.puzzle.clone()
}

fn pour(row: &Row) -> Option<Move> {
    row.action.map(|action| Move { from: action.from, to: action.to, litres: row.litres })
}

fn table(ctx: &Context<Plan>, puzzle: &Puzzle, shown: &Shown, now: u64) -> Html {
    let names = Names::of(puzzle);
    let row = |&Row { moves, action, litres, ref levels }: &Row| {
        let onclick = ctx.link().callback(move |_| Message::Go(moves));
        html! {
            <tr aria-current={(moves == now).then_some("step")} {onclick}>
                <th scope="row">{moves}</th>
                <td class="move">{action.map_or("start".into(), |action| names.arrow(action).to_string())}</td>
                <td>{action.map(|_| litres)}</td>
                for level in levels { <td>{*level}</td> }
            </tr>
        }
    };
    html! {
        <div class="table" tabindex="0" role="region" aria-label="The moves">
            <table>
                <thead><tr>
                    <th>{"#"}</th><th class="move">{"Move"}</th><th>{"Litres"}</th>
                    for (jug, size) in puzzle.sizes().iter().enumerate() {
                        <th>{format!("{} ({size})", names.jug(jug))}</th>
                    }
                </tr></thead>
                <tbody>for it in &shown.rows { {row(it)} }</tbody>
            </table>
        </div>
    }
}
