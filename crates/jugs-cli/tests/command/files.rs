//! No option loses a file or an answer.

use std::fs::{self, File};
#[cfg(unix)]
use std::process::Command;

use crate::{command, finish, run, run_on};

#[test]
fn a_picture_goes_to_standard_output_or_to_a_file_named_for_what_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let [svg, png] = ["x.svg", "x.PNG"].map(|name| folder.path().join(name));
    assert!(run_on("split 8 5 3 --svg", &svg).answer().contains("takes 7 moves"));
    assert_eq!(run("split 8 5 3 --svg -").answer(), fs::read_to_string(svg).unwrap());
    run_on("split 8 5 3 --svg", &png).refused("writes SVG, not PNG");
    run("split 8 5 3 --svg - --json").refused("cannot share standard output");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn two_pictures_may_not_share_a_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("in")).unwrap();
    let draw = |svg: &str, dot: &str| {
        let mut command = command("solve --jugs 3,5 --tap --target 4");
        command.args(["--svg", svg, "--dot", dot]).current_dir(&folder);
        finish(command, "")
    };
    for (svg, dot) in [("pic", "pic"), ("./pic", "pic"), ("in/../x.dot", "x.dot"), ("Pic", "pic")] {
        assert_eq!(draw(svg, dot).refused("a file of its own"), "");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
    draw("pic", "in/pic").answer();
    assert!(fs::read_to_string(folder.path().join("in/pic")).unwrap().starts_with("digraph"));
}

#[test]
fn a_picture_replaces_only_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["main.cpp", "Makefile", "x.svg.txt", ".svg"] {
        let file = folder.path().join(name);
        fs::write(&file, "work").unwrap();
        assert_eq!(run_on("fill 3 5 8 4 --svg", &file).refused("does not end in .svg"), "");
        assert_eq!(fs::read_to_string(file).unwrap(), "work");
    }
    let [old, new] = ["old.SVG", "new"].map(|name| folder.path().join(name));
    fs::write(&old, "a picture").unwrap();
    for file in [old, new] {
        run_on("fill 3 5 8 4 --svg", &file).answer();
        assert!(fs::read_to_string(file).unwrap().contains("<svg"));
    }
}

#[test]
#[cfg_attr(wine, ignore = "Wine 8 lacks the rename by which Windows 10 replaces an open file")]
fn a_file_that_another_program_is_reading_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("answers");
    fs::write(&file, "old").unwrap();
    let reader = File::open(&file).unwrap();
    run_on("cases split --count 1 --costliest --answers", &file).answer();
    assert_eq!(fs::read_to_string(file).unwrap(), "99\n");
    assert_eq!(std::io::read_to_string(reader).unwrap(), "old");
}

#[cfg(unix)]
#[test]
fn a_link_does_not_make_a_picture_of_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let [source, soft, hard] = ["a.c", "soft.svg", "hard.svg"].map(|name| folder.path().join(name));
    fs::write(&source, "work").unwrap();
    std::os::unix::fs::symlink("a.c", &soft).unwrap();
    fs::hard_link(&source, &hard).unwrap();
    run_on("fill 3 5 8 4 --svg", &soft).refused("a.c, whose name does not end in .svg");
    run_on("fill 3 5 8 4 --svg", &hard).answer();
    assert_eq!(fs::read_to_string(source).unwrap(), "work");
}

#[test]
fn a_file_that_standard_output_also_goes_to_is_refused() {
    for args in ["cases fill --answers", "fill 3 5 8 4 --svg"] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let stdout = File::create(&file).unwrap();
        let output = command(args).arg(file.path()).stdout(stdout).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("is standard output too"));
    }
    run("cases fill --answers -").refused("is standard output too");
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_file_and_a_good_one_keeps_its_links_and_rights() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    for args in ["cases fill --count 5000 --answers", "fill 3 5 8 4 --svg"] {
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["file.svg", "link"].map(|name| folder.path().join(name));
        fs::write(&file, "good").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink("file.svg", &link).unwrap();

        let mut limited = Command::new("sh");
        limited.args([
            "-c",
            "trap '' XFSZ; ulimit -f 1; exec \"$@\"",
            "sh",
            env!("CARGO_BIN_EXE_jugs"),
        ]);
        limited.args(args.split(' ')).arg(&link);
        assert_eq!(finish(limited, "").refused("cannot write to"), "");
        assert_eq!(fs::read_to_string(&file).unwrap(), "good");

        run_on(args, &link).answer();
        let saved = fs::metadata(&file).unwrap();
        assert!(saved.len() > 1000 && saved.permissions().mode() & 0o777 == 0o640);
        assert!(link.is_symlink() && fs::read_dir(&folder).unwrap().count() == 2);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_pipe_takes_the_answers_but_may_not_go_away() {
    use std::process::Stdio;

    let outcome = run("cases split --count 1 --costliest --answers /dev/stderr");
    assert_eq!((outcome.status, &*outcome.stderr), (Some(0), "99\n"));

    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut cases = command("cases fill --count 200000 --uniform --answers");
    let cases = cases.arg(&pipe).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(File::open(&pipe).unwrap());
    let output = cases.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_search_that_runs_out_of_memory_is_refused() {
    let mut limited = Command::new("sh");
    limited.args(["-c", "ulimit -v 100000; exec \"$@\"", "sh", env!("CARGO_BIN_EXE_jugs")]);
    limited.args("solve --jugs 100003,70001,50021,30011,9973 --tap --goal 0,5,6,7,8".split(' '));
    finish(limited, "").refused("memory");
}
