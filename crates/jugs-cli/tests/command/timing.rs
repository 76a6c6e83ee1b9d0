//! `check` counts CPU time. The programs here spend a set amount of it, however busy the machine.

use serde_json::Value;

use crate::{command, finish};

/// Defines `burn N`, which keeps a new shell busy until it has had N hundredths of a second.
const BURN: &str = r#"burn() (
    while read -r _ _ _ _ _ _ _ _ _ _ _ _ _ user system _ </proc/self/stat
    do [ $((user + system)) -lt "$1" ] || break; done
)"#;

/// The report on a script that does `first`, and then answers the sample of `boj2251`.
fn check(timeout: f64, first: &str) -> Value {
    let mut command = command(&format!("check boj2251 --input - --json --timeout {timeout} --"));
    command.args(["sh", "-c", &format!("{BURN}\n{first}\nexec \"$0\" judge boj2251")]);
    command.arg(env!("CARGO_BIN_EXE_jugs"));
    serde_json::from_str(&finish(command, "8 9 10\n").stdout).unwrap()
}

#[test]
fn time_without_the_processor_is_not_counted() {
    let report = check(2.0, "sleep 2.5; burn 20");
    assert_eq!(report["verdict"], "pass", "{report}");
    assert!((0.2..1.0).contains(&report["slowest_seconds"].as_f64().unwrap()), "{report}");
}

#[test]
fn start_up_counts_in_whichever_processes_it_is_spent() {
    let orphan = "(burn 40 &) | cat";
    for first in ["while :; do :; done", "burn 20; burn 20", "burn 20 & burn 20; wait", orphan] {
        let report = check(0.25, first);
        assert_eq!(report["verdict"], "hang", "{first}: {report}");
        assert_eq!(report["every_time"], true, "{first}: {report}");
    }
}
