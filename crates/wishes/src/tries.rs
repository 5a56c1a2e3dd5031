//! When to give up on a maze. No clock is read, so every machine gives up at the same try.
//!
//! Raising a limit here changes no maze: it only finds some that were given up on.

use mazekit_generator::{Algorithm, Ends, Generator};
use mazekit_grid::Shape;

use crate::Error;

/// The candidates for one maze cost about as much as this many places: a second or two.
const WORK: u64 = 1 << 25;
const MOST: u64 = 200_000;
/// Large mazes get a few tries all the same, as many as fit in this much work.
const WORK_FOR_A_FEW: u64 = 1 << 27;
const A_FEW: (u64, u64) = (2, 8);
/// About one candidate in ten is in a given band, so a band is worth waiting for at any size.
const FOR_A_BAND: u64 = 500;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tries {
    usual: u64,
    few: u64,
}

impl Tries {
    pub(crate) fn new(generator: &Generator) -> Result<Self, Error> {
        let work = work_a_maze(generator)?;
        let few = (WORK_FOR_A_FEW / work).clamp(A_FEW.0, A_FEW.1);
        Ok(Self { usual: (WORK / work).clamp(few, MOST), few })
    }

    /// Whether to stop after `tried` candidates, of which `only_band` failed only to be in the band.
    pub(crate) fn are_spent(self, tried: u64, only_band: u64) -> bool {
        tried >= self.usual && (tried - only_band >= self.few || tried >= FOR_A_BAND)
    }

    /// The share of the tries that `tried` are, for a progress bar. It never comes to 1.
    pub(crate) fn share(self, tried: f64) -> f64 {
        tried / (tried + 1.0).max(self.usual as f64)
    }
}

/// Roughly what making and solving a candidate costs, in cells of a square backtracker maze.
fn work_a_maze(generator: &Generator) -> Result<u64, Error> {
    let (layout, settings) = (generator.layout()?, generator.settings());
    let carving = match settings.algorithm {
        Algorithm::AldousBroder => 8,
        Algorithm::Wilson => 2,
        _ => 1,
    };
    let finishing = u64::from(settings.braid > 0.0) + 2 * u64::from(settings.ends == Ends::Longest);
    let shape = if layout.shape() == Shape::Square { 1 } else { 4 };
    Ok(layout.place_count() as u64 * (carving + finishing) * shape)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spent_after(side: usize, only_band: impl Fn(u64) -> u64) -> Option<u64> {
        let tries = Tries::new(&Generator::tiles(side, side)).unwrap();
        (1..).find(|&tried| tries.are_spent(tried, only_band(tried)))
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
