//! The frame, which chooses among the views by the address.

use std::mem::{discriminant, replace};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use jugs_kit::Order;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::judges::{self, Judges};
use super::play::Play;
use super::solve::Solve;
use super::worksheet::Worksheet;
use crate::address::{Address, Key, follow, fragment};
use crate::playable::die_hard;
use crate::progress::Wins;
use crate::way_back::{self, WayBack};
use crate::{Link, Playable, Problem};

pub struct App {
    tabs: [Tab; 4],
    /// Counts the addresses followed. Each gets its view anew.
    visit: u32,
    has_arrived: bool,
    way_back: Option<WayBack>,
    address: Address,
    next_write: Option<Timeout>,
    /// No link holds it, so it is kept here while other views are shown.
    judge_input: judges::Input,
    _listeners: [EventListener; 2],
}

/// Its place among the tabs.
const PLAY: usize = 0;

struct Tab {
    name: &'static str,
    /// It leads to what its view last showed.
    link: Link,
}

pub enum Message {
    Followed,
    /// A form has changed, and has this meaning, if any.
    Edited(Option<Link>),
    BeforeKey(Key),
    EditFinished,
    WriteAddress,
    /// Where the Play tab is to lead.
    PlayNext(Playable),
    JudgeInput(judges::Edit),
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let order = Order { moves: 3..=8, max_size: 15, ..Order::new(6, 3) };
        let listen = |name, message: fn(&Event) -> Message| {
            let link = ctx.link().clone();
            EventListener::new(&window(), name, move |event| link.send_message(message(event)))
        };
        let mut app = Self {
            tabs: [
                Tab { name: "Play", link: Link::Play(Wins::load().resume()) },
                Tab { name: "Solve", link: Link::Solve(Problem::new(die_hard(), None)) },
                Tab { name: "Worksheets", link: Link::Worksheet(order.into()) },
                Tab { name: "Judges", link: Link::Judge("fill") },
            ],
            address: Address::now(),
            visit: 0,
            has_arrived: false,
            way_back: None,
            next_write: None,
            judge_input: judges::Input::default(),
            _listeners: [
                // Unlike `hashchange`, this also hears a step between two entries of one address.
                listen("popstate", |_| Message::Followed),
                listen("beforeinput", |event| Message::BeforeKey(Key::of(event.unchecked_ref()))),
            ],
        };
        app.update_tab();
        app
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let is_seen =
            matches!(message, Message::Followed | Message::Edited(_) | Message::JudgeInput(_));
        match message {
            Message::Followed => {
                self.address = Address::now();
                self.visit += 1;
                self.has_arrived = false;
                self.way_back = None;
                self.update_tab();
            }
            Message::Edited(meaning) => {
                self.address.edit(meaning);
                self.update_tab();
            }
            Message::BeforeKey(key) => self.address.before_key(key),
            Message::EditFinished => self.address.finish_edit(),
            Message::WriteAddress => self.address.write(),
            Message::PlayNext(playable) => {
                let next = Link::Play(playable);
                return replace(&mut self.tabs[PLAY].link, next.clone()) != next;
            }
            Message::JudgeInput(edit) => self.judge_input.edit(edit),
        }
        let write = ctx.link().callback(|()| Message::WriteAddress);
        let after_a_pause = || Timeout::new(Address::PAUSE_MS, move || write.emit(()));
        self.next_write = self.address.is_behind().then(after_a_pause);
        is_seen
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let on_edit = ctx.link().callback(Message::Edited);
        let key = self.visit;
        let view = match self.address.link.clone() {
            Ok(Link::Play(playable)) => html! {
                <Play {key} {playable} on_next={ctx.link().callback(Message::PlayNext)} />
            },
            Ok(Link::Solve(problem)) => html! { <Solve {key} {problem} {on_edit} /> },
            Ok(Link::Worksheet(sheet)) => html! { <Worksheet {key} {sheet} {on_edit} /> },
            Ok(Link::Judge(name)) => html! {
                <Judges {key} {name} {on_edit} input={self.judge_input.clone()}
                    on_input={ctx.link().callback(Message::JudgeInput)} />
            },
            Err(error) => html! {
                <section {key} class="card lost">
                    <h1 tabindex="-1">{"That link does not open"}</h1>
                    <p role="alert">{error.to_string()}</p>
                    <a class="button primary" href={self.tabs[PLAY].link.to_string()}>{"Play a puzzle"}</a>
                </section>
            },
        };
        let finish = ctx.link().callback(|()| Message::EditFinished);
        html! {
            <div onchange={finish.reform(drop)} onfocusout={finish.reform(drop)} onclick={ctx.link().callback(clicked)}>
                <header class="top">
                    <span class="brand">{"jugs"}</span>
                    <nav aria-label="Views">
                        for (tab, Tab { name, link }) in self.tabs.iter().enumerate() {
                            <a href={link.to_string()} aria-current={(self.tab() == Some(tab)).then_some("page")}>
                                {*name}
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
        if replace(&mut self.has_arrived, true) {
            return;
        }
        if let Ok(Some(heading)) = document().query_selector("h1") {
            document().set_title(&format!("{} · jugs", heading.text_content().unwrap_or_default()));
            _ = heading.unchecked_into::<HtmlElement>().focus();
            window().scroll_to_with_x_and_y(0.0, 0.0);
            self.way_back = WayBack::find();
        }
    }
}

impl App {
    fn tab(&self) -> Option<usize> {
        let view = discriminant(self.address.link.as_ref().ok()?);
        self.tabs.iter().position(|tab| discriminant(&tab.link) == view)
    }

    fn update_tab(&mut self) {
        if let (Some(tab), Ok(link)) = (self.tab(), &self.address.link) {
            self.tabs[tab].link = link.clone();
        }
    }
}

fn clicked(event: MouseEvent) -> Message {
    let closest = |selector| event.target_unchecked_into::<Element>().closest(selector).ok()?;
    match closest("a").and_then(|anchor| anchor.get_attribute("href")) {
        // A link to the present address resets its form.
        Some(link) if link == fragment() => {
            event.prevent_default();
            follow(&link);
        }
        Some(link) => way_back::leave_by(closest("main").and(Some(link))),
        None => {}
    }
    Message::EditFinished
}
