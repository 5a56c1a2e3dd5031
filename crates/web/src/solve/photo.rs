//! The picture that a maze was read from: showing it, and points on it.

use std::io::Cursor;

use image::{ImageBuffer, Rgb, imageops};
use mazekit::picture::Picture;
use mazekit::{Level, Maze, Original, Pos, Route, Trail};
use serde_json::{Value, json};

use super::stroke::{Stroke, StrokeTool};
use crate::host::{Context, Upload};
use crate::refusal::Result;

/// A larger picture is shown shrunk to this many pixels on its longer side, which a phone can hold.
const LONGEST_SHOWN_SIDE: usize = 2400;

/// A picture's size in pixels.
#[derive(Clone, Copy)]
pub(super) struct Photo {
    width: usize,
    height: usize,
}

/// The pixels that were last tapped as the ends.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Taps {
    pub(super) start: Option<Pos>,
    pub(super) goal: Option<Pos>,
}

impl Photo {
    pub(super) fn of(original: &Original) -> Self {
        Self { width: original.picture.width(), height: original.picture.height() }
    }

    pub(super) fn in_file(file: &[u8]) -> Option<Self> {
        Picture::decode(file).ok().map(|picture| Self { width: picture.width(), height: picture.height() })
    }

    /// The point at these shares of the width and the height. It is always inside.
    pub(super) fn point(self, (x, y): (f64, f64)) -> (f32, f32) {
        let along = |share: f64, side: usize| (share * side as f64).clamp(0.0, side as f64 - 0.5) as f32;
        (along(x, self.width), along(y, self.height))
    }

    pub(super) fn with_taps(self, Taps { start, goal }: Taps) -> Value {
        let points = |end: Option<Pos>| Vec::from_iter(end.map(|pos| (pos.col as f32, pos.row as f32)));
        self.to_json(Vec::new(), points(start), points(goal))
    }

    fn to_json(self, line: Vec<(f32, f32)>, starts: Vec<(f32, f32)>, goals: Vec<(f32, f32)>) -> Value {
        json!({ "width": self.width, "height": self.height, "line": line, "starts": starts, "goals": goals })
    }
}

impl Taps {
    pub(super) fn of(strokes: &[Stroke], photo: Photo) -> Self {
        let last = |tool| {
            let stroke = strokes.iter().rfind(|stroke| stroke.tool == tool && stroke.on_photo)?;
            let (x, y) = photo.point(*stroke.points.last()?);
            Some(Pos::new(y as usize, x as usize))
        };
        Self { start: last(StrokeTool::Start), goal: last(StrokeTool::Goal) }
    }

    /// An end that was not tapped stays where it was found.
    pub(super) fn or_ends_of(self, maze: &Maze) -> Self {
        Self {
            start: self.start.or(Some(middle(maze.starts()))),
            goal: self.goal.or(Some(middle(maze.goals()))),
        }
    }
}

/// In pixels, an end is all of a mark or of an opening.
fn middle(ends: &[Pos]) -> Pos {
    ends[ends.len() / 2]
}

/// The route and the ends as points of the picture.
pub(super) fn with_route(original: &Original, level: &Level, trail: Option<&Trail>) -> Value {
    let (reading, maze) = (&original.reading, level.stacked());
    let line = trail.map_or_else(Vec::new, |trail| {
        match Route::new(maze.layout(), trail.start().pos(), trail.moves().into()) {
            Some(route) if route.goal() == trail.goal().pos() => reading.centre_line(&route),
            _ => trail.spots().filter_map(|spot| reading.point(spot.pos())).collect(),
        }
    });
    let [start, goal] = match trail {
        Some(trail) => [trail.start().pos(), trail.goal().pos()],
        None => [maze.starts(), maze.goals()].map(middle),
    };
    let points = |end| Vec::from_iter(reading.point(end));
    Photo::of(original).to_json(line, points(start), points(goal))
}

/// Hands over a picture as mazekit decodes it, so that it is turned the same way, even where the browser
/// does not know its format.
pub(crate) fn deliver(file: &Upload, context: &Context) -> Result<Value> {
    let picture = Picture::decode(&context.read(file)?)?;
    let (width, height) = (picture.width(), picture.height());
    let pixels = picture.pixels().as_flattened();
    let whole = ImageBuffer::<Rgb<u8>, _>::from_raw(width as u32, height as u32, pixels)
        .expect("the size is its own");
    let shrink = width.max(height).div_ceil(LONGEST_SHOWN_SIDE);
    let shown = imageops::thumbnail(&whole, width.div_ceil(shrink) as u32, height.div_ceil(shrink) as u32);
    let mut bitmap = Cursor::new(Vec::new());
    shown
        .write_with_encoder(image::codecs::bmp::BmpEncoder::new(&mut bitmap))
        .map_err(std::io::Error::other)?;
    Ok(context.deliver(bitmap.get_ref(), "bmp"))
}
