//! The first query of a new process, which pays for every page of memory that it touches.
//!
//! This program starts itself again for each run. The child reads the maze, and prints the seconds that one
//! contestant then takes, its set-up included.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use mazekit_formats::{Format, ReadOptions, Reader, WriteOptions};
use mazekit_grid::{Maze, Order, Pos};
use mazekit_solver::Solver;
use tempfile::NamedTempFile;

use crate::measure::lap;
use crate::tuned::TunedBfs;

/// A maze as a judge would give it: a size line, and a matrix of 0 and 1.
pub(crate) struct SavedMaze {
    file: NamedTempFile,
    goal: Pos,
}

pub(crate) struct FirstQuery {
    pub(crate) seconds: f64,
    /// The memory that the process has gained, less a byte for each step of the route. Only Linux tells it.
    pub(crate) scratch_bytes: f64,
    pub(crate) steps: Option<usize>,
}

impl SavedMaze {
    /// The maze must start at the top left.
    pub(crate) fn new(maze: &Maze) -> Result<Self> {
        let file = NamedTempFile::new()?;
        let mut out = BufWriter::new(file.reopen()?);
        mazekit_formats::write(maze, Format::Matrix, WriteOptions::default(), &mut out)?;
        out.flush()?;
        Ok(Self { file, goal: maze.goals()[0] })
    }

    pub(crate) fn path(&self) -> &Path {
        self.file.path()
    }

    /// Runs a variant of the tuned BFS, or else our solver.
    pub(crate) fn time(&self, variant: Option<usize>) -> Result<FirstQuery> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("--first-query").arg(self.path()).arg("--numbers");
        command.args([self.goal.row, self.goal.col].into_iter().chain(variant).map(|it| it.to_string()));
        let output = command.output()?;
        ensure!(output.status.success(), "{command:?} failed");
        let text = String::from_utf8(output.stdout)?;
        let mut words = text.split_whitespace();
        let mut figure = || anyhow::Ok(words.next().context("a figure is missing")?.parse::<f64>()?);
        let (seconds, gained) = (figure()?, figure()?);
        let steps = words.next().map(str::parse).transpose()?;
        Ok(FirstQuery { seconds, scratch_bytes: gained - steps.unwrap_or(0) as f64, steps })
    }
}

/// The child's part. The numbers are the goal's row and column, and then any variant of the tuned BFS.
pub(crate) fn run(file: &Path, numbers: &[usize]) -> Result<()> {
    let grid = Reader::new(File::open(file)?, "maze", ReadOptions::default()).read_grid()?;
    let ends = [Pos::default(), Pos::new(numbers[0], numbers[1])];
    let grid = grid.context("the file is empty")?;
    let tiles = grid.as_tiles().context("workloads are tiles")?;
    // The contestants outlive the lap, since a command does not wait for its memory to be freed either.
    let (mut seconds, mut solver, mut tuned) = (f64::INFINITY, None, None);
    let before = resident_bytes();
    let steps = lap(&mut seconds, || match numbers.get(2) {
        None => solver.insert(Solver::new()).between(&grid, ends[0], ends[1]).ok().map(|route| route.steps()),
        Some(&variant) => tuned
            .insert(TunedBfs::new())
            .solve(variant, tiles, ends, Order::default().moves())
            .map(<[_]>::len),
    });
    println!(
        "{seconds} {} {}",
        resident_bytes() - before,
        steps.map(|steps| steps.to_string()).unwrap_or_default()
    );
    Ok(())
}

/// The memory in use that holds neither code nor files.
fn resident_bytes() -> f64 {
    let rollup = std::fs::read_to_string("/proc/self/smaps_rollup").unwrap_or_default();
    let kibibytes = rollup
        .lines()
        .find_map(|line| line.strip_prefix("Anonymous:")?.split_whitespace().next()?.parse().ok());
    1024.0 * kibibytes.unwrap_or(f64::NAN)
}
