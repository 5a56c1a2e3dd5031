//! Reads the tiles of one case.

use mazekit_error::ErrorKind::{Malformed, TooLarge};
use mazekit_formats::{ReadError, read_regular_rows};
use mazekit_grid::{Error, Layout, MAX_PLACES, Pos, TileGrid};

use super::Parser;
use super::roles::{CharRole, listed};
use crate::error::kind_of;
use crate::problem::{EndsRule, Spacing};

/// Only rows longer than this are tried one at a time on the fast path, since no size line can be
/// mistaken for such a row.
const NARROW: usize = 16;

impl Parser<'_> {
    #[inline]
    pub(super) fn tiles(&mut self, layout: Layout, tiles: &mut TileGrid) -> Result<(), ReadError> {
        if self.regular_rows(layout.rows(), layout.cols(), tiles)? {
            Ok(())
        } else {
            self.row_by_row(layout, tiles)
        }
    }

    /// Reads whole rows a word at a time, if they are tidy, unmarked and already in the buffer.
    #[inline]
    fn regular_rows(&mut self, rows: usize, cols: usize, tiles: &mut TileGrid) -> Result<bool, ReadError> {
        self.next_word()?;
        let read = |symbols| read_regular_rows(self.scanner.buffered(), rows, cols, symbols, tiles);
        let Some(used) = self.regular.and_then(read) else { return Ok(false) };
        self.spacing.get_or_insert(if used < 2 * rows * cols { Spacing::Packed } else { Spacing::Spaced });
        self.scanner.skip(used);
        Ok(true)
    }

    /// The grid grows with the rows that are really there, whatever the size line claims.
    fn row_by_row(&mut self, layout: Layout, tiles: &mut TileGrid) -> Result<(), ReadError> {
        let (mut words, mut one_row) = (Vec::new(), TileGrid::walled(1, 1).expect("1x1 is a valid size"));
        let (cols, mut is_line_over) = (layout.cols(), false);
        for row in 0..layout.rows() {
            if cols > NARROW {
                self.next_word()?;
                self.scanner.await_line(2 * cols + 2)?;
                is_line_over = self.regular_rows(1, cols, &mut one_row)?;
            }
            words.clear();
            for nth in 0..cols.div_ceil(64) {
                words.push(match is_line_over {
                    true => one_row.floor().row_word(0, nth),
                    false => self.word(layout, Pos::new(row, 64 * nth))?,
                });
            }
            let grown = if row == 0 { tiles.reset(1, cols) } else { tiles.add_row() };
            grown.map_err(|error| self.scanner.fault(kind_of(error), error))?;
            words.iter().enumerate().for_each(|(nth, &bits)| tiles.floor_mut().set_row_word(row, nth, bits));
        }
        if !is_line_over && !self.word_has_ended()? {
            let (case, rows) = (self.case, layout.rows());
            return Err(self.scanner.fault(Malformed, format!(
                "case {case} has its {rows}x{cols} tiles here, but the row goes on: check the size and each row's length"
            )));
        }
        Ok(())
    }

    /// Up to 64 tiles of a row, 1 for floor.
    fn word(&mut self, layout: Layout, first: Pos) -> Result<u64, ReadError> {
        (first.col..layout.cols().min(first.col + 64)).try_fold(0, |bits, col| {
            let Some(is_floor) = self.tile(Pos::new(first.row, col))? else {
                let (read, rows, cols) = (first.row * layout.cols() + col, layout.rows(), layout.cols());
                let cause =
                    format!("the input ends after {read} of the {rows}x{cols} tiles of case {}", self.case);
                return Err(self.scanner.fault_at_end(Malformed, cause));
            };
            Ok(bits | u64::from(is_floor) << (col % 64))
        })
    }

    /// Whether the next tile is floor.
    fn tile(&mut self, pos: Pos) -> Result<Option<bool>, ReadError> {
        let Some((character, len)) = self.next_word()? else { return Ok(None) };
        let symbol = self.roles.of(character);
        match symbol {
            CharRole::Unknown => {
                let (shown, expected) = (character.escape_debug(), listed(&self.input));
                return Err(self
                    .scanner
                    .fault(Malformed, format!("`{shown}` is not a tile: expected {expected}")));
            }
            CharRole::Mark(end) if self.marks[end].replace(pos).is_some() => {
                return Err(self
                    .scanner
                    .fault(Malformed, format!("case {} has a second `{character}`", self.case)));
            }
            _ => self.scanner.skip(len),
        }
        // Among spaced tiles, `10` is refused. If it counted as two tiles, a case that is short of tiles
        // would take them from the next case's size line.
        if self.input.spacing == Spacing::Spaced && self.spacing != Some(Spacing::Packed) {
            let spacing = if self.word_has_ended()? { Spacing::Spaced } else { Spacing::Packed };
            if *self.spacing.get_or_insert(spacing) != spacing {
                let cause = format!("expected one tile of case {}: {}", self.case, listed(&self.input));
                return Err(self.scanner.fault_in_last_word(Malformed, cause));
            }
        }
        Ok(Some(symbol != CharRole::Wall))
    }

    /// With no size line, each line is a row, unless the tiles just fill the problem's fixed size.
    pub(super) fn tiles_without_size(&mut self, tiles: &mut TileGrid) -> Result<(), ReadError> {
        let (mut floor, mut width, mut in_line, mut ragged) = (Vec::new(), None, 0, None);
        let (cols, total) = loop {
            let next = self.scanner.peek()?;
            if in_line > 0 && matches!(next, None | Some(('\n' | '\r', _))) {
                let first = *width.get_or_insert(in_line);
                if in_line != first && ragged.is_none() {
                    let cause = format!("this row has {in_line} tiles, but the first has {first}");
                    ragged = Some(self.scanner.fault_at_end(Malformed, cause));
                }
                in_line = 0;
                // Someone typing the problem's own size gets the answer without ending the input.
                if let Some((rows, cols)) = self.fixed_size
                    && floor.len() == rows * cols
                    && self.scanner.buffered().trim_ascii().is_empty()
                    && (ragged.is_some() || first == 1 || first % cols == 0)
                {
                    break (cols, floor.len());
                }
            }
            match next {
                Some((character, len)) if self.roles.of(character) == CharRole::Gap => self.scanner.skip(len),
                Some(_) if floor.len() == MAX_PLACES => {
                    return Err(self.scanner.fault(TooLarge, Error::TooLarge));
                }
                Some(_) => {
                    floor.extend(self.tile(Pos::new(0, floor.len()))?);
                    in_line += 1;
                }
                None => break (ragged.map_or(Ok(width.unwrap_or(1)), Err)?, floor.len()),
            }
        };
        if matches!(self.input.ends, EndsRule::Marks { .. }) {
            self.marks = self.marks.map(|mark| mark.map(|nth| Pos::new(nth.col / cols, nth.col % cols)));
        }
        *tiles = TileGrid::from_fn(total / cols, cols, |pos| !floor[pos.row * cols + pos.col])
            .map_err(|error| self.scanner.fault_at_end(kind_of(error), error))?;
        Ok(())
    }
}
