//! The command that was meant, for some command lines that newcomers write.

use jugs_kit::read::{Scaled, in_whole_numbers, levels};

use super::puzzle::GOALS;
use crate::tell;

/// The options whose values are amounts of water.
const AMOUNTS: [&str; 6] = ["--jugs", "--start", "--avoid", "--target", "--goal", "--total"];

/// `fill 8 5 3 4` fills the 3. `command` words the same command for other jugs.
pub fn tell_about_order([a, b, c]: [u64; 3], command: impl Fn(String) -> String) {
    if a > b.max(c) {
        let meant = command(format!("{b} {c} {a}"));
        tell(format_args!("tip: Fill fills the last jug; to fill the largest, use `jugs {meant}`"));
    }
}

/// A tip for arguments that were refused.
pub fn tip(args: &[&str]) -> Option<String> {
    let words: Vec<&str> = args.iter().flat_map(|arg| arg.splitn(2, '=')).collect();
    bare_numbers(&words).or_else(|| fractions(&words))
}

/// `solve 3 5 4`
fn bare_numbers(words: &[&str]) -> Option<String> {
    let words = words.strip_prefix(&["solve"])?;
    let (numbers, options) =
        words.split_at(words.iter().take_while(|it| levels(it).is_ok()).count());
    let is_goal = |option: &&str| option.strip_prefix("--").is_some_and(|it| GOALS.contains(&it));
    let (jugs, mut rest) = match options.iter().any(is_goal) {
        true => (numbers, Vec::new()),
        false => numbers.split_last().map(|(&target, jugs)| (jugs, vec!["--target", target]))?,
    };
    let jugs = jugs.join(",");
    if jugs.is_empty() {
        return None;
    }
    // Two jugs can do next to nothing without a tap.
    if levels(&jugs).ok()?.len() <= 2 && !options.contains(&"--tap") {
        rest.insert(0, "--tap");
    }
    rest.extend(options);
    Some(format!("did you mean `jugs solve --jugs {jugs} {}`?", rest.join(" ")))
}

/// `--jugs 1.5,2.5`
fn fractions(words: &[&str]) -> Option<String> {
    let places: Vec<usize> =
        (1..words.len()).filter(|&at| AMOUNTS.contains(&words[at - 1])).collect();
    let Scaled { factor, lists, .. } =
        in_whole_numbers(&Vec::from_iter(places.iter().map(|&at| words[at])))?;
    let mut words = words.to_vec();
    places.into_iter().zip(&lists).for_each(|(at, list)| words[at] = list);
    let meant = words.join(" ");
    Some(format!("times {factor}, it is the same puzzle in whole numbers: `jugs {meant}`"))
}
