//! Square mazes in solid blocks.

use mazekit_grid::{Pos, Shape};

use super::Subject;
use super::lines::draw_route;
use super::screen::{DOT, Screen, Trace};
use crate::scene::needs_frame;

/// Lays out a maze of this size with `fill`, in a frame if it needs one, unless it does not fit.
fn fitted(subject: &Subject, lines: usize, columns: usize, fill: impl FnOnce(&mut Screen)) -> Option<Screen> {
    let frame = 2 * usize::from(needs_frame(subject.maze));
    let mut screen =
        subject.terminal.holds(lines + frame, columns + frame).then(|| Screen::new(lines, columns))?;
    fill(&mut screen);
    Some(if frame > 0 { screen.framed() } else { screen })
}

/// Two characters a tile, or three to make room for numbers.
pub(super) fn whole(subject: &Subject) -> Option<Screen> {
    let tiles = subject.maze.grid().as_tiles()?;
    let at_width = |width: usize| {
        fitted(subject, tiles.rows(), width * tiles.cols(), |screen| {
            let centre = |pos: Pos| (pos.row, width * pos.col + width - 2);
            for pos in tiles.layout().positions() {
                for column in width * pos.col..width * (pos.col + 1) {
                    screen[(pos.row, column)].wall = (!tiles.is_floor(pos)).then_some('█');
                    screen[(pos.row, column)].steps = subject.steps(pos);
                }
                if width == 3 {
                    screen.label(centre(pos), subject.steps(pos), subject.numbers);
                }
            }
            draw_route(screen, subject.route.iter().flat_map(|route| route.positions().map(centre).zip(0..)));
            if width == 3 {
                screen.put_route_behind_numbers();
            }
            screen.mark_ends(subject.maze, centre);
        })
    };
    subject.numbers.and_then(|_| at_width(3)).or_else(|| at_width(2))
}

/// Half a character a tile. Square cells are drawn as tiles, with a tile for each wall.
pub(super) fn halves(subject: &Subject) -> Option<Screen> {
    let layout = Some(subject.maze.layout()).filter(|layout| layout.shape() == Shape::Square)?;
    let spread = usize::from(subject.maze.grid().as_cells().is_some());
    let tile = |pos: Pos| Pos::new((pos.row << spread) + spread, (pos.col << spread) + spread);
    let size = tile(Pos::new(layout.rows(), layout.cols()));
    fitted(subject, size.row.div_ceil(2), size.col, |screen| {
        let Some(tiles) = subject.maze.to_walled_tiles() else { return };
        let is_wall = |row, col| row < size.row && !tiles.grid().is_floor(Pos::new(row, col));
        let place = |at: usize| at.saturating_sub(spread) >> spread;
        for Pos { row, col } in tiles.layout().positions() {
            let (spot, top) = (&mut screen[(row / 2, col)], row & !1);
            spot.wall = half_block(is_wall(top, col), is_wall(top + 1, col));
            if !is_wall(row, col) {
                spot.steps = subject.steps(Pos::new(place(row), place(col)));
            }
        }
        let stops = subject.route.iter().flat_map(|route| route.positions().map(tile));
        let mut before = None;
        for (steps, stop) in (0..).zip(stops) {
            let from = before.replace(stop).filter(|_| spread == 1).unwrap_or(stop);
            for tile in [Pos::new((from.row + stop.row) / 2, (from.col + stop.col) / 2), stop] {
                let (spot, is_top) = (&mut screen[(tile.row / 2, tile.col)], tile.row.is_multiple_of(2));
                let has =
                    |half| spot.route.is_some_and(|trace| [Some(half), Some('█')].contains(&trace.glyph));
                let glyph =
                    half_block(is_top || has('▀'), !is_top || has('▄')).filter(|_| spot.wall.is_none());
                spot.route = Some(Trace { glyph, plain: DOT, steps });
            }
        }
        screen.mark_ends(subject.maze, |pos| (tile(pos).row / 2, tile(pos).col));
    })
}

fn half_block(top: bool, bottom: bool) -> Option<char> {
    [None, Some('▀'), Some('▄'), Some('█')][usize::from(top) + 2 * usize::from(bottom)]
}
