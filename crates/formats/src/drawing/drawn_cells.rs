//! Collects the walls, gaps and marks of a drawing while its lines are read.

use mazekit_error::Message;
use mazekit_grid::{CellGrid, Layout, Maze, Move, Pos};

use super::glyph::is_fill;
use crate::ReadError;
use crate::ends::EndHints;
use crate::error::Cause;
use crate::input::{Notes, ReaderInput};
use crate::openings;
use crate::settings::{GOAL, START, WALL};
use crate::source::{Line, Source};
use crate::symbol::{EndMark, Symbol, chars};
use crate::tiles::{Legend, Role};

pub(super) const OUT_OF_LINE: &str = "this is out of line with the rest of the drawing";

/// The refusal of lines that look like a drawing, but hold tiles where its cells should be.
pub(super) fn tiles_inside() -> Cause {
    let doubt = Message::from("these lines seem to frame a maze of tiles");
    Cause::ambiguous(doubt + ": delete them, or name every wall symbol with " + WALL)
}

/// Evenly spaced columns or lines of text, on which walls lie.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WallSpacing {
    pub(super) first: usize,
    pub(super) last: usize,
    /// 0 until two places are known.
    pub(super) pitch: usize,
    is_used: bool,
}

impl WallSpacing {
    /// Adds a column or line on which a wall lies. The pitch becomes the greatest common divisor of
    /// all the distances so far.
    pub(super) fn include(&mut self, place: usize) {
        if !self.is_used {
            (self.first, self.last, self.is_used) = (place, place, true);
        }
        let mut rest = place.abs_diff(self.first);
        while rest != 0 {
            (self.pitch, rest) = (rest, self.pitch % rest);
        }
        (self.first, self.last) = (self.first.min(place), self.last.max(place));
    }

    pub(super) fn is_used(self) -> bool {
        self.is_used
    }

    /// The number of cells.
    pub(super) fn len(self) -> usize {
        (self.last - self.first).checked_div(self.pitch).unwrap_or(0)
    }

    /// Where the wall before the `nth` cell lies.
    pub(super) fn wall(self, nth: usize) -> usize {
        self.first + nth * self.pitch
    }

    pub(super) fn is_wall(self, place: usize) -> bool {
        (self.first..=self.last).contains(&place) && (place - self.first).is_multiple_of(self.pitch)
    }

    /// The cell at this place, or the nearest one.
    pub(super) fn cell(self, place: usize) -> usize {
        (place.saturating_sub(self.first) / self.pitch).min(self.len() - 1)
    }
}

/// The cells of a drawing, as far as it has been read.
pub(super) struct DrawnCells {
    pub(super) cells: CellGrid,
    gaps: Vec<(Pos, Move)>,
    marks: Vec<(Symbol, Pos)>,
    /// The first symbol that means nothing here.
    unknown_glyph: Option<(char, Pos)>,
    /// A bit for each digit that is no mark.
    digits: u16,
}

impl DrawnCells {
    /// Starts with every wall standing. A real drawing has at least a character for each cell, so
    /// a size beyond that is refused before it is allocated.
    pub(super) fn new(
        input: &ReaderInput,
        lines: &[Line],
        rows: usize,
        cols: usize,
    ) -> Result<Self, ReadError> {
        let fail = |cause: Cause| input.source.fail_in(lines[0], 0, cause);
        let layout = Layout::square(rows, cols).map_err(|error| fail(error.into()))?;
        if layout.place_count() > lines.iter().map(|&line| input.source.text(line).len()).sum() {
            return Err(fail("the lines of this drawing are too uneven to be a rectangle of cells".into()));
        }
        Ok(Self {
            cells: CellGrid::walled(layout),
            gaps: Vec::new(),
            marks: Vec::new(),
            unknown_glyph: None,
            digits: 0,
        })
    }

