//! The classics and the levels, with the stars won on each.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::address::follow;
use crate::playable::classics;
use crate::progress::{Win, Wins, key};
use crate::{Link, Playable};

/// How many levels are listed, around the one in play or else the next to win.
const LISTED: u32 = 10;

pub fn picker(playable: &Playable, wins: &Wins) -> Html {
    let chip = |to: Playable, words: String| {
        html! {
            <a class="chip" href={Link::Play(to.clone()).to_string()} aria-current={(key(&to) == key(playable)).then_some("true")}>
                {words}{wins.of(&to).map(stars)}
            </a>
        }
    };
    let middle = if let Playable::Level(number) = playable { *number } else { wins.next_level() };
    let last = middle.saturating_add(LISTED / 2).max(LISTED);

    let field = NodeRef::default();
    let typed = field.clone();
    // The browser has checked the number.
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let number = typed.cast::<HtmlInputElement>().expect("it is drawn").value_as_number();
        follow(&Link::Play(Playable::Level(number as u32)).to_string());
    };
    html! {
        <section class="card picker">
            <form {onsubmit}>
                <h2>{"Levels"}</h2>
                <input id="level" ref={field} type="number" inputmode="numeric" min="1" max={u32::MAX.to_string()} required=true
                    placeholder="Number" aria-label="A level’s number" />
                <button class="chip">{"Go"}</button>
            </form>
            <nav class="levels" aria-label="Levels" style={format!("--digits:{}", last.ilog10() + 1)}>
                for number in last - (LISTED - 1)..=last { {chip(Playable::Level(number), number.to_string())} }
            </nav>
            <h2>{"Classics"}</h2>
            <nav class="chips" aria-label="Classics">
                for classic in classics() { {chip(Playable::Puzzle(classic.puzzle), classic.name.into())} }
            </nav>
        </section>
    }
}

pub fn stars(win: Win) -> Html {
    let won = win.stars();
    let stars = "★".repeat(won) + &"☆".repeat(Win::MOST_STARS - won);
    let words = format!("{won} of {} stars", Win::MOST_STARS);
    html! { <span class="stars" role="img" aria-label={words}>{stars}</span> }
}
