//! A solution for every judge that makes one mistake on request, for trying `jugs check`.
//!
//! Usage: `contestant JUDGE [MISTAKE]`. It needs only the standard library, and it panics on any
//! input that the judge could not send.

mod tap;
mod three;

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{env, thread};

/// The cases of an input, once its frame and its numbers have been checked.
fn cases<'a>(judge: &str, numbers: &'a [usize]) -> Vec<&'a [usize]> {
    let (body, width, largest, most_cases) = match judge {
        "fill" => (&numbers[1..], 4, 200, numbers[0]),
        "split" => (numbers.strip_suffix(&[0; 3]).expect("0 0 0 ends it"), 3, 100, usize::MAX),
        "pour1" => (&numbers[1..], 3, 40_000, numbers[0].min(100)),
        "poj3414" => (numbers, 3, 100, 1),
        "uva571" => (numbers, 3, 1000, usize::MAX),
        "boj2251" => (numbers, 3, 200, 1),
        _ => panic!("there is no judge {judge}"),
    };
    assert!(body.iter().all(|number| (1..=largest).contains(number)), "the numbers are in range");
    assert!(body.len().is_multiple_of(width), "the last case is whole");
    assert!(most_cases == usize::MAX || most_cases == body.len() / width, "the count is right");
    body.chunks(width).collect()
}

/// How many states or moves fit, given a mistake such as `room=400`. Any more are silently lost.
fn room(mistake: &str) -> usize {
    mistake.strip_prefix("room=").map_or(usize::MAX, |room| room.parse().expect("it is a number"))
}

fn main() -> io::Result<ExitCode> {
    let args: Vec<String> = env::args().skip(1).collect();
    let judge = args[0].as_str();
    let mistake = args.get(1).map_or("", String::as_str);
    if mistake == "sleep" {
        thread::sleep(Duration::from_secs(999));
    }
    let input = io::read_to_string(io::stdin())?;
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();

    let mut out = BufWriter::new(io::stdout().lock());
    let mut litres = HashMap::new();
    for (index, case) in cases(judge, &numbers).into_iter().enumerate() {
        match mistake {
            "crash-after-many" if index == 11 => panic!("the queue is never reset"),
            "crash-leaving-child" => {
                Command::new(env::current_exe()?).args([judge, "sleep"]).spawn()?;
                panic!("the child lives on");
            }
            "endless" => loop {
                writeln!(out, "0 0")?;
            },
            "chatty" => eprintln!("{:100}", "thinking"),
            _ => {}
        }
        let answer = match judge {
            _ if mistake == "first-case" && index == 0 => "0 0".into(),
            "fill" => three::fill(case, mistake, &mut litres),
            "split" => three::split(case, mistake),
            "boj2251" => three::boj2251(case, mistake),
            "pour1" => tap::pour1(case, mistake),
            "poj3414" => tap::poj3414(case, mistake),
            _ => tap::uva571(case, mistake),
        };
        writeln!(out, "{answer}")?;
    }
    out.flush()?;
    Ok(if mistake == "exit-1" { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
