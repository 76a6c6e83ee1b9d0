//! The built page, open from disk. Each action waits until the page has nothing more to do.

use std::path::Path;
use std::{fs, thread};

use serde_json::{Value, json};

use crate::chromium::Chromium;

pub struct Page(pub Chromium);

fn address() -> String {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/web/jugs.html");
    format!("file://{}", file.canonicalize().expect("run `cargo xtask web`").display())
}

impl Page {
    pub fn open(fragment: impl ToString) -> Self {
        let mut page = Self(Chromium::start());
        page.load(fragment);
        page
    }

    /// Loads the file afresh, at an address.
    pub fn load(&mut self, fragment: impl ToString) {
        self.start_loading(fragment);
        self.settle();
    }

    pub fn start_loading(&mut self, fragment: impl ToString) {
        for url in ["about:blank".into(), address() + &fragment.to_string()] {
            self.0.call("Page.navigate", json!({"url": url}));
        }
    }

    pub fn reload(&mut self) {
        let fragment = self.fragment();
        self.load(fragment);
    }

    pub fn fragment(&mut self) -> String {
        self.0.eval("location.hash").as_str().unwrap().into()
    }

    pub fn settle(&mut self) {
        self.wait_for("body:has(h1):not(:has(.busy))");
    }

    pub fn wait_for(&mut self, selector: &str) {
        // The frames let an event's consequences arrive.
        let frames = "new Promise(go => requestAnimationFrame(() => requestAnimationFrame(go)))";
        let script = format!("{frames}.then(() => !!document.querySelector({selector:?}))");
        self.0.wait(selector, |browser| (browser.eval(&script) == true).then_some(()));
    }

    /// Something about each element that a selector matches, which the script calls `it`.
    pub fn each(&mut self, selector: &str, script: &str) -> Vec<String> {
        let script =
            format!("[...document.querySelectorAll({selector:?})].map(it => String({script}))");
        serde_json::from_value(self.0.eval(&script)).unwrap()
    }

    pub fn texts(&mut self, selector: &str) -> Vec<String> {
        self.each(selector, "it.matches('input, textarea') ? it.value : it.textContent")
    }

    pub fn text(&mut self, selector: &str) -> String {
        self.texts(selector).concat()
    }

    /// The middle of the button or link whose name starts with some words.
    fn find(&mut self, name: &str) -> Value {
        self.0.eval(&format!(
            "{{ const it = [...document.querySelectorAll('a, button, summary, label')]
                  .find(it => it.textContent.startsWith({name:?}));
                it.scrollIntoView({{ block: 'center' }});
                const {{ x, y, width, height }} = it.getBoundingClientRect();
                ({{ x: x + width / 2, y: y + height / 2 }}) }}"
        ))
    }

    pub fn click(&mut self, name: &str) {
        let at = self.find(name);
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": at["x"], "y": at["y"], "button": "left", "clickCount": 1});
            self.0.call("Input.dispatchMouseEvent", event);
        }
        self.settle();
    }

    pub fn touch(&mut self, name: &str) {
        let at = self.find(name);
        // The click that a touch makes comes a little later.
        self.0.eval("void (window.clicked = new Promise(go => { onclick = () => go() }))");
        self.0.call("Input.dispatchTouchEvent", json!({"type": "touchStart", "touchPoints": [at]}));
        self.0.call("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": []}));
        self.0.eval("clicked");
        self.settle();
    }

    /// Presses keys, named with spaces between them.
    pub fn press(&mut self, keys: &str) {
        for key in keys.split(' ') {
            let (code, text) = match key {
                "Tab" => (9, ""),
                "Enter" => (13, "\r"),
                _ => (0, key),
            };
            for kind in ["keyDown", "keyUp"] {
                let event =
                    json!({"type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text});
                self.0.call("Input.dispatchKeyEvent", event);
            }
            self.settle();
        }
    }

    /// Types over what a field holds.
    pub fn fill(&mut self, id: &str, text: &str) {
        self.each(&format!("#{id}"), "it.focus() ?? it.select()");
        self.0.call("Input.insertText", json!({"text": text}));
        self.settle();
    }

    pub fn back(&mut self) {
        self.0.eval("new Promise(go => { onhashchange = go; history.back() })");
        self.settle();
    }

    /// What a button saves. A download gets its name only once it is whole.
    pub fn saved(&mut self, button: &str, name: &str) -> String {
        self.click(button);
        self.0.wait(name, |browser| fs::read_to_string(browser.folder.path().join(name)).ok())
    }
}

/// Whatever a test did, the page has made no request and met no error.
impl Drop for Page {
    fn drop(&mut self) {
        let is_fault = |event: &&Value| match event["method"].as_str() {
            Some("Network.requestWillBeSent") => {
                let url = event["params"]["request"]["url"].as_str().unwrap();
                !["blob:", "data:", &address()].iter().any(|own| url.starts_with(own))
            }
            Some("Log.entryAdded") => event["params"]["entry"]["level"] == "error",
            method => {
                matches!(method, Some("Runtime.exceptionThrown" | "Runtime.consoleAPICalled"))
            }
        };
        let faults: Vec<_> = self.0.events.iter().filter(is_fault).collect();
        faults.iter().for_each(|fault| eprintln!("{fault}"));
        assert!(faults.is_empty() || thread::panicking());
    }
}
