//! Turns what the user does with a pointer into changes of a level.

use mazekit::render::SvgPlaces;
use mazekit::{Cost, Drawing, Level, Move, Original, Pos};
use serde::Deserialize;

use super::photo::Photo;
use crate::refusal::Result;

/// A drag touches the walls whose middles it passes within this share of the scale. At a half, a drag along
/// a wall would also touch those that meet it.
const WALL_REACH: f64 = 0.3;
/// A drag is followed in steps of this share of the scale, so that a quick one leaves no gaps.
const DRAG_STEP: f64 = 0.2;

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
pub(super) enum StrokeTool {
    Wall,
    Erase,
    Cost,
    Start,
    Goal,
}

/// A tap or a drag.
#[derive(Clone, Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
pub(super) struct Stroke {
    pub(super) tool: StrokeTool,
    /// What the cost tool paints.
    cost: u32,
    /// Whether it was on the picture that the maze was read from, or on the maze's own drawing.
    pub(super) on_photo: bool,
    /// Each is `(x, y)` as shares of that picture's width and height.
    pub(super) points: Vec<(f64, f64)>,
}

impl Stroke {
    pub(super) fn apply(&self, level: &mut Level, original: Option<&Original>) -> Result<()> {
        let places = Drawing::of_level(level).svg_places()?;
        let (width, height) = places.size();
        let points = Vec::from_iter(self.points.iter().map(|(x, y)| (x * width, y * height)));
        if let StrokeTool::Start | StrokeTool::Goal = self.tool {
            let last = match original.filter(|_| self.on_photo) {
                Some(original) => {
                    let photo = Photo::of(original);
                    self.points
                        .iter()
                        .rev()
                        .find_map(|&shares| original.reading.place_at(photo.point(shares)))
                }
                None => points.iter().rev().find_map(|&point| places.place_at(point)),
            };
            return last.map_or(Ok(()), |place| self.move_end(level, place));
        }
        let reach = if points.len() == 1 { f64::INFINITY } else { WALL_REACH * places.scale() };
        for point in followed(&points, DRAG_STEP * places.scale()) {
            if let Some(place) = places.place_at(point) {
                self.paint(level, place, nearest_side(level, &places, place, point, reach))?;
            }
        }
        Ok(())
    }

    fn move_end(&self, level: &mut Level, place: Pos) -> Result<()> {
        let mut ends = [Vec::from_iter(level.starts()), Vec::from_iter(level.goals())];
        ends[usize::from(self.tool == StrokeTool::Goal)] = vec![level.spot(place)];
        Ok(level.set_ends(&ends[0], &ends[1])?)
    }

    fn paint(&self, level: &mut Level, place: Pos, side: Option<Move>) -> Result<()> {
        let (spot, is_wall) = (level.spot(place), self.tool == StrokeTool::Wall);
        let cost = if self.tool == StrokeTool::Cost { Cost::from(self.cost) } else { Cost::ONE };
        // Setting any cost makes a plain maze a level, which fewer formats can hold.
        if !is_wall && level.cost(spot) != cost {
            level.set_cost(spot, cost)?;
        }
        match (level.stacked().grid().as_tiles(), side) {
            _ if self.tool == StrokeTool::Cost => {}
            (Some(_), _) => drop(level.set_wall(spot, is_wall)?),
            // The outer wall and the sides of a crossing cannot change, and a brush just passes over them.
            (None, Some(side)) => drop(level.set_side_wall(spot, side, is_wall)),
            (None, None) => {}
        }
        Ok(())
    }
}

/// The points, with more between them wherever they are over `step` apart.
fn followed(points: &[(f64, f64)], step: f64) -> impl Iterator<Item = (f64, f64)> {
    let between = points.iter().zip(points.iter().skip(1)).flat_map(move |(&(x, y), &(to_x, to_y))| {
        let count = ((to_x - x).hypot(to_y - y) / step).ceil();
        let shares = (1..=count as u32).map(move |nth| f64::from(nth) / count);
        shares.map(move |share| (x + share * (to_x - x), y + share * (to_y - y)))
    });
    points.first().copied().into_iter().chain(between)
}

/// The side of a place whose middle is nearest to a point, if that is within reach.
fn nearest_side(
    level: &Level,
    places: &SvgPlaces,
    place: Pos,
    (x, y): (f64, f64),
    reach: f64,
) -> Option<Move> {
    let distance = |&side: &Move| {
        let (side_x, side_y) = places.side_point(place, side)?;
        Some(((side_x - x).hypot(side_y - y), side))
    };
    let sides = level.stacked().layout().sides(place).iter().filter_map(distance);
    sides.filter(|&(distance, _)| distance <= reach).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, side)| side)
}
