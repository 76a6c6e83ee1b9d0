//! Pictures: a puzzle's jugs, its states on a grid, and both together as a 16:9 slide.

mod canvas;
mod diagram;
mod geometry;
mod grid;
mod panel;
mod scene;
mod storyboard;

use std::fmt;

use canvas::{Anchor, Canvas, Colour, fitted};
use geometry::{Area, Point};
use grid::Grid;
use scene::Scene;

use crate::{Answer, Game, Puzzle, Solution, Statement};

const SLIDE: Area = Area { x: 0.0, y: 0.0, width: 1600.0, height: 900.0 };
const BODY: Area = Area { x: 50.0, y: 170.0, width: 1500.0, height: 705.0 };
const DIAGRAM: Area = Area { x: 0.0, y: 0.0, width: 600.0, height: 560.0 };

/// An SVG document, which displays as its source.
///
/// Each shape has a class for its colour, such as `fill-water` or `stroke-ink`, so that a page can
/// restyle it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Svg(String);

impl fmt::Display for Svg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Svg {
    /// A puzzle's jugs at its start, with the goal marked on them.
    pub fn of_jugs(puzzle: &Puzzle) -> Self {
        let area = Area { x: 0.0, y: 0.0, width: panel::width(puzzle), height: panel::BARE_HEIGHT };
        let mut canvas = Canvas::open(area, &Statement::of(puzzle).given);
        panel::draw_bare(puzzle, &mut canvas);
        canvas.close()
    }

    fn of_diagram(scene: &Scene<'_>) -> Option<Self> {
        let height = Grid::new(&scene.puzzle, DIAGRAM)?.needed_height().ceil();
        let grid = Grid::new(&scene.puzzle, Area { height, ..DIAGRAM })?;
        let mut canvas = Canvas::open(grid.area, &diagram::legend(scene));
        diagram::draw(scene, &grid, &mut canvas);
        Some(canvas.close())
    }
}

impl Answer {
    /// A 16:9 slide: the jugs move by move and, where the states lie in a plane, their diagram.
    /// With no solution it shows the states that can be reached, and the goal that they miss.
    pub fn slide(&self) -> Svg {
        let headline = self.headline();
        let Statement { given, goal } = Statement::of(self.puzzle());
        let mut canvas = Canvas::open(SLIDE, &headline);
        let mut heading = |y, size, colour, line: &str| {
            let size = fitted(line, size, BODY.width);
            canvas.text(Point { x: BODY.x, y }, Anchor::Start, size, colour, line);
        };
        heading(56.0, 38.0, Colour::Ink, &headline);
        heading(102.0, 25.0, Colour::Muted, &format!("Given: {given}."));
        heading(136.0, 25.0, Colour::Goal, &format!("Goal: {goal}."));
        let scene = Scene::of_answer(self);
        match Grid::new(self.puzzle(), Area { x: 800.0, width: 760.0, ..BODY }) {
            Some(grid) => {
                storyboard::draw(&scene, Area { width: 730.0, ..BODY }, &mut canvas);
                diagram::draw(&scene, &grid, &mut canvas);
            }
            None => storyboard::draw(&scene, BODY, &mut canvas),
        }
        canvas.close()
    }

    /// The slide's diagram alone, if the states lie in a plane: for three jugs that keep their
    /// water, or two with a tap or a drain.
    pub fn diagram(&self) -> Option<Svg> {
        Svg::of_diagram(&Scene::of_answer(self))
    }
}

impl Solution {
    /// Like [`Answer::diagram`], as far as so many moves.
    pub fn diagram_after(&self, pours: u64) -> Option<Svg> {
        Svg::of_diagram(&Scene::of_solution(self, pours.min(self.pours())))
    }
}

impl Game {
    /// Like [`Answer::diagram`], with the player's own moves.
    pub fn diagram(&self) -> Option<Svg> {
        Svg::of_diagram(&Scene::of_game(self))
    }
}
