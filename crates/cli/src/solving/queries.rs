//! `--queries`: many pairs of ends in one maze.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use mazekit_formats::{Unit, read_queries};
use mazekit_grid::{Grid, Order};
use mazekit_solver::Router;

use super::style::{Question, print_steps};
use super::{Printer, Stage, Style, Timings};
use crate::console;
use crate::input::{self, Input, InputArgs};
use crate::output::Output;
use crate::status::Status;

pub(crate) fn answer_queries(
    (maze_path, args): (&Path, &InputArgs),
    queries_path: &Path,
    (order, mut printer): (Order, Printer),
    timings: &mut Timings,
) -> Result<Status> {
    let stdin = Path::new("-");
    ensure!(
        maze_path != stdin || queries_path != stdin,
        "the maze and the queries cannot both come from stdin"
    );
    let Input { name, source } = Input::open(queries_path)?;
    let (grid, unit) = read_only_grid(maze_path, args)?;
    let queries = read_queries(source, &name, grid.layout())?;
    if queries.is_scenario {
        console::note(format_args!(
            "{name}: our steps allow no diagonals, so they can exceed this file's lengths"
        ));
    }
    timings.lap(Stage::Read);

    let (mut router, mut out, mut status) =
        (Router::with_order(&grid, order), Output::stdout(), Status::DONE);
    for (start, goal) in queries.pairs {
        if printer.style == Style::Steps {
            let steps = router.steps(start, goal);
            timings.lap(Stage::Solve);
            status = status.max(Status::of_answer(&steps));
            print_steps(steps, &mut out)?;
        } else {
            let route = router.route(start, goal);
            timings.lap(Stage::Solve);
            status = status.max(Status::of_answer(&route));
            printer.print(Question { unit, start, goal: Some(goal) }, route, &mut out)?;
        }
        timings.lap(Stage::Write);
    }
    out.finish()?;
    timings.lap(Stage::Write);
    Ok(status)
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
