//! Seeded mazes with their ends, and where their places and walls lie in the maze's own coordinates.

use std::f32::consts::TAU;

use mazekit_generator::{Algorithm, Generator};
use mazekit_grid::{Grid, Layout, Maze, Pos, Shape, TileGrid};
use rand::RngExt;

use crate::view::{Point, along, distance, mix};
use crate::{Random, pick};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ends {
    Openings,
    Inside,
    Corners,
}

#[derive(Clone, Debug)]
pub(crate) struct DrawnMaze {
    pub(crate) maze: Maze,
    /// The same maze in cells, if it is a perfect maze of tiles.
    pub(crate) cells: Option<Maze>,
    /// The start and the goal: the middle of a place, or of an opening between cells.
    pub(crate) ends: [Point; 2],
    /// For each end at an opening, the point one place further out than the middle of the end's place.
    pub(crate) outside: [Option<Point>; 2],
}

/// An end's place, and the `(x, y)` step that leads out through its opening, or zero.
type SquareEnd = (Pos, (isize, isize));

fn square_ends(random: &mut Random, rows: usize, cols: usize, ends: Ends) -> [SquareEnd; 2] {
    let [row, other_row, col, other_col] = [rows, rows, cols, cols].map(|len| random.random_range(0..len));
    let (bottom, right) = (rows - 1, cols - 1);
    let chosen = match (ends, random.random_bool(0.5)) {
        (Ends::Corners, _) => [((0, 0), (0, 0)), ((bottom, right), (0, 0))],
        (Ends::Openings, true) => [((0, col), (0, -1)), ((bottom, other_col), (0, 1))],
        (Ends::Openings, false) => [((row, 0), (-1, 0)), ((other_row, right), (1, 0))],
        (Ends::Inside, true) => [((row / 3, col), (0, 0)), ((bottom - other_row / 3, other_col), (0, 0))],
        (Ends::Inside, false) => [((row, right - col / 3), (0, 0)), ((other_row, other_col / 3), (0, 0))],
    };
    chosen.map(|(place, step)| (place.into(), step))
}

fn carve(random: &mut Random, layout: Layout, braid: f64, [start, goal]: [Pos; 2]) -> Maze {
    let algorithm = pick(random, &[Algorithm::Backtracker, Algorithm::Kruskal, Algorithm::Wilson]);
    let generator = Generator::cells(layout).algorithm(algorithm).braid(braid).seed(random.random());
    let maze = generator.generate(0).expect("these algorithms fit every shape");
    maze.with_ends(start, goal).expect("the ends are cells")
}

impl DrawnMaze {
    fn on_squares(maze: Maze, ends: [SquareEnd; 2]) -> Self {
        let beyond = |(place, (x, y)): SquareEnd, by: f32| {
            (place.col as f32 + 0.5 + by * x as f32, place.row as f32 + 0.5 + by * y as f32)
        };
        let to_opening = if maze.grid().as_tiles().is_some() { 0.0 } else { 0.5 };
        let outside = ends.map(|end| (end.1 != (0, 0)).then(|| beyond(end, 1.0)));
        Self { maze, cells: None, ends: ends.map(|end| beyond(end, to_opening)), outside }
    }

    pub(crate) fn square(random: &mut Random, (rows, cols): (usize, usize), braid: f64, ends: Ends) -> Self {
        let ends = square_ends(random, rows, cols, ends);
        let layout = Layout::square(rows, cols).expect("sides are small");
        Self::on_squares(carve(random, layout, braid, ends.map(|end| end.0)), ends)
    }

    /// A perfect or a scattered maze of about this many tiles. `border` is 1 for an outer wall, or 0.
    pub(crate) fn tiles(random: &mut Random, size: (usize, usize), border: usize, ends: Ends) -> Self {
        let stride = pick(random, &[1, 2]);
        let (rows, cols) = (size.0 / stride, size.1 / stride);
        let ends = square_ends(random, rows, cols, ends);
        let layout = Layout::square(rows, cols).expect("sides are small");
        let cells = (stride == 2).then(|| carve(random, layout, 0.0, ends.map(|end| end.0)));
        let tile = |index: usize, step: isize| (index * stride + border).strict_add_signed(step);
        let ends = ends.map(|(place, (x, y))| (Pos::new(tile(place.row, y), tile(place.col, x)), (x, y)));
        let (bottom, right) = (tile(rows - 1, 0), tile(cols - 1, 0));
        loop {
            let density = random.random_range(0.2..0.35);
            let mut is_inner_wall = |row: usize, col: usize| match &cells {
                None => random.random_bool(density),
                Some(_) if row % 2 == col % 2 => row % 2 == 1,
                Some(cells) => {
                    let after = Pos::new(row.div_ceil(2), col.div_ceil(2));
                    !is_passage(cells.grid(), Pos::new(row / 2, col / 2), after)
                }
            };
            let is_wall = |pos: Pos| {
                let is_inner = (border..=bottom).contains(&pos.row) && (border..=right).contains(&pos.col);
                ends.iter().all(|end| end.0 != pos)
                    && (!is_inner || is_inner_wall(pos.row - border, pos.col - border))
            };
            let grid = TileGrid::from_fn(bottom + 1 + border, right + 1 + border, is_wall);
            let maze = Maze::new(grid.expect("sides are small")).with_ends(ends[0].0, ends[1].0);
            let maze = maze.expect("the ends are tiles");
            if mazekit_solver::solve(&maze).is_ok() {
                return Self { cells, ..Self::on_squares(maze, ends) };
            }
        }
    }

