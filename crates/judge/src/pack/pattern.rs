//! The kinds of walls that tests are made of, each for a route from the top left to the bottom right.

use mazekit_generator::{Algorithm, Generator};
use mazekit_grid::{Maze, Move, Pos, TileGrid};

use super::builder::TestBuilder;
use super::depth_first;
use crate::problem::{Routes, Spacing};

/// About how many tiles a search for a special maze may look at.
const SEARCHED_TILES: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WallPattern {
    Open,
    /// Open, but for a few walls that make tie-breaks differ in more than their first move.
    Ties,
    Snake,
    SnakeOfColumns,
    /// A maze whose route has to go both up and left.
    Winding,
    /// Loops in which a depth-first search finds a route that is too long.
    Misleading,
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

impl WallPattern {
    /// Whether the maze serves its purpose with any two ends.
    pub(super) fn takes_any_ends(self) -> bool {
        matches!(self, Self::Tree | Self::Loops | Self::Scattered | Self::Mixed)
    }
}

impl TestBuilder<'_> {
    pub(super) fn walls(&mut self, pattern: WallPattern, rows: usize, cols: usize) -> Option<TileGrid> {
        let goal = Pos::new(rows - 1, cols - 1);
        let drawn = |is_wall: &dyn Fn(Pos) -> bool| TileGrid::from_fn(rows, cols, is_wall).ok();
        let tiles = Generator::tiles(rows, cols);
        let candidates = 0..(SEARCHED_TILES / (rows * cols)).clamp(1, 200);
        // A wall seals nothing unless it is thicker than a route may break.
        let thickness = 1 + self.problem.rules.breaks as usize;
        match pattern {
            _ if self.problem.input.spacing == Spacing::None => drawn(&|_| false),
            WallPattern::Open => drawn(&|_| false),
            WallPattern::Snake => drawn(&|pos| is_snake_wall(pos.row, pos.col, goal.row, goal.col)),
            WallPattern::SnakeOfColumns => drawn(&|pos| is_snake_wall(pos.col, pos.row, goal.col, goal.row)),
            WallPattern::SealedGoal => {
                let to_goal = |pos: Pos| goal.row - pos.row + goal.col - pos.col;
                (goal.row + goal.col > thickness)
                    .then(|| drawn(&|pos| (1..=thickness).contains(&to_goal(pos))))?
            }
            WallPattern::Split => (cols > 2 * thickness)
                .then(|| drawn(&|pos| (cols / 2..cols / 2 + thickness).contains(&pos.col)))?,
            WallPattern::WalledStart => drawn(&|pos| pos == Pos::default()),
            WallPattern::WalledGoal => drawn(&|pos| pos == goal),
            WallPattern::Tree => self.generated(tiles),
            WallPattern::Loops => self.generated(tiles.algorithm(Algorithm::Kruskal).braid(0.6)),
            WallPattern::Ties => self.generated(tiles.algorithm(Algorithm::Scatter).density(0.15)),
            WallPattern::Scattered => {
                let density = (10 + self.below(30)) as f64 / 100.0;
                self.generated(tiles.algorithm(Algorithm::Scatter).density(density))
            }
            WallPattern::Winding => {
                candidates.filter_map(|_| self.generated(tiles.clone())).find(goes_up_and_left)
            }
            WallPattern::Misleading => {
                let kinds = [WallPattern::Loops, WallPattern::Scattered];
                let made = candidates.filter_map(|nth| {
                    let walls = self.walls(kinds[nth % 2], rows, cols)?;
                    self.problem.without_rivals(Maze::new(walls).into()).as_maze().cloned()
                });
                let scored = made.map(|maze| (depth_first::orders_misled(&maze), maze));
                let (misled, best) = scored.max_by_key(|&(misled, _)| misled)?;
                best.grid().as_tiles().filter(|_| misled > 0).cloned()
            }
            WallPattern::Mixed => match (self.problem.promises.for_tests().route, self.below(8)) {
                (Routes::OnlyOne, _) | (_, 0 | 1) => self.walls(WallPattern::Tree, rows, cols),
                (Routes::Maybe, 2 | 3) if rows + cols > 3 => {
                    self.generated(tiles.algorithm(Algorithm::Scatter).density(0.35).solvable(false))
                }
                (_, 4 | 5) => self.walls(WallPattern::Loops, rows, cols),
                _ => self.walls(WallPattern::Scattered, rows, cols),
            },
        }
    }

    fn generated(&mut self, generator: Generator) -> Option<TileGrid> {
        generator.seed(self.draw()).generate(0).ok()?.grid().as_tiles().cloned()
    }
}

/// A snake's walls: every other line, with a gap at alternate ends. A last wall opens at the goal.
fn is_snake_wall(line: usize, along: usize, last_line: usize, last_along: usize) -> bool {
    let gap = if line % 4 == 1 || line == last_line { last_along } else { 0 };
    line % 2 == 1 && along != gap
}

fn goes_up_and_left(walls: &TileGrid) -> bool {
    let route = mazekit_solver::solve(&Maze::new(walls.clone()));
    route.is_ok_and(|route| [Move::Up, Move::Left].iter().all(|step| route.moves().contains(step)))
}
