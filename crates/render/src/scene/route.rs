//! A route as one line along the middle of the corridors.

use kurbo::Point;
use mazekit_grid::{Maze, Move, Pos, Route, Shape};

use super::geometry::Geometry;
use super::path::{Leg, Path};

pub(crate) fn line(maze: &Maze, route: &Route, geometry: &Geometry) -> Path {
    let [way_in, way_out] = maze.gaps();
    let tail = |gap: Option<(Pos, Move)>, end: Pos| {
        let (_, side) = gap.filter(|&(cell, _)| cell == end)?;
        let (centre, door) = (geometry.centre(end), geometry.side(end, side).at(0.5));
        Some(door + (door - centre).normalize() * 0.3 * geometry.scale)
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

/// The centres of a row of triangles zigzag, but the doors between them are in line.
fn through_doors(route: &Route, geometry: &Geometry) -> impl Iterator<Item = Point> {
    let doors = route.positions().zip(route.moves()).map(|(pos, &step)| geometry.side(pos, step).at(0.5));
    [geometry.centre(route.start())].into_iter().chain(doors).chain([geometry.centre(route.goal())])
}

/// Arcs along the rings, and spokes through the middle of each door between two rings.
fn round_the_rings(route: &Route, geometry: &Geometry, path: &mut Path) {
    let middle = |pos| geometry.angle(pos, 0.5);
    // Where the route came into this ring, and its net turns past 12 o'clock since.
    let (mut entry, mut laps) = (middle(route.start()), 0.0);
    for ((pos, next), &step) in route.positions().zip(route.positions().skip(1)).zip(route.moves()) {
        match step {
            Move::Clockwise => laps += f64::from(next.col < pos.col),
            Move::Anticlockwise => laps -= f64::from(next.col > pos.col),
            _ => {
                let door = middle(pos.max(next));
                let along =
                    geometry.arc(geometry.lane_radius(pos.row), entry, door + laps * std::f64::consts::TAU);
                path.push(along);
                path.push(Leg::Line(
                    along.end(),
                    geometry.arc(geometry.lane_radius(next.row), door, door).start(),
                ));
                (entry, laps) = (door, 0.0);
            }
        }
    }
    let goal = route.goal();
    path.push(geometry.arc(
        geometry.lane_radius(goal.row),
        entry,
        middle(goal) + laps * std::f64::consts::TAU,
    ));
}
