//! Walls for a route from the top left corner to the bottom right.

use mazekit_generator::{Algorithm, Generator};
use mazekit_grid::{Maze, Move, Pos, TileGrid};

use super::decoy;
use super::maker::Maker;
use crate::problem::Routes;

/// About how many tiles a search for a special maze may look at.
const SEARCHED_TILES: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pattern {
    Open,
    /// Open, but for a few walls that make tie-breaks differ in more than their first move.
    Ties,
    Snake,
    SnakeOfColumns,
    Winding,
    Decoy,
    Tree,
    Loops,
    Scattered,
    SealedGoal,
    Split,
    WalledStart,
    WalledGoal,
    /// One of the others, at random.
    Mixed,
}

impl Pattern {
    /// Whether the maze serves its purpose with any two ends.
    pub(super) fn takes_any_ends(self) -> bool {
        matches!(self, Self::Tree | Self::Loops | Self::Scattered | Self::Mixed)
    }
}

impl Maker<'_> {
    pub(super) fn walls(&mut self, pattern: Pattern, rows: usize, cols: usize) -> Option<TileGrid> {
        let goal = Pos::new(rows - 1, cols - 1);
        let drawn = |is_wall: &dyn Fn(Pos) -> bool| TileGrid::from_fn(rows, cols, is_wall).ok();
        let tiles = Generator::tiles(rows, cols);
        let candidates = 0..(SEARCHED_TILES / (rows * cols)).clamp(1, 200);
        match pattern {
            Pattern::Open => drawn(&|_| false),
            Pattern::Snake => drawn(&|pos| parts_lanes(pos.row, pos.col, goal.row, goal.col)),
            Pattern::SnakeOfColumns => drawn(&|pos| parts_lanes(pos.col, pos.row, goal.col, goal.row)),
            Pattern::SealedGoal => {
                (rows + cols > 3).then(|| drawn(&|pos| pos.row + pos.col + 3 == rows + cols))?
            }
            Pattern::Split => (cols > 2).then(|| drawn(&|pos| pos.col == cols / 2))?,
            Pattern::WalledStart => drawn(&|pos| pos == Pos::default()),
            Pattern::WalledGoal => drawn(&|pos| pos == goal),
            Pattern::Tree => self.generated(tiles),
            Pattern::Loops => self.generated(tiles.algorithm(Algorithm::Kruskal).braid(0.6)),
            Pattern::Ties => self.generated(tiles.algorithm(Algorithm::Scatter).density(0.15)),
            Pattern::Scattered => {
                let density = (10 + self.below(30)) as f64 / 100.0;
                self.generated(tiles.algorithm(Algorithm::Scatter).density(density))
            }
            Pattern::Winding => {
                candidates.filter_map(|_| self.generated(tiles.clone())).find(goes_up_and_left)
            }
            Pattern::Decoy => {
                let kinds = [Pattern::Loops, Pattern::Scattered];
                let made = candidates.filter_map(|nth| {
                    let walls = self.walls(kinds[nth % 2], rows, cols)?;
                    Some(self.problem.without_ties(Maze::new(walls)))
                });
                let scored = made.map(|maze| (decoy::orders_misled(&maze), maze));
                let (misled, best) = scored.max_by_key(|&(misled, _)| misled)?;
                best.grid().as_tiles().filter(|_| misled > 0).cloned()
            }
            Pattern::Mixed => match (self.problem.promises.route, self.below(8)) {
                (Routes::OnlyOne, _) | (_, 0 | 1) => self.walls(Pattern::Tree, rows, cols),
                (Routes::Maybe, 2 | 3) if rows + cols > 3 => {
                    self.generated(tiles.algorithm(Algorithm::Scatter).density(0.35).solvable(false))
                }
                (_, 4 | 5) => self.walls(Pattern::Loops, rows, cols),
                _ => self.walls(Pattern::Scattered, rows, cols),
            },
        }
    }

    fn generated(&mut self, generator: Generator) -> Option<TileGrid> {
        generator.seed(self.draw()).generate(0).ok()?.grid().as_tiles().cloned()
    }
}

/// A snake's walls: every other line, with a gap at alternate ends. A last wall opens at the goal.
fn parts_lanes(line: usize, along: usize, last_line: usize, last_along: usize) -> bool {
    let gap = if line % 4 == 1 || line == last_line { last_along } else { 0 };
    line % 2 == 1 && along != gap
}

fn goes_up_and_left(walls: &TileGrid) -> bool {
    let route = mazekit_solver::solve(&Maze::new(walls.clone()));
    route.is_ok_and(|route| [Move::Up, Move::Left].iter().all(|step| route.moves().contains(step)))
}
