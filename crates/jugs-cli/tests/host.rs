//! The command inside a program that is not `jugs`. It takes over signals, so it is tested apart.

#![cfg(unix)]

use std::ffi::OsString;

#[test]
fn a_check_starts_its_copy_by_the_words_that_it_is_given() {
    let jugs = env!("CARGO_BIN_EXE_jugs");
    let check = |itself: [&str; 2], solution: &str| {
        let args = ["check", "fill", "--cases", "9", "--timeout", "600", "--", jugs, solution];
        jugs_cli::run(&itself.map(OsString::from), &args.map(OsString::from))
    };
    assert_eq!(check(["env", jugs], "fill"), 0);
    assert_eq!(check(["env", jugs], "split"), 1);
    assert_eq!(check(["env", "false"], "fill"), 2);
}
