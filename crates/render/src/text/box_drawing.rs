//! Lays square cells out in box-drawing characters, with four columns and two lines for each cell.
//!
//! A box-drawing character has up to four arms that reach from its middle to its edges. Lines are drawn
//! by adding arms to the characters on their way, so corners and junctions come out by themselves.

use mazekit_grid::{Move, Pos, Shape};
use mazekit_level::Axis;

use super::TextInput;
use super::screen::{DOT, Label, RouteMark, Screen, ScreenPos};
use super::symbols::PlaceRoom;
use crate::scene::ThinWalls;

// A set of arms has one bit for each.
const UP: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 4;
const RIGHT: usize = 8;

/// The glyph for each set of arms, in the thin lines of walls.
const LIGHT: [char; 16] = [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
/// The same in the thick lines of the route.
const HEAVY: [char; 16] = [' ', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];

/// Returns `None` unless the maze is made of square cells and fits the terminal in this style.
pub(super) fn cells(input: &TextInput) -> Option<Screen> {
    let (maze, layout) = (input.maze, input.maze.grid().as_cells()?.layout());
    let (lines, columns) = (2 * layout.rows() + 1, layout.cols().saturating_mul(4).saturating_add(1));
    if layout.shape() != Shape::Square || !input.holds(lines, columns) {
        return None;
    }
    let mut screen = Screen::new(lines, columns);
    let centre = |pos: Pos| (2 * pos.row + 1, 4 * pos.col + 2);

    let (walls, is_numbered) = (ThinWalls::new(maze), input.numbers.is_some());
    for pos in layout.positions() {
        walls.of(pos).for_each(|side| draw_wall(&mut screen, door(centre(pos), side), side));
        screen.label(centre(pos), input.timing(pos), input.numbers);
        // A passage takes the colour of the farther of its two cells, so the heat map has no gaps.
        for (side, next) in maze.grid().exits(pos) {
            let (line, column) = door(centre(pos), side);
            let reach = usize::from(matches!(side, Move::Up | Move::Down));
            for column in column - reach..=column + reach {
                screen[(line, column)].timing = input.timing(pos).max(input.timing(next));
                screen[(line, column)].label = if is_numbered { Label::Blank } else { Label::Shade };
            }
        }
    }

    input.marks.crossings.iter().for_each(|&(pos, on_top)| draw_rails(&mut screen, centre(pos), on_top));

    for route in input.routes() {
        let [way_in, way_out] = maze.gaps();
        let tail = |gap: Option<(Pos, Move)>, end: Pos, steps| {
            gap.filter(|&(cell, _)| cell == end).map(|(_, side)| (door(centre(end), side), steps))
        };
        let walk = (0..).zip(route.positions()).zip(route.moves().iter().map(Some).chain([None]));
        let stops = walk.flat_map(|((steps, pos), step)| {
            [Some((centre(pos), steps)), step.map(|&step| (door(centre(pos), step), steps + 1))]
        });
        let (first, last) =
            (tail(way_in, route.start(), 0), tail(way_out, route.goal(), route.steps() as u32));
        draw_route(&mut screen, [first].into_iter().chain(stops).chain([last]).flatten());
    }
    for &(pos, _) in &input.marks.crossings {
        let doors = layout.sides(pos).iter().map(|&side| door(centre(pos), side));
        doors.for_each(|at| screen[at].route = screen[at].route.filter(|_| screen[at].wall.is_none()));
    }
    if is_numbered {
        screen.put_route_behind_numbers();
    }
    input.mark(&mut screen, PlaceRoom::Pair, centre);
    Some(screen)
}

/// The middle of one side of a cell.
fn door((line, column): ScreenPos, side: Move) -> ScreenPos {
    match side {
        Move::Up => (line - 1, column),
        Move::Down => (line + 1, column),
        Move::Left => (line, column - 2),
        _ => (line, column + 2),
    }
}

fn draw_wall(screen: &mut Screen, (line, column): ScreenPos, side: Move) {
    let (from, to) = match side {
        Move::Up | Move::Down => ((line, column - 2), (line, column + 2)),
        _ => ((line - 1, column), (line + 1, column)),
    };
    for (at, arm) in arms(from, to) {
        screen[at].wall = Some(with_arm(&LIGHT, screen[at].wall, arm));
    }
}

/// Draws double lines along the upper passage of a crossing. The other passage runs under them.
fn draw_rails(screen: &mut Screen, (line, column): ScreenPos, on_top: Axis) {
    match on_top {
        Axis::Row => {
            let rails = [line - 1, line + 1]
                .into_iter()
                .flat_map(|line| [0, 1, 2].map(|nth| (line, column - 1 + nth)));
            rails.for_each(|at| screen[at].wall = Some('═'));
        }
        Axis::Column => {
            [column - 2, column + 2].into_iter().for_each(|column| screen[(line, column)].wall = Some('║'))
        }
    }
}

/// Draws heavy lines from stop to stop. Each stop has its steps from the start, and is level with or
/// straight above or below the last. Without colour the lines would look too much like walls, so
/// each stop is then a bullet instead.
pub(super) fn draw_route(screen: &mut Screen, stops: impl Iterator<Item = (ScreenPos, u32)>) {
    stops.reduce(|(from, before), (to, steps)| {
        for (at, arm) in arms(from.min(to), from.max(to)) {
            let old = screen[at].route;
            screen[at].route = Some(RouteMark {
                glyph: Some(with_arm(&HEAVY, old.and_then(|mark| mark.glyph), arm)),
                plain: if at == from || at == to { DOT } else { ' ' },
                steps: if at == from { before } else { steps },
            });
        }
        (to, steps)
    });
}

/// The arms that make up a line rightwards or downwards.
fn arms(from: ScreenPos, to: ScreenPos) -> impl Iterator<Item = (ScreenPos, usize)> {
    let down = (from.0..to.0).flat_map(move |line| [((line, from.1), DOWN), ((line + 1, from.1), UP)]);
    down.chain(
        (from.1..to.1).flat_map(move |column| [((from.0, column), RIGHT), ((from.0, column + 1), LEFT)]),
    )
}

fn with_arm(glyphs: &[char; 16], glyph: Option<char>, arm: usize) -> char {
    glyphs[glyphs.iter().position(|&known| Some(known) == glyph).unwrap_or(0) | arm]
}
