//! Reads an array whose elements may be costs or items, and whose first side may be layers.

use mazekit_grid::TileGrid;
use mazekit_level::Spot;

use super::{MazeStack, hold_elements, not_whole};
use crate::ReadError;
use crate::source::Source;
use crate::tiles::Rows;

/// Reads every layer of the next maze in reading order, whichever order it is stored in.
pub(super) fn read_rows(
    source: &mut Source,
    stack: &MazeStack,
    rows: &mut Rows,
    tiles: &mut TileGrid,
) -> Result<(), ReadError> {
    let (&MazeStack { layers, stored, kind, .. }, is_weighted) = (stack, rows.legend.is_weighted);
    let ([height, width], strides) = match stack.is_fortran {
        true => ([stored.cols(), stored.rows()], [1, layers, layers * stored.cols()]),
        false => ([stored.rows(), stored.cols()], [stored.place_count(), stored.cols(), 1]),
    };
    let len = (layers * stored.place_count()).saturating_mul(kind.size);
    hold_elements(source, len)?;
    for (layer, row) in (0..layers).flat_map(|layer| (0..height).map(move |row| (layer, row))) {
        for col in 0..width {
            let first = (layer * strides[0] + row * strides[1] + col * strides[2]) * kind.size;
            let symbol = kind.symbol(&source.held()[first..][..kind.size], is_weighted).ok_or_else(not_whole);
            symbol.and_then(|symbol| rows.push(symbol)).map_err(|cause| {
                let spot = Spot::new(layer, row, col);
                let at = if layers > 1 { spot.to_string() } else { spot.pos().to_string() };
                source.fail(cause.prefixed(format!("at {at}: ")))
            })?;
        }
        rows.keep(width, tiles).map_err(|error| source.fail(error))?;
    }
    rows.set_layer_rows(height);
    source.pass_bytes(len, 0);
    Ok(())
}
