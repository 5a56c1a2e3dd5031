//! Any maze at any size in Braille patterns, which have two by four square dots a character.

use kurbo::{Point, Size};
use mazekit_grid::{Grid, Maze, Pos};

use super::screen::{At, Screen, Trace};
use super::{MOST_CHARACTERS, Subject};
use crate::scene::{Canvas, Geometry, Ink, Path, Scene, ThinWalls, WHOLE, scale};
use crate::{Drawing, Palette};

/// Dots a cell, when there is room.
const ROOMY: f64 = 8.0;

pub(super) fn any(subject: &Subject) -> Screen {
    let (maze, geometry) = (subject.maze, fit(subject));
    let (lines, columns) = characters(&geometry);
    let mut dots = Dots { screen: Screen::new(lines, columns), size: geometry.size };
    dots.screen.is_shrunk = geometry.scale < scale::least(maze).into();
    if dots.screen.is_shrunk || maze.grid().as_tiles().is_some() {
        dots.sample(maze, &geometry);
    } else {
        Scene::new(&Drawing::new(maze), geometry, Palette::TERMINAL).paint_walls(&WHOLE, &mut dots);
    }

    let Dots { mut screen, size } = dots;
    for (line, column) in (0..lines).flat_map(|line| (0..columns).map(move |column| (line, column))) {
        let (pos, inside) = geometry.locate(Point::new(2.0 * column as f64 + 1.0, 4.0 * line as f64 + 2.0));
        screen[(line, column)].steps = subject.steps(pos).filter(|_| inside);
    }
    if let Some(route) = subject.route {
        // Where corridors are wide enough, the route gives way to the walls beside it.
        let spares_walls = geometry.scale >= 6.0;
        let centres = route.positions().map(|pos| geometry.centre(pos));
        for (steps, (from, to)) in (1..).zip(centres.clone().zip(centres.skip(1))) {
            let pieces = (from.distance(to) / 2.0).ceil() as u32;
            for piece in 1..=pieces {
                let spot = &mut screen[character(from.lerp(to, f64::from(piece) / f64::from(pieces)), size)];
                if !(spares_walls && spot.wall.is_some()) {
                    spot.route = Trace::dot(steps);
                }
            }
        }
    }
    screen.mark_ends(maze, |pos| character(geometry.centre(pos), size));
    screen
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
    fn set(&mut self, point: Point) {
        const BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
        let (y, x) = dot(point, self.size);
        let wall = &mut self.screen[(y / 4, x / 2)].wall;
        *wall = char::from_u32(u32::from(wall.unwrap_or('\u{2800}')) | BITS[y % 4][x % 2]);
    }

    /// Sets each dot that falls on a wall tile, or on a cell that is more wall than not.
    fn sample(&mut self, maze: &Maze, geometry: &Geometry) {
        let walls = ThinWalls::new(maze);
        let is_wall = |pos: Pos| match maze.grid() {
            Grid::Tiles(tiles) => !tiles.is_floor(pos),
            Grid::Cells(_) => walls.of(pos).count() > 1,
        };
        for y in 0..self.size.height as u32 {
            for x in 0..self.size.width as u32 {
                let point = Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
                if matches!(geometry.locate(point), (pos, true) if is_wall(pos)) {
                    self.set(point);
                }
            }
        }
    }
}

impl Canvas for Dots {
    fn draw(&mut self, path: &Path, _: Ink) {
        for leg in path.legs() {
            let pieces = leg.length().ceil() as u32;
            (0..=pieces).for_each(|piece| self.set(leg.at(f64::from(piece) / f64::from(pieces))));
        }
    }
}
