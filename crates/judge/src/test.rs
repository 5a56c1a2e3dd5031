//! One input with its right answers.

use std::io::Read;

use mazekit_error::ErrorKind;
use mazekit_formats::ReadError;
use mazekit_grid::{Maze, Route};
use mazekit_solver::{NoRoute, Solver};

use crate::Problem;
use crate::error::in_file;

/// One input of a problem, solved: what a judge calls a test.
#[derive(Clone, Debug)]
pub struct Test<'p> {
    pub(crate) problem: &'p Problem,
    pub(crate) mazes: Vec<Maze>,
    pub(crate) routes: Vec<Result<Route, NoRoute>>,
    pub(crate) aim: &'static str,
}

impl Problem {
    /// Reads and solves an input, as leniently as [`Problem::cases`].
    ///
    /// # Errors
    /// If it cannot be read, or a case has no route and the problem has no answer for that.
    pub fn read_test(&self, source: impl Read, name: &str) -> Result<Test<'_>, ReadError> {
        let test = Test::new(self, self.read_all(source, name)?, "");
        match test.routes.iter().position(Result::is_err).filter(|_| self.output.no_route.is_none()) {
            Some(case) => {
                let cause = format!("case {} has no route, but {} promises one", case + 1, self.name());
                Err(in_file(ErrorKind::NoRoute, name, cause))
            }
            None => Ok(test),
        }
    }
}

impl<'p> Test<'p> {
    pub(crate) fn new(problem: &'p Problem, mazes: Vec<Maze>, aim: &'static str) -> Self {
        let mut solver = Solver::with_order(problem.order());
        let routes = mazes.iter().map(|maze| solver.solve(maze).cloned()).collect();
        Self { problem, mazes, routes, aim }
    }

    /// The cases. There is at least one.
    pub fn mazes(&self) -> &[Maze] {
        &self.mazes
    }

    /// What a test from [`Problem::pack`] is there for, in a few words. Empty for any other.
    pub fn aim(&self) -> &str {
        self.aim
    }

    /// The input file, in exactly the problem's layout.
    pub fn input(&self) -> Vec<u8> {
        self.problem.input.text(&self.mazes)
    }

    /// The right output, with the canonical routes.
    pub fn answer(&self) -> Vec<u8> {
        let (mut answers, mut text) = (self.problem.answers(), Vec::new());
        for route in &self.routes {
            answers
                .write(route.as_ref().map_err(|&reason| reason), &mut text)
                .expect("a Vec takes every write");
        }
        text
    }

    pub(crate) fn tile_count(&self) -> usize {
        self.mazes.iter().map(|maze| maze.layout().place_count()).sum()
    }

    /// More bytes than this are no answer, not even one that walks over every tile.
    pub(crate) fn longest_output(&self) -> usize {
        let output = &self.problem.output;
        let position = output.position.texts().concat().len() + output.separator.len() + 24;
        (1 << 20) + self.tile_count() * position + self.mazes.len() * self.problem.text().len()
    }
}
