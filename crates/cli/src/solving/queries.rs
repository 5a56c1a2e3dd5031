//! `--queries`: many pairs of ends in one maze.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use mazekit_formats::{Unit, read_queries};
use mazekit_grid::Grid;
use mazekit_solver::Router;

use super::style::{Printer, Question, print_steps};
use super::timings::Stage;
use super::{Job, Style, Timings};
use crate::console;
use crate::input::{self, Input, InputArgs};
use crate::output::Output;
use crate::status::Status;

impl Job<'_> {
    pub(crate) fn answer_queries(&self, queries_path: &Path, timings: &mut Timings) -> Result<Status> {
        ensure!(self.files.len() <= 1, "--queries takes one maze, not {} files", self.files.len());
        let stdin = Path::new("-");
        let maze_path = self.files.first().map_or(stdin, |file| file);
        ensure!(
            maze_path != stdin || queries_path != stdin,
            "the maze and the queries cannot both come from stdin"
        );
        let Input { name, source } = Input::open(queries_path)?;
        let (grid, unit) = read_only_grid(maze_path, self.input)?;
        let queries = read_queries(source, &name, grid.layout())?;
        if queries.is_scenario {
            console::note(format_args!(
                "{name}: our steps allow no diagonals, so they can exceed this file's lengths"
            ));
        }
        timings.lap(Stage::Read);

        let (mut router, mut out, mut status) =
            (Router::with_order(&grid, self.order), Output::stdout(), Status::DONE);
        let mut printer = Printer::new(self.style);
        for (start, goal) in queries.pairs {
            if self.style == Style::Steps {
                let steps = router.steps(start, goal);
                timings.lap(Stage::Solve);
                status.note_answer(steps.is_ok());
                print_steps(steps, &mut out)?;
            } else {
                let route = router.route(start, goal);
                timings.lap(Stage::Solve);
                status.note_answer(route.is_ok());
                printer.print(Question { unit, start, goal: Some(goal) }, route, &mut out)?;
            }
            timings.lap(Stage::Write);
        }
        out.finish()?;
        timings.lap(Stage::Write);
        Ok(status)
    }
}

fn read_only_grid(path: &Path, args: &InputArgs) -> Result<(Grid, Unit)> {
    let Input { name, source } = Input::open(path)?;
    let mut reader = args.reader(source, &name);
    let grid = reader.read_grid();
    input::print_notes(&mut reader);
    let (grid, unit) = (grid?.with_context(|| format!("{name} holds no maze"))?, reader.unit());
    ensure!(reader.read_grid()?.is_none(), "{name} holds several mazes, and --queries takes one");
    Ok((grid, unit))
}
