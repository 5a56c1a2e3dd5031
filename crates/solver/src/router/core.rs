//! The part of a grid that has loops, as junctions joined by corridors.

use mazekit_grid::Grid;

use super::forest::Forest;
use super::landmarks::{Access, Landmarks, Link};
use crate::cpu::Cpu;

const NONE: u32 = u32::MAX;

/// Where a place of the core is: how far along which corridor. A junction has one of length 0.
#[derive(Clone, Copy, Debug)]
struct Milestone {
    corridor: u32,
    along: u32,
}

#[derive(Clone, Copy, Debug)]
struct Corridor {
    junctions: [u32; 2],
    len: u32,
}

#[derive(Debug, Default)]
pub(super) struct Core {
    milestones: Vec<Milestone>,
    corridors: Vec<Corridor>,
    junctions: u32,
    landmarks: Landmarks,
}

impl Core {
    /// `None` if much of the grid is junctions: one so open is quicker to flood.
    pub(super) fn new(grid: &Grid, forest: &Forest) -> Option<Self> {
        let exits = &forest.core_exits;
        let junctions = || (0..exits.len()).filter(|&place| exits[place] > 2);
        if junctions().count() > exits.len() / 4 {
            return None;
        }
        let mut core =
            Self { milestones: vec![Milestone { corridor: NONE, along: 0 }; exits.len()], ..Self::default() };
        junctions().for_each(|place| core.add_junction(place));
        junctions().for_each(|place| core.add_corridors(grid, forest, place));
        // A plain ring has no junction, so one of its places acts as one.
        for place in (0..exits.len()).filter(|&place| exits[place] > 0) {
            if core.milestones[place].corridor == NONE {
                core.add_junction(place);
                core.add_corridors(grid, forest, place);
            }
        }
        let links = core.corridors.iter().filter(|corridor| corridor.len > 0).flat_map(|corridor| {
            let Corridor { junctions: [a, b], len } = *corridor;
            [(a, Link { to: b, len }), (b, Link { to: a, len })]
        });
        core.landmarks = Landmarks::new(core.junctions as usize, links.collect());
        Some(core)
    }

    fn add_junction(&mut self, place: usize) {
        self.milestones[place] = Milestone { corridor: self.corridors.len() as u32, along: 0 };
        self.corridors.push(Corridor { junctions: [self.junctions; 2], len: 0 });
        self.junctions += 1;
    }

    /// The number of the junction at a place, if it is one.
    fn junction(&self, place: usize) -> Option<u32> {
        let Milestone { corridor, along } = self.milestones[place];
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
            let is_new =
                self.milestones[first].corridor == NONE || self.junction(first).is_some() && from < first;
            if !is_new {
                continue;
            }
            let (corridor, mut len) = (self.corridors.len() as u32, 1);
            let (mut previous, mut place) = (from, first);
            while self.milestones[place].corridor == NONE {
                self.milestones[place] = Milestone { corridor, along: len };
                (previous, place) = (place, onward(place).find(|&next| next != previous).unwrap_or(previous));
                len += 1;
            }
            let junctions = [from, place].map(|end| self.junction(end).expect("corridors end at junctions"));
            self.corridors.push(Corridor { junctions, len });
        }
    }

    /// The steps between two places of the core.
    pub(super) fn steps(&mut self, cpu: Cpu, from: usize, to: usize) -> Option<usize> {
        let [from, to] = [from, to].map(|place| self.milestones[place]);
        let access = |Milestone { corridor, along }| -> Access {
            let Corridor { junctions: [first, last], len } = self.corridors[corridor as usize];
            [Link { to: first, len: along }, Link { to: last, len: len - along }]
        };
        let direct = (from.corridor == to.corridor).then(|| from.along.abs_diff(to.along));
        let (from, to) = (access(from), access(to));
        self.landmarks.steps(cpu, from, to).into_iter().chain(direct).min().map(|steps| steps as usize)
    }
}
