//! Turns a route into one line along the middle of the corridors.

use kurbo::Point;
use mazekit_grid::{Maze, Move, Pos, Route, Shape};

use super::geometry::Geometry;
use super::path::{Path, Segment};

/// How far the line reaches out through a gap in the outer wall, as a share of the scale.
const TAIL_LENGTH: f64 = 0.3;

/// The route's line, with sharp corners. Where an end has a gap in the outer wall, the line has a tail
/// that goes out through it.
pub(crate) fn line(maze: &Maze, route: &Route, geometry: &Geometry) -> Path {
    let [way_in, way_out] = maze.gaps();
    let tail = |gap: Option<(Pos, Move)>, end: Pos| {
        let (_, side) = gap.filter(|&(cell, _)| cell == end)?;
        let (centre, door) = (geometry.centre(end), geometry.side(end, side).at(0.5));
        Some(door + (door - centre).normalize() * TAIL_LENGTH * geometry.scale)
    };
    let mut path = Path::default();
    path.polyline(tail(way_in, route.start()).into_iter().chain([geometry.centre(route.start())]));
    match geometry.shape() {
        Shape::Polar => round_the_rings(route, geometry, &mut path),
        Shape::Triangle => path.polyline(through_doors(route, geometry)),
        _ => path.polyline(route.positions().map(|pos| geometry.centre(pos))),
    }
    path.polyline([geometry.centre(route.goal())].into_iter().chain(tail(way_out, route.goal())));
    path
}

/// The line through triangles. It joins the middles of the sides that it crosses, which are in line
/// along a row, whereas the triangles' centres zigzag.
fn through_doors(route: &Route, geometry: &Geometry) -> impl Iterator<Item = Point> {
    let doors = route.positions().zip(route.moves()).map(|(pos, &step)| geometry.side(pos, step).at(0.5));
    [geometry.centre(route.start())].into_iter().chain(doors).chain([geometry.centre(route.goal())])
}

/// Adds the line through a polar maze: arcs along the rings, and straight pieces between them.
fn round_the_rings(route: &Route, geometry: &Geometry, path: &mut Path) {
    let middle = |pos| geometry.angle(pos, 0.5);
    // `entry` is the angle at which the route came into this ring. `laps` counts its clockwise passes
    // of 12 o'clock since then, less its anticlockwise ones, so that the arc goes the right way round.
    let (mut entry, mut laps) = (middle(route.start()), 0.0);
    for ((pos, next), &step) in route.positions().zip(route.positions().skip(1)).zip(route.moves()) {
        match step {
            Move::Clockwise => laps += f64::from(next.col < pos.col),
            Move::Anticlockwise => laps -= f64::from(next.col > pos.col),
            _ => {
                // The outer cell is never the wider in angle, so the passage lies at its middle.
                let door = middle(pos.max(next));
                let along =
                    geometry.arc(geometry.middle_radius(pos.row), entry, door + laps * std::f64::consts::TAU);
                path.push(along);
                path.push(Segment::Line(
                    along.end(),
                    geometry.arc(geometry.middle_radius(next.row), door, door).start(),
                ));
                (entry, laps) = (door, 0.0);
            }
        }
    }
    let goal = route.goal();
    path.push(geometry.arc(
        geometry.middle_radius(goal.row),
        entry,
        middle(goal) + laps * std::f64::consts::TAU,
    ));
}