    /// A round maze, from its outer ring to its centre.
    pub(crate) fn round(random: &mut Random, rings: usize, ends: Ends) -> Self {
        let layout = Layout::polar(rings).expect("rings are few");
        let start = Pos::new(rings - 1, random.random_range(0..layout.row_len(rings - 1)));
        let maze = carve(random, layout, 0.0, [start, Pos::new(0, 0)]);
        let beyond = |by: f32| on_ring(layout, start, 0.5 + by, 0.5);
        let is_open = ends == Ends::Openings;
        let ends = [beyond(if is_open { 0.5 } else { 0.0 }), (rings as f32, rings as f32)];
        Self { maze, cells: None, ends, outside: [is_open.then(|| beyond(1.0)), None] }
    }

    pub(crate) fn is_round(&self) -> bool {
        self.maze.layout().shape() == Shape::Polar
    }

    pub(crate) fn size(&self) -> Point {
        let (cols, rows) = (self.maze.layout().cols() as f32, self.maze.layout().rows() as f32);
        if self.is_round() { (2.0 * rows, 2.0 * rows) } else { (cols, rows) }
    }

    pub(crate) fn end_places(&self) -> [Pos; 2] {
        [self.maze.starts()[0], self.maze.goals()[0]]
    }

    pub(crate) fn middle(&self, place: Pos) -> Point {
        match self.is_round() {
            true if place.row == 0 => mix((0.0, 0.0), self.size(), 0.5),
            true => on_ring(self.maze.layout(), place, 0.5, 0.5),
            false => (place.col as f32 + 0.5, place.row as f32 + 0.5),
        }
    }

    /// The place that a point lies in. The ground just outside an opening counts as the place inside it.
    pub(crate) fn place_at(&self, point: Point) -> Option<Pos> {
        let layout = self.maze.layout();
        let (mut col, mut row) = point;
        if self.is_round() {
            let (x, y) = (point.0 - layout.rows() as f32, point.1 - layout.rows() as f32);
            row = x.hypot(y);
            let len = layout.row_len(row as usize) as f32;
            col = (y.atan2(x) / TAU + 1.0) * len % len;
        }
        let place = Pos::new(row as usize, col as usize);
        if row >= 0.0 && col >= 0.0 && layout.contains(place) {
            return Some(place);
        }
        let is_near = |outside: &Option<Point>| outside.is_some_and(|at| distance(at, point) < 0.72);
        self.outside.iter().position(is_near).map(|end| self.end_places()[end])
    }

    /// A shortest route from end to end, through the middles of its places.
    pub(crate) fn route(&self) -> Vec<Point> {
        let route = mazekit_solver::solve(&self.maze).expect("every puzzle has a route");
        let middles = route.positions().map(|place| self.middle(place));
        [self.ends[0]].into_iter().chain(middles).chain([self.ends[1]]).collect()
    }

    /// The middle lines of the walls between cells, as straight pieces.
    pub(crate) fn walls(&self) -> Vec<[Point; 2]> {
        let layout = self.maze.layout();
        let mut walls = Vec::new();
        for place in layout.positions().skip(usize::from(self.is_round())) {
            let at = |(across, down): Point| match self.is_round() {
                true => on_ring(layout, place, down, across),
                false => (place.col as f32 + across, place.row as f32 + down),
            };
            let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)];
            for side in corners.windows(2) {
                // A cell may have two outer neighbours, so a side is looked at in short pieces.
                let points = Vec::from_iter(along(side[0], side[1], 0.125));
                for piece in points.windows(2) {
                    let just_past = mix((0.5, 0.5), mix(piece[0], piece[1], 0.5), 1.01);
                    let other = self.place_at(at(just_past));
                    let is_open = |other| other == place || is_passage(self.maze.grid(), place, other);
                    if !other.is_some_and(is_open) {
                        walls.push([at(piece[0]), at(piece[1])]);
                    }
                }
            }
        }
        walls
    }
}

pub(crate) fn is_passage(grid: &Grid, from: Pos, to: Pos) -> bool {
    grid.exits(from).any(|(_, next)| next == to)
}

/// A point in a cell of a round maze, by its shares of the way out and round.
fn on_ring(layout: Layout, place: Pos, out: f32, round: f32) -> Point {
    let (sin, cos) = (TAU * (place.col as f32 + round) / layout.row_len(place.row) as f32).sin_cos();
    let (centre, radius) = (layout.rows() as f32, place.row as f32 + out);
    (centre + radius * cos, centre + radius * sin)
}
