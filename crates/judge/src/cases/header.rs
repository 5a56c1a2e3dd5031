//! Reads the numbers around the tiles: the count of cases, each size, and the ends.

use mazekit_error::ErrorKind::{Malformed, TooLarge};
use mazekit_formats::ReadError;
use mazekit_grid::{Layout, Maze, Pos};

use super::Parser;
use crate::error::{in_file, kind_of};
use crate::problem::{CaseFraming, EndsRule, SizeLine};

/// How much of the first line is awaited before parsing. The text decoder's first read yields only
/// three bytes, and an error should quote more of the line than that.
const SHOWN_AT_FIRST: usize = 80;

impl Parser<'_> {
    #[inline]
    pub(super) fn read_into(&mut self, maze: &mut Maze) -> Result<bool, ReadError> {
        if !self.has_another_case()? {
            return Ok(false);
        }
        self.case += 1;
        (self.spacing, self.marks) = (None, [None; 2]);
        let layout = if self.input.size.has_line() { self.size()? } else { None };
        if self.is_closed {
            return self.has_another_case();
        }
        if let EndsRule::Header { origin } = self.input.ends {
            self.marks = [Some(self.end("start", origin, layout)?), Some(self.end("goal", origin, layout)?)];
        }
        maze.refill_tiles(|tiles| match layout {
            Some(layout) => self.tiles(layout, tiles),
            None => self.tiles_without_size(tiles),
        })?;
        if self.input.ends != EndsRule::Corners {
            self.place_ends(maze)?;
        }
        Ok(true)
    }

    #[inline]
    fn has_another_case(&mut self) -> Result<bool, ReadError> {
        if self.case == 0 {
            self.scanner.await_line(SHOWN_AT_FIRST)?;
        }
        let mut has_more = self.next_word()?.is_some();
        if self.case == 0 && !has_more {
            return Err(in_file(Malformed, self.scanner.name(), "there is no maze: the input is empty"));
        }
        if self.case == 0 && self.input.framing == CaseFraming::Counted {
            self.announced_cases = Some(self.number("the number of cases")?);
            has_more = self.next_word()?.is_some();
        }
        match (self.announced_cases, has_more) {
            (Some(count), true) if self.case == count => Err(self
                .scanner
                .fault(Malformed, format!("the first line counts the cases as {count}, but more follows"))),
            (Some(count), false) if self.case < count => Err(self
                .scanner
                .fault_at_end(Malformed, format!("the input ends after {} of {count} cases", self.case))),
            (_, true) if self.is_closed => {
                Err(self.scanner.fault(Malformed, "a size of 0 has ended the input, but more follows"))
            }
            (_, true) if self.case > 0 && !self.input.size.has_line() => {
                Err(self.scanner.fault(Malformed, "the maze is complete and was answered, but more follows"))
            }
            _ => Ok(has_more),
        }
    }

    /// The next maze's size, or none for the zeros that end an input.
    #[inline]
    fn size(&mut self) -> Result<Option<Layout>, ReadError> {
        let (rows, cols) = match self.input.size {
            SizeLine::Side => self.number("the side").map(|side| (side, side))?,
            SizeLine::ColsRows => {
                let cols = self.number("the number of columns")?;
                (self.number("the number of rows")?, cols)
            }
            _ => (self.number("the number of rows")?, self.number("the number of columns")?),
        };
        self.is_closed = (rows, cols) == (0, 0) && self.case > 1 && self.announced_cases.is_none();
        if self.is_closed {
            return Ok(None);
        }
        Layout::square(rows, cols).map(Some).map_err(|error| {
            self.scanner.fault_in_last_word(
                kind_of(error),
                format!("case {} is {rows}x{cols}, but {error}", self.case),
            )
        })
    }

    fn end(&mut self, name: &str, origin: usize, layout: Option<Layout>) -> Result<Pos, ReadError> {
        let sides = layout.map_or([usize::MAX - 1; 2], |layout| [layout.rows(), layout.cols()]);
        let mut index = |axis: &str, side: usize| {
            let number = self.number(&format!("the {name}'s {axis}"))?;
            number.checked_sub(origin).filter(|&index| index < side).ok_or_else(|| {
                let last = side - 1 + origin;
                self.scanner
                    .fault_in_last_word(Malformed, format!("the {name}'s {axis} must be {origin} to {last}"))
            })
        };
        Ok(Pos::new(index("row", sides[0])?, index("column", sides[1])?))
    }

    fn place_ends(&self, maze: &mut Maze) -> Result<(), ReadError> {
        let placed = match (self.marks, self.input.ends) {
            ([Some(start), Some(goal)], _) => {
                maze.set_ends(&[start], &[goal]).map_err(|error| error.to_string())
            }
            ([None, _], EndsRule::Marks { start, .. }) => {
                Err(format!("no `{}` marks the start", char::from(start)))
            }
            (_, EndsRule::Marks { goal, .. }) => Err(format!("no `{}` marks the goal", char::from(goal))),
            _ => Ok(()),
        };
        placed
            .map_err(|cause| self.scanner.fault_at_end(Malformed, format!("in case {}, {cause}", self.case)))
    }

    #[inline]
    fn number(&mut self, meaning: &str) -> Result<usize, ReadError> {
        if self.next_word()?.is_none() {
            return Err(self.scanner.fault_at_end(Malformed, format!("the input ends before {meaning}")));
        }
        let mut number = 0_usize;
        while !self.word_has_ended()? {
            let Some((digit @ '0'..='9', len)) = self.scanner.peek()? else {
                return Err(self.scanner.fault(Malformed, format!("expected {meaning}, in digits")));
            };
            self.scanner.skip(len);
            number = (number.checked_mul(10).and_then(|tens| tens.checked_add(digit as usize - 48)))
                .ok_or_else(|| {
                    self.scanner.fault_in_last_word(TooLarge, format!("this is too large for {meaning}"))
                })?;
        }
        Ok(number)
    }
}
