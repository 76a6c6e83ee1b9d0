//! The built page, open from disk. Each action waits until the page has nothing more to do.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::driver::{Browser, Driver, wait};

pub const BUILT: &str = "target/web/jugs.html";

/// Notes all that goes wrong, which includes any request, since the page's policy forbids those.
const WATCH: &str = "window.faults = [];
    for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
        addEventListener(type, it => faults.push(`${type}: ${it.message ?? it.reason ?? it.blockedURI}`))";

/// The views are drawn by tasks that queue further tasks, and each turn lets one of those run.
const IS_SETTLED: &str = "return (async () => {
    for (let turn = 0; turn < 4; turn++) await new Promise(go => setTimeout(go, 1));
    const isWaiting = document.querySelectorAll('.busy').length > (window.endless?.size ?? 0);
    return !!document.querySelector('h1') && !isWaiting })()";

/// Whether an element is on the screen from its top to its bottom, with nothing over it.
pub const IS_IN_SIGHT: &str = "(({ x, width, top, bottom }) => [top + 2, bottom - 2]
    .every(y => it.contains(document.elementFromPoint(x + width / 2, y))))(it.getBoundingClientRect())";

pub struct Page(pub Driver);

impl Page {
    /// Leaves it as a newcomer finds it.
    pub fn reset(&self) {
        self.0.run("if (location.protocol == 'file:') localStorage.clear()");
        self.load("");
    }

    pub fn assert_no_faults(&self) {
        assert_eq!(self.0.run("return window.faults ?? []"), json!([]));
        if self.0.browser == Browser::Chromium {
            // Its log also has what happened while the page was loading.
            assert_eq!(self.0.post("/se/log", json!({"type": "browser"})), json!([]));
        }
    }

    /// Loads the file afresh, at an address.
    pub fn load(&self, fragment: impl ToString) {
        self.start_loading(BUILT, fragment);
        self.settle();
    }

    pub fn start_loading(&self, file: &str, fragment: impl ToString) {
        self.assert_no_faults();
        for (url, protocol) in
            [("about:blank".into(), "about:"), (url(file) + &fragment.to_string(), "file:")]
        {
            self.0.post("/url", json!({"url": url}));
            // A driver may reply while the last document is still there.
            self.expect("location.protocol", protocol);
        }
        self.0.run(WATCH);
    }

    /// Makes a journey in a frame, which stands for a phone's screen.
    pub fn in_frame(&self, fragment: impl ToString, journey: impl FnOnce()) {
        let host = self.0.downloads.path().join("host.html");
        let address = url(BUILT) + &fragment.to_string();
        fs::write(&host, format!("<!doctype html><iframe src={address:?}></iframe>")).unwrap();
        self.start_loading(host.to_str().unwrap(), "");
        self.expect_count("iframe", 1);
        self.0.post("/frame", json!({"id": 0}));
        self.settle();
        self.0.run(WATCH);
        // A phone's scroll bar takes no room.
        self.each("html", "it.style.scrollbarWidth = 'none'");
        journey();
        self.assert_no_faults();
        self.0.run("localStorage.clear()");
        self.0.post("/frame", json!({"id": null}));
    }

    pub fn resize_frame(&self, [width, height]: [u32; 2]) {
        self.0.post("/frame", json!({"id": null}));
        self.each("iframe", &format!("Object.assign(it, {{ width: {width}, height: {height} }})"));
        self.0.post("/frame", json!({"id": 0}));
        self.expect("[innerWidth, innerHeight]", vec![width, height]);
    }

    pub fn reload(&self) {
        self.load(self.0.run("return location.hash").as_str().unwrap());
    }

    #[track_caller]
    pub fn settle(&self) {
        wait(
            || if self.0.run(IS_SETTLED) == true { Ok(()) } else { Err("the page is busy".into()) },
        );
    }

    /// Waits until a script's expression has a value.
    #[track_caller]
    pub fn expect(&self, expression: &str, expected: impl Into<Value>) {
        let expected = expected.into();
        wait(|| match self.0.run(&format!("return {expression}")) {
            found if found == expected => Ok(()),
            found => Err(format!("{expression} is {found}, not {expected}")),
        });
    }

    #[track_caller]
    pub fn expect_address(&self, link: impl ToString) {
        self.expect("location.hash", link.to_string());
    }

    /// Waits until the elements that a selector matches have these texts.
    #[track_caller]
    pub fn expect_texts(&self, selector: &str, expected: &[impl AsRef<str>]) {
        self.expect(&each(selector, TEXT), Vec::from_iter(expected.iter().map(AsRef::as_ref)));
    }

    /// Waits until they hold some words.
    #[track_caller]
    pub fn expect_words(&self, selector: &str, words: &str) {
        wait(|| match self.text(selector) {
            text if text.contains(words) => Ok(()),
            text => Err(format!("{selector} has {text:?}, without {words:?}")),
        });
    }

    #[track_caller]
    pub fn expect_count(&self, selector: &str, count: usize) {
        self.expect(&format!("document.querySelectorAll({selector:?}).length"), count);
    }

    #[track_caller]
    pub fn expect_levels(&self, levels: &[u64]) {
        self.expect_texts(".place b", &Vec::from_iter(levels.iter().map(u64::to_string)));
    }

    /// Something about each element that a selector matches, which the expression calls `it`.
    pub fn each(&self, selector: &str, expression: &str) -> Vec<String> {
        serde_json::from_value(self.0.run(&format!("return {}", each(selector, expression))))
            .unwrap()
    }

    pub fn text(&self, selector: &str) -> String {
        self.each(selector, TEXT).concat()
    }

