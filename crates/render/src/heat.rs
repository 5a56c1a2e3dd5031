//! The distances that a heat map shows, whether they are steps through a maze or costs through a level,
//! and the times at which an animation shows them.

use std::borrow::Cow;

use mazekit_grid::{Pos, Replay};
use mazekit_level::{Level, Spot};
use mazekit_solver::{DistanceMap, DistanceSlice, Distances};

/// Costs that are not whole are counted in this many parts of the greatest. That is finer than the colours,
/// and too many for text to show as numbers.
const PARTS: usize = 1 << 16;

/// When a place is reached and when it is done, and its value. The latest to be reached sorts last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Timing {
    pub(crate) reached: u32,
    pub(crate) done: u32,
    pub(crate) steps: u32,
}

pub(crate) struct Heat<'a> {
    source: HeatSource<'a>,
    /// The value of the farthest place.
    pub(crate) last: usize,
}

enum HeatSource<'a> {
    Steps(Distances),
    Replay(Cow<'a, Replay>),
    Costs { map: Cow<'a, DistanceMap>, level: Option<&'a Level>, parts_per_unit: f64 },
}

impl<'a> Heat<'a> {
    pub(crate) fn of_steps(distances: Distances) -> Self {
        Self {
            last: distances.farthest().map_or(0, |(_, steps)| steps),
            source: HeatSource::Steps(distances),
        }
    }

    pub(crate) fn of_replay(replay: Cow<'a, Replay>, last: usize) -> Self {
        Self { last, source: HeatSource::Replay(replay) }
    }

    pub(crate) fn of_costs(map: Cow<'a, DistanceMap>, level: Option<&'a Level>) -> Self {
        let greatest = map.greatest().unwrap_or_default().to_f64();
        let (last, parts_per_unit) = match map.as_slice() {
            DistanceSlice::Exact(_) if greatest > 0.0 => (PARTS, PARTS as f64 / greatest),
            _ => (greatest as usize, 1.0),
        };
        Self { last, source: HeatSource::Costs { map, level, parts_per_unit } }
    }

    /// The value at a position of the stacked maze, if it was reached.
    #[inline]
    pub(crate) fn get(&self, pos: Pos) -> Option<usize> {
        match &self.source {
            HeatSource::Steps(distances) => distances.get(pos),
            HeatSource::Replay(replay) => Some(replay.visit(pos)?.distance),
            HeatSource::Costs { map, level, parts_per_unit } => {
                let cost = map.get(level.map_or(Spot::from(pos), |level| level.spot(pos)))?;
                Some((cost.to_f64() * parts_per_unit) as usize)
            }
        }
    }

    /// Unless there is a replay, the value is also the time, as it is for the waves of a breadth-first search.
    #[inline]
    pub(crate) fn timing(&self, pos: Pos) -> Option<Timing> {
        let HeatSource::Replay(replay) = &self.source else {
            return self.get(pos).map(|steps| steps as u32).map(|steps| Timing {
                reached: steps,
                done: steps,
                steps,
            });
        };
        let visit = replay.visit(pos)?;
        let done = visit.done.map_or(u32::MAX, |done| done as u32);
        Some(Timing { reached: visit.reached as u32, done, steps: visit.distance as u32 })
    }
}

pub(crate) fn greatest_distance(replay: &Replay) -> usize {
    replay.layout().positions().filter_map(|pos| Some(replay.visit(pos)?.distance)).max().unwrap_or(0)
}
