//! Further questions about a puzzle, each folded away until it is asked.

use std::rc::Rc;

use jugs_kit::english::cost;
use jugs_kit::{Goal, Puzzle};
use web_sys::Element;
use yew::prelude::*;

use super::solve_link;
use crate::jobs::{AmountsJob, Job, PlansJob};
use crate::parts::{Done, Worker};
use crate::problem::Start;

pub fn best_plans(puzzle: &Puzzle, is_in_reach: bool) -> Html {
    let show = |done: Rc<Done<PlansJob>>| {
        html! { <>
            <p>{&done.reply.summary}</p>
            <ol class="plans">for plan in &done.reply.items { <li>{plan}</li> }</ol>
        </> }
    };
    html! { <Fold<PlansJob> title="Every best plan" job={Rc::new(PlansJob(puzzle.clone()))} {show} {is_in_reach} /> }
}

pub fn amounts(puzzle: &Puzzle, start: Start, is_in_reach: bool) -> Html {
    let show = move |done: Rc<Done<AmountsJob>>| {
        let puzzle = &done.job.0;
        let link = |amount| {
            let other = puzzle.clone().with_goal(Goal::Amount(amount)).ok()?;
            Some(solve_link(other.into(), start))
        };
        html! { <>
            <p>{&done.reply.summary}</p>
            <div class="chips amounts">
                for it in &done.reply.items {
                    <a class="chip" href={link(it.amount)}><b>{it.amount}</b>{format!(" in {}", cost(it.par, puzzle))}</a>
                }
            </div>
        </> }
    };
    html! { <Fold<AmountsJob> title="What these jugs can measure" job={Rc::new(AmountsJob(puzzle.clone()))} {show} {is_in_reach} /> }
}

#[derive(Properties, PartialEq)]
struct FoldProps<J: Job> {
    title: &'static str,
    job: Rc<J>,
    show: Callback<Rc<Done<J>>, Html>,
    /// Whether the user can get at it, and so at its Stop.
    is_in_reach: bool,
}

/// Has its job done while it is open and in reach.
#[component]
fn Fold<J: Job>(FoldProps { title, job, show, is_in_reach }: &FoldProps<J>) -> Html {
    let is_open = use_state(|| false);
    let on_toggle = is_open.setter();
    let done = use_state(|| None::<Rc<Done<J>>>);
    let ontoggle = move |event: Event| {
        on_toggle.set(event.target_unchecked_into::<Element>().has_attribute("open"))
    };
    html! {
        <details class="fold" {ontoggle}>
            <summary>{*title}</summary>
            if *is_open && *is_in_reach { <Worker<J> {job} on_done={done.setter()} /> }
            if let Some(done) = done.as_ref().filter(|done| done.job == *job) { {show.emit(done.clone())} }
        </details>
    }
}
