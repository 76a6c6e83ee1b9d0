//! The classics and the levels, with the stars won on each.

use yew::prelude::*;

use crate::progress::{Win, Wins};
use crate::stage::classics;
use crate::{Link, Stage};

/// How many levels are listed, around the one in play or else the next to win.
const LISTED: u32 = 10;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub wins: Wins,
}

#[component]
pub fn Picker(Props { stage, wins }: &Props) -> Html {
    let chip = |to: Stage, words: String| {
        html! {
            <a class="chip" href={Link::Play(to.clone()).to_string()} aria-current={(to == *stage).then_some("true")}>
                {words}{wins.of(&to).map(stars)}
            </a>
        }
    };
    let middle = if let Stage::Level(number) = stage { *number } else { wins.next_level() };
    let last = middle.saturating_add(LISTED / 2).max(LISTED);
    html! {
        <section class="card picker">
            <h2>{"Levels"}</h2>
            <nav class="levels" aria-label="Levels">
                for number in last - (LISTED - 1)..=last { {chip(Stage::Level(number), number.to_string())} }
            </nav>
            <h2>{"Classics"}</h2>
            <nav class="chips" aria-label="Classics">
                for classic in classics() { {chip(Stage::Puzzle(classic.puzzle.into()), classic.name.into())} }
            </nav>
        </section>
    }
}

pub fn stars(win: Win) -> Html {
    let (won, all) = (win.stars(), Win::MOST_STARS);
    let stars = "★".repeat(won) + &"☆".repeat(all - won);
    html! {
        <span class="stars" role="img" aria-label={format!("{won} of {all} stars")}>
            {stars}
        </span>
    }
}
