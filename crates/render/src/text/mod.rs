//! Draws mazes as text, in the largest style that fits the terminal.
//!
//! The styles are tried in order: `box_drawing`, whole and then half `blocks`, and `braille`, which
//! always fits. A style lays the maze out on a `screen`, `symbols` adds what lies on its places, and the
//! `styler` prints that. A level's `layers` are each laid out in this way.

mod blocks;
mod box_drawing;
mod braille;
mod layers;
mod screen;
mod styler;
mod symbols;

use std::fmt;
use std::time::Duration;

use mazekit_grid::{Maze, Pos, Route};

use crate::heat::{Heat, Timing};
use crate::marks::LevelMarks;
use crate::playback::{PlayState, Playback};
use crate::scene::needs_frame;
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

/// A drawing as lines of text, which it prints as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    lines: String,
    is_shrunk: bool,
}

impl Text {
    /// Whether the maze was too large to show every wall, or a mark of its level is left out or covered.
    pub fn is_shrunk(&self) -> bool {
        self.is_shrunk
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines)
    }
}

/// One frame of an animation.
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
    /// The walls of the maze, or of one layer.
    maze: &'a Maze,
    /// How many layers there are, if any.
    layers: Option<usize>,
    /// The row of the stacked maze that is the first of `maze`. Ends, marks and heat have stacked positions.
    first_row: usize,
    /// Whether tiles have a line round them. It stays the same while they are carved.
    has_frame: bool,
    /// The starts and the goals.
    ends: [&'a [Pos]; 2],
    marks: &'a LevelMarks<'a>,
    route: Option<&'a Route>,
    heat: Option<&'a Heat<'a>>,
    /// The largest number of steps that a place may be labelled with, if places are labelled.
    numbers: Option<usize>,
    terminal: Terminal,
}

impl<'a> TextInput<'a> {
    /// The whole of a drawing but its heat map.
    fn new(drawing: &Drawing<'a>, marks: &'a LevelMarks, terminal: Terminal) -> Self {
        let (Drawing { maze, route, .. }, layers) = (*drawing, drawing.layered().map(|level| level.layers()));
        let ends = [maze.starts(), maze.goals()];
        let has_frame = layers.is_some() && maze.grid().as_tiles().is_some() || needs_frame(maze);
        Self {
            maze,
            layers,
            has_frame,
            first_row: 0,
            ends,
            marks,
            route,
            heat: None,
            numbers: None,
            terminal,
        }
    }

    /// Whether there is room for the maze, or for each layer, to have this size.
    fn holds(&self, lines: usize, columns: usize) -> bool {
        self.terminal.lines.is_none_or(|most| lines <= most)
            && self.terminal.columns.is_none_or(|most| columns <= most)
            && lines.saturating_mul(columns) <= MOST_CHARACTERS / self.layers.unwrap_or(1)
    }

    fn stacked(&self, pos: Pos) -> Pos {
        Pos::new(self.first_row + pos.row, pos.col)
    }

    fn lay_out(&self) -> Screen {
        box_drawing::cells(self)
            .or_else(|| blocks::whole(self))
            .or_else(|| blocks::halves(self))
            .unwrap_or_else(|| braille::lay_out(self))
    }

    fn timing(&self, pos: Pos) -> Option<Timing> {
        self.heat?.timing(self.stacked(pos))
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
        let (heat, marks) = (self.heat(), LevelMarks::new(self, self.text_palette()));
        let last = heat.as_ref().map_or(0, |heat| heat.last);
        let numbers =
            (heat.is_some() && terminal.colors == ColorDepth::None).then_some(last).filter(fits_in_a_place);
        let terminal = self.below_title(terminal, 0);
        let input = TextInput { heat: heat.as_ref(), numbers, ..TextInput::new(self, &marks, terminal) };
        let screens =
            self.layered().map_or_else(|| vec![input.lay_out()], |level| layers::lay_out(level, &input));
        self.print(&screens, terminal, PlayState::complete(last))
    }

    /// The [search](Drawing::with_search) and then its route traced back, or the [carving](Drawing::with_carving).
    ///
    /// At the usual speed the frames last at most 13 seconds in all. The drawing's own route is not used. There
    /// are none if [`Drawing::check_search`] refuses.
    pub fn search_frames(&self, terminal: Terminal) -> impl Iterator<Item = TextFrame> {
        Playback::new(self).ok().map(|playback| self.frames(playback, terminal)).into_iter().flatten()
    }

    fn frames(&self, playback: Playback, terminal: Terminal) -> impl Iterator<Item = TextFrame> {
        let (Playback { heat, route, carving, frames }, terminal) = (playback, self.below_title(terminal, 1));
        let mut screens = Vec::new();
        frames.into_iter().map(move |frame| {
            // A search is laid out only once, as its walls do not change.
            if screens.is_empty() || carving.is_some() {
                let partial = carving.and_then(|carving| carving.carved(self.maze, frame.state.done - 1));
                let marks = LevelMarks::default();
                let input = TextInput {
                    maze: partial.as_ref().unwrap_or(self.maze),
                    route: route.as_ref(),
                    heat: Some(&heat),
                    numbers: frame.state.last.filter(fits_in_a_place),
                    ..TextInput::new(self, &marks, terminal)
                };
                screens = vec![input.lay_out()];
            }
            let mut text = self.print(&screens, terminal, frame.state);
            text.lines
                .extend(frame.caption.chars().take(terminal.columns.unwrap_or(usize::MAX)).chain(['\n']));
            TextFrame { text, delay: frame.delay }
        })
    }

    fn text_palette(&self) -> Palette {
        self.palette.unwrap_or(Palette::TERMINAL)
    }

    /// The room that is left for the maze beside the title and a caption.
    fn below_title(&self, terminal: Terminal, caption_lines: usize) -> Terminal {
        let taken = usize::from(self.title().is_some()) + caption_lines;
        Terminal { lines: terminal.lines.map(|lines| lines.saturating_sub(taken)), ..terminal }
    }

    fn print(&self, screens: &[Screen], terminal: Terminal, state: PlayState) -> Text {
        let styler = Styler { palette: self.text_palette(), colors: terminal.colors, state };
        let mut lines = self.title().map_or_else(String::new, |title| title + "\n");
        for (nth, screen) in screens.iter().enumerate() {
            lines.push_str(if nth > 0 { "\n" } else { "" });
            styler.print(screen, &mut lines);
        }
        Text { lines, is_shrunk: screens.iter().any(|screen| screen.is_shrunk) }
    }
}
