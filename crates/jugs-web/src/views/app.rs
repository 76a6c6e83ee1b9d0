use std::mem::discriminant;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use jugs_kit::Order;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::judges::Judges;
use super::play::Play;
use super::solve::Solve;
use super::worksheet::Worksheet;
use crate::address::{Address, fragment};
use crate::playable::die_hard;
use crate::progress::Wins;
use crate::{Link, LinkError};

pub struct App {
    /// What an address without a fragment shows. It stays as it was at first, so that Back returns to it.
    home: Link,
    /// Where each tab leads: to what its view last showed.
    tabs: [Link; 4],
    link: Result<Link, LinkError>,
    /// Counts the addresses followed. Each gets its view anew.
    visit: u32,
    has_arrived: bool,
    address: Address,
    next_write: Option<Timeout>,
    /// No link holds it, so it is kept here while other views are shown.
    judge_input: AttrValue,
    _listener: EventListener,
}

pub enum Message {
    Followed,
    /// A form has changed, and has this meaning, if any.
    Edited(Option<Link>),
    EditEnded,
    WriteAddress,
    JudgeInput(AttrValue),
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let followed = ctx.link().callback(|()| Message::Followed);
        let home = Link::Play(Wins::load().resume());
        let order = Order { moves: 3..=8, max_size: 15, ..Order::new(6, 3) };
        let mut app = Self {
            tabs: [
                home.clone(),
                Link::Solve(die_hard()),
                Link::Worksheet(order),
                Link::Judge("fill"),
            ],
            link: Ok(home.clone()),
            home,
            visit: 0,
            has_arrived: false,
            address: Address::now(),
            next_write: None,
            judge_input: AttrValue::default(),
            // Unlike `hashchange`, this also hears a step between two entries of one address.
            _listener: EventListener::new(&window(), "popstate", move |_| followed.emit(())),
        };
        Component::update(&mut app, ctx, Message::Followed);
        app
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let is_seen = !matches!(message, Message::EditEnded | Message::WriteAddress);
        match message {
            Message::Followed => {
                let fragment = fragment();
                self.link =
                    if fragment.is_empty() { Ok(self.home.clone()) } else { fragment.parse() };
                (self.visit, self.has_arrived, self.address) =
                    (self.visit + 1, false, Address::now());
            }
            Message::Edited(link) => {
                self.address.edit(link.as_ref());
                if let Some(link) = link {
                    self.link = Ok(link);
                }
            }
            Message::EditEnded => self.address.end_edit(),
            Message::WriteAddress => self.address.write(),
            Message::JudgeInput(input) => self.judge_input = input,
        }
        let write = ctx.link().callback(|()| Message::WriteAddress);
        let after_a_pause = || Timeout::new(Address::PAUSE_MS, move || write.emit(()));
        self.next_write = self.address.is_behind().then(after_a_pause);
        if let Some((tab, link)) = self.tab().zip(self.link.as_ref().ok()) {
            self.tabs[tab] = link.clone();
        }
        is_seen
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let on_edit = ctx.link().callback(Message::Edited);
        let key = self.visit;
        let view = match self.link.clone() {
            Ok(Link::Play(playable)) => html! { <Play {key} {playable} /> },
            Ok(Link::Solve(puzzle)) => html! { <Solve {key} {puzzle} {on_edit} /> },
            Ok(Link::Worksheet(order)) => html! { <Worksheet {key} {order} {on_edit} /> },
            Ok(Link::Judge(name)) => html! {
                <Judges {key} {name} {on_edit} input={&self.judge_input}
                    on_input={ctx.link().callback(Message::JudgeInput)} />
            },
            Err(error) => html! {
                <section {key} class="card lost">
                    <h1 tabindex="-1">{"That link does not open"}</h1>
                    <p role="alert">{error.to_string()}</p>
                    <a class="button primary" href={self.home.to_string()}>{"Play a puzzle"}</a>
                </section>
            },
        };
        html! {
            <div onchange={ctx.link().callback(|_| Message::EditEnded)} onclick={ctx.link().callback(clicked)}>
                <header class="top">
                    <span class="brand">{"jugs"}</span>
                    <nav aria-label="Views">
                        for (tab, link) in self.tabs.iter().enumerate() {
                            <a href={link.to_string()} aria-current={(self.tab() == Some(tab)).then_some("page")}>
                                {view_name(link)}
                            </a>
                        }
                    </nav>
                </header>
                <main>{view}</main>
            </div>
        }
    }

    /// Does what a browser does on coming to a new page.
    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::replace(&mut self.has_arrived, true) {
            return;
        }
        if let Ok(Some(heading)) = document().query_selector("h1") {
            document().set_title(&format!("{} · jugs", heading.text_content().unwrap_or_default()));
            _ = heading.unchecked_into::<HtmlElement>().focus();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }
}

impl App {
    fn tab(&self) -> Option<usize> {
        let view = discriminant(self.link.as_ref().ok()?);
        self.tabs.iter().position(|tab| discriminant(tab) == view)
    }
}

/// A link to the present address resets its form. Browsers differ on whether they report following one.
fn clicked(event: MouseEvent) -> Message {
    let anchor = event.target_unchecked_into::<Element>().closest("a").ok().flatten();
    if anchor.and_then(|it| it.get_attribute("href")) != Some(fragment()) {
        return Message::EditEnded;
    }
    event.prevent_default();
    Message::Followed
}

fn view_name(link: &Link) -> &'static str {
    match link {
        Link::Play(_) => "Play",
        Link::Solve(_) => "Solve",
        Link::Worksheet(_) => "Worksheets",
        Link::Judge(_) => "Judges",
    }
}
