use std::mem::discriminant;

use gloo::events::EventListener;
use gloo::utils::{document, history, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::judges::Judges;
use super::play::Play;
use super::solve::Solve;
use super::worksheet::Worksheet;
use crate::{Link, LinkError, Sheet, Stage};

pub struct App {
    /// Where each tab leads: to what its view last showed.
    tabs: [Link; 4],
    link: Result<Link, LinkError>,
    /// Counts the addresses followed. Each gets its view anew.
    visit: u32,
    has_arrived: bool,
    /// One edit makes one step of history, however many keys it takes.
    is_editing: bool,
    /// No link holds it, so it is kept here while other views are shown.
    judge_input: Option<String>,
    _listener: EventListener,
}

pub enum Message {
    Followed,
    Edited(Link),
    EditEnded,
    JudgeInput(Option<String>),
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let followed = ctx.link().callback(|()| Message::Followed);
        let mut app = Self {
            tabs: [
                Link::default(),
                Link::Solve(Stage::default().puzzle().into()),
                Link::Worksheet(Sheet::default()),
                Link::Judge("fill"),
            ],
            link: Ok(Link::default()),
            visit: 0,
            has_arrived: false,
            is_editing: false,
            judge_input: None,
            // Unlike `hashchange`, this also hears a link to the present address, which mends a form.
            _listener: EventListener::new(&window(), "popstate", move |_| followed.emit(())),
        };
        Component::update(&mut app, ctx, Message::Followed);
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Followed => {
                self.link = window().location().hash().unwrap_or_default().parse();
                (self.visit, self.has_arrived, self.is_editing) = (self.visit + 1, false, false);
            }
            Message::Edited(link) if self.link.as_ref() != Ok(&link) => {
                let (history, address) = (history(), Some(link.to_string()));
                // A browser may refuse a flood of changes. The next one makes up for that.
                _ = if self.is_editing {
                    history.replace_state_with_url(&JsValue::NULL, "", address.as_deref())
                } else {
                    history.push_state_with_url(&JsValue::NULL, "", address.as_deref())
                };
                (self.link, self.is_editing) = (Ok(link), true);
            }
            Message::Edited(_) => return false,
            Message::JudgeInput(input) => self.judge_input = input,
            Message::EditEnded => {
                self.is_editing = false;
                return false;
            }
        }
        if let Some((tab, link)) = self.tab().zip(self.link.as_ref().ok()) {
            self.tabs[tab] = link.clone();
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let on_edit = ctx.link().callback(Message::Edited);
        let key = self.visit;
        let view = match self.link.clone() {
            Ok(Link::Play(stage)) => html! { <Play {key} {stage} /> },
            Ok(Link::Solve(puzzle)) => html! { <Solve {key} {puzzle} {on_edit} /> },
            Ok(Link::Worksheet(sheet)) => html! { <Worksheet {key} {sheet} {on_edit} /> },
            Ok(Link::Judge(name)) => html! {
                <Judges {key} {name} {on_edit} typed={self.judge_input.clone()}
                    on_type={ctx.link().callback(Message::JudgeInput)} />
            },
            Err(error) => html! {
                <section {key} class="card lost">
                    <h1 tabindex="-1">{"That link does not open"}</h1>
                    <p role="alert">{error.to_string()}</p>
                    <a class="button primary" href={Link::default().to_string()}>{"Play Die Hard"}</a>
                </section>
            },
        };
        html! { <>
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
            <main onchange={ctx.link().callback(|_| Message::EditEnded)}
                onclick={ctx.link().callback(|_| Message::EditEnded)}>{view}</main>
        </> }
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

fn view_name(link: &Link) -> &'static str {
    match link {
        Link::Play(_) => "Play",
        Link::Solve(_) => "Solve",
        Link::Worksheet(_) => "Worksheets",
        Link::Judge(_) => "Judges",
    }
}
