//! Makes a failing test as small as it can be while it stays valid and still fails.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use mazekit_level::Level;

use super::edit::{self, Cut, TileChange};
use crate::problem::SizeLine;
use crate::{Error, Test};

/// Some passes run the program once for each tile. They are made only on mazes of up to this many tiles.
const SMALL: usize = 400;

/// What shrinking lowers: cases, then tiles, then the tiles that are more than plain floor.
pub(super) fn weight(test: &Test) -> (usize, usize, usize) {
    let clearable =
        |level| edit::changes(test.problem, &test.problem.draft_of(level), TileChange::Clear).len();
    (test.levels.len(), test.tile_count(), test.levels.iter().map(clearable).sum())
}

/// Offers `fails` ever lighter valid tests, until no single cut or cleared tile still fails.
/// Some that it offers on the way are heavier, so the caller keeps the lightest.
///
/// `is_over` is asked before each candidate, since a long run of them may be invalid and never offered.
pub(super) fn shrink<'p>(
    test: Test<'p>,
    is_over: &dyn Fn() -> bool,
    fails: impl FnMut(Test<'p>) -> Result<bool, Error>,
) -> Result<(), Error> {
    let mut shrinker = Shrinker { test, is_over, fails, known: HashMap::new(), hasher: RandomState::new() };
    shrinker.settle()?;
    // When nothing more can be cut, all floor that the failure does not need is made wall. That often lets
    // a row go that had to stay before.
    loop {
        let before = weight(&shrinker.test);
        for case in 0..shrinker.test.levels.len() {
            if shrinker.test.levels[case].index_count() <= SMALL {
                shrinker.change_tiles(case, TileChange::Fill)?;
            }
        }
        shrinker.settle()?;
        if weight(&shrinker.test) >= before {
            return Ok(());
        }
    }
}

struct Shrinker<'p, 'a, F> {
    test: Test<'p>,
    is_over: &'a dyn Fn() -> bool,
    fails: F,
    /// Whether each input that was tried failed, by its hash.
    known: HashMap<u64, bool>,
    hasher: RandomState,
}

impl<'p, F: FnMut(Test<'p>) -> Result<bool, Error>> Shrinker<'p, '_, F> {
    /// Drops cases, layers, rows and columns, and clears tiles, until a whole round changes nothing.
    fn settle(&mut self) -> Result<(), Error> {
        loop {
            let before = weight(&self.test);
            self.drop_cases()?;
            for case in 0..self.test.levels.len() {
                while self.drop_lines(case)? || self.drop_crossings(case)? {}
                self.change_tiles(case, TileChange::Clear)?;
            }
            if weight(&self.test) == before {
                return Ok(());
            }
        }
    }

    fn drop_cases(&mut self) -> Result<bool, Error> {
        self.by_halves(
            |this| this.test.levels.len(),
            |this, cut| this.offer([&this.test.levels[..cut.start], &this.test.levels[cut.end..]].concat()),
        )
    }

    fn drop_lines(&mut self, case: usize) -> Result<bool, Error> {
        let sides = |this: &Self| {
            let level = &this.test.levels[case];
            [level.layers(), level.rows(), level.cols()]
        };
        let is_square = self.test.problem.input.size == SizeLine::Side;
        // Each group of axes is cut together.
        let groups: &[&[usize]] = if is_square { &[&[1, 2]] } else { &[&[0], &[1], &[2]] };
        groups.iter().try_fold(false, |dropped, axes| {
            let cut = |lines: Range<usize>| {
                [0, 1, 2].map(|axis| if axes.contains(&axis) { lines.clone() } else { 0..0 })
            };
            Ok(self.by_halves(
                |this| sides(this)[axes[0]],
                |this, lines| this.offer_without(case, &cut(lines)),
            )? || dropped)
        })
    }

    /// Drops a row and a column at once, which a square needs and a diagonal often does.
    fn drop_crossings(&mut self, case: usize) -> Result<bool, Error> {
        let (rows, cols) = (self.test.levels[case].rows(), self.test.levels[case].cols());
        for (row, col) in
            (0..rows * cols).take_while(|_| rows * cols <= SMALL).map(|at| (at / cols, at % cols))
        {
            if self.offer_without(case, &[0..0, row..row + 1, col..col + 1])? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn change_tiles(&mut self, case: usize, change: TileChange) -> Result<bool, Error> {
        let problem = self.test.problem;
        self.by_halves(
            |this| edit::changes(problem, &problem.draft_of(&this.test.levels[case]), change).len(),
            |this, run| {
                let mut draft = problem.draft_of(&this.test.levels[case]);
                edit::changes(problem, &draft, change)[run]
                    .iter()
                    .for_each(|&(index, tile)| draft.tiles[index] = tile);
                this.offer_case(case, problem.level_of(&draft))
            },
        )
    }

    /// Tries to remove runs of `len` things, the longest runs first, and says whether any went.
    fn by_halves(
        &mut self,
        len: impl Fn(&Self) -> usize,
        mut remove: impl FnMut(&mut Self, Range<usize>) -> Result<bool, Error>,
    ) -> Result<bool, Error> {
        let (whole, mut left) = (len(self), len(self));
        let mut run = whole.next_power_of_two();
        while run > 0 {
            let mut start = 0;
            while start < left {
                if remove(self, start..left.min(start + run))? {
                    left = len(self);
                } else {
                    start += run;
                }
            }
            run /= 2;
        }
        Ok(left < whole)
    }

    fn offer_without(&mut self, case: usize, cut: &Cut) -> Result<bool, Error> {
        self.offer_case(case, edit::without(self.test.problem, &self.test.levels[case], cut))
    }

    fn offer_case(&mut self, case: usize, level: Option<Level>) -> Result<bool, Error> {
        let Some(level) = level else { return Ok(false) };
        let mut levels = self.test.levels.clone();
        levels[case] = level;
        self.offer(levels)
    }

    /// Moves on to these cases if they are valid and fail.
    fn offer(&mut self, levels: Vec<Level>) -> Result<bool, Error> {
        if (self.is_over)() {
            return Err(Error::Interrupted);
        }
        let Ok(candidate) = Test::new(self.test.problem, levels, self.test.aim) else { return Ok(false) };
        let key = self.hasher.hash_one(candidate.input());
        let fails = match self.known.get(&key) {
            Some(&fails) => fails,
            None => candidate.is_valid() && (self.fails)(candidate.clone())?,
        };
        self.known.insert(key, fails);
        if fails {
            self.test = candidate;
        }
        Ok(fails)
    }
}
