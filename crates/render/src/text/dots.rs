//! Any maze at any size in Braille patterns, which have two by four square dots a character.

use kurbo::{Point, Size};
use mazekit_grid::{Grid, Route};

use super::screen::{At, DOT, Screen, Trace};
use super::{MOST_CHARACTERS, Subject};
use crate::scene::{Canvas, Geometry, Ink, Leg, Path, Scene, ThinWalls, WHOLE, route, scale};
use crate::{Drawing, Palette};

/// Dots a cell, when there is room.
const ROOMY: f64 = 10.0;
/// From this many dots a cell, a corridor has whole characters free for the route.
const WIDE: f64 = 6.0;

pub(super) fn any(subject: &Subject) -> Screen {
    let (maze, geometry) = (subject.maze, fit(subject));
    let (lines, columns) = characters(&geometry);
    let mut dots = Dots { screen: Screen::new(lines, columns), size: geometry.size };
    dots.screen.is_shrunk = geometry.scale < scale::least(maze).into();
    // The walls of a shrunk cell maze are only a texture, which would hide the route.
    let is_outline = dots.screen.is_shrunk && maze.grid().as_cells().is_some() && subject.route.is_some();
    let (walls, place_at) = (ThinWalls::new(maze), |point| {
        Some(geometry.locate(point)).filter(|&(_, inside)| inside).map(|(pos, _)| pos)
    });
    let is_floor = |point| place_at(point).is_some_and(|pos| maze.grid().is_floor(pos));
    match maze.grid() {
        Grid::Tiles(tiles) => dots.sample(|point| place_at(point).is_some_and(|pos| !tiles.is_floor(pos))),
        _ if is_outline => dots.sample(|point| {
            is_floor(point)
                && [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)]
                    .into_iter()
                    .any(|step| !is_floor(point + step))
        }),
        _ if dots.screen.is_shrunk => {
            dots.sample(|point| place_at(point).is_some_and(|pos| walls.of(pos).count() > 1))
        }
        _ => Scene::new(&Drawing::new(maze), geometry, Palette::TERMINAL).paint_walls(&WHOLE, &mut dots),
    }
    for (line, column) in (0..lines).flat_map(|line| (0..columns).map(move |column| (line, column))) {
        let middle = Point::new(2.0 * column as f64 + 1.0, 4.0 * line as f64 + 2.0);
        dots.screen[(line, column)].steps = place_at(middle).and_then(|pos| subject.steps(pos));
    }
    match subject.route {
        Some(route) if geometry.scale >= WIDE => dots.trace_between_walls(subject, route, &geometry),
        Some(route) => dots.trace_over_walls(route, &geometry, is_outline),
        None => {}
    }
    dots.screen.mark_ends(maze, |pos| character(geometry.centre(pos), dots.size));
    dots.screen
}

/// The largest geometry that the terminal holds, or one of a single character.
fn fit(subject: &Subject) -> Geometry {
    let (maze, terminal) = (subject.maze, subject.terminal);
    let (wall, roomy) = if maze.grid().as_tiles().is_some() { (0.0, 1.0) } else { (1.0, ROOMY) };
    let side = |characters: Option<usize>, dots: f64| {
        characters.unwrap_or(MOST_CHARACTERS).max(1) as f64 * dots - wall
    };
    let mut scale =
        scale::filling(maze, Size::new(side(terminal.columns, 2.0), side(terminal.lines, 4.0))).min(roomy);
    loop {
        let geometry =
            Geometry::new(maze.layout(), if scale < 2.0 { scale } else { scale.floor() }, wall, 0.0);
        let (lines, columns) = characters(&geometry);
        if terminal.holds(lines, columns) || (lines, columns) == (1, 1) {
            return geometry;
        }
        scale *= 0.98;
    }
}

fn characters(geometry: &Geometry) -> At {
    ((geometry.size.height as usize).div_ceil(4), (geometry.size.width as usize).div_ceil(2))
}

/// The dot at a point, or the nearest one in the picture.
fn dot(point: Point, size: Size) -> (usize, usize) {
    (point.y.min(size.height - 1.0) as usize, point.x.min(size.width - 1.0) as usize)
}

fn character(point: Point, size: Size) -> At {
    let (y, x) = dot(point, size);
    (y / 4, x / 2)
}

struct Dots {
    screen: Screen,
    size: Size,
}

impl Dots {
    /// A pattern with one more dot.
    fn with_dot(&self, pattern: Option<char>, point: Point) -> Option<char> {
        const BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
        let (y, x) = dot(point, self.size);
        char::from_u32(u32::from(pattern.unwrap_or('\u{2800}')) | BITS[y % 4][x % 2])
    }

    fn set(&mut self, point: Point) {
        let at = character(point, self.size);
        self.screen[at].wall = self.with_dot(self.screen[at].wall, point);
    }

    fn sample(&mut self, is_wall: impl Fn(Point) -> bool) {
        let Size { width, height } = self.size;
        let middle = |nth: u32| f64::from(nth) + 0.5;
        let points =
            (0..height as u32).flat_map(|y| (0..width as u32).map(move |x| Point::new(middle(x), middle(y))));
        points.filter(|&point| is_wall(point)).for_each(|point| self.set(point));
    }

    /// The route where corridors are wide: along their middle, giving way to the walls beside it.
    fn trace_between_walls(&mut self, subject: &Subject, route: &Route, geometry: &Geometry) {
        for point in route::line(subject.maze, route, geometry).legs().iter().flat_map(|&leg| along(leg)) {
            let steps = subject.steps(geometry.locate(point).0).unwrap_or(0);
            let spot = &mut self.screen[character(point, self.size)];
            if spot.wall.is_none() {
                spot.route = Some(Trace { glyph: Some(DOT), plain: DOT, steps });
            }
        }
    }

    /// The route in place of the walls. Among them, it needs colour or bolder dots to be told apart.
    fn trace_over_walls(&mut self, route: &Route, geometry: &Geometry, is_alone: bool) {
        let centres = route.positions().map(|pos| geometry.centre(pos));
        for (steps, (from, to)) in (1..).zip(centres.clone().zip(centres.skip(1))) {
            for point in along(Leg::Line(from, to)) {
                let at = character(point, self.size);
                let pattern = self.with_dot(self.screen[at].route.and_then(|trace| trace.glyph), point);
                let plain = pattern.filter(|_| is_alone).unwrap_or(DOT);
                self.screen[at].route = Some(Trace { glyph: pattern, plain, steps });
            }
        }
    }
}

/// Points at most a dot apart.
fn along(leg: Leg) -> impl Iterator<Item = Point> {
    let pieces = leg.length().ceil() as u32;
    (0..=pieces).map(move |piece| leg.at(f64::from(piece) / f64::from(pieces)))
}

impl Canvas for Dots {
    fn draw(&mut self, path: &Path, _: Ink) {
        path.legs().iter().flat_map(|&leg| along(leg)).for_each(|point| self.set(point));
    }
}
