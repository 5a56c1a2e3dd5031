//! Lays any maze out at any size in Braille patterns.
//!
//! A Braille character is a grid of dots, two wide and four high, so the terminal becomes a small
//! bitmap whose pixels are about square. Where there is room, the scene's walls are drawn on it. A
//! maze that is too large is shrunk: each dot then shows whichever place lies under its middle.

use kurbo::{Point, Size};
use mazekit_grid::{Grid, Route};

use super::screen::{DOT, RouteMark, Screen, ScreenPos};
use super::symbols::PlaceRoom;
use super::{MOST_CHARACTERS, TextInput};
use crate::scene::{Canvas, Geometry, Path, PathStyle, Scene, Segment, ThinWalls, WHOLE, route, scale};
use crate::{Drawing, Palette};

/// The dots from one cell to the next when there is plenty of room.
const LARGEST_SCALE: f64 = 10.0;
/// From this scale on, a corridor has whole characters free for the route.
const WIDE_SCALE: f64 = 6.0;

pub(super) fn lay_out(input: &TextInput) -> Screen {
    let (maze, geometry, routes) = (input.maze, fit(input), input.routes());
    let (lines, columns) = size_in_characters(&geometry);
    let mut dots = Dots { screen: Screen::new(lines, columns), size: geometry.size };
    dots.screen.is_shrunk = geometry.scale < scale::least(maze.into()).into();
    // The walls of a shrunk cell maze are only a texture, which would hide the route. So with a route,
    // only the maze's outline is drawn.
    let is_outline = dots.screen.is_shrunk && maze.grid().as_cells().is_some() && !routes.is_empty();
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
        dots.screen[(line, column)].timing = place_at(middle).and_then(|pos| input.timing(pos));
    }
    for route in &routes {
        if geometry.scale >= WIDE_SCALE {
            dots.draw_route_between_walls(input, route, &geometry);
        } else {
            dots.draw_route_over_walls(route, &geometry, is_outline);
        }
    }
    let room = if geometry.scale >= WIDE_SCALE { PlaceRoom::Single } else { PlaceRoom::Shared };
    input.mark(&mut dots.screen, room, |pos| character_at(geometry.centre(pos), dots.size));
    dots.screen
}

/// The largest geometry that the terminal holds, or one of a single character.
fn fit(input: &TextInput) -> Geometry {
    let (maze, terminal) = (input.maze, input.terminal);
    let (wall, largest) = if maze.grid().as_tiles().is_some() { (0.0, 1.0) } else { (1.0, LARGEST_SCALE) };
    let side = |characters: Option<usize>, dots: f64| {
        characters.unwrap_or(MOST_CHARACTERS).max(1) as f64 * dots - wall
    };
    let mut scale =
        scale::filling(maze.into(), Size::new(side(terminal.columns, 2.0), side(terminal.lines, 4.0)))
            .min(largest);
    loop {
        let geometry =
            Geometry::new(maze.layout(), if scale < 2.0 { scale } else { scale.floor() }, wall, 0.0);
        let (lines, columns) = size_in_characters(&geometry);
        if input.holds(lines, columns) || (lines, columns) == (1, 1) {
            return geometry;
        }
        // Rounding made it slightly too large, so a slightly smaller scale is tried.
        scale *= 0.98;
    }
}

/// The lines and columns that a geometry takes.
fn size_in_characters(geometry: &Geometry) -> (usize, usize) {
    ((geometry.size.height as usize).div_ceil(4), (geometry.size.width as usize).div_ceil(2))
}

/// The dot at a point, or the nearest one in the picture.
fn dot(point: Point, size: Size) -> (usize, usize) {
    (point.y.min(size.height - 1.0) as usize, point.x.min(size.width - 1.0) as usize)
}

fn character_at(point: Point, size: Size) -> ScreenPos {
    let (y, x) = dot(point, size);
    (y / 4, x / 2)
}

/// A screen that is drawn on dot by dot.
struct Dots {
    screen: Screen,
    /// The size in dots.
    size: Size,
}

impl Dots {
    /// A pattern with one more dot.
    fn with_dot(&self, pattern: Option<char>, point: Point) -> Option<char> {
        /// The bit that Unicode gives each dot, by row and column. They are added to U+2800, which is blank.
        const BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
        let (y, x) = dot(point, self.size);
        char::from_u32(u32::from(pattern.unwrap_or('\u{2800}')) | BITS[y % 4][x % 2])
    }

    fn set(&mut self, point: Point) {
        let at = character_at(point, self.size);
        self.screen[at].wall = self.with_dot(self.screen[at].wall, point);
    }

    /// Sets every dot whose middle is wall.
    fn sample(&mut self, is_wall: impl Fn(Point) -> bool) {
        let Size { width, height } = self.size;
        let middle = |nth: u32| f64::from(nth) + 0.5;
        let points =
            (0..height as u32).flat_map(|y| (0..width as u32).map(move |x| Point::new(middle(x), middle(y))));
        points.filter(|&point| is_wall(point)).for_each(|point| self.set(point));
    }

    /// Draws the route along the middle of wide corridors, in the characters that hold no wall.
    fn draw_route_between_walls(&mut self, input: &TextInput, route: &Route, geometry: &Geometry) {
        for point in
            route::line(input.maze, route, geometry).segments().iter().flat_map(|&segment| along(segment))
        {
            let steps = input.timing(geometry.locate(point).0).map_or(0, |timing| timing.steps);
            let character = &mut self.screen[character_at(point, self.size)];
            if character.wall.is_none() {
                character.route = Some(RouteMark { glyph: Some(DOT), plain: DOT, steps });
            }
        }
    }

    /// Draws the route in narrow corridors, where it replaces the walls of the characters that it crosses.
    /// Without colour its dots would look like walls, so it is then drawn in bullets, unless it
    /// `is_alone` inside an outline.
    fn draw_route_over_walls(&mut self, route: &Route, geometry: &Geometry, is_alone: bool) {
        let centres = route.positions().map(|pos| geometry.centre(pos));
        for (steps, (from, to)) in (1..).zip(centres.clone().zip(centres.skip(1))) {
            for point in along(Segment::Line(from, to)) {
                let at = character_at(point, self.size);
                let pattern = self.with_dot(self.screen[at].route.and_then(|mark| mark.glyph), point);
                let plain = pattern.filter(|_| is_alone).unwrap_or(DOT);
                self.screen[at].route = Some(RouteMark { glyph: pattern, plain, steps });
            }
        }
    }
}

/// Points at most a dot apart.
fn along(segment: Segment) -> impl Iterator<Item = Point> {
    let pieces = segment.length().ceil() as u32;
    (0..=pieces).map(move |piece| segment.at(f64::from(piece) / f64::from(pieces)))
}

impl Canvas for Dots {
    fn draw(&mut self, path: &Path, _: PathStyle) {
        path.segments().iter().flat_map(|&segment| along(segment)).for_each(|point| self.set(point));
    }
}
