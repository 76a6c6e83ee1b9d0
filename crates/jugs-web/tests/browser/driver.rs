//! Starts a browser, and speaks WebDriver to it.

use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::Agent;

/// Only a broken page takes this long, even in its largest search on a loaded machine.
pub const DEADLINE: Duration = Duration::from_secs(300);

const CHROMIUM_FLAGS: &str = "--headless --no-first-run --disable-gpu --disable-quic \
    --disable-background-networking --disable-component-update --disable-sync";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Browser {
    Chromium,
    Firefox,
    WebKit,
}

impl Browser {
    fn driver(self) -> &'static str {
        match self {
            Self::Chromium => "chromedriver",
            Self::Firefox => "geckodriver",
            Self::WebKit => "WebKitWebDriver",
        }
    }

    fn capabilities(self, downloads: &Path) -> Value {
        match self {
            Self::Chromium => {
                // It refuses to run as root with its sandbox.
                let is_root =
                    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
                let args = Vec::from_iter(
                    CHROMIUM_FLAGS.split(' ').chain(is_root.then_some("--no-sandbox")),
                );
                json!({"goog:chromeOptions": {"args": args, "prefs": {"download.default_directory": downloads}}})
            }
            Self::Firefox => json!({"moz:firefoxOptions": {"args": ["-headless"]}}),
            // It has no headless mode, and so needs a display.
            Self::WebKit => json!({}),
        }
    }
}

/// A browser with one tab and a new profile.
pub struct Driver {
    pub browser: Browser,
    /// Where Chromium saves.
    pub downloads: TempDir,
    process: Child,
    agent: Agent,
    url: String,
}

impl Driver {
    pub fn start(browser: Browser) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let process = Command::new(browser.driver())
            .arg(format!("--port={}", address.port()))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap_or_else(|error| panic!("{} must be on the PATH: {error}", browser.driver()));
        let config = Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent = config.timeout_global(Some(2 * DEADLINE)).build().into();
        let (downloads, url) = (tempfile::tempdir().unwrap(), format!("http://{address}/session"));
        let mut driver = Self { browser, downloads, process, agent, url };
        wait(|| TcpStream::connect(address).map_err(|error| error.to_string()));

        let mut capabilities = browser.capabilities(driver.downloads.path());
        capabilities["timeouts"] = json!({"script": DEADLINE.as_millis()});
        let session = driver.post("", json!({"capabilities": {"alwaysMatch": capabilities}}));
        driver.url += &format!("/{}", session["sessionId"].as_str().unwrap());
        driver.post("/window/rect", json!({"width": 1280, "height": 900}));
        driver
    }

    pub fn post(&self, path: &str, body: Value) -> Value {
        let request =
            self.agent.post(format!("{}{path}", self.url)).content_type("application/json");
        let mut response = request.send(body.to_string()).unwrap();
        let mut reply: Value = serde_json::from_reader(response.body_mut().as_reader()).unwrap();
        assert!(response.status().is_success(), "{path} {body:.500}: {reply}");
        reply["value"].take()
    }

    /// Runs a function's body in the page, and awaits what it returns.
    pub fn run(&self, script: &str) -> Value {
        self.post("/execute/sync", json!({"script": script, "args": []}))
    }

    /// A call of Chromium's own protocol.
    pub fn devtools(&self, method: &str, params: Value) -> Value {
        self.post("/goog/cdp/execute", json!({"cmd": method, "params": params}))
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // This closes the browser.
        _ = self.agent.delete(&self.url).call();
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

/// Tries until it succeeds. Past the deadline, the last error fails the test.
#[track_caller]
pub fn wait<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Ok(found) => return found,
            Err(why) => assert!(start.elapsed() < DEADLINE, "{why}"),
        }
        thread::sleep(Duration::from_millis(20));
    }
}
