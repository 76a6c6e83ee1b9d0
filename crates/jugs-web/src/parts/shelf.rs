//! The jugs, the tap and the drain. This says what moves where, and `shelf.css` moves it.

use std::rc::Rc;

use jugs_kit::{Action, GoalMark, Move, Names, Place, Puzzle};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub puzzle: Rc<Puzzle>,
    pub levels: Vec<u64>,
    pub marks: Vec<GoalMark>,
    /// The move that led here, if it is to be seen.
    pub made: Option<Move>,
    /// How many moves have been made. Each new number plays its move.
    pub moves: u64,
    /// Without it, the shelf is only a picture.
    #[prop_or_default]
    pub choice: Option<Choice>,
}

/// What a player has chosen, and is hinted to choose.
#[derive(Clone, PartialEq)]
pub struct Choice {
    pub chosen: Option<Place>,
    pub hint: Option<Action>,
    pub on_choose: Callback<Place>,
}

#[component]
pub fn Shelf(props: &Props) -> Html {
    let places = props.places();
    let is_wordy = props.puzzle.sizes().iter().any(|&size| size > 9_999);
    html! {
        <div class="shelf-frame" role="group" aria-label="The jugs">
            <div class={classes!("shelf", is_wordy.then_some("wordy"))} style={format!("--columns:{}", places.len())}>
                for &place in &places { {props.place(place)} }
            </div>
        </div>
    }
}

impl Props {
    /// From left to right.
    fn places(&self) -> Vec<Place> {
        let tap = self.puzzle.has_tap().then_some(Place::Tap);
        let drain = self.puzzle.has_drain().then_some(Place::Drain);
        tap.into_iter().chain((0..self.levels.len()).map(Place::Jug)).chain(drain).collect()
    }

    /// As a part of the tallest jug's. It is to scale, but never too flat to show its water.
    fn height(&self, place: Place) -> f64 {
        let sizes = self.puzzle.sizes();
        match place {
            Place::Jug(jug) => {
                (sizes[jug] as f64 / sizes.iter().copied().fold(1, u64::max) as f64).max(0.14)
            }
            Place::Tap => 1.0,
            Place::Drain => 0.2,
        }
    }

    fn place(&self, place: Place) -> Html {
        let (art, label) = match place {
            Place::Jug(jug) => (self.jug(jug), self.label(jug)),
            Place::Tap => (html! { <span class="pipe" /> }, html! { <i>{"Tap"}</i> }),
            Place::Drain => (html! { <span class="basin" /> }, html! { <i>{"Drain"}</i> }),
        };
        let has_stream = self.made.is_some_and(|made| pouring_place(made) == place);
        let wins = matches!(place, Place::Jug(jug) if self.marks[jug].wins);
        let travels = self.made.is_some_and(|made| carried_jug(made) == place);
        let class = classes!("place", wins.then_some("wins"), travels.then_some("travels"));
        let content = html! { <>
            <span key={self.moves} class="art" style={format!("--height:{}", self.height(place))}>
                if has_stream { <span class="stream" /> }
                {art}
            </span>
            <span key="label" class="label">{label}</span>
        </> };
        let Some(Choice { chosen, hint, on_choose }) = &self.choice else {
            return html! { <div {class}>{content}</div> };
        };
        let hinted = match hint {
            Some(hint) if hint.from == place => Some("from"),
            Some(hint) if hint.to == place => Some("to"),
            _ => None,
        };
        html! {
            <button {class} data-hint={hinted}
                aria-pressed={(*chosen == Some(place)).to_string()} onclick={on_choose.reform(move |_| place)}>
                {content}
            </button>
        }
    }

    /// A screen reader says "Jug A holds 2 of 3".
    fn label(&self, jug: usize) -> Html {
        let size = self.puzzle.sizes()[jug];
        html! { <>
            <i><span class="unseen">{"Jug "}</span>{Names::of(&self.puzzle).jug(jug)}</i>
            <span class="unseen">{" holds "}</span>
            <b data-widest={size.to_string()}><span>{self.levels[jug]}</span></b>
            <span class="size">{format!(" of {size}")}</span>
        </> }
    }

    /// The style that says how far a move carries its jug.
    fn carrying(&self, made: Move) -> String {
        let column = |place| self.places().iter().take_while(|&&it| it != place).count() as i32;
        let shift = column(pouring_place(made)) - column(carried_jug(made));
        format!(";--shift:{shift};--side:{};--over:{}", shift.signum(), self.height(made.to))
    }

    fn jug(&self, jug: usize) -> Html {
        let place = Place::Jug(jug);
        let level = self.levels[jug];
        let part = |litres: f64| litres / self.puzzle.sizes()[jug] as f64;
        let before = match self.made {
            Some(made) if made.from == place => level + made.litres,
            Some(made) if made.to == place => level - made.litres,
            _ => level,
        };
        let mut style = format!("--level:{};--before:{}", part(level as f64), part(before as f64));
        let mut class =
            classes!("glass", (level == 0).then_some("dry"), (before != level).then_some("flows"));
        if let Some(made) = self.made.filter(|&made| carried_jug(made) == place) {
            style += &self.carrying(made);
            class.push(if made.from == place { "pours" } else { "fetches" });
        }
        html! {
            <span {class} {style}>
                <span class="inside"><span class="water" /></span>
                if let Some(goal) = self.marks[jug].level {
                    <span class="goal" style={format!("--goal-level:{}", part(goal))} />
                }
            </span>
        }
    }
}

/// The jug that is carried: to the tap, or else to wherever it is poured.
fn carried_jug(made: Move) -> Place {
    if made.from == Place::Tap { made.to } else { made.from }
}

/// Where it is carried, and the water falls.
fn pouring_place(made: Move) -> Place {
    if made.from == Place::Tap { made.from } else { made.to }
}
