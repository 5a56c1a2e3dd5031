//! Choosing between a label, a grid and plain pixels.

use crate::found::Frame;
use crate::label::Labelled;
use crate::search::{Recognised, Search};
use crate::{Error, Options, Picture, Shade, Unit, lighting, panel};

pub(crate) fn recognise(picture: &Picture, options: &Options) -> Result<Recognised, Error> {
    let labelled = picture.labelled.as_ref().filter(|_| options.wall.is_none()).map(Labelled::found);
    if let Some(found) = labelled.filter(|found| options.unit.is_none_or(|unit| unit == found.unit)) {
        return Ok(Recognised { found, wall: Shade::Dark, is_part: false, doubt: 0 });
    }
    let evened = lighting::evened(picture);
    let picture = evened.as_ref().unwrap_or(picture);
    let search = Search::new(picture, options).ok_or(Error::Blank)?;
    let on_grid = || {
        // Of equals the first is kept.
        in_panel(picture, options).into_iter().chain(search.on_grid()).min_by_key(|reading| reading.doubt)
    };
    match options.unit {
        None => match on_grid() {
            Some(grid) if grid.doubt >= 4 && grid.found.corridor < 5.0 => {
                Ok(search.freehand().filter(|drawing| explains_better(drawing, &grid)).unwrap_or(grid))
            }
            grid => grid.or_else(|| search.freehand()).ok_or(Error::Blank),
        },
        Some(Unit::Cells) => on_grid().ok_or(Error::NoCells),
        Some(Unit::Tiles) => on_grid().ok_or(Error::NoTiles),
        Some(Unit::Pixels) => search.freehand().ok_or(Error::Blank),
    }
}

/// Any drawing fits a fine enough grid, but its corridors are then many squares wide.
fn explains_better(drawing: &Recognised, grid: &Recognised) -> bool {
    let is_maze = drawing.doubt <= 1
        || drawing.found.traits.is_walled && (drawing.wall != grid.wall || grid.found.unit == Unit::Cells);
    is_maze && drawing.found.corridor > 2.0 * grid.found.corridor
}

fn in_panel(picture: &Picture, options: &Options) -> Option<Recognised> {
    let rect = panel::find(picture)?;
    let mut reading = Search::new(&picture.crop(rect), options)?.on_grid()?;
    if let Frame::Lines([across, down]) = reading.found.frame {
        reading.found.frame = Frame::Lines([across.moved(rect.left), down.moved(rect.top)]);
    }
    Some(reading)
}
