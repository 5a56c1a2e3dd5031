//! Lays square mazes out in solid block characters, whole or halved.

use mazekit_grid::{Pos, Shape};

use super::TextInput;
use super::box_drawing::draw_route;
use super::screen::{DOT, RouteMark, Screen};
use super::symbols::PlaceRoom;

/// Lays out a maze of this size with `fill`, in a frame if it needs one, unless it does not fit.
fn fitted(input: &TextInput, lines: usize, columns: usize, fill: impl FnOnce(&mut Screen)) -> Option<Screen> {
    let frame = 2 * usize::from(input.has_frame);
    let mut screen = input.holds(lines + frame, columns + frame).then(|| Screen::new(lines, columns))?;
    fill(&mut screen);
    Some(if frame > 0 { screen.framed() } else { screen })
}

/// Gives each tile two characters, which make it about square, or three if it has a number to show.
pub(super) fn whole(input: &TextInput) -> Option<Screen> {
    let tiles = input.maze.grid().as_tiles()?;
    let at_width = |width: usize| {
        fitted(input, tiles.rows(), width * tiles.cols(), |screen| {
            let centre = |pos: Pos| (pos.row, width * pos.col + width - 2);
            for pos in tiles.layout().positions() {
                for column in width * pos.col..width * (pos.col + 1) {
                    screen[(pos.row, column)].wall = (!tiles.is_floor(pos)).then_some('█');
                    screen[(pos.row, column)].timing = input.timing(pos);
                }
                if width == 3 {
                    screen.label(centre(pos), input.timing(pos), input.numbers);
                }
            }
            input
                .routes()
                .iter()
                .for_each(|route| draw_route(screen, route.positions().map(centre).zip(0..)));
            if width == 3 {
                screen.put_route_behind_numbers();
            }
            input.mark(screen, PlaceRoom::Pair, centre);
        })
    };
    input.numbers.and_then(|_| at_width(3)).or_else(|| at_width(2))
}

/// Gives each tile the top or bottom half of a character. Square cells are first turned into tiles,
/// with a tile for each wall.
pub(super) fn halves(input: &TextInput) -> Option<Screen> {
    let layout = Some(input.maze.layout()).filter(|layout| layout.shape() == Shape::Square)?;
    // `spread` is 1 for cells, where cell `n` lies on tile `2n + 1`, and 0 for tiles, which stay put.
    let spread = usize::from(input.maze.grid().as_cells().is_some());
    let tile = |pos: Pos| Pos::new((pos.row << spread) + spread, (pos.col << spread) + spread);
    let size = tile(Pos::new(layout.rows(), layout.cols()));
    fitted(input, size.row.div_ceil(2), size.col, |screen| {
        let Some(tiles) = input.maze.to_walled_tiles() else { return };
        let is_wall = |row, col| row < size.row && !tiles.grid().is_floor(Pos::new(row, col));
        let place = |at: usize| at.saturating_sub(spread) >> spread;
        for Pos { row, col } in tiles.layout().positions() {
            let (character, top) = (&mut screen[(row / 2, col)], row & !1);
            character.wall = half_block(is_wall(top, col), is_wall(top + 1, col));
            if !is_wall(row, col) {
                character.timing = input.timing(Pos::new(place(row), place(col)));
            }
        }
        let (routes, mut before) = (input.routes(), None);
        for (steps, stop) in routes.iter().flat_map(|route| (0..).zip(route.positions().map(tile))) {
            // Between two cells, the route also covers the tile of the passage.
            let from = before.replace(stop).filter(|_| spread == 1 && steps > 0).unwrap_or(stop);
            for tile in [Pos::new((from.row + stop.row) / 2, (from.col + stop.col) / 2), stop] {
                let (character, is_top) = (&mut screen[(tile.row / 2, tile.col)], tile.row.is_multiple_of(2));
                let has =
                    |half| character.route.is_some_and(|mark| [Some(half), Some('█')].contains(&mark.glyph));
                // A character has only two colours. If half of it is wall, the route has no glyph of its
                // own and shows as the background.
                let glyph =
                    half_block(is_top || has('▀'), !is_top || has('▄')).filter(|_| character.wall.is_none());
                character.route = Some(RouteMark { glyph, plain: DOT, steps });
            }
        }
        input.mark(screen, PlaceRoom::Shared, |pos| (tile(pos).row / 2, tile(pos).col));
    })
}

fn half_block(top: bool, bottom: bool) -> Option<char> {
    [None, Some('▀'), Some('▄'), Some('█')][usize::from(top) + 2 * usize::from(bottom)]
}
