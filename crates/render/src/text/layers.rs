//! Lays a level's layers out one by one, and sets them side by side as far as the terminal allows.

use mazekit_grid::{CellGrid, Grid, Layout, Maze, Move, Pos, TileGrid};
use mazekit_level::Level;

use super::screen::Screen;
use super::{Terminal, TextInput};

/// The columns between two layers.
const GAP: usize = 3;
/// A layer's heading, and the empty line that parts it from the layer above.
const LINES_ABOVE: usize = 2;

/// Each screen holds a row of layers. `whole` is the input for the stacked maze.
pub(super) fn lay_out(level: &Level, whole: &TextInput) -> Vec<Screen> {
    let (count, most_columns) = (level.layers(), whole.terminal.columns);
    let lines = whole.terminal.lines.map(|lines| (lines / count).saturating_sub(LINES_ABOVE));
    let terminal = Terminal { lines, ..whole.terminal };
    let heading = |layer: usize| {
        let words = format!("Layer {layer}");
        let text =
            if most_columns.is_none_or(|most| words.len() <= most) { words } else { layer.to_string() };
        String::from_iter(text.chars().take(most_columns.unwrap_or(usize::MAX)))
    };
    let screens = Vec::from_iter((0..count).filter_map(|layer| {
        let (maze, first_row) = (&walls_of(level, layer)?, layer * level.rows());
        Some((heading(layer), TextInput { maze, first_row, terminal, ..*whole }.lay_out()))
    }));
    let width =
        screens.iter().map(|(heading, screen)| heading.len().max(screen.columns())).max().unwrap_or(0);
    // A pipe has no width, and its reader may have little, so there the layers go one under another.
    let across = most_columns.map_or(1, |most| most.saturating_add(GAP) / (width + GAP)).max(1);
    screens.chunks(across).map(|row| Screen::side_by_side(row, width + GAP)).collect()
}

/// One layer as a maze with no goal, and so with no gaps in its outer wall.
fn walls_of(level: &Level, layer: usize) -> Option<Maze> {
    let (grid, layout) = (level.stacked().grid(), Layout::square(level.rows(), level.cols()).ok()?);
    let stacked = |pos: Pos| Pos::new(layer * level.rows() + pos.row, pos.col);
    let mut maze = match grid {
        Grid::Tiles(_) => Maze::new(
            TileGrid::from_fn(layout.rows(), layout.cols(), |pos| !grid.is_floor(stacked(pos))).ok()?,
        ),
        Grid::Cells(_) => {
            let mut cells = CellGrid::walled(layout);
            for pos in layout.positions() {
                for side in [Move::Up, Move::Left] {
                    if layout.neighbour(pos, side).is_some() && grid.step(stacked(pos), side).is_some() {
                        cells.set_wall(pos, side, false);
                    }
                }
                if !grid.is_floor(stacked(pos)) {
                    cells.remove(pos);
                }
            }
            Maze::new(cells)
        }
    };
    maze.set_ends(&[Pos::default()], &[]).ok()?;
    Some(maze)
}
