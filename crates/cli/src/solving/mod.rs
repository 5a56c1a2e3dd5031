//! How `maze solve` gets from input to answers: `feed` reads mazes and hands them to a `Desk`,
//! which is one thread or a crew of them, each with an `Answerer`.

mod answerer;
mod crew;
mod feed;
mod queries;
mod style;
mod timings;

use std::io;

use mazekit_formats::Unit;
use mazekit_grid::Maze;

pub(crate) use answerer::{Answerer, Solo};
pub(crate) use crew::with_crew;
pub(crate) use feed::feed;
pub(crate) use queries::answer_queries;
pub(crate) use style::{Printer, Style};
pub(crate) use timings::{Stage, Timings};

/// Where mazes are handed in to be answered, in order.
pub(crate) trait Desk {
    /// Takes a maze, and may leave another in its place for its memory to be reused.
    fn take(&mut self, maze: &mut Maze, unit: Unit) -> io::Result<()>;

    /// Makes sure that every maze taken so far is answered with no further call.
    fn flush(&mut self) -> io::Result<()>;
}
