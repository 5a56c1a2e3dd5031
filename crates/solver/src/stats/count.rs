//! Counts the shortest routes exactly.

use std::fmt;

use num_bigint::BigUint;

use super::flood::WAVE;
use super::passages::Place;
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
    places: Vec<Place>,
    /// May be longer than `places`: the spare numbers keep their memory for a later wave.
    ways: Vec<BigUint>,
}

impl Shortest {
    /// Works back from the goals, holding two waves of numbers at a time.
    pub(super) fn count(&self) -> RouteCount {
        if self.is_unique() {
            return 1.into();
        }
        let one = BigUint::from(1_u8);
        let mut wave = Wave { places: self.goals.clone(), ways: vec![one.clone(); self.goals.len()] };
        let (mut earlier_wave, mut moves, mut factors) = (Wave::default(), Vec::new(), Vec::new());
        for steps in (0..self.steps).rev() {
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
        RouteCount(product(factors))
    }
}

impl Wave {
    /// `moves` is sorted, and leads from each of this wave's places to an index into `later_ways`.
    fn gather(&mut self, moves: &[(Place, usize)], later_ways: &[BigUint]) {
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

/// Multiplies in pairs, since big integers multiply fastest when they are of a size.
fn product(mut factors: Vec<BigUint>) -> BigUint {
    while factors.len() > 1 {
        factors = factors.chunks(2).map(|pair| pair.iter().product()).collect();
    }
    factors.into_iter().product()
}
