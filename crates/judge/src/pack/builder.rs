//! Builds a test from a recipe, within a problem's sizes, outer wall, ends and promises.

use mazekit_grid::{Grid, Maze, Pos, TileGrid};
use mazekit_solver::Distances;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::pattern::WallPattern;
use super::recipe::{CaseCount, Scale, TestRecipe};
use crate::problem::{AllowedRange, EndsRule, SizeLine};
use crate::{Problem, Test};

/// The longest side made for a problem that sets no limit.
const UNLIMITED_SIDE: usize = 100;
/// The most cases in one test, and about the most tiles that they share, whatever the problem allows.
const MOST_CASES: usize = 100_000;
const MOST_TILES: usize = 1 << 24;
/// How often one case of several is tried.
const CASE_TRIES: usize = 50;

/// Builds the tests of one pack. All of them draw from one stream of random numbers, in order.
pub(super) struct TestBuilder<'p> {
    pub(super) problem: &'p Problem,
    random: Xoshiro256PlusPlus,
    /// The thickness of the outer wall, 0 or 1, and the rows and columns allowed inside it.
    rim: usize,
    sides: [AllowedRange; 2],
}

impl<'p> TestBuilder<'p> {
    pub(super) fn new(problem: &'p Problem, seed: u64) -> Self {
        let rim = usize::from(problem.promises.walled);
        let sides = [problem.limits.rows, problem.limits.cols].map(|span| {
            let most = if span == AllowedRange::ANY { UNLIMITED_SIDE } else { span.most };
            let inside = |side: usize| side.saturating_sub(2 * rim).max(1);
            AllowedRange { least: inside(span.least), most: inside(most) }
        });
        Self { problem, random: Xoshiro256PlusPlus::seed_from_u64(seed), rim, sides }
    }

    pub(super) fn draw(&mut self) -> u64 {
        self.random.next_u64()
    }

    /// Our own bounded draw, since rand's may change between its releases.
    pub(super) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.draw()) * bound as u128) >> 64) as usize
    }

    /// A valid test by this recipe, if this attempt yields one.
    pub(super) fn test(&mut self, recipe: &TestRecipe, attempt: usize) -> Option<Test<'p>> {
        let allowed = self.problem.limits.cases;
        let count = match recipe.cases {
            CaseCount::Fewest => allowed.least,
            CaseCount::Several => (3 + self.below(4)).clamp(allowed.least, allowed.most),
            CaseCount::Most => {
                let fitting = MOST_TILES / self.sides[0].least / self.sides[1].least;
                fitting.min(MOST_CASES).clamp(allowed.least, allowed.most)
            }
        };
        if count > MOST_CASES {
            return None;
        }
        let mut mazes = Vec::new();
        for nth in 0..count {
            mazes.push(match (recipe.cases, nth) {
                (CaseCount::Fewest, 0) => self.case(recipe.pattern, recipe.scale, attempt)?,
                (CaseCount::Several, 0 | 2) => self.some_case(Scale::About(10 - nth, 8 + nth))?,
                _ => self.some_case(Scale::Small)?,
            });
        }
        let test = Test::new(self.problem, mazes, recipe.aim);
        let is_made = |step| test.routes[0].as_ref().is_ok_and(|route| route.moves().contains(step));
        (recipe.moves.iter().all(is_made) && test.is_valid()).then_some(test)
    }

    fn some_case(&mut self, scale: Scale) -> Option<Maze> {
        let problem = self.problem;
        let mut cases = (0..CASE_TRIES).filter_map(|_| self.case(WallPattern::Mixed, scale, 0));
        cases.find(|maze| problem.breach(maze, mazekit_solver::solve(maze).as_ref()).is_none())
    }

    fn case(&mut self, pattern: WallPattern, scale: Scale, attempt: usize) -> Option<Maze> {
        let [rows, cols] = self.size(scale, attempt);
        let inside = self.walls(pattern, rows, cols)?;
        let are_ends_free = self.problem.input.ends != EndsRule::Corners;
        let [upside_down, mirrored] = [(); 2].map(|()| are_ends_free && self.below(2) == 1);
        let rim = self.rim;
        let placed = |pos: Pos| {
            let line = |at: usize, len: usize, flipped: bool| rim + if flipped { len - 1 - at } else { at };
            Pos::new(line(pos.row, rows, upside_down), line(pos.col, cols, mirrored))
        };
        let mut tiles = TileGrid::walled(rows + 2 * rim, cols + 2 * rim).ok()?;
        inside.layout().positions().for_each(|pos| tiles.set_wall(placed(pos), !inside.is_floor(pos)));
        let (grid, corners) = (Grid::from(tiles), [Pos::default(), inside.layout().last()].map(placed));
        let [start, goal] = match pattern {
            _ if !are_ends_free => [Pos::default(), grid.layout().last()],
            WallPattern::Snake => [corners[0], Distances::new(&grid, &corners[..1]).farthest()?.0],
            _ if pattern.takes_any_ends() && scale != Scale::Largest => self.two_floor_tiles(&grid)?,
            _ => corners,
        };
        Some(self.problem.without_ties(Maze::new(grid).with_ends(start, goal).ok()?))
    }

    fn two_floor_tiles(&mut self, grid: &Grid) -> Option<[Pos; 2]> {
        let floor = grid.layout().positions().filter(|&pos| grid.is_floor(pos));
        let count = floor.clone().count();
        Some([floor.clone().nth(self.below(count))?, floor.clone().nth(self.below(count))?])
    }

    fn size(&mut self, scale: Scale, attempt: usize) -> [usize; 2] {
        let [rows, cols] = self.sides;
        let wanted = match scale {
            // The very smallest may be too small for two different ends.
            Scale::Smallest => [rows.least + attempt / 2, cols.least + attempt.div_ceil(2)],
            Scale::Largest => [rows.most, cols.most],
            Scale::About(rows, cols) => [rows, cols],
            Scale::FewestRows => [rows.least, cols.most],
            Scale::FewestCols => [rows.most, cols.least],
            Scale::Small => {
                self.sides.map(|span| span.least + self.below((span.most - span.least + 1).min(12)))
            }
            // The largest side is halved a random number of times, and a side is drawn from the upper half of
            // what is left.
            Scale::Any => self.sides.map(|span| {
                let reach = span.most >> self.below(span.most.ilog2().saturating_sub(2).max(1) as usize);
                reach - self.below(reach.div_ceil(2))
            }),
        };
        let is_square = self.problem.input.size == SizeLine::Side;
        let wanted = if is_square { [wanted[0].max(wanted[1]); 2] } else { wanted };
        [wanted[0].clamp(rows.least, rows.most), wanted[1].clamp(cols.least, cols.most)]
    }
}
