//! The programs that people write for these judges, reduced to what they need room for.
//!
//! Each has three jugs, of which the last starts full. A tap and a drain are a last jug that can fill
//! both the others.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use jugs_core::Measure;

pub type Levels = [u64; 3];

#[derive(Clone, Copy, Debug)]
pub struct Program {
    pub take: Take,
    pub push: Push,
}

/// Which of the waiting states a program visits next.
#[derive(Clone, Copy, Debug)]
pub enum Take {
    Cheapest,
    Oldest,
    Newest,
}

/// Which moves from a state it pushes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Push {
    /// Those that beat every known way to their state, which it then visits again.
    Cheaper,
    /// Those to a state that it has not visited.
    Unvisited,
    All,
    /// The next move of the loop that keeps filling this jug.
    Loop(usize),
}

/// One visit to a state.
#[derive(Clone, Copy, Default)]
pub struct Visit {
    pub levels: Levels,
    /// How many visits and pushes there have been so far.
    pub states: u64,
    pub pushes: u64,
    /// The number of the push that brought this state. Without room for it, the state is lost.
    pub place: u64,
    /// The moves and litres of the way here.
    pub moves: u64,
    pub litres: u64,
}

impl Visit {
    pub fn cost(&self, measure: Measure) -> u128 {
        measure.cost(self.moves, self.litres.into())
    }

    /// The state after a move, if any water flows.
    fn after(&self, sizes: Levels, from: usize, to: usize) -> Option<Self> {
        let mut levels = self.levels;
        let litres = levels[from].min(sizes[to] - levels[to]);
        levels[from] -= litres;
        levels[to] += litres;
        let next = Self { levels, moves: self.moves + 1, litres: self.litres + litres, ..*self };
        (litres > 0).then_some(next)
    }
}

const MOVES: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

impl Program {
    /// A run that stops at no goal.
    pub fn explore(self, sizes: Levels, measure: Measure) -> Run {
        let start = Visit { levels: [0, 0, sizes[2]], ..Visit::default() };
        let slots = 6 * (sizes[2] as usize + 1);
        let mut is_visited = vec![false; slots];
        let mut least_cost = vec![u128::MAX; slots];
        least_cost[slot(sizes, start.levels)] = 0;
        let mut pushed = vec![start];
        let mut waiting = BinaryHeap::from([Reverse((0, 0))]);
        let mut visits = Vec::new();

        while let Some(Reverse((_, index))) = waiting.pop() {
            let visit = pushed[index];
            let here = slot(sizes, visit.levels);
            let is_still_best =
                self.push == Push::Cheaper && visit.cost(measure) == least_cost[here];
            if is_visited[here] && !is_still_best {
                continue;
            }
            is_visited[here] = true;
            let states = visits.len() as u64 + 1;
            visits.push(Visit {
                states,
                pushes: pushed.len() as u64,
                place: index as u64 + 1,
                ..visit
            });

            for (from, to) in MOVES {
                let Some(next) = visit.after(sizes, from, to) else { continue };
                let there = slot(sizes, next.levels);
                let cost = next.cost(measure);
                let is_pushed = match self.push {
                    Push::Cheaper => cost < least_cost[there],
                    Push::Unvisited => !is_visited[there],
                    Push::All => true,
                    Push::Loop(lead) => (from, to) == loop_move(sizes, visit.levels, lead),
                };
                if is_pushed {
                    least_cost[there] = least_cost[there].min(cost);
                    let rank = match self.take {
                        Take::Cheapest => cost as usize,
                        Take::Oldest => pushed.len(),
                        Take::Newest => usize::MAX - pushed.len(),
                    };
                    waiting.push(Reverse((rank, pushed.len())));
                    pushed.push(next);
                }
            }
        }
        Run { visits, pushes: pushed.len() as u64 }
    }
}

pub struct Run {
    pub visits: Vec<Visit>,
    pub pushes: u64,
}

/// A number for each state. Some jug is always empty or full, and one more level then tells the rest.
fn slot(sizes: Levels, levels: Levels) -> usize {
    let jug = (0..3).find(|&jug| levels[jug] == 0 || levels[jug] == sizes[jug]).unwrap();
    6 * levels[(jug + 1) % 3] as usize + 2 * jug + usize::from(levels[jug] == 0)
}

fn loop_move(sizes: Levels, levels: Levels, lead: usize) -> (usize, usize) {
    let other = 1 - lead;
    if levels[other] == sizes[other] {
        (other, 2)
    } else if levels[lead] == 0 {
        (2, lead)
    } else {
        (lead, other)
    }
}
