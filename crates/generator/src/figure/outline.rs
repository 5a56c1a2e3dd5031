//! The built-in outlines, with their names and their drawings.
//!
//! Every number here decides which maze a seed gives, so none may change. The tests of what is inside use no
//! arithmetic but that which is exact on every platform.

use std::{fmt, str::FromStr};

use crate::Error;

/// An outline that needs no file. It becomes a mask through a [`Figure`](crate::Figure).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outline {
    /// A heart.
    Heart,
    /// A star with five points.
    Star,
    /// A disc.
    Circle,
    /// A square that stands on a corner.
    Diamond,
    /// A regular hexagon. Hexagonal and triangular cells give it straight sides.
    Hexagon,
    /// An equilateral triangle. Hexagonal and triangular cells give it straight sides.
    Triangle,
    /// A disc with a hole.
    Ring,
    /// A butterfly.
    Butterfly,
    /// A car, from the side.
    Car,
    /// A cat's face.
    Cat,
    /// A fish.
    Fish,
    /// A house.
    House,
    /// A rocket.
    Rocket,
    /// A fir tree.
    Tree,
}

use Outline::*;
use Patch::*;

impl Outline {
    /// Every outline.
    pub const ALL: &[Outline] = &[
        Heart, Star, Circle, Diamond, Hexagon, Triangle, Ring, Butterfly, Car, Cat, Fish, House, Rocket, Tree,
    ];

    /// The lower-case name, as it is parsed.
    pub const fn name(self) -> &'static str {
        match self {
            Heart => "heart",
            Star => "star",
            Circle => "circle",
            Diamond => "diamond",
            Hexagon => "hexagon",
            Triangle => "triangle",
            Ring => "ring",
            Butterfly => "butterfly",
            Car => "car",
            Cat => "cat",
            Fish => "fish",
            House => "house",
            Rocket => "rocket",
            Tree => "tree",
        }
    }

    #[rustfmt::skip]
    pub(super) fn artwork(self) -> Artwork {
        let symmetric = |height, least, filled, holes| Artwork { height, least, is_symmetric: true, filled, holes };
        let sideways = |height, least, filled, holes| Artwork { height, least, is_symmetric: false, filled, holes };
        match self {
            Heart => symmetric(92, 11, &[Oval([25, 26], [25, 26]), Polygon(&[[0, 24], [44, 43], [0, 94]])], &[]),
            Star => symmetric(95, 17, &[Polygon(&[[0, -3], [14, 33], [54, 33], [22, 59], [36, 99], [0, 75]])], &[]),
            Circle => symmetric(100, 9, &[Oval([0, 50], [50, 50])], &[]),
            Diamond => symmetric(100, 9, &[Polygon(&[[0, -2], [52, 50], [0, 102]])], &[]),
            Hexagon => symmetric(87, 11, &[Polygon(&[[0, 0], [25, 0], [51, 43], [51, 44], [25, 87], [0, 87]])], &[]),
            Triangle => symmetric(87, 11, &[Polygon(&[[0, -2], [52, 87], [0, 87]])], &[]),
            Ring => symmetric(100, 11, &[Oval([0, 50], [50, 50])], &[Oval([0, 50], [19, 19])]),
            Butterfly => symmetric(84, 17, &[
                Oval([31, 21], [19, 21]), Polygon(&[[0, 34], [18, 6], [40, 39], [0, 52]]),
                Oval([25, 66], [16, 18]), Polygon(&[[0, 42], [30, 49], [13, 76], [0, 54]]),
                Oval([0, 44], [5, 30]),
            ], &[]),
            Car => sideways(56, 19, &[
                Polygon(&[[-50, 21], [-38, 21], [-27, 0], [11, 0], [25, 21], [44, 23], [50, 29], [50, 44], [-50, 44]]),
                Oval([-27, 44], [11, 12]), Oval([27, 44], [11, 12]),
            ], &[Polygon(&[[-27, 21], [-21, 10], [6, 10], [13, 21]])]),
            Cat => symmetric(93, 15, &[
                Oval([0, 58], [50, 35]), Polygon(&[[0, 20], [17, 20], [37, -2], [43, -2], [44, 50], [0, 50]]),
            ], &[Oval([23, 47], [8, 8]), Polygon(&[[0, 60], [13, 60], [0, 75]])]),
            Fish => sideways(60, 17, &[
                Oval([14, 30], [36, 30]), Polygon(&[[-50, 0], [-20, 25], [-20, 35], [-50, 60], [-44, 30]]),
            ], &[Oval([29, 21], [6, 6])]),
            House => symmetric(100, 11, &[
                Polygon(&[[0, -3], [52, 46], [38, 46], [38, 100], [0, 100]]),
            ], &[Polygon(&[[0, 73], [12, 73], [12, 101], [0, 101]])]),
            Rocket => symmetric(160, 11, &[
                Polygon(&[[0, -4], [18, 22], [27, 52], [27, 96], [50, 122], [50, 160], [25, 134], [15, 134], [18, 150], [0, 150]]),
            ], &[Oval([0, 58], [10, 11])]),
            Tree => symmetric(124, 13, &[
                Polygon(&[[0, -3], [30, 37], [15, 37], [42, 70], [24, 70], [53, 104], [11, 104], [11, 124], [0, 124]]),
            ], &[]),
        }
    }
}

impl fmt::Display for Outline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a [name](Outline::name) in either case.
impl FromStr for Outline {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|outline| outline.name().eq_ignore_ascii_case(name));
        found.copied().ok_or(Error::UnknownOutline)
    }
}

/// The drawing of an outline. A point is its distance right of the middle, from -50 to 50, and then down from
/// the top.
pub(super) struct Artwork {
    pub(super) height: u8,
    /// The fewest cells across at which a child can tell what it is.
    pub(super) least: u8,
    /// Whether only the right half is given.
    is_symmetric: bool,
    filled: &'static [Patch],
    holes: &'static [Patch],
}

enum Patch {
    /// Its centre and its two radii.
    Oval([i16; 2], [i16; 2]),
    Polygon(&'static [[i16; 2]]),
}

impl Artwork {
    pub(super) const WIDTH: f64 = 100.0;

    pub(super) fn covers(&self, [x, y]: [f64; 2]) -> bool {
        let point = [if self.is_symmetric { x.abs() } else { x }, y];
        let any = |patches: &[Patch]| patches.iter().any(|patch| patch.covers(point));
        any(self.filled) && !any(self.holes)
    }
}

impl Patch {
    fn covers(&self, [x, y]: [f64; 2]) -> bool {
        match self {
            Oval(centre, radii) => {
                let ([left, top], [across, down]) = (centre.map(f64::from), radii.map(f64::from));
                let (x, y) = ((x - left) / across, (y - top) / down);
                x * x + y * y <= 1.0
            }
            Polygon(corners) => {
                // A ray to the right from a point inside crosses an odd number of sides.
                let crosses = |(from, to): &(&[i16; 2], &[i16; 2])| {
                    let ([from_x, from_y], [to_x, to_y]) = (from.map(f64::from), to.map(f64::from));
                    (from_y > y) != (to_y > y)
                        && x < from_x + (to_x - from_x) * (y - from_y) / (to_y - from_y)
                };
                corners.iter().zip(corners.iter().cycle().skip(1)).filter(crosses).count() % 2 == 1
            }
        }
    }
}
