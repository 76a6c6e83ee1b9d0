//! Damaged tables are caught, and `generate` repairs them.

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use jugs_layout::fill::{JugSet, PAIRS, Slot};
use xtask::generate::{FillTable, SplitTable, decode};
use xtask::{REPAIR, root};

const FILES: [&str; 5] = ["fill.bin", "fill.rs", "split.bin", "split.rs", "manifest.txt"];

fn committed(name: &str) -> Vec<u8> {
    fs::read(root().join("data").join(name)).unwrap()
}

fn flipped(name: &str, at: usize) -> Vec<u8> {
    let mut bytes = committed(name);
    bytes[at] ^= 1;
    bytes
}

fn xtask(task: &str, data: &Path) -> assert_cmd::assert::Assert {
    cargo_bin_cmd!("xtask").args([task, "--data"]).arg(data).assert()
}

#[test]
fn verify_names_each_damaged_file_and_generate_repairs_them() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path();
    fs::write(data.join("fill.bin"), flipped("fill.bin", 390_000)).unwrap();
    fs::write(data.join("split.bin"), flipped("split.bin", 50_003)).unwrap();
    fs::write(data.join("split.rs"), &committed("split.rs")[..1000]).unwrap();
    fs::write(data.join("manifest.txt"), committed("manifest.txt")).unwrap();
    fs::write(data.join("lib.rs"), "kept").unwrap();

    let failure = xtask("verify", data).code(1);
    let message = String::from_utf8_lossy(&failure.get_output().stderr);
    for part in [
        "fill.bin differs at byte 390000",
        "split.bin differs at byte 50003",
        "split.rs differs at byte 1000",
        "fill.rs cannot be read",
        REPAIR,
    ] {
        assert!(message.contains(part), "{message}");
    }
    assert!(!message.contains("manifest.txt"), "{message}");

    xtask("generate", data).success();
    for name in FILES {
        assert!(fs::read(data.join(name)).unwrap() == committed(name), "{name}");
    }
    assert_eq!(fs::read(data.join("lib.rs")).unwrap(), b"kept");
    assert_eq!(fs::read_dir(data).unwrap().count(), FILES.len() + 1);
}

#[test]
fn a_table_with_a_wrong_pattern_fails_its_proof_and_names_an_input() {
    // The lines come after the pages and two eight-byte lengths.
    let line = Slot::of(JugSet { a: 2, b: 3, c: 5 }).index();
    let table: FillTable = decode(&flipped("fill.bin", 8 + PAIRS + 8 + line)).unwrap();
    let error = table.prove().unwrap_err().to_string();
    assert!(error.starts_with("fill of [2, 3, "), "{error}");
}

#[test]
fn a_wrong_byte_in_any_part_of_splits_table_fails_its_proof_and_names_an_input() {
    let answers = SplitTable::solve().unwrap();
    let prove = |bytes: Vec<u8>| decode::<SplitTable>(&bytes).unwrap().prove(&answers);
    prove(committed("split.bin")).unwrap();
    let last_row_start = committed("split.bin").len() - 2;
    let first_row = 8 + jugs_layout::split::JUDGED + 8;
    for (at, input) in [
        (8, "split of [2, 1, 1] "),
        (first_row, "split of [2, 1, 1] "),
        (last_row_start, "split of [100, "),
    ] {
        let error = prove(flipped("split.bin", at)).unwrap_err().to_string();
        assert!(error.starts_with(input), "{error}");
    }
}

#[test]
fn a_false_length_or_trailing_bytes_fail_to_decode() {
    assert!(decode::<FillTable>(&flipped("fill.bin", 6)).is_err());
    assert!(decode::<FillTable>(&[committed("fill.bin"), vec![0]].concat()).is_err());
}
