//! One input with its right answers.

use std::io::Read;
use std::sync::OnceLock;

use mazekit_error::ErrorKind;
use mazekit_formats::ReadError;
use mazekit_grid::Maze;
use mazekit_level::{Error, Level, Rules};
use mazekit_solver::{NoRoute, Puzzle};

use crate::Problem;
use crate::error::in_file;
use crate::problem::AnswerField;
use crate::solution::Solution;

/// The aim of a test that was not made by a recipe.
pub(crate) const SAMPLE: &str = "a sample";

/// One input of a problem, solved: what a judge calls a test.
#[derive(Clone, Debug)]
pub struct Test<'p> {
    pub(crate) problem: &'p Problem,
    pub(crate) levels: Vec<Level>,
    pub(crate) solutions: Vec<Result<Solution, NoRoute>>,
    /// These are copied only if they are asked for.
    mazes: OnceLock<Vec<Maze>>,
    pub(crate) aim: &'static str,
}

impl Problem {
    /// Reads and solves an input, as leniently as [`Problem::cases`].
    ///
    /// # Errors
    /// If it cannot be read, or a case has no route and the problem has no answer for that.
    pub fn read_test(&self, source: impl Read, name: &str) -> Result<Test<'_>, ReadError> {
        let test = self.read_and_solve(source, name)?;
        match test.solutions.iter().position(Result::is_err).filter(|_| self.output.no_route.is_none()) {
            Some(case) => {
                let cause = format!("case {} has no route, but {} promises one", case + 1, self.name());
                Err(in_file(ErrorKind::NoRoute, name, cause))
            }
            None => Ok(test),
        }
    }

    pub(crate) fn read_and_solve(&self, source: impl Read, name: &str) -> Result<Test<'_>, ReadError> {
        Test::new(self, self.read_all(source, name)?, "").map_err(|error| in_file(error.kind(), name, error))
    }
}

impl<'p> Test<'p> {
    /// It fails if a case is too large to search.
    pub(crate) fn new(problem: &'p Problem, levels: Vec<Level>, aim: &'static str) -> Result<Self, Error> {
        Self::under(problem.rules, problem, levels, aim)
    }

    pub(crate) fn under(
        rules: Rules,
        problem: &'p Problem,
        levels: Vec<Level>,
        aim: &'static str,
    ) -> Result<Self, Error> {
        let solved = |level| {
            let mut puzzle = Puzzle::new(level, rules)?;
            let solution = problem.output.solve(&mut puzzle);
            Ok((puzzle.into_level(), solution))
        };
        let (levels, solutions) = levels.into_iter().map(solved).collect::<Result<_, Error>>()?;
        Ok(Self { problem, levels, solutions, mazes: OnceLock::new(), aim })
    }

    /// The cases. There is at least one.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The walls and ends of each case, which are all of it if the problem is [classic](Problem::is_classic).
    pub fn mazes(&self) -> &[Maze] {
        self.mazes.get_or_init(|| self.levels.iter().map(|level| level.stacked().clone()).collect())
    }

    /// Whether this is one of the problem's own samples, or one that was [added](Problem::add_sample).
    pub fn is_sample(&self) -> bool {
        self.aim == SAMPLE
    }

    /// What a test from [`Problem::pack`] is there for, in a few words. Empty for any other.
    pub fn aim(&self) -> &str {
        self.aim
    }

    /// The input file, in exactly the problem's layout.
    pub fn input(&self) -> Vec<u8> {
        self.problem.input.text(&self.levels)
    }

    /// The right output, with the canonical routes.
    pub fn answer(&self) -> Vec<u8> {
        let (mut answers, mut text) = (self.problem.answers(), Vec::new());
        for (level, solution) in self.levels.iter().zip(&self.solutions) {
            answers.write_solution(level, solution, &mut text).expect("a Vec takes every write");
        }
        text
    }

    pub(crate) fn tile_count(&self) -> usize {
        self.levels.iter().map(Level::index_count).sum()
    }

    /// More bytes than this are no answer, not even one that walks over every tile.
    pub(crate) fn longest_output(&self) -> usize {
        let output = &self.problem.output;
        let position = output.position.texts().concat().len() + output.separator.len() + 24;
        let position =
            position + if output.answer.has_any(&[AnswerField::Distances]) { output.width } else { 0 };
        (1 << 20) + self.tile_count() * position + self.levels.len() * self.problem.text().len()
    }
}
