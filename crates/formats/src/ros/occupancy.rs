//! Opens a ROS map's picture, and makes floor of its free pixels.

use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;

use mazekit_error::{ErrorKind, Message};
use mazekit_grid::{Maze, Pos};

use super::yaml::MapDescription;
use crate::ends::EndHints;
use crate::error::Cause;
use crate::input::{ReaderInput, quoted};
use crate::settings::{FLOOR, GOAL, START, WALL};
use crate::source::Source;
use crate::{Format, ReadError, ReadOptions, Unit, magic, openings, picture};

/// The colour that ROS saves unknown space in.
const UNKNOWN: [u8; 4] = [205, 205, 205, 255];

pub(crate) fn read(input: &mut ReaderInput, maze: &mut Maze) -> Result<bool, ReadError> {
    if input.count > 0 {
        return Ok(false);
    }
    let ReaderInput { source, options, .. } = input;
    let map = MapDescription::read(source)?;
    if options.names_tiles() {
        let cause = Message::from("`free_thresh` and `negate` say what is wall in a ROS map: drop ");
        return Err(
            source.fail(Cause::bad_setting(cause + if options.wall.is_some() { WALL } else { FLOOR }))
        );
    }
    let (path, file) =
        open(&map.image, options).map_err(|cause| source.fail_ahead(map.image_offset, cause))?;
    let mut image = Source::new(file, path.display().to_string());
    let as_picture = ReadOptions { from: Some(Format::Picture), ..ReadOptions::default() };
    if magic::by_magic(&mut image, &as_picture)?.is_some() {
        image.hold(usize::MAX)?;
    }
    let is_free: [bool; 3 * 255 + 1] = std::array::from_fn(|sum| map.is_free(sum as f64 / 3.0));
    let mut frees_unknown = false;
    let is_wall = |pixel @ [red, green, blue, alpha]: [u8; 4]| {
        // ROS saves unknown space as transparent where the picture's format allows it.
        let is_floor = alpha == u8::MAX && is_free[usize::from(red) + usize::from(green) + usize::from(blue)];
        frees_unknown |= is_floor && pixel == UNKNOWN;
        !is_floor
    };
    let tiles = mazekit_picture::decode_tiles(image.held(), is_wall)
        .map_err(|error| picture::read_error(&error, image.held(), image.name()))?;
    drop(image);
    if frees_unknown {
        input.notes.say("unknown", || {
            let cause = format!("grey 205 is floor with `free_thresh: {}`", map.free_thresh);
            cause + ", though ROS saves unknown space in it: 0.196 makes it wall"
        });
    }
    let hints = EndHints { openings: openings::of_tiles(&tiles), ..EndHints::default() };
    (*maze, input.unit) = (Maze::new(tiles), input.options.unit.filter(|&unit| unit == Unit::Pixels));
    // The usual note about walled corners names a setting that a ROS map refuses.
    let corners = [Pos::default(), maze.layout().last()];
    let has_no_ends = input.options.ends().iter().all(|ends| ends.is_empty()) && hints.openings.len() != 2;
    if input.wants_ends && has_no_ends && corners.iter().all(|&corner| !maze.grid().is_floor(corner)) {
        input.notes.say("ends", || Message::from("both corners are walls: give ") + START + " and " + GOAL);
    }
    input.finish(maze, &hints)
}

impl MapDescription {
    fn is_free(&self, grey: f64) -> bool {
        let occupancy = match (self.is_raw, self.negate) {
            (true, _) => grey.round() / 100.0,
            (false, true) => grey / 255.0,
            (false, false) => (255.0 - grey) / 255.0,
        };
        // ROS tests for an obstacle first, which matters if the thresholds are the wrong way round.
        occupancy < self.free_thresh && occupancy <= self.occupied_thresh
    }
}

/// Opens the picture that is named `image`. An absolute path leaves the folder out.
fn open<'a>(image: &str, options: &'a ReadOptions) -> Result<(PathBuf, Box<dyn Read + 'a>), Cause> {
    let name = image.rsplit(['/', '\\']).next().unwrap_or(image);
    if let Some((_, bytes)) = options.files.iter().find(|(given, _)| given == name) {
        return Ok((name.into(), Box::new(&bytes[..])));
    }
    let Some(folder) = &options.folder else {
        let cause = "this map names a picture, and no folder was given to find it in: give ";
        let remedy = format!("{} with it, or the picture alone", quoted(name.as_bytes()));
        return Err(Cause::unsupported(format!("{cause}{remedy}")));
    };
    let path = folder.join(image);
    // A pipe or a device could keep us waiting for ever.
    let reason = match fs::metadata(&path).map(|found| found.is_file().then(|| File::open(&path))) {
        Ok(Some(Ok(file))) => return Ok((path, Box::new(file))),
        Ok(None) => "it is not a file".into(),
        Ok(Some(Err(error))) | Err(error) => error.to_string(),
    };
    // A map is often saved with a path that holds only on the robot.
    let advice = match name != image && folder.join(name).is_file() {
        true => {
            format!("to read the one beside this file, write {}", quoted(format!("image: {name}").as_bytes()))
        }
        false => "`image` is a path from this file's folder".into(),
    };
    let shown = path.display().to_string().replace(char::is_control, "\u{fffd}");
    Err(Cause::new(ErrorKind::Io, format!("cannot read {shown}: {reason}; {advice}")))
}
