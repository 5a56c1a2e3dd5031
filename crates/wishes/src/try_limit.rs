//! Decides when to give up on a maze.
//!
//! The limit is a number of tries, worked out from what a candidate is expected to cost. No clock is
//! read, so every machine gives up at the same try. Raising a limit here changes no maze: it only finds
//! some that were given up on.

use mazekit_generator::{Algorithm, Ends, Generator};
use mazekit_grid::Shape;

use crate::Error;
use crate::source::CandidateSource;

/// The work allowed for one maze, in the units of [`work_per_candidate`]. It takes a second or two.
const WORK: u64 = 1 << 25;
/// The limit for tiny mazes, for which [`WORK`] alone would allow more.
const MOST_TRIES: u64 = 200_000;
/// A large maze would use up [`WORK`] at once, so it gets as many tries as fit in this much instead.
const WORK_FOR_FEW_TRIES: u64 = 1 << 27;
/// The fewest and the most tries that [`WORK_FOR_FEW_TRIES`] gives.
const FEW_TRIES: (u64, u64) = (2, 8);
/// The limit while candidates fail only on their difficulty. About one in ten is in a given band, so a
/// band is worth waiting for at any size.
const TRIES_FOR_A_BAND: u64 = 500;

/// How many candidates one maze may take.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TryLimit {
    /// The tries that every maze gets.
    usual: u64,
    /// Past the usual tries, the search goes on only while fewer candidates than this have failed a
    /// wish other than the difficulty.
    few: u64,
}

impl TryLimit {
    pub(crate) fn new<S: CandidateSource>(source: &S) -> Result<Self, Error> {
        let work = work_per_candidate(source.generator())? * source.layers() as u64 * S::SLOWNESS;
        let few = (WORK_FOR_FEW_TRIES / work).clamp(FEW_TRIES.0, FEW_TRIES.1);
        Ok(Self { usual: (WORK / work).clamp(few, MOST_TRIES), few })
    }

    /// Whether to stop after `tried` candidates, of which `only_band` failed only to be in the band.
    pub(crate) fn is_reached(self, tried: u64, only_band: u64) -> bool {
        tried >= self.usual && (tried - only_band >= self.few || tried >= TRIES_FOR_A_BAND)
    }

    /// How far a progress bar should be after `tried` candidates. It stays below 1, because the search
    /// may go on past the usual limit.
    pub(crate) fn share(self, tried: f64) -> f64 {
        tried / (tried + 1.0).max(self.usual as f64)
    }
}

/// Roughly what making and solving a candidate costs. The unit is one cell of a square backtracker
/// maze, and the factors say how much slower other algorithms, options and shapes are.
fn work_per_candidate(generator: &Generator) -> Result<u64, Error> {
    let (layout, options) = (generator.layout()?, generator.options());
    let carving = match options.algorithm {
        Algorithm::AldousBroder => 8,
        Algorithm::Wilson => 2,
        _ => 1,
    };
    let finishing = u64::from(options.braid > 0.0) + 2 * u64::from(options.ends == Ends::Longest);
    let shape = if layout.shape() == Shape::Square { 1 } else { 4 };
    Ok(layout.place_count() as u64 * (carving + finishing) * shape)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spent_after(side: usize, only_band: impl Fn(u64) -> u64) -> Option<u64> {
        let limit = TryLimit::new(&Generator::tiles(side, side)).unwrap();
        (1..).find(|&tried| limit.is_reached(tried, only_band(tried)))
    }

    #[test]
    fn larger_mazes_get_fewer_tries() {
        let tries = [10, 100, 1000, 4000, 10_000, 30_000].map(|side| spent_after(side, |_| 0));
        assert_eq!(tries, [200_000, 3355, 33, 8, 2, 2].map(Some));
    }

    #[test]
    fn a_large_maze_waits_for_its_band_while_the_other_wishes_hold() {
        assert_eq!(spent_after(4000, |tried| tried), Some(500));
        assert_eq!(spent_after(4000, |tried| tried / 2), Some(15));
    }
}
