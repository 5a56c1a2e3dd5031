//! Pictures, which `mazekit-picture` recognises.

use mazekit_grid::TileGrid;
use mazekit_picture::{Options, Picture, Reading, Shade};

use crate::{End, ReadError, ReadOptions, Unit};

/// Decodes a whole picture file and finds its maze, ends included. The reading prints as the note.
pub(crate) fn read_picture(
    file: &[u8],
    name: &str,
    options: &ReadOptions,
) -> Result<(Picture, Reading), ReadError> {
    let options = translate(options).map_err(|cause| ReadError::new(name, cause))?;
    let picture = Picture::decode(file).map_err(|error| ReadError::new(name, error))?;
    let reading = picture.read(&options).map_err(|error| ReadError::new(name, error))?;
    Ok((picture, reading))
}

/// The shape in a picture file, with floor inside it.
pub(crate) fn read_picture_mask(file: &[u8], name: &str) -> Result<TileGrid, ReadError> {
    Picture::decode(file).and_then(|picture| picture.outline()).map_err(|error| ReadError::new(name, error))
}

impl From<mazekit_picture::Unit> for Unit {
    fn from(unit: mazekit_picture::Unit) -> Self {
        match unit {
            mazekit_picture::Unit::Cells => Self::Cells,
            mazekit_picture::Unit::Pixels => Self::Pixels,
            _ => Self::Tiles,
        }
    }
}

fn translate(given: &ReadOptions) -> Result<Options, String> {
    let mut options = Options::default();
    options.unit = given.unit.map(|unit| match unit {
        Unit::Cells => mazekit_picture::Unit::Cells,
        Unit::Tiles => mazekit_picture::Unit::Tiles,
        Unit::Pixels => mazekit_picture::Unit::Pixels,
    });
    options.wall = match given.wall.as_deref().map(str::to_ascii_lowercase).as_deref() {
        None => None,
        Some("dark" | "black") => Some(Shade::Dark),
        Some("light" | "white") => Some(Shade::Light),
        Some(_) => return Err("a picture has no symbols: give --wall dark or --wall light".into()),
    };
    let ends = |ends: &[End]| -> Result<_, String> {
        let end = |end: &End| match *end {
            End::At(pos) => Ok(mazekit_picture::End::At(pos)),
            End::Edge => Ok(mazekit_picture::End::Opening),
            End::Symbol(symbol) => {
                Err(format!("a picture has no symbols: give ROW,COL in place of `{symbol}`"))
            }
        };
        ends.iter().map(end).collect()
    };
    (options.starts, options.goals) = (ends(&given.starts)?, ends(&given.goals)?);
    Ok(options)
}
