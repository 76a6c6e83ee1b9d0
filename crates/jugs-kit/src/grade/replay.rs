//! Makes a plan's moves, and checks whatever it says of them.

use std::fmt::Display;

use itertools::Itertools;

use super::{Claim, Grade, Verdict};
use crate::english::{cost, count, volume};
use crate::{Action, Answer, Error, Levels, Move, Names, Puzzle, Rule, Solution};

pub struct Replay<'a> {
    answer: &'a Answer,
    now: Puzzle,
    /// The last move counts only once all that is said of it has held.
    last: Option<Move>,
    counted: Totals,
}

/// How many moves there are, what they pour, and the levels that they leave.
#[derive(Clone, Copy)]
struct Totals {
    pours: u64,
    poured: u128,
    levels: Levels,
}

impl<'a> Replay<'a> {
    pub fn grade(claims: &[Claim], answer: &'a Answer) -> Grade {
        let now = answer.puzzle().clone();
        let counted = Totals { pours: 0, poured: 0, levels: Levels::new(now.levels()) };
        let mut replay = Self { answer, now, last: None, counted };
        let checked = replay.check_all(claims);

        let par = answer.solution().map(Solution::par);
        let Totals { pours, poured, levels } = replay.counted;
        let spent = replay.now.measure().cost(pours, poured);
        let (verdict, score, detail) = match (checked, par) {
            (Err(detail), _) => (Verdict::Illegal, 0.0, detail),
            (_, None) => (Verdict::Unsolved, 0.0, replay.missed() + "; there is no solution"),
            _ if !answer.is_met_by(&replay.now) => (Verdict::Unsolved, 0.0, replay.missed()),
            (_, Some(par)) if spent > par => {
                let total = cost(spent, &replay.now);
                let over = spent - par;
                let detail = format!("{total}, {over} over the par of {par}");
                (Verdict::Solved, par as f64 / spent as f64, detail)
            }
            _ => (Verdict::Optimal, 1.0, format!("{}, which is par", cost(spent, &replay.now))),
        };
        let levels = Some(levels);
        Grade { verdict, pours: Some(pours), poured: Some(poured), par, score, levels, detail }
    }

    /// Fails at the first claim that is false, with why.
    fn check_all(&mut self, claims: &[Claim]) -> Result<(), String> {
        let has_moves = claims.iter().any(|claim| matches!(claim, Claim::Move(_)));
        for (index, claim) in claims.iter().enumerate() {
            match *claim {
                Claim::Move(action) => self.make(action)?,
                Claim::Pours(litres) => self.check_litres(litres)?,
                Claim::Holds { jug, level } => self.check_level(jug, level)?,
                Claim::State { ref levels, .. } if has_moves => {
                    (0..).zip(levels).try_for_each(|(jug, &level)| self.check_level(jug, level))?;
                }
                // A list of states may open with the start.
                Claim::State { ref levels, may_repeat }
                    if (index == 0 || may_repeat) && levels == self.now.levels() => {}
                Claim::State { ref levels, .. } => self.move_to(levels)?,
            }
        }
        self.count_last();
        Ok(())
    }

    fn count_last(&mut self) {
        if let Some(last) = self.last.take() {
            self.counted.pours += 1;
            self.counted.poured += u128::from(last.litres);
            self.counted.levels.copy_from_slice(self.now.levels());
        }
    }

    fn make(&mut self, Action { from, to }: Action) -> Result<(), String> {
        self.count_last();
        self.last = Some(Move { from, to, litres: 0 });
        match self.now.pour(from, to) {
            Ok(pour) => self.last = Some(pour),
            Err(Error::IllegalMove { rule: Rule::SourceEmpty | Rule::DestinationFull, .. }) => {}
            Err(Error::IllegalMove { rule, .. }) => return Err(self.illegal(rule)),
            Err(error) => return Err(self.illegal(error)),
        }
        Ok(())
    }

    fn move_to(&mut self, levels: &[u64]) -> Result<(), String> {
        self.count_last();
        let Move { from, to, .. } = Move::between(self.now.levels(), levels);
        self.last = self.now.pour(from, to).ok();
        if self.last.is_none() || self.now.levels() != levels {
            let number = self.counted.pours + 1;
            let before = self.counted.levels;
            let why = format!("no legal move leads from {before} to {}", Levels::new(levels));
            return Err(format!("move {number} cannot be made: {why}"));
        }
        Ok(())
    }

    fn check_litres(&self, stated: u64) -> Result<(), String> {
        let litres = self.last.map_or(0, |last| last.litres);
        if litres == stated {
            return Ok(());
        }
        let litres = volume(litres, self.now.unit());
        Err(self.illegal(format_args!("it pours {litres}, not {stated}")))
    }

    fn check_level(&self, jug: usize, stated: u64) -> Result<(), String> {
        let name = self.names().jug(jug);
        let level = self.now.levels()[jug];
        if level == stated {
            Ok(())
        } else if self.last.is_some() {
            Err(self.illegal(format_args!("it leaves {level} in {name}, not {stated}")))
        } else {
            Err(format!("{name} starts with {level}, not {stated}"))
        }
    }

    /// Says that the last move is illegal.
    fn illegal(&self, why: impl Display) -> String {
        let pour = self.names().arrow(self.last.expect("a move was made"));
        let number = self.counted.pours + 1;
        format!("move {number}, {pour}, cannot be made at {}: {why}", self.named_levels())
    }

    fn missed(&self) -> String {
        let moves = count(self.counted.pours, "move");
        format!("the goal is missed, with {} after {moves}", self.named_levels())
    }

    /// `A = 0, B = 5`
    fn named_levels(&self) -> impl Display {
        self.counted.levels.iter().enumerate().format_with(", ", |(jug, level), show| {
            show(&format_args!("{} = {level}", self.names().jug(jug)))
        })
    }

    fn names(&self) -> Names {
        Names::of(self.answer.puzzle())
    }
}
