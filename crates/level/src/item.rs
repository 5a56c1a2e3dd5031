//! [`Item`]: what can lie on a place.

use mazekit_grid::Move;

/// Something on a place's floor that changes where a route can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Item {
    /// It is taken for good when stepped on, and opens every door of the same letter.
    Key(char),
    /// It can be entered only with the key of this letter. It is shown as that letter's capital.
    Door(char),
    /// Each letter stands twice. Entering one puts you on the other, at no further cost and with no choice.
    Portal(char),
    /// It spreads to side neighbours on the floor once a step. A place can be entered only before it burns.
    Fire,
    /// Two passages cross here, so a route leaves straight ahead. The one along this axis lies on top. A route
    /// that begins or ends here may use either.
    Crossing(Axis),
}

/// The way that a straight passage runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// Left and right.
    Row,
    /// Up and down.
    Column,
}

impl Axis {
    /// The axis of a move through a square's side.
    pub const fn of(step: Move) -> Option<Self> {
        match step {
            Move::Left | Move::Right => Some(Self::Row),
            Move::Up | Move::Down => Some(Self::Column),
            _ => None,
        }
    }
}

impl Item {
    /// The character that stands for it in a drawing.
    pub fn symbol(self) -> char {
        match self {
            Self::Key(letter) | Self::Portal(letter) => letter,
            Self::Door(letter) => letter.to_uppercase().next().unwrap_or(letter),
            Self::Fire => '*',
            Self::Crossing(Axis::Row) => '-',
            Self::Crossing(Axis::Column) => '|',
        }
    }
}
