//! Counts the shortest routes exactly.

use std::fmt;

use mazekit_grid::{Grid, Maze};
use num_bigint::BigUint;

use super::marks::{ON_ROUTE, WAVE};
use super::passages::PlaceIndex;
use super::shortest::{Shortest, wave_mark};

/// A number of routes, exact however large. It prints in decimal.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RouteCount(BigUint);

impl RouteCount {
    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        (&self.0).try_into().ok()
    }
}

impl From<u64> for RouteCount {
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

impl fmt::Display for RouteCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for RouteCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The places of one wave that lie on shortest routes, each with its number of ways to the ends.
#[derive(Default)]
struct CountedWave {
    places: Vec<PlaceIndex>,
    /// May be longer than `places`: the spare numbers keep their memory for another wave.
    ways: Vec<BigUint>,
}

impl Shortest {
    /// Counts the shortest routes, and tells `watch` now and then what share is done.
    pub(super) fn count(&self, maze: &Maze, watch: &dyn Fn(f64)) -> RouteCount {
        RouteCount(match self.open_rectangle(maze) {
            _ if self.is_unique() => 1_u8.into(),
            Some((rows, cols)) => interleavings(rows, cols),
            None => self.add_up(watch),
        })
    }

    /// The rows and columns from start to goal, if no wall tile stands in the rectangle between them.
    fn open_rectangle(&self, maze: &Maze) -> Option<(usize, usize)> {
        let (Grid::Tiles(_), &[start], &[goal]) = (maze.grid(), maze.starts(), maze.goals()) else {
            return None;
        };
        let (rows, cols) = (start.row.abs_diff(goal.row), start.col.abs_diff(goal.col));
        (self.steps == rows + cols && self.places == (rows + 1) * (cols + 1)).then_some((rows, cols))
    }

    /// Counts the ways from the starts and from the goals to each place halfway, and adds up their products.
    /// Numbers grow as they spread, so stopping halfway keeps them shorter.
    fn add_up(&self, watch: &dyn Fn(f64)) -> BigUint {
        let (middle, mut factors, mut done) = (self.steps / 2, Vec::new(), 0);
        let mut advance = || {
            done += 1;
            if done % 64 == 0 {
                watch(done as f64 / self.steps as f64);
            }
        };
        let [before, after] = [
            self.spread(&self.starts, (1..=middle).inspect(|_| advance()), &mut factors),
            self.spread(&self.goals, (middle..self.steps).rev().inspect(|_| advance()), &mut factors),
        ];
        factors.push(before.ways.iter().zip(&after.ways).take(before.places.len()).map(|(a, b)| a * b).sum());
        product(factors)
    }

    /// Goes from some ends through the waves that are these numbers of steps from the starts, and gives the
    /// last. A place's number of ways is the sum of those of its neighbours in the wave before.
    fn spread(
        &self,
        ends: &[PlaceIndex],
        waves: impl Iterator<Item = usize>,
        factors: &mut Vec<BigUint>,
    ) -> CountedWave {
        let one = BigUint::from(1_u8);
        let mut places: Vec<_> =
            ends.iter().copied().filter(|&end| self.marks[end] & ON_ROUTE != 0).collect();
        places.sort_unstable();
        let mut wave = CountedWave { ways: vec![one.clone(); places.len()], places };
        let (mut next_wave, mut moves, mut by_way) =
            (CountedWave::default(), Vec::new(), [const { Vec::new() }; 4]);
        for steps in waves {
            for (nth, &place) in wave.places.iter().enumerate() {
                let is_next = |&other: &PlaceIndex| {
                    self.marks[other] & (WAVE | ON_ROUTE) == wave_mark(steps) | ON_ROUTE
                };
                for next in self.passages.neighbours(place).filter(is_next) {
                    by_way[2 * usize::from(next > place) + usize::from(next.abs_diff(place) == 1)]
                        .push((next, nth));
                }
            }
            // The moves that lead one way are in order already, so this sort has only to merge.
            moves.clear();
            by_way.iter_mut().for_each(|way| moves.append(way));
            moves.sort_by_key(|&(next, _)| next);
            next_wave.gather(&moves, &wave.ways);
            std::mem::swap(&mut wave, &mut next_wave);
            // Where all routes meet, the count so far is a factor of the answer. Setting it aside keeps
            // the sums small, or a long chain of loops would take quadratic time.
            if wave.places.len() == 1 && wave.ways[0].bits() > 32 {
                factors.push(std::mem::replace(&mut wave.ways[0], one.clone()));
            }
        }
        wave
    }
}

impl CountedWave {
    /// Makes this the wave after the one that has `last_ways`. `moves` is sorted, and leads from each of
    /// this wave's places to an index into `last_ways`.
    fn gather(&mut self, moves: &[(PlaceIndex, usize)], last_ways: &[BigUint]) {
        self.places.clear();
        for (nth, moves) in moves.chunk_by(|a, b| a.0 == b.0).enumerate() {
            if nth == self.ways.len() {
                self.ways.push(BigUint::ZERO);
            }
            let (place, first) = moves[0];
            self.places.push(place);
            self.ways[nth].clone_from(&last_ways[first]);
            moves[1..].iter().for_each(|&(_, other)| self.ways[nth] += &last_ways[other]);
        }
    }
}

/// The number of orders in which `a` moves of one kind and `b` of another can be made. Each partial result
/// is a binomial coefficient, so every division is exact.
fn interleavings(a: usize, b: usize) -> BigUint {
    (1..=a.min(b)).fold(1_u8.into(), |ways: BigUint, nth| ways * (a.max(b) + nth) / nth)
}

/// Multiplies in pairs, since big integers multiply fastest when they are of similar size.
fn product(mut factors: Vec<BigUint>) -> BigUint {
    while factors.len() > 1 {
        factors = factors.chunks(2).map(|pair| pair.iter().product()).collect();
    }
    factors.into_iter().product()
}
