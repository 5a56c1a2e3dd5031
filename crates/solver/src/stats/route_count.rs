//! Counts the shortest routes exactly.

use std::fmt;

use mazekit_grid::{Grid, Maze};
use num_bigint::BigUint;

use super::marks::WAVE;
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

/// The places of one wave that lie on shortest routes, each with its number of ways to a goal.
#[derive(Default)]
struct Wave {
    places: Vec<PlaceIndex>,
    /// May be longer than `places`: the spare numbers keep their memory for a later wave.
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

    /// Works back from the goals. A place's number of ways is the sum of those of its neighbours one step
    /// later, so only two waves of numbers are held at a time.
    fn add_up(&self, watch: &dyn Fn(f64)) -> BigUint {
        let one = BigUint::from(1_u8);
        let mut wave = Wave { places: self.goals.clone(), ways: vec![one.clone(); self.goals.len()] };
        let (mut earlier_wave, mut moves, mut factors) = (Wave::default(), Vec::new(), Vec::new());
        for steps in (0..self.steps).rev() {
            if steps % 64 == 63 {
                watch(1.0 - steps as f64 / self.steps as f64);
            }
            moves.clear();
            for (nth, &place) in wave.places.iter().enumerate() {
                let neighbours = self.passages.neighbours(place);
                let earlier = neighbours.filter(|&other| self.marks[other] & WAVE == wave_mark(steps));
                moves.extend(earlier.map(|earlier| (earlier, nth)));
            }
            moves.sort_unstable();
            earlier_wave.gather(&moves, &wave.ways);
            std::mem::swap(&mut wave, &mut earlier_wave);
            // Where all routes meet, the count so far is a factor of the answer. Setting it aside keeps
            // the sums small, or a long chain of loops would take quadratic time.
            if wave.places.len() == 1 && wave.ways[0].bits() > 32 {
                factors.push(std::mem::replace(&mut wave.ways[0], one.clone()));
            }
        }
        factors.push(wave.ways[..wave.places.len()].iter().sum());
        product(factors)
    }
}

impl Wave {
    /// Makes this the wave before the one that has `later_ways`. `moves` is sorted, and leads from each of
    /// this wave's places to an index into `later_ways`.
    fn gather(&mut self, moves: &[(PlaceIndex, usize)], later_ways: &[BigUint]) {
        self.places.clear();
        for (nth, moves) in moves.chunk_by(|a, b| a.0 == b.0).enumerate() {
            if nth == self.ways.len() {
                self.ways.push(BigUint::ZERO);
            }
            let (place, first) = moves[0];
            self.places.push(place);
            self.ways[nth].clone_from(&later_ways[first]);
            moves[1..].iter().for_each(|&(_, later)| self.ways[nth] += &later_ways[later]);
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
