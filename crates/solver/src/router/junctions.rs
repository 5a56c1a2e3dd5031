//! The core of a grid, which is the part with loops, as a graph of junctions joined by corridors.
//!
//! A junction is a place with three or more exits that stay on the core. A search of this graph crosses
//! a whole corridor in one step.

use mazekit_grid::Grid;

use super::forest::Forest;
use super::landmarks::{Access, Landmarks, Link};
use crate::cpu::Cpu;

const NONE: u32 = u32::MAX;
/// A grid in which more than one place in this many is a junction is quicker to flood than to index.
const LEAST_PLACES_PER_JUNCTION: usize = 4;

/// Where a place of the core is: in which corridor, and how many steps from its first junction. Each
/// junction has a corridor of length 0 to itself, so that it needs no special case.
#[derive(Clone, Copy, Debug)]
struct CorridorPos {
    corridor: u32,
    along: u32,
}

#[derive(Clone, Copy, Debug)]
struct Corridor {
    junctions: [u32; 2],
    len: u32,
}

#[derive(Debug, Default)]
pub(super) struct JunctionGraph {
    /// This is indexed by place. Places off the core have the corridor `NONE`.
    corridor_positions: Vec<CorridorPos>,
    corridors: Vec<Corridor>,
    junctions: u32,
    landmarks: Landmarks,
}

impl JunctionGraph {
    /// Builds the graph, or returns `None` if the grid is too open to gain from one.
    pub(super) fn new(grid: &Grid, forest: &Forest) -> Option<Self> {
        let exits = &forest.core_exits;
        let junctions = || (0..exits.len()).filter(|&place| exits[place] > 2);
        if junctions().count() > exits.len() / LEAST_PLACES_PER_JUNCTION {
            return None;
        }
        let mut graph = Self {
            corridor_positions: vec![CorridorPos { corridor: NONE, along: 0 }; exits.len()],
            ..Self::default()
        };
        junctions().for_each(|place| graph.add_junction(place));
        junctions().for_each(|place| graph.add_corridors(grid, forest, place));
        // A plain ring has no junction, so one of its places acts as one.
        for place in (0..exits.len()).filter(|&place| exits[place] > 0) {
            if graph.corridor_positions[place].corridor == NONE {
                graph.add_junction(place);
                graph.add_corridors(grid, forest, place);
            }
        }
        let links = graph.corridors.iter().filter(|corridor| corridor.len > 0).flat_map(|corridor| {
            let Corridor { junctions: [a, b], len } = *corridor;
            [(a, Link { to: b, len }), (b, Link { to: a, len })]
        });
        graph.landmarks = Landmarks::new(graph.junctions as usize, links.collect());
        Some(graph)
    }

    fn add_junction(&mut self, place: usize) {
        self.corridor_positions[place] = CorridorPos { corridor: self.corridors.len() as u32, along: 0 };
        self.corridors.push(Corridor { junctions: [self.junctions; 2], len: 0 });
        self.junctions += 1;
    }

    /// The number of the junction at a place, if it is one.
    fn junction(&self, place: usize) -> Option<u32> {
        let CorridorPos { corridor, along } = self.corridor_positions[place];
        (corridor != NONE && along == 0).then(|| self.corridors[corridor as usize].junctions[0])
    }

    /// Walks each corridor from a junction that has not been walked from its other end.
    fn add_corridors(&mut self, grid: &Grid, forest: &Forest, from: usize) {
        let onward = |place: usize| {
            let neighbours =
                grid.exits(forest.numbering.pos(place)).map(|(_, next)| forest.numbering.place(next));
            neighbours.filter(|&next| forest.core_exits[next] > 0)
        };
        for first in onward(from) {
            // Two junctions side by side have no place between them to mark, so the earlier one adds their
            // corridor.
            let is_new = self.corridor_positions[first].corridor == NONE
                || self.junction(first).is_some() && from < first;
            if !is_new {
                continue;
            }
            let (corridor, mut len) = (self.corridors.len() as u32, 1);
            let (mut previous, mut place) = (from, first);
            while self.corridor_positions[place].corridor == NONE {
                self.corridor_positions[place] = CorridorPos { corridor, along: len };
                (previous, place) = (place, onward(place).find(|&next| next != previous).unwrap_or(previous));
                len += 1;
            }
            let junctions = [from, place].map(|end| self.junction(end).expect("corridors end at junctions"));
            self.corridors.push(Corridor { junctions, len });
        }
    }

    /// The steps between two places of the core.
    pub(super) fn steps(&mut self, cpu: Cpu, from: usize, to: usize) -> Option<usize> {
        let [from, to] = [from, to].map(|place| self.corridor_positions[place]);
        let access = |CorridorPos { corridor, along }| -> Access {
            let Corridor { junctions: [first, last], len } = self.corridors[corridor as usize];
            [Link { to: first, len: along }, Link { to: last, len: len - along }]
        };
        // Two places in one corridor can reach each other without passing a junction, though the way round
        // through its ends may still be shorter.
        let direct = (from.corridor == to.corridor).then(|| from.along.abs_diff(to.along));
        let (from, to) = (access(from), access(to));
        self.landmarks.steps(cpu, from, to).into_iter().chain(direct).min().map(|steps| steps as usize)
    }
}
