//! Further questions about a puzzle, each folded away until it is asked.

use std::rc::Rc;

use jugs_kit::english::cost;
use jugs_kit::{Goal, Puzzle};
use web_sys::Element;
use yew::prelude::*;

use super::solve_link;
use crate::jobs::{AmountsReply, Job, PlansReply};
use crate::parts::{Done, Reply, Worker};
use crate::problem::Start;

pub fn best_plans(puzzle: &Puzzle) -> Html {
    let show = |done: Rc<Done<PlansReply>>| {
        html! { <>
            <p>{&done.reply.summary}</p>
            <ol class="plans">for plan in &done.reply.items { <li>{plan}</li> }</ol>
        </> }
    };
    html! { <Fold<PlansReply> title="Every best plan" job={Rc::new(Job::Plans(puzzle.clone()))} {show} /> }
}

pub fn amounts(puzzle: &Puzzle, start: Start) -> Html {
    let job = Rc::new(Job::Amounts(puzzle.clone()));
    let puzzle = puzzle.clone();
    let show = move |done: Rc<Done<AmountsReply>>| {
        let link = |amount| {
            let other = puzzle.clone().with_goal(Goal::Amount(amount)).ok()?;
            Some(solve_link(other, start))
        };
        html! { <>
            <p>{&done.reply.summary}</p>
            <div class="chips amounts">
                for it in &done.reply.items {
                    <a class="chip" href={link(it.amount)}><b>{it.amount}</b>{format!(" in {}", cost(it.par, &puzzle))}</a>
                }
            </div>
        </> }
    };
    html! { <Fold<AmountsReply> title="What these jugs can measure" {job} {show} /> }
}

#[derive(Properties, PartialEq)]
struct FoldProps<R: Reply> {
    title: &'static str,
    job: Rc<Job>,
    show: Callback<Rc<Done<R>>, Html>,
}

/// Has its job done while it is open.
#[component]
fn Fold<R: Reply>(FoldProps { title, job, show }: &FoldProps<R>) -> Html {
    let is_open = use_state(|| false);
    let on_toggle = is_open.setter();
    let done = use_state(|| None::<Rc<Done<R>>>);
    let ontoggle = move |event: Event| {
        on_toggle.set(event.target_unchecked_into::<Element>().has_attribute("open"))
    };
    html! {
        <details class="fold" {ontoggle}>
            <summary>{*title}</summary>
            if *is_open { <Worker<R> {job} on_done={done.setter()} /> }
            if let Some(done) = done.as_ref().filter(|done| done.job == *job) { {show.emit(done.clone())} }
        </details>
    }
}
