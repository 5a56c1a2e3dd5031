//! Builds a test from a recipe, within a problem's sizes, outer wall, ends and promises.

use mazekit_grid::{Grid, Maze, Pos, TileGrid};
use mazekit_level::Level;
use mazekit_solver::Distances;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::pattern::WallPattern;
use super::recipe::{CaseCount, Scale, TestRecipe};
use crate::problem::{AllowedRange, EndsRule, Limits, SizeLine};
use crate::{Problem, Test};

/// The longest side made for a problem that sets no limit.
const UNLIMITED_SIDE: usize = 100;
const UNLIMITED_LAYERS: usize = 10;
/// About how many tiles fill an input whose cases have no limit. More could fail a right but slow program.
const UNLIMITED_TILES: usize = 200_000;
/// The most cases in one test, and about the most tiles that they share, whatever the problem allows.
const MOST_CASES: usize = 100_000;
const MOST_TILES: usize = 1 << 24;
/// How often one case of several is tried.
const CASE_TRIES: usize = 50;
/// How many small cases one attempt looks through for one that exposes a mistake.
const MISTAKE_TRIES: usize = 200;

/// Builds the tests of one pack. All of them draw from one stream of random numbers, in order.
pub(super) struct TestBuilder<'p> {
    pub(super) problem: &'p Problem,
    random: Xoshiro256PlusPlus,
    /// The thickness of the outer wall, 0 or 1, and the layers, rows and columns allowed inside it.
    rim: usize,
    sides: [AllowedRange; 3],
    /// Each case's share of the tiles that the test at hand may have.
    tiles_a_case: usize,
}

impl<'p> TestBuilder<'p> {
    pub(super) fn new(problem: &'p Problem, seed: u64) -> Self {
        let rim = usize::from(problem.promises.walled);
        let [rows, cols] = [problem.limits.rows, problem.limits.cols].map(|span| {
            let most = if span == AllowedRange::ANY { UNLIMITED_SIDE } else { span.most };
            let inside = |side: usize| side.saturating_sub(2 * rim).max(1);
            AllowedRange { least: inside(span.least), most: inside(most) }
        });
        let layers = problem.limits.layers;
        let layers = if layers == AllowedRange::ANY {
            AllowedRange { most: UNLIMITED_LAYERS, ..layers }
        } else {
            layers
        };
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { problem, random, rim, sides: [layers, rows, cols], tiles_a_case: usize::MAX }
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
        let candidates = if recipe.mistake.is_some() { MISTAKE_TRIES } else { 1 };
        (0..candidates).find_map(|_| {
            self.candidate(recipe, attempt).filter(|test| recipe.is_met_by(test) && test.is_valid())
        })
    }