    /// Opens the top or left side of `pos`, which may lie one place past the last row or column.
    pub(super) fn open(&mut self, pos: Pos, side: Move) {
        let last = self.cells.layout().last();
        let (cell, side) = match side {
            _ if pos.row > last.row => (Pos::new(last.row, pos.col), Move::Down),
            _ if pos.col > last.col => (Pos::new(pos.row, last.col), Move::Right),
            _ => (pos, side),
        };
        match self.cells.layout().neighbour(cell, side) {
            Some(_) => self.cells.set_wall(cell, side, false),
            None => self.gaps.push((cell, side)),
        }
    }

    /// Takes the marks among a line's glyphs that are not `is_drawn`.
    pub(super) fn add_marks(
        &mut self,
        line: &[char],
        legend: &Legend,
        is_drawn: impl Fn(char) -> bool,
        cell: impl Fn(usize) -> Pos,
    ) {
        let mut column = 0;
        for run in
            line.chunk_by(|&a, &b| [a, b].iter().all(|&glyph| glyph.is_alphabetic() && !is_drawn(glyph)))
        {
            let pos = || cell(column + run.len() / 2);
            if let Some(digit) = run[0].to_digit(10).filter(|_| !legend.is_named_end(run[0].into())) {
                self.digits |= 1 << digit;
            }
            match *run {
                [glyph] if glyph.is_whitespace() || is_drawn(glyph) => {}
                [glyph] if legend.is_named_end(glyph.into()) || EndMark::of(glyph).is_some() => {
                    self.marks.push((glyph.into(), pos()))
                }
                [glyph] if is_fill(glyph) || legend.role(Symbol::Char(glyph)) == Role::Floor => {}
                _ => match label(&String::from_iter(run)) {
                    Some(mark) => self.marks.push((mark.into(), pos())),
                    None => self.unknown_glyph = self.unknown_glyph.or(Some((run[0], pos()))),
                },
            }
            column += run.len();
        }
    }

    /// Whether the lines are a table of 0 and 1, or one frame round other symbols.
    pub(super) fn frames_tiles(&self) -> bool {
        self.digits == 0b11 || self.unknown_glyph.is_some() && self.cells.layout().place_count() == 1
    }

    pub(super) fn finish(mut self, maze: &mut Maze, notes: &mut Notes) -> EndHints {
        if let Some((glyph, pos)) = self.unknown_glyph {
            let glyph = Symbol::Char(glyph);
            notes.say("unknown glyph", || {
                Message::from(format!("{glyph} at {pos} was ignored: if it is an end, name it with "))
                    + START
                    + " or "
                    + GOAL
            });
        }
        self.gaps.retain(|gap| self.cells.is_floor(gap.0));
        let openings = openings::of_gaps(&self.cells, &self.gaps);
        *maze = Maze::new(self.cells);
        EndHints { marks: self.marks, openings, ..EndHints::default() }
    }
}

/// The mark that a word beside a drawing stands for.
fn label(word: &str) -> Option<char> {
    let is_any = |words: &[&str]| words.iter().any(|known| word.eq_ignore_ascii_case(known));
    match () {
        () if is_any(&["start", "in", "entrance", "entry", "enter", "ss"]) => Some('S'),
        () if is_any(&["end", "exit", "out", "goal", "finish", "ee", "gg"]) => Some('E'),
        () => None,
    }
}

/// Whether a line has marks and nothing else, as above or below a gap.
pub(super) fn is_caption(text: &[u8]) -> bool {
    let is_mark = |(_, word): (usize, &[u8])| {
        let word = String::from_utf8_lossy(&word[..word.len().min(16)]);
        word.parse::<char>().ok().and_then(EndMark::of).is_some() || label(&word).is_some()
    };
    let is_short = |text| chars(text).filter(|&(_, glyph)| glyph != ' ').nth(32).is_none();
    is_short(text) && !crate::symbol::is_blank(text) && crate::symbol::words(text).all(is_mark)
}

/// A fault at the `column`th character of a line.
pub(super) fn fail_at(source: &Source, line: Line, column: usize, cause: impl Into<Cause>) -> ReadError {
    let text = source.text(line);
    source.fail_in(line, chars(text).nth(column).map_or(text.len(), |(offset, _)| offset), cause)
}