    /// The control whose name starts with some words, scrolled into view.
    #[track_caller]
    pub fn control(&self, name: &str) -> Value {
        let script = format!(
            "const it = {}; it?.scrollIntoView({{ block: 'center' }}); return it",
            named(name)
        );
        wait(|| Some(self.0.run(&script)).filter(Value::is_object).ok_or(format!("no {name}")))
    }

    #[track_caller]
    pub fn click(&self, name: &str) {
        self.point("mouse", name);
    }

    #[track_caller]
    pub fn point(&self, pointer: &str, name: &str) {
        let at = self.control(name);
        // A click can come a little after its pointer has gone up.
        self.0.run(
            "window.isClicked = false; addEventListener('click', () => window.isClicked = true, true)",
        );
        let actions = json!([
            {"type": "pointerMove", "origin": at, "x": 0, "y": 0, "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]);
        self.act(json!({"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}, "actions": actions}));
        self.expect("isClicked", true);
        self.settle();
    }

    /// Presses a key for each character, with no pause between them.
    pub fn press(&self, keys: &str) {
        let key = |key| match key {
            '\t' => '\u{e004}',
            '\x08' => '\u{e003}',
            '\n' => '\u{e007}',
            key => key,
        };
        let strokes = keys.chars().flat_map(|it| {
            ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key(it)}))
        });
        self.act(json!({"type": "key", "id": "keys", "actions": Vec::from_iter(strokes)}));
        self.settle();
    }

    pub fn press_with_control(&self, key: char) {
        const CONTROL: char = '\u{e009}';
        let strokes = [("keyDown", CONTROL), ("keyDown", key), ("keyUp", key), ("keyUp", CONTROL)];
        let actions = strokes.map(|(kind, key)| json!({"type": kind, "value": key}));
        self.act(json!({"type": "key", "id": "keys", "actions": actions}));
        self.settle();
    }

    fn act(&self, source: Value) {
        self.0.post("/actions", json!({"actions": [source]}));
    }

    /// Types over what a field holds.
    pub fn fill(&self, id: &str, text: &str) {
        self.expect_count(&format!("#{id}"), 1);
        self.each(&format!("#{id}"), "it.focus() ?? it.select()");
        self.press(text);
    }

    /// Chooses the entry of a menu that starts with some words.
    pub fn choose(&self, id: &str, words: &str) {
        let choose = format!(
            "it.selectedIndex = [...it.options].findIndex(it => it.text.startsWith({words:?}))"
        );
        self.each(
            &format!("#{id}"),
            &format!("[{choose}, it.dispatchEvent(new Event('change', {{ bubbles: true }}))]"),
        );
        self.settle();
    }

    /// Runs a script that uses the page faster than it can be drawn, as on the slowest of devices.
    pub fn at_once(&self, script: &str) {
        self.0.run(&format!(
            "const click = name => {}.click();
             const press = keys => [...keys].forEach(key => dispatchEvent(new KeyboardEvent('keydown', {{ key }})));
             const fill = (id, value) => Object.assign(document.getElementById(id), {{ value }})
                 .dispatchEvent(new Event('input', {{ bubbles: true }}));
             // WebKit draws between the events of a driver's own script, but not of a timer's.
             return new Promise(go => setTimeout(() => {{ go(); {script} }}))",
            named_by("name")
        ));
        self.settle();
    }

    /// From now on, a job whose JSON holds some words never ends. The script's set `endless` has the
    /// workers that are busy with one.
    pub fn make_endless(&self, words: &str) {
        self.0.run(&format!(
            "window.endless ??= new Set();
             const {{ postMessage, terminate }} = Worker.prototype;
             Worker.prototype.postMessage = function (message) {{
                 message[1].includes({words:?}) ? endless.add(this) : postMessage.call(this, message);
             }};
             Worker.prototype.terminate = function () {{ endless.delete(this); terminate.call(this) }}"
        ));
    }

    #[track_caller]
    pub fn expect_in_sight(&self, selector: &str) {
        wait(|| match self.each(selector, IS_IN_SIGHT) {
            found if !found.is_empty() && found.iter().all(|it| it == "true") => Ok(()),
            found => {
                let place = self.0.run("return [innerWidth, innerHeight, scrollY, location.hash]");
                Err(format!("{selector} is in sight: {found:?}, at {place}"))
            }
        });
    }

    pub fn back(&self) {
        self.0.run("return new Promise(go => { addEventListener('popstate', () => go()); history.back() })");
        self.settle();
    }

    /// What a button hands the browser to save.
    pub fn saved(&self, button: &str) -> String {
        self.0.run(
            "URL.createObjectURL = blob => { window.saved = blob; return '#' };
             HTMLAnchorElement.prototype.click = () => {}",
        );
        self.click(button);
        self.0.run("return saved.text()").as_str().unwrap().into()
    }
}

fn url(file: &str) -> String {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(file);
    format!("file://{}", file.canonicalize().expect("run `cargo xtask web`").display())
}

const TEXT: &str = "it.matches('input, textarea') ? it.value : it.textContent";

fn each(selector: &str, expression: &str) -> String {
    format!("[...document.querySelectorAll({selector:?})].map(it => String({expression}))")
}

fn named(name: &str) -> String {
    named_by(&format!("{name:?}"))
}

/// A view's own controls come before the tabs.
fn named_by(expression: &str) -> String {
    format!(
        "[...document.querySelectorAll('main :is(a, button, summary, label)'), ...document.querySelectorAll('.top a')]
            .find(it => it.textContent.startsWith({expression}) && it.checkVisibility())"
    )
}
