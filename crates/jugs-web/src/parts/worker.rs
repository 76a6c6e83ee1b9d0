//! Has a job done off the main thread, and shows its progress if it is slow.

use std::rc::Rc;
use std::sync::OnceLock;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::MessageEvent;
use web_sys::js_sys::Array;
use yew::prelude::*;

use crate::jobs::Job;
use crate::link::json;

/// A job that takes longer shows its progress, and gives way to a newer one.
const PATIENCE_MS: u32 = 200;

const CRASHED: &str = "No answer: the browser ended the search, or would not start it.";

pub static SCRIPT_URL: OnceLock<String> = OnceLock::new();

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
    /// The one that was last started.
    job: Rc<J>,
    state: State,
}

enum State {
    Idle,
    Quick { _timer: Timeout },
    Slow { states: u64 },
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
        let job = ctx.props().job.clone();
        let mut worker = Self { thread: None, ended: 0, job, state: State::Idle };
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
        let is_slow = matches!(self.state, State::Slow { .. });
        match message {
            Message::Start if !self.is_busy() => {
                self.start(ctx);
                // It is known to be slow, so its button stays.
                self.state = State::Slow { states: 0 };
            }
            _ if !self.is_busy() => return false,
            Message::Slow => self.report(ctx, State::Slow { states: 0 }, None),
            Message::Reached(states) if is_slow => self.state = State::Slow { states },
            Message::Replied { thread, json } if thread == self.ended => {
                let result: Result<J::Reply, String> =
                    serde_json::from_str(&json).expect("a reply is valid");
                match result {
                    Ok(reply) => self.report(ctx, State::Idle, Some(reply)),
                    Err(why) => self.report(ctx, State::Failed(why), None),
                }
            }
            Message::Stop => self.report(ctx, State::Stopped, None),
            Message::Crashed => self.report(ctx, State::Failed(CRASHED.into()), None),
            Message::Start | Message::Reached(_) | Message::Replied { .. } => return false,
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
        html! {
            <div class={classes!("worker", (!words.is_empty()).then_some("notice"), self.is_busy().then_some("busy"))}>
                <span role="status">{words}</span>
                if let State::Slow { states } = self.state {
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
    fn is_busy(&self) -> bool {
        matches!(self.state, State::Quick { .. } | State::Slow { .. })
    }

    fn end_thread(&mut self) {
        self.thread = None;
        self.ended += 1;
    }

    fn start(&mut self, ctx: &Context<Self>) {
        // A worker cannot be interrupted, only replaced.
        if let State::Slow { .. } = self.state {
            self.end_thread();
        }
        self.job = ctx.props().job.clone();
        let link = ctx.link().clone();
        if self.thread.is_none() {
            self.thread = Thread::spawn(self.ended, link.callback(|it| it));
        }
        let job = json(&J::clone(&self.job).into_any());
        let message = Array::of2(&wasm_bindgen::module(), &job.into());
        if self.thread.as_ref().is_none_or(|it| it.worker.post_message(&message).is_err()) {
            link.send_message(Message::Crashed);
        }
        let _timer = Timeout::new(PATIENCE_MS, move || link.send_message(Message::Slow));
        self.state = State::Quick { _timer };
    }

    /// Tells what has become of the job, and starts any newer one.
    fn report(&mut self, ctx: &Context<Self>, state: State, reply: Option<J::Reply>) {
        self.state = state;
        if let State::Stopped | State::Failed(_) = self.state {
            self.end_thread();
        }
        ctx.props().on_done.emit(reply.map(|reply| Rc::new(Done { job: self.job.clone(), reply })));
        if self.job != ctx.props().job {
            self.start(ctx);
        }
    }
}

/// A browser's worker. Dropping it ends it, which alone gives its memory back.
struct Thread {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Thread {
    fn spawn(thread: u32, hear: Callback<Message>) -> Option<Self> {
        let worker = web_sys::Worker::new(SCRIPT_URL.get()?).ok()?;
        let on_message = hear.reform(move |event: Event| {
            let data = event.unchecked_ref::<MessageEvent>().data();
            let reached = data.as_f64().map(|states| Message::Reached(states as u64));
            let replied = data.as_string().map(|json| Message::Replied { thread, json });
            reached.or(replied).unwrap_or(Message::Crashed)
        });
        let _listeners = [
            EventListener::new(&worker, "message", move |event| on_message.emit(event.clone())),
            EventListener::new(&worker, "error", move |_| hear.emit(Message::Crashed)),
        ];
        Some(Self { worker, _listeners })
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
