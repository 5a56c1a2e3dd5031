//! Draws mazes as text, in the largest style that fits the terminal.
//!
//! The styles are tried in order: `box_drawing`, whole and then half `blocks`, and `braille`, which
//! always fits. A style lays the maze out on a `screen`, and the `styler` prints that.

mod blocks;
mod box_drawing;
mod braille;
mod screen;
mod styler;

use std::fmt;
use std::time::Duration;

use mazekit_grid::{Maze, Pos, Route};
use mazekit_solver::Distances;

use crate::search::{Search, SearchState};
use crate::{Drawing, Palette};
use screen::Screen;
use styler::Styler;

/// The most characters in a drawing, however large the terminal.
const MOST_CHARACTERS: usize = 1 << 22;

/// The colours that a terminal shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ColorDepth {
    /// Plain text, with no escape codes.
    #[default]
    None,
    /// xterm's 256 colours.
    Indexed,
    /// 24-bit colour.
    True,
}

/// Where text will be shown. The default has no colour and no bounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Terminal {
    /// The most characters in a line of the maze.
    pub columns: Option<usize>,
    /// The most lines.
    pub lines: Option<usize>,
    /// The colours to use.
    pub colors: ColorDepth,
}

impl Terminal {
    fn holds(self, lines: usize, columns: usize) -> bool {
        self.lines.is_none_or(|most| lines <= most)
            && self.columns.is_none_or(|most| columns <= most)
            && lines.saturating_mul(columns) <= MOST_CHARACTERS
    }
}

/// A drawing as lines of text, which it prints as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    lines: String,
    is_shrunk: bool,
}

impl Text {
    /// Whether the maze was too large to show every wall.
    pub fn is_shrunk(&self) -> bool {
        self.is_shrunk
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines)
    }
}

/// One frame of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextFrame {
    /// The maze and a caption. Every frame has the same number of lines.
    pub text: Text,
    /// How long to show it.
    pub delay: Duration,
}

/// Everything that a style needs to lay a maze out.
struct TextInput<'a> {
    maze: &'a Maze,
    route: Option<&'a Route>,
    distances: Option<&'a Distances>,
    /// The largest number of steps that a place may be labelled with, if places are labelled.
    numbers: Option<usize>,
    terminal: Terminal,
}

impl TextInput<'_> {
    fn lay_out(&self) -> Screen {
        box_drawing::cells(self)
            .or_else(|| blocks::whole(self))
            .or_else(|| blocks::halves(self))
            .unwrap_or_else(|| braille::lay_out(self))
    }

    fn steps(&self, pos: Pos) -> Option<u32> {
        self.distances?.get(pos).map(|steps| steps as u32)
    }
}

/// Whether a number fits in the three characters that a place has.
fn fits_in_a_place(number: &usize) -> bool {
    *number < 1000
}

impl Drawing<'_> {
    /// The drawing in Unicode lines, blocks or Braille dots, whichever is the largest that fits.
    ///
    /// ```
    /// use mazekit_grid::{CellGrid, Layout, Maze, Move, Pos};
    /// use mazekit_render::{Drawing, Terminal};
    ///
    /// let mut cells = CellGrid::walled(Layout::square(1, 2)?);
    /// cells.set_wall(Pos::new(0, 0), Move::Right, false);
    /// let text = Drawing::new(&Maze::new(cells)).to_text(Terminal::default());
    /// assert_eq!(text.to_string(), "╷   ╶───┐\n│ S   E │\n└───╴   ╵\n");
    /// # Ok::<(), mazekit_grid::Error>(())
    /// ```
    pub fn to_text(&self, terminal: Terminal) -> Text {
        let distances = self.distances();
        let last = distances.as_ref().and_then(Distances::farthest).map_or(0, |(_, steps)| steps);
        let numbers = (self.shows_distances && terminal.colors == ColorDepth::None)
            .then_some(last)
            .filter(fits_in_a_place);
        let terminal = self.below_title(terminal, 0);
        let input = TextInput {
            maze: self.maze,
            route: self.route,
            distances: distances.as_ref(),
            numbers,
            terminal,
        };
        self.print(&input.lay_out(), terminal, SearchState::complete(last))
    }

    /// A breadth-first search, wave by wave, and then the shortest route traced back.
    ///
    /// The frames last at most 13 seconds in all. The drawing's own route is not used.
    pub fn search_frames(&self, terminal: Terminal) -> impl Iterator<Item = TextFrame> {
        let Search { distances, route, last, frames } = Search::new(self.maze);
        let terminal = self.below_title(terminal, 1);
        let (route, distances) = (route.as_ref(), Some(&distances));
        let screen = TextInput {
            maze: self.maze,
            route,
            distances,
            numbers: Some(last).filter(fits_in_a_place),
            terminal,
        }
        .lay_out();
        frames.into_iter().map(move |frame| {
            let mut text = self.print(&screen, terminal, frame.state);
            text.lines
                .extend(frame.caption.chars().take(terminal.columns.unwrap_or(usize::MAX)).chain(['\n']));
            TextFrame { text, delay: frame.delay }
        })
    }

    /// The room that is left for the maze beside the title and a caption.
    fn below_title(&self, terminal: Terminal, caption_lines: usize) -> Terminal {
        let taken = usize::from(self.title().is_some()) + caption_lines;
        Terminal { lines: terminal.lines.map(|lines| lines.saturating_sub(taken)), ..terminal }
    }

    fn print(&self, screen: &Screen, terminal: Terminal, state: SearchState) -> Text {
        let styler =
            Styler { palette: self.palette.unwrap_or(Palette::TERMINAL), colors: terminal.colors, state };
        let mut lines = self.title().map_or_else(String::new, |title| title + "\n");
        styler.print(screen, &mut lines);
        Text { lines, is_shrunk: screen.is_shrunk }
    }
}
