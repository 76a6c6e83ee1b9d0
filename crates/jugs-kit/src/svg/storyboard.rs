//! A scene as rows of panels, as large as the area allows.

use itertools::chain;

use super::canvas::{Anchor, Canvas, Colour, fitted, short};
use super::geometry::{Area, Point};
use super::panel::{self, GoalStyle, Panel};
use super::scene::{Path, Reachable, Scene, States};
use crate::{Levels, Names, Puzzle};

const GAP: f64 = 12.0;

/// A panel any smaller could not be read from the back of a room.
const LEAST_SCALE: f64 = 0.7;

enum Frame {
    Panel(Box<Panel>),
    /// Two lines that stand for what is left out.
    Note([String; 2]),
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
            Frame::Note(lines) => {
                for (line, y) in lines.iter().zip([0.0, 30.0]) {
                    let at =
                        Point { x: cell.x + cell.width / 2.0, y: cell.y + cell.height / 2.0 + y };
                    let size = fitted(line, 22.0, cell.width);
                    canvas.text(at, Anchor::Middle, size, Colour::Muted, line);
                }
            }
        }
    }
}

fn path_frames(puzzle: &Puzzle, path: &Path<'_>, most: u64) -> Vec<Frame> {
    let frame = |made: u64| {
        let pour = made.checked_sub(1).map(|index| path.pour(index));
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
        let caption = Some(caption);
        let levels = path.levels_after(made);
        Frame::Panel(Box::new(Panel { caption, levels, pour, goal_style }))
    };
    if path.moves < most {
        return (0..=path.moves).map(frame).collect();
    }
    // Beside the start and the note, a long plan shows a little more of its head than of its tail.
    let shown = most.min(12) - 2;
    let tail = (shown * 2 / 5).max(1);
    let note =
        Frame::Note([format!("… {} …", short((path.moves - shown) as f64)), "more moves".into()]);
    let first = (0..=shown - tail).map(frame);
    let last = (path.moves - tail + 1..=path.moves).map(frame);
    chain!(first, [note], last).collect()
}

fn reachable_frames(puzzle: &Puzzle, reachable: &Reachable, most: usize) -> Vec<Frame> {
    let frame = |caption: &str, levels: &[u64]| {
        let caption = Some(caption.into());
        let levels = Levels::new(levels);
        let panel = Panel { caption, levels, pour: None, goal_style: GoalStyle::Sought };
        Frame::Panel(Box::new(panel))
    };
    let is_whole = reachable.within.is_none() && reachable.states.len() < most;
    let shown = reachable.states.len().min(if is_whole { most } else { most - 2 });
    let more = match reachable.within {
        None => format!("… {} …", reachable.states.len() - shown),
        Some(_) => "… many …".into(),
    };
    let others = reachable.states[..shown].iter().map(|state| frame("reachable", state));
    let note = (!is_whole).then(|| Frame::Note([more, "more states".into()]));
    chain!([frame("start", puzzle.levels())], others, note).collect()
}
