//! Makes a failing test as small as it can be while it stays valid and still fails.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;

use mazekit_grid::Maze;

use super::edit;
use crate::problem::SizeLine;
use crate::{Error, Test};

/// Some passes run the program once for each tile. They are made only on mazes of up to this many tiles.
const SMALL: usize = 400;

/// What shrinking lowers: cases, then tiles, then walls.
pub(super) fn weight(test: &Test) -> (usize, usize, usize) {
    let walls = |maze: &Maze| maze.layout().positions().filter(|&pos| !maze.grid().is_floor(pos)).count();
    (test.mazes.len(), test.tile_count(), test.mazes.iter().map(walls).sum())
}

/// Offers `fails` ever lighter valid tests, until no single cut or cleared wall still fails.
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
        for case in 0..shrinker.test.mazes.len() {
            if shrinker.test.mazes[case].layout().place_count() <= SMALL {
                shrinker.flip_tiles(case, false)?;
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
    /// Drops cases, rows, columns and walls until a whole round changes nothing.
    fn settle(&mut self) -> Result<(), Error> {
        loop {
            let before = weight(&self.test);
            self.drop_cases()?;
            for case in 0..self.test.mazes.len() {
                while self.drop_lines(case)? || self.drop_crossings(case)? {}
                self.flip_tiles(case, true)?;
            }
            if weight(&self.test) == before {
                return Ok(());
            }
        }
    }

    fn drop_cases(&mut self) -> Result<bool, Error> {
        self.by_halves(
            |this| this.test.mazes.len(),
            |this, cut| this.offer([&this.test.mazes[..cut.start], &this.test.mazes[cut.end..]].concat()),
        )
    }

    fn drop_lines(&mut self, case: usize) -> Result<bool, Error> {
        let rows = |this: &Self| this.test.mazes[case].layout().rows();
        let cols = |this: &Self| this.test.mazes[case].layout().cols();
        if self.test.problem.input.size == SizeLine::Side {
            return self.by_halves(rows, |this, cut| this.offer_without(case, cut.clone(), cut));
        }
        let fewer_rows = self.by_halves(rows, |this, cut| this.offer_without(case, cut, 0..0))?;
        Ok(self.by_halves(cols, |this, cut| this.offer_without(case, 0..0, cut))? || fewer_rows)
    }

    /// Drops a row and a column at once, which a square needs and a diagonal often does.
    fn drop_crossings(&mut self, case: usize) -> Result<bool, Error> {
        let layout = self.test.mazes[case].layout();
        for pos in layout.positions().take_while(|_| layout.place_count() <= SMALL) {
            if self.offer_without(case, pos.row..pos.row + 1, pos.col..pos.col + 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes walls floor, or floor wall.
    fn flip_tiles(&mut self, case: usize, walls: bool) -> Result<bool, Error> {
        let places = |this: &Self| edit::changeable(this.test.problem, &this.test.mazes[case], walls);
        self.by_halves(
            |this| places(this).len(),
            |this, cut| this.offer_case(case, edit::flipped(&this.test.mazes[case], &places(this)[cut])),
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

    fn offer_without(&mut self, case: usize, rows: Range<usize>, cols: Range<usize>) -> Result<bool, Error> {
        self.offer_case(case, edit::without(self.test.problem, &self.test.mazes[case], rows, cols))
    }

    fn offer_case(&mut self, case: usize, maze: Option<Maze>) -> Result<bool, Error> {
        let Some(maze) = maze else { return Ok(false) };
        let mut mazes = self.test.mazes.clone();
        mazes[case] = maze;
        self.offer(mazes)
    }

    /// Moves on to these cases if they are valid and fail.
    fn offer(&mut self, mazes: Vec<Maze>) -> Result<bool, Error> {
        if (self.is_over)() {
            return Err(Error::Interrupted);
        }
        let key = self.hasher.hash_one(&mazes);
        let candidate = Test::new(self.test.problem, mazes, self.test.aim);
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
