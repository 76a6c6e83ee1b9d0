//! A plan as a 16:9 slide: the jugs step by step and, where the states lie in a plane, their path.

mod canvas;
mod grid;
mod panels;

use std::path::Path;

use anyhow::Result;
use canvas::{Anchor, Area, Canvas, INK, MUTED, Point};
use grid::Grid;

use super::Plan;
use crate::output::Output;
use crate::words::count;

const SLIDE: Area = Area { x: 0.0, y: 0.0, width: 1600.0, height: 900.0 };
const BODY: Area = Area { x: 50.0, y: 150.0, width: 1500.0, height: 720.0 };

/// Writes the picture, with the answer as its title.
pub fn save(plan: &Plan, title: &str, path: &Path) -> Result<()> {
    let mut file = Output::create(path)?;
    let mut canvas = Canvas::open(&mut file.text, SLIDE, title);

    let jugs: Vec<_> =
        plan.sizes.iter().zip(plan.names).map(|(size, name)| format!("{name} = {size}")).collect();
    let tap = if plan.tap { ", with a tap and a drain" } else { "" };
    let pours = if plan.exists() {
        format!("  ·  {}", count(plan.pours(), "step"))
    } else {
        String::new()
    };
    let subtitle = format!("Jug sizes {}{tap}{pours}", jugs.join(", "));
    for (line, y, size, colour) in [(title, 62.0, 38.0, INK), (&subtitle, 108.0, 26.0, MUTED)] {
        let size = canvas::fitted(line, size, BODY.width);
        canvas.text(Point { x: BODY.x, y }, Anchor::Start, size, colour, line);
    }

    match Grid::of(plan, Area { x: 790.0, width: 760.0, ..BODY }) {
        Some(grid) => {
            panels::draw(plan, Area { width: 710.0, ..BODY }, &mut canvas);
            grid.draw(&mut canvas);
        }
        None => panels::draw(plan, BODY, &mut canvas),
    }
    canvas.close();
    file.flush()
}
