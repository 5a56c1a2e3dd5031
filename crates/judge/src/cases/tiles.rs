//! The tiles of one case.

use mazekit_formats::ReadError;
use mazekit_grid::{Error, Layout, MAX_PLACES, Pos, TileGrid};

use super::Parser;
use super::symbols::{Symbol, listed};
use crate::problem::Spacing;

impl Parser<'_> {
    /// The grid grows with the rows that are really there, whatever the size line claims.
    pub(super) fn tiles(&mut self, layout: Layout, tiles: &mut TileGrid) -> Result<(), ReadError> {
        let mut words = Vec::new();
        for row in 0..layout.rows() {
            words.clear();
            for first in (0..layout.cols()).step_by(64) {
                words.push(self.word(layout, Pos::new(row, first))?);
            }
            let grown = if row == 0 { tiles.reset(1, layout.cols()) } else { tiles.add_row() };
            grown.map_err(|error| self.scanner.fault(error))?;
            words.iter().enumerate().for_each(|(nth, &bits)| tiles.floor_mut().set_row_word(row, nth, bits));
        }
        if !self.word_has_ended()? {
            let (case, rows, cols) = (self.case, layout.rows(), layout.cols());
            return Err(self.scanner.fault(format!(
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
                return Err(self.scanner.fault_at_end(cause));
            };
            Ok(bits | u64::from(is_floor) << (col % 64))
        })
    }

    /// Whether the next tile is floor.
    fn tile(&mut self, pos: Pos) -> Result<Option<bool>, ReadError> {
        let Some((character, len)) = self.next_word()? else { return Ok(None) };
        let symbol = self.symbols.of(character);
        match symbol {
            Symbol::Unknown => {
                let (shown, expected) = (character.escape_debug(), listed(&self.input));
                return Err(self.scanner.fault(format!("`{shown}` is not a tile: expected {expected}")));
            }
            Symbol::Mark(end) if self.marks[end].replace(pos).is_some() => {
                return Err(self.scanner.fault(format!("case {} has a second `{character}`", self.case)));
            }
            _ => self.scanner.skip(len),
        }
        // Were `10` two tiles among spaced ones, a short case would swallow the next one's size.
        if self.input.spacing == Spacing::Spaced && self.spacing != Some(Spacing::Packed) {
            let spacing = if self.word_has_ended()? { Spacing::Spaced } else { Spacing::Packed };
            if *self.spacing.get_or_insert(spacing) != spacing {
                let cause = format!("expected one tile of case {}: {}", self.case, listed(&self.input));
                return Err(self.scanner.fault_in_last_word(cause));
            }
        }
        Ok(Some(symbol != Symbol::Wall))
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
                    ragged = Some(self.scanner.fault_at_end(cause));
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
                Some((character, len)) if self.symbols.of(character) == Symbol::Gap => self.scanner.skip(len),
                Some(_) if floor.len() == MAX_PLACES => return Err(self.scanner.fault(Error::TooLarge)),
                Some(_) => {
                    floor.extend(self.tile(Pos::new(0, floor.len()))?);
                    in_line += 1;
                }
                None => break (ragged.map_or(Ok(width.unwrap_or(1)), Err)?, floor.len()),
            }
        };
        if matches!(self.input.ends, crate::problem::Ends::Marks { .. }) {
            self.marks = self.marks.map(|mark| mark.map(|nth| Pos::new(nth.col / cols, nth.col % cols)));
        }
        *tiles = TileGrid::from_fn(total / cols, cols, |pos| !floor[pos.row * cols + pos.col])
            .map_err(|error| self.scanner.fault_at_end(error))?;
        Ok(())
    }
}
