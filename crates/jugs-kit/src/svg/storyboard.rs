//! A scene as rows of panels, as large as the area allows.

use itertools::chain;

use super::canvas::{Canvas, Colour, short};
use super::geometry::{Area, Point};
use super::panel::{self, GoalStyle, Panel};
use super::scene::{Path, Reachable, Scene, States};
use crate::{Levels, Move, Names, Puzzle};

const GAP: f64 = 12.0;

/// A panel any smaller could not be read from the back of a room.
const LEAST_SCALE: f64 = 0.7;

enum Frame {
    Panel(Panel),
    /// How many are left out, and of what.
    Note {
        number: String,
        noun: &'static str,
    },
}

pub fn draw(Scene { puzzle, states }: &Scene<'_>, area: Area, canvas: &mut Canvas) {
    let scale = |columns: usize, frames: usize| {
        let width = (area.width + GAP) / columns as f64 - GAP;
        let height = (area.height + GAP) / frames.div_ceil(columns) as f64 - GAP;
        (width / panel::width(puzzle)).min(height / panel::HEIGHT)
    };
    let columns = |frames: usize| {
        // Of equals this takes the last, which leaves the fewest gaps.
        let by_scale = |x: &usize, y: &usize| scale(*x, frames).total_cmp(&scale(*y, frames));
        (1..=frames).rev().max_by(by_scale).unwrap_or(1)
    };
    let most = (4..=24).rfind(|&frames| scale(columns(frames), frames) >= LEAST_SCALE).unwrap_or(4);
    let frames = match states {
        States::Path(path) => path_frames(puzzle, path, most as u64),
        States::Reachable(reachable) => reachable_frames(puzzle, reachable, most),
    };

    let columns = columns(frames.len());
    let rows = frames.len().div_ceil(columns) as f64;
    let width = (area.width + GAP) / columns as f64;
    let height = scale(columns, frames.len()) * panel::HEIGHT + GAP;
    let top = area.y + (area.height + GAP - rows * height) / 2.0;
    for (index, frame) in frames.iter().enumerate() {
        let (x, y) = ((index % columns) as f64 * width, (index / columns) as f64 * height);
        let cell = Area { x: area.x + x, y: top + y, width: width - GAP, height: height - GAP };
        match frame {
            Frame::Panel(panel) => panel.draw(puzzle, cell, canvas),
            Frame::Note { number, noun } => {
                let at = Point { x: cell.x + cell.width / 2.0, y: cell.y + cell.height / 2.0 };
                canvas.fitted_text(at, cell.width, 22.0, Colour::Muted, &format!("… {number} …"));
                canvas.fitted_text(at.moved(0.0, 30.0), cell.width, 22.0, Colour::Muted, noun);
            }
        }
    }
}

fn path_frames(puzzle: &Puzzle, path: &Path<'_>, most: u64) -> Vec<Frame> {
    let frame = |made: u64| {
        let levels = path.levels_after(made);
        let pour = (made > 0).then(|| Move::between(&path.levels_after(made - 1), &levels));
        let caption = pour.map_or("start".into(), |pour| {
            let arrow = Names::of(puzzle).arrow(pour);
            match path.moves - made {
                _ if made < 1_000_000 => format!("{made}. {arrow}"),
                0 => format!("last: {arrow}"),
                back => format!("last − {back}: {arrow}"),
            }
        });
        let goal_style = match made {
            _ if made == path.moves => GoalStyle::Met,
            0 => GoalStyle::Sought,
            _ => GoalStyle::None,
        };
        Frame::Panel(Panel { caption, levels, pour, goal_style })
    };
    if path.moves < most {
        return (0..=path.moves).map(frame).collect();
    }
    // Beside the start and the note, a long plan shows a little more of its head than of its tail.
    let shown = most.min(12) - 2;
    let tail = (shown * 2 / 5).max(1);
    let note = Frame::Note { number: short((path.moves - shown) as f64), noun: "more moves" };
    let first = (0..=shown - tail).map(frame);
    let last = (path.moves - tail + 1..=path.moves).map(frame);
    chain!(first, [note], last).collect()
}

fn reachable_frames(puzzle: &Puzzle, reachable: &Reachable, most: usize) -> Vec<Frame> {
    let Reachable { states, within } = reachable;
    let is_all = within.is_none();
    let frame = |caption: String, levels: &[u64]| {
        let levels = Levels::new(levels);
        Frame::Panel(Panel { caption, levels, pour: None, goal_style: GoalStyle::Sought })
    };
    let is_whole = is_all && states.len() < most;
    let shown = states.len().min(if is_whole { most } else { most - 2 });
    let more = if is_all { (states.len() - shown).to_string() } else { "many".into() };
    let others = states[..shown].iter().map(|state| frame("reachable".into(), state));
    let note = (!is_whole).then_some(Frame::Note { number: more, noun: "more states" });
    chain!([frame("start".into(), puzzle.levels())], others, note).collect()
}
