//! Has a job done off the main thread, and shows its progress if it is slow.

use std::cell::OnceCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MessageEvent;
use web_sys::js_sys::Array;
use yew::prelude::*;

use crate::jobs::Job;
use crate::link::json;

/// A job that takes longer shows its progress, and gives way to a newer one.
const PATIENCE_MS: u32 = 200;

const CRASHED: &str = "No answer: the browser ended the search, or would not start it.";

thread_local! {
    static SCRIPT: OnceCell<ObjectUrl> = const { OnceCell::new() };
}

pub fn set_script(script: &str) {
    let blob = Blob::new_with_options(script, Some("text/javascript"));
    SCRIPT.with(|url| _ = url.set(blob.into()));
}

/// A job and its reply.
#[derive(PartialEq)]
pub struct Done<J: Job> {
    pub job: Rc<J>,
    pub reply: J::Reply,
}

#[derive(Properties, PartialEq)]
pub struct Props<J: Job> {
    pub job: Rc<J>,
    /// Hears each reply, which may be to a job just before this one. It hears `None` once the last
    /// reply is too old to show.
    pub on_done: Callback<Option<Rc<Done<J>>>>,
}

/// Its siblings must come and go by `if`, which keeps their places. An `Option` among them would
/// shift it, and Yew would then make it anew.
pub struct Worker<J: Job> {
    thread: Option<Thread>,
    /// How many have been ended. One may have replied just before, and that is no answer to a later job.
    ended: u32,
    state: State<J>,
}

enum State<J> {
    Idle,
    Quick { job: Rc<J>, _timer: Timeout },
    Slow { job: Rc<J>, states: u64 },
    Stopped,
    Failed(String),
}

#[derive(Clone)]
pub enum Message {
    Start,
    Slow,
    Stop,
    Reached(u64),
    Replied { thread: u32, json: String },
    Crashed,
}

impl<J: Job> Component for Worker<J> {
    type Message = Message;
    type Properties = Props<J>;

    fn create(ctx: &Context<Self>) -> Self {
        let mut worker = Self { thread: None, ended: 0, state: State::Idle };
        worker.start(ctx);
        worker
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props<J>) -> bool {
        if ctx.props().job != old.job && !matches!(self.state, State::Quick { .. }) {
            self.start(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let Props { job: latest, on_done } = ctx.props();
        let (State::Quick { job, .. } | State::Slow { job, .. }) = &self.state else {
            if let Message::Start = message {
                // It is known to be slow, so its button stays.
                self.start(ctx);
                self.state = State::Slow { job: latest.clone(), states: 0 };
            }
            return true;
        };
        let job = job.clone();
        let mut done = None;
        self.state = match message {
            Message::Slow => State::Slow { job: job.clone(), states: 0 },
            Message::Reached(states) if matches!(self.state, State::Slow { .. }) => {
                self.state = State::Slow { job, states };
                return true;
            }
            Message::Start | Message::Reached(_) => return false,
            Message::Replied { thread, .. } if thread != self.ended => return false,
            Message::Replied { json, .. } => {
                match serde_json::from_str(&json).expect("a reply is valid") {
                    Ok(reply) => {
                        done = Some(Rc::new(Done { job: job.clone(), reply }));
                        State::Idle
                    }
                    Err(why) => State::Failed(why),
                }
            }
            Message::Stop => State::Stopped,
            Message::Crashed => State::Failed(CRASHED.into()),
        };
        if let State::Stopped | State::Failed(_) = self.state {
            self.end_thread();
        }
        on_done.emit(done);
        if job != *latest {
            self.start(ctx);
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (words, button) = match &self.state {
            State::Idle | State::Quick { .. } => ("", None),
            State::Slow { .. } => ("Searching…", Some(("Stop", Message::Stop))),
            State::Stopped => ("The search was stopped.", Some(("Search again", Message::Start))),
            State::Failed(why) => (&**why, None),
        };
        let is_busy = matches!(self.state, State::Quick { .. } | State::Slow { .. });
        html! {
            <div class={classes!("worker", (!words.is_empty()).then_some("notice"), is_busy.then_some("busy"))}>
                <span role="status">{words}</span>
                if let State::Slow { states, .. } = self.state {
                    <progress aria-label="Searching" />
                    if states > 0 { <span class="states">{format!("{:.1} million states", states as f64 / 1e6)}</span> }
                }
                // One button does both, so that it keeps the focus.
                if let Some((label, message)) = button {
                    <button onclick={ctx.link().callback(move |_| message.clone())}>{label}</button>
                }
            </div>
        }
    }
}

impl<J: Job> Worker<J> {
    fn end_thread(&mut self) {
        self.thread = None;
        self.ended += 1;
    }

    fn start(&mut self, ctx: &Context<Self>) {
        // A worker cannot be interrupted, only replaced.
        if let State::Slow { .. } = self.state {
            self.end_thread();
        }
        let job = ctx.props().job.clone();
        let link = ctx.link().clone();
        let json = json(&*job);
        if self.thread.is_none() {
            self.thread = Thread::spawn(self.ended, link.callback(|it| it)).ok();
        }
        let message = Array::of3(&wasm_bindgen::module(), &J::NAME.into(), &json.into());
        if self.thread.as_ref().is_none_or(|it| it.worker.post_message(&message).is_err()) {
            link.send_message(Message::Crashed);
        }
        let _timer = Timeout::new(PATIENCE_MS, move || link.send_message(Message::Slow));
        self.state = State::Quick { job, _timer };
    }
}

/// A browser's worker. Dropping it ends it, which alone gives its memory back.
struct Thread {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Thread {
    fn spawn(thread: u32, hear: Callback<Message>) -> Result<Self, JsValue> {
        let worker = SCRIPT.with(|url| web_sys::Worker::new(url.get().ok_or(JsValue::NULL)?))?;
        let listen = |name, read: fn(&Event, u32) -> Message| {
            let hear = hear.clone();
            EventListener::new(&worker, name, move |event| hear.emit(read(event, thread)))
        };
        let read = |event: &Event, thread| {
            let data = event.unchecked_ref::<MessageEvent>().data();
            let reached = data.as_f64().map(|states| Message::Reached(states as u64));
            let replied = data.as_string().map(|json| Message::Replied { thread, json });
            reached.or(replied).unwrap_or(Message::Crashed)
        };
        let _listeners = [listen("message", read), listen("error", |_, _| Message::Crashed)];
        Ok(Self { worker, _listeners })
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
