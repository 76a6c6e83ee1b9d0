//! The jugs step by step, as a strip of panels.

use std::iter::{once, zip};

use super::canvas::{Anchor, Area, Canvas, GOAL, INK, MUTED, Point, TINT, WATER, fitted, label};
use crate::plan::Plan;

/// Panels beyond this many would be too small to read.
const MOST_PANELS: u64 = 16;

enum Panel {
    Start,
    Step(u64),
    LeftOut(u64),
}

pub fn draw(plan: &Plan, area: Area, canvas: &mut Canvas<'_>) {
    let excerpt = plan.excerpt(MOST_PANELS - 1, 6, 4);
    let left_out = excerpt.left_out();
    let panels: Vec<Panel> = once(Panel::Start)
        .chain(excerpt.head.map(Panel::Step))
        .chain((!left_out.is_empty()).then(|| Panel::LeftOut(left_out.end - left_out.start)))
        .chain(excerpt.tail.map(Panel::Step))
        .collect();

    let columns = if panels.len() <= 9 { 3 } else { 4 };
    let rows = panels.len().div_ceil(columns).max(3);
    let (width, height) = (area.width / columns as f64, area.height / rows as f64);
    for (index, panel) in panels.iter().enumerate() {
        let x = area.x + width * (index % columns) as f64;
        let y = area.y + height * (index / columns) as f64;
        draw_panel(plan, panel, Area { x, y, width: width - 10.0, height: height - 10.0 }, canvas);
    }
}

fn draw_panel(plan: &Plan, panel: &Panel, area: Area, canvas: &mut Canvas<'_>) {
    let mut line = |y: f64, colour, text: &str| {
        let at = Point { x: area.x + area.width / 2.0, y: area.y + y };
        canvas.text(at, Anchor::Middle, fitted(text, 21.0, area.width - 8.0), colour, text);
    };
    let (caption, colour, levels) = match *panel {
        Panel::LeftOut(pours) => {
            line(area.height / 2.0 - 15.0, MUTED, &format!("… {} …", label(pours as f64)));
            return line(area.height / 2.0 + 15.0, MUTED, "more pours");
        }
        Panel::Start => ("start".into(), INK, plan.start.clone()),
        Panel::Step(index) => {
            let step = plan.step(index);
            let colour = if index + 1 == plan.pours() { GOAL } else { INK };
            let number = match plan.pours() - 1 - index {
                _ if index < 1_000_000 => format!("{}.", index + 1),
                0 => "last:".into(),
                back => format!("last − {back}:"),
            };
            (format!("{number} {}", plan.arrow(step.pour)), colour, step.levels.to_vec())
        }
    };
    line(20.0, colour, &caption);
    let shelf = Area { y: area.y + 40.0, height: area.height - 40.0, ..area };
    canvas.rectangle(shelf, TINT, 10.0);
    draw_jugs(plan, &levels, shelf, canvas);
}

fn draw_jugs(plan: &Plan, levels: &[u64], area: Area, canvas: &mut Canvas<'_>) {
    let pitch = (area.width - 12.0) / plan.sizes.len() as f64;
    let (width, floor, tallest) =
        ((0.7 * pitch).min(70.0), area.y + area.height - 50.0, area.height - 62.0);
    let font = fitted(&label(plan.largest() as f64), 21.0, pitch - 2.0);
    for (jug, (&size, &level)) in zip(&plan.sizes, levels).enumerate() {
        // To scale, but never too flat to show its water.
        let height = tallest * (size as f64 / plan.largest() as f64).max(0.12);
        let water = height * level as f64 / size as f64;
        let foot = Point { x: area.x + 6.0 + pitch * (jug as f64 + 0.5), y: floor };
        let (left, right) = (foot.moved(-width / 2.0, 0.0), foot.moved(width / 2.0, 0.0));
        canvas.rectangle(Area { x: left.x, y: floor - water, width, height: water }, WATER, 0.0);
        canvas.line(&[left.moved(0.0, -height), left, right, right.moved(0.0, -height)], INK, 2.5);
        canvas.text(foot.moved(0.0, 16.0), Anchor::Middle, font, INK, &label(level as f64));
        canvas.text(foot.moved(0.0, 37.0), Anchor::Middle, 15.0, MUTED, plan.names[jug]);
    }
}
