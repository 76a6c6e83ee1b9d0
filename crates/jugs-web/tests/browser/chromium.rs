//! Just enough of the DevTools protocol to use a page as a person does.

use std::io::{BufRead, BufReader, Read};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{io, thread};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::WebSocket;
use tungstenite::stream::MaybeTlsStream;

/// Only a broken page takes this long.
const DEADLINE: Duration = Duration::from_secs(120);

const FLAGS: &str = "--headless --remote-debugging-port=0 --window-size=1280,900 --no-first-run \
    --disable-gpu --disable-quic --disable-background-networking --disable-component-update --disable-sync";

/// A browser with one tab and a new profile.
pub struct Chromium {
    process: Child,
    socket: WebSocket<MaybeTlsStream<TcpStream>>,
    session: Value,
    calls: u64,
    pub events: Vec<Value>,
    pub folder: TempDir,
}

impl Chromium {
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        // It refuses to run as root with its sandbox.
        let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
        let start = |name| {
            let mut command = Command::new(name);
            command.args(FLAGS.split(' ')).args(is_root.then_some("--no-sandbox"));
            command.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
            command.stderr(Stdio::piped()).spawn().ok()
        };
        let mut process = (["chromium", "chromium-browser", "google-chrome"].into_iter())
            .find_map(start)
            .expect("Chromium is on the PATH");
        let mut log = BufReader::new(process.stderr.take().unwrap());
        let address = (log.by_ref().lines().map_while(Result::ok))
            .find_map(|line| Some(line.strip_prefix("DevTools listening on ")?.to_owned()))
            .expect("Chromium starts");
        thread::spawn(move || io::copy(&mut log, &mut io::sink()));

        let (socket, _) = tungstenite::connect(address).unwrap();
        let mut this =
            Self { process, socket, session: Value::Null, calls: 0, events: Vec::new(), folder };
        let downloads = json!({"behavior": "allow", "downloadPath": this.folder.path()});
        this.call("Browser.setDownloadBehavior", downloads);
        let mut tab = this.call("Target.createTarget", json!({"url": "about:blank"}));
        tab["flatten"] = true.into();
        this.session = this.call("Target.attachToTarget", tab)["sessionId"].take();
        for domain in ["Log", "Network", "Page", "Runtime"] {
            this.call(&format!("{domain}.enable"), json!({}));
        }
        this
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut call = json!({"id": self.calls, "method": method, "params": params});
        if !self.session.is_null() {
            call["sessionId"] = self.session.clone();
        }
        self.socket.send(call.to_string().into()).unwrap();
        loop {
            let mut message: Value =
                serde_json::from_slice(&self.socket.read().unwrap().into_data()).unwrap();
            if message["id"] == self.calls {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
            self.events.push(message);
        }
    }

    pub fn eval(&mut self, script: &str) -> Value {
        let params = json!({"expression": script, "returnByValue": true, "awaitPromise": true});
        let mut result = self.call("Runtime.evaluate", params);
        assert!(result["exceptionDetails"].is_null(), "{script}: {result}");
        result["result"]["value"].take()
    }

    pub fn wait<T>(&mut self, what: &str, mut find: impl FnMut(&mut Self) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(found) = find(self) {
                return found;
            }
            assert!(
                start.elapsed() < DEADLINE,
                "no {what} in {}",
                self.eval("document.body.innerText")
            );
            thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        let close = json!({"id": 0, "method": "Browser.close"});
        if self.socket.send(close.to_string().into()).is_err() {
            _ = self.process.kill();
        }
        _ = self.process.wait();
    }
}
