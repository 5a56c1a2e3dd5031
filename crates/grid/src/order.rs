//! [`Order`]: the tie-break that picks one of several shortest routes.

use std::{fmt, str::FromStr};

use crate::{Error, Move};

/// The tie-break between equally short routes: the four square moves, most preferred first.
///
/// The *canonical route* is the shortest one whose move string is smallest under this order.
/// Hex and polar mazes have other moves, and rank them as [`Layout::sides`](crate::Layout::sides)
/// lists them.
///
/// ```
/// use mazekit_grid::{Move, Order};
///
/// let order: Order = "DRUL".parse()?;
/// assert_eq!(order.moves()[0], Move::Down);
/// assert_eq!(Order::default().to_string(), "UDLR");
/// # Ok::<(), mazekit_grid::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Move; 4]);

impl Order {
    /// The order that prefers `moves[0]`, if those are up, down, left and right, once each.
    pub fn new(moves: [Move; 4]) -> Option<Self> {
        Move::SQUARE.iter().all(|step| moves.contains(step)).then_some(Self(moves))
    }

    /// The four moves, most preferred first.
    #[inline]
    pub const fn moves(self) -> [Move; 4] {
        self.0
    }

    /// All 24 orders, the default first.
    pub fn all() -> impl Iterator<Item = Order> {
        // Each code is four moves of two bits. `new` keeps those in which no move repeats.
        (0..256_usize).filter_map(|code| Self::new([6, 4, 2, 0].map(|shift| Move::SQUARE[code >> shift & 3])))
    }
}

impl Default for Order {
    #[inline]
    fn default() -> Self {
        Self(Move::SQUARE)
    }
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(letters: &str) -> Result<Self, Error> {
        let moves: Option<Vec<Move>> = letters.chars().map(Move::from_letter).collect();
        moves.and_then(|moves| Self::new(moves.try_into().ok()?)).ok_or(Error::BadOrder)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|step| write!(f, "{step}"))
    }
}
