//! Hands pictures to `mazekit-picture`, and translates its options and errors.

use mazekit_error::Message;
use mazekit_grid::TileGrid;
use mazekit_picture::{Options, Picture, Reading, Shade};

use crate::error::Cause;
use crate::settings::WALL;
use crate::source::Source;
use crate::{End, ReadError, ReadOptions, Unit};

/// Decodes a whole picture file and finds its maze, ends included. The reading prints as the note.
pub(crate) fn read_picture(
    file: &[u8],
    name: &str,
    options: &ReadOptions,
) -> Result<(Picture, Reading), ReadError> {
    let options = translate(options).map_err(|cause| cause.in_file(name))?;
    let picture = Picture::decode(file).map_err(|error| read_error(&error, file, name))?;
    let reading = picture.read(&options).map_err(|error| read_error(&error, file, name))?;
    Ok((picture, reading))
}

/// The shape in a picture file, with floor inside it.
pub(crate) fn read_picture_mask(file: &[u8], name: &str) -> Result<TileGrid, ReadError> {
    Picture::decode(file)
        .and_then(|picture| picture.outline())
        .map_err(|error| read_error(&error, file, name))
}

pub(crate) fn read_error(error: &mazekit_picture::Error, file: &[u8], name: &str) -> ReadError {
    let (cause, mut source) = (Cause::new(error.kind(), error.message()), Source::new(file, name.into()));
    match *error {
        mazekit_picture::Error::BadSample { offset, .. } if source.hold(file.len()).is_ok() => {
            source.fail_ahead(offset, cause)
        }
        _ => source.fail(cause),
    }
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

fn translate(given: &ReadOptions) -> Result<Options, Cause> {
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
        Some(_) => {
            let cause = Message::from("a picture has no symbols: give ");
            return Err(Cause::bad_setting(cause + WALL.set_to("dark") + " or " + WALL.set_to("light")));
        }
    };
    let ends = |ends: &[End]| -> Result<_, Cause> {
        let end = |end: &End| match *end {
            End::At(pos) => Ok(mazekit_picture::End::At(pos)),
            End::Edge => Ok(mazekit_picture::End::Opening),
            End::InLayer(_) => Err(Cause::bad_setting("a picture has no layers: give each end as ROW,COL")),
            End::Symbol(_) | End::Number(_) => {
                Err(Cause::bad_setting("a picture has no symbols: give each end as ROW,COL"))
            }
        };
        ends.iter().map(end).collect()
    };
    (options.starts, options.goals) = (ends(&given.starts)?, ends(&given.goals)?);
    Ok(options)
}
