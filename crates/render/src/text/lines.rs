//! Square cells in box-drawing lines: four characters by two lines a cell.

use mazekit_grid::{Move, Pos, Shape};

use super::Subject;
use super::screen::{At, DOT, Label, Screen, Trace};
use crate::scene::ThinWalls;

/// The glyph for each set of arms, with a bit each for up, down, left and right from the lowest.
const LIGHT: [char; 16] = [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
const HEAVY: [char; 16] = [' ', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];

pub(super) fn cells(subject: &Subject) -> Option<Screen> {
    let (maze, layout) = (subject.maze, subject.maze.grid().as_cells()?.layout());
    let (lines, columns) = (2 * layout.rows() + 1, layout.cols().saturating_mul(4).saturating_add(1));
    if layout.shape() != Shape::Square || !subject.terminal.holds(lines, columns) {
        return None;
    }
    let mut screen = Screen::new(lines, columns);
    let centre = |pos: Pos| (2 * pos.row + 1, 4 * pos.col + 2);

    let (walls, is_numbered) = (ThinWalls::new(maze), subject.numbers.is_some());
    for pos in layout.positions() {
        walls.of(pos).for_each(|side| draw_wall(&mut screen, door(centre(pos), side), side));
        screen.label(centre(pos), subject.steps(pos), subject.numbers);
        for (side, next) in maze.grid().exits(pos) {
            let (line, column) = door(centre(pos), side);
            let reach = usize::from(matches!(side, Move::Up | Move::Down));
            for column in column - reach..=column + reach {
                screen[(line, column)].steps = subject.steps(pos).max(subject.steps(next));
                screen[(line, column)].label = if is_numbered { Label::Blank } else { Label::Shade };
            }
        }
    }

    if let Some(route) = subject.route {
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
    if is_numbered {
        screen.put_route_behind_numbers();
    }
    screen.mark_ends(maze, centre);
    Some(screen)
}

/// The middle of one side of a cell.
fn door((line, column): At, side: Move) -> At {
    match side {
        Move::Up => (line - 1, column),
        Move::Down => (line + 1, column),
        Move::Left => (line, column - 2),
        _ => (line, column + 2),
    }
}

fn draw_wall(screen: &mut Screen, (line, column): At, side: Move) {
    let (from, to) = match side {
        Move::Up | Move::Down => ((line, column - 2), (line, column + 2)),
        _ => ((line - 1, column), (line + 1, column)),
    };
    for (at, arm) in arms(from, to) {
        screen[at].wall = Some(with_arm(&LIGHT, screen[at].wall, arm));
    }
}

/// Joins stops that are in line with heavy lines. Without colour those look too much like walls, so
/// there each stop is a dot.
pub(super) fn draw_route(screen: &mut Screen, stops: impl Iterator<Item = (At, u32)>) {
    stops.reduce(|(from, before), (to, steps)| {
        for (at, arm) in arms(from.min(to), from.max(to)) {
            let old = screen[at].route;
            screen[at].route = Some(Trace {
                glyph: Some(with_arm(&HEAVY, old.and_then(|trace| trace.glyph), arm)),
                plain: if at == from || at == to { DOT } else { ' ' },
                steps: if at == from { before } else { steps },
            });
        }
        (to, steps)
    });
}

/// The arms that make up a line rightwards or downwards.
fn arms(from: At, to: At) -> impl Iterator<Item = (At, usize)> {
    let down = (from.0..to.0).flat_map(move |line| [((line, from.1), 2), ((line + 1, from.1), 1)]);
    down.chain((from.1..to.1).flat_map(move |column| [((from.0, column), 8), ((from.0, column + 1), 4)]))
}

fn with_arm(glyphs: &[char; 16], glyph: Option<char>, arm: usize) -> char {
    glyphs[glyphs.iter().position(|&known| Some(known) == glyph).unwrap_or(0) | arm]
}
