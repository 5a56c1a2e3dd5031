//! The search that knows every rule: Dijkstra's, over places and what the rules remember of a route.
//!
//! Walkers of one cost are taken in the order that they were queued. So where all moves cost the same this
//! is the textbook breadth-first search, and finds the canonical route.

use std::collections::BTreeMap;

use mazekit_level::{Cost, Jump, Level, Rules, Trail};

use super::board::Board;
use super::rule::{RuleSet, Walker};
use crate::cpu::Cpu;

/// How a walker came to be: by an exit from an earlier one, or else by starting.
#[derive(Clone, Copy)]
enum Origin {
    Start(u32),
    After { parent: usize, exit: u8 },
}

pub(super) struct GeneralSearch<'a> {
    level: &'a Level,
    board: &'a Board<'a>,
    rules: RuleSet<'a>,
    /// The walkers that the search began with.
    first: Vec<Walker>,
    queue: BTreeMap<Cost, Vec<(Walker, Origin)>>,
    /// For each state, the most [time left](RuleSet::time_left) that a walker has had there, or 0.
    best_time: Vec<u32>,
}

impl<'a> GeneralSearch<'a> {
    /// `starts` are places with their numbers, the most preferred first.
    pub(super) fn new(
        cpu: Cpu,
        (level, rules): (&'a Level, &Rules),
        board: &'a Board<'a>,
        starts: &[(usize, u32)],
    ) -> Self {
        let rules = RuleSet::new(cpu, level, rules, board);
        let first = Vec::from_iter(starts.iter().flat_map(|&(place, source)| rules.start(place, source)));
        let queued = first.iter().zip(0..).map(|(&walker, nth)| (walker, Origin::Start(nth))).collect();
        let (queue, best_time) = (BTreeMap::from([(Cost::ZERO, queued)]), vec![0; rules.state_count()]);
        Self { level, board, rules, first, queue, best_time }
    }

    /// A cheapest route to any of the sorted `goals`.
    pub(super) fn route(mut self, goals: &[usize]) -> Option<Trail> {
        let mut taken = Vec::new();
        let mut origin = self.run(Cost::MAX, |walker, origin| {
            taken.push(origin);
            goals.binary_search(&walker.place()).is_ok()
        })?;
        let mut exits = Vec::new();
        loop {
            match origin {
                Origin::Start(nth) => return self.replay(self.first[nth as usize], &exits),
                Origin::After { parent, exit } => {
                    exits.push(exit);
                    origin = taken[parent];
                }
            }
        }
    }

    /// Shows `visit` every walker up to a cost, the cheapest first.
    pub(super) fn spread(mut self, limit: Cost, mut visit: impl FnMut(&Walker)) {
        self.run(limit, |walker, _| {
            visit(walker);
            false
        });
    }

    /// Takes walkers until `is_last` says so. They are numbered as parents in the order that it sees them.
    fn run(&mut self, limit: Cost, mut is_last: impl FnMut(&Walker, Origin) -> bool) -> Option<Origin> {
        let mut parent = 0;
        while let Some((_, walkers)) = self.queue.pop_first().filter(|(cost, _)| *cost <= limit) {
            for (walker, origin) in walkers {
                if !self.claim(walker) {
                    continue;
                } else if is_last(&walker, origin) {
                    return Some(origin);
                }
                for exit in 0..self.board.moves.len() {
                    let next = self.rules.make_move(walker, exit, &mut |_, _| {});
                    if let Some(next) = next.filter(|next| self.is_new(next)) {
                        let origin = Origin::After { parent, exit: exit as u8 };
                        self.queue.entry(next.cost).or_default().push((next, origin));
                    }
                }
                parent += 1;
            }
        }
        None
    }

    /// Whether a walker is better off in some way than all that were taken, each of which cost no more.
    fn is_new(&self, walker: &Walker) -> bool {
        self.best_time[self.rules.state(walker)] < self.rules.time_left(walker)
    }

    /// Closes a new walker's state, and those that are worse in every way.
    fn claim(&mut self, walker: Walker) -> bool {
        let (is_new, mut next) = (self.is_new(&walker), Some(walker));
        while let Some(walker) = next.filter(|walker| self.is_new(walker)) {
            self.best_time[self.rules.state(&walker)] = self.rules.time_left(&walker);
            next = self.rules.worse(walker);
        }
        is_new
    }

    /// Makes a route's moves again, to learn where each ends. `exits` has the last first.
    fn replay(&self, mut walker: Walker, exits: &[u8]) -> Option<Trail> {
        let spot = |place| self.level.spot(self.board.pos(place));
        let (start, mut moves, mut jumps) = (spot(walker.place()), Vec::new(), Vec::new());
        for (step, exit) in exits.iter().rev().map(|&exit| usize::from(exit)).enumerate() {
            let mut on_jump = |from, to| jumps.push(Jump { step, from: spot(from), to: spot(to) });
            walker = self.rules.make_move(walker, exit, &mut on_jump)?;
            moves.push((self.board.moves[exit], spot(walker.place())));
        }
        Some(Trail::of_stops(start, moves, jumps, walker.cost))
    }
}