    fn candidate(&mut self, recipe: &TestRecipe, attempt: usize) -> Option<Test<'p>> {
        let count = self.case_count(recipe.cases);
        if count > MOST_CASES {
            return None;
        }
        self.tiles_a_case = self.problem.limits.tiles / count;
        let mut levels = Vec::new();
        for nth in 0..count {
            levels.push(match (recipe.cases, nth) {
                (CaseCount::Fewest, 0) => self.case(recipe.pattern, recipe.scale, attempt)?,
                (CaseCount::Several, 0 | 2) => {
                    self.some_case(WallPattern::Mixed, Scale::About(10 - nth, 8 + nth))?
                }
                (CaseCount::Filling, _) => self.some_case(recipe.pattern, recipe.scale)?,
                _ => self.some_case(WallPattern::Mixed, Scale::Small)?,
            });
        }
        Test::new(self.problem, levels, recipe.aim).ok()
    }

    fn case_count(&mut self, wanted: CaseCount) -> usize {
        let Limits { cases: allowed, tiles, .. } = self.problem.limits;
        let [layers, rows, cols] = self.sides;
        let smallest = self.tiles_in([layers.least, rows.least, cols.least]);
        let count = match wanted {
            CaseCount::Fewest => allowed.least,
            CaseCount::Several => 3 + self.below(4),
            CaseCount::Most => (MOST_TILES / layers.least / rows.least / cols.least).min(MOST_CASES),
            CaseCount::Filling => {
                let is_bounded = allowed.most < usize::MAX || tiles < usize::MAX;
                let shared = if is_bounded { tiles.min(MOST_TILES) } else { UNLIMITED_TILES };
                shared.div_ceil(self.tiles_in(self.sides.map(|span| span.most))).clamp(3, MOST_CASES)
            }
        };
        count.min(tiles / smallest).clamp(allowed.least, allowed.most)
    }

    /// A case that keeps the problem's promises.
    fn some_case(&mut self, pattern: WallPattern, scale: Scale) -> Option<Level> {
        let problem = self.problem;
        let mut cases =
            (0..CASE_TRIES).filter_map(|_| Test::new(problem, vec![self.case(pattern, scale, 0)?], "").ok());
        let promised = problem.promises.for_tests().route;
        cases.find(|it| problem.breach(&it.levels[0], &it.solutions[0], promised).is_none())?.levels.pop()
    }

    fn case(&mut self, pattern: WallPattern, scale: Scale, attempt: usize) -> Option<Level> {
        let [layers, rows, cols] = self.size(scale, attempt);
        // With no outer wall, a way out is seldom more than a step or two away.
        let gains_rim = self.problem.input.target.is_exit()
            && self.rim == 0
            && rows.min(cols) > 2
            && (!pattern.takes_any_ends() || self.below(3) > 0);
        let (rim, inside) = if gains_rim { (1, [rows - 2, cols - 2]) } else { (self.rim, [rows, cols]) };
        let mut mazes = vec![self.maze(pattern, scale, inside, rim)?];
        if self.problem.is_one_plain_route() {
            return Some(self.problem.without_rivals(mazes.pop()?.into()));
        }
        for _ in 1..layers {
            mazes.push(if pattern.takes_any_ends() {
                self.maze(pattern, scale, inside, rim)?
            } else {
                mazes[0].clone()
            });
        }
        self.with_terrain(&mazes, pattern)
    }

    /// One layer, with its ends and with an outer wall of `rim` tiles round these rows and columns.
    fn maze(
        &mut self,
        pattern: WallPattern,
        scale: Scale,
        [rows, cols]: [usize; 2],
        rim: usize,
    ) -> Option<Maze> {
        let inside = self.walls(pattern, rows, cols)?;
        let are_ends_free = self.problem.input.ends != EndsRule::Corners;
        let [upside_down, mirrored] = [(); 2].map(|()| are_ends_free && self.below(2) == 1);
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
        Maze::new(grid).with_ends(start, goal).ok()
    }

    fn two_floor_tiles(&mut self, grid: &Grid) -> Option<[Pos; 2]> {
        let floor = grid.layout().positions().filter(|&pos| grid.is_floor(pos));
        let count = floor.clone().count();
        Some([floor.clone().nth(self.below(count))?, floor.clone().nth(self.below(count))?])
    }

    fn size(&mut self, scale: Scale, attempt: usize) -> [usize; 3] {
        let [layers, rows, cols] = self.sides;
        let wanted = match scale {
            // The very smallest may be too small for two different ends.
            Scale::Smallest => [rows.least + attempt / 2, cols.least + attempt.div_ceil(2)],
            Scale::Largest => [rows.most, cols.most],
            Scale::About(rows, cols) => [rows, cols],
            Scale::FewestRows => [rows.least, cols.most],
            Scale::FewestCols => [rows.most, cols.least],
            Scale::Small => {
                [rows, cols].map(|span| span.least + self.below((span.most - span.least + 1).min(12)))
            }
            // The largest side is halved a random number of times, and a side is drawn from the upper half of
            // what is left.
            Scale::Any => [rows, cols].map(|span| {
                let reach = span.most >> self.below(span.most.ilog2().saturating_sub(2).max(1) as usize);
                reach - self.below(reach.div_ceil(2))
            }),
        };
        let is_square = self.problem.input.size == SizeLine::Side;
        let wanted = if is_square { [wanted[0].max(wanted[1]); 2] } else { wanted };
        let wanted_layers = match scale {
            _ if layers.only().is_some() => layers.least,
            Scale::Smallest => layers.least + attempt % 2,
            Scale::About(..) => 3,
            Scale::Small => 1 + self.below(4),
            Scale::Any => 1 + self.below(layers.most),
            Scale::Largest | Scale::FewestRows | Scale::FewestCols => layers.most,
        };
        self.fitted([wanted_layers, wanted[0], wanted[1]])
    }

    /// The nearest size that keeps the limits. Where it has too many tiles, the longest sides give way.
    fn fitted(&self, wanted: [usize; 3]) -> [usize; 3] {
        let capped = |cap: usize| {
            [0, 1, 2].map(|axis| wanted[axis].min(cap).clamp(self.sides[axis].least, self.sides[axis].most))
        };
        let raised = |cap: usize, bit: u32| {
            Some(cap | 1 << bit).filter(|&it| self.tiles_in(capped(it)) <= self.tiles_a_case).unwrap_or(cap)
        };
        capped((0..=wanted.into_iter().fold(1, usize::max).ilog2()).rev().fold(0, raised))
    }

    fn tiles_in(&self, [layers, rows, cols]: [usize; 3]) -> usize {
        layers.saturating_mul(rows + 2 * self.rim).saturating_mul(cols + 2 * self.rim)
    }
}
