//! A maze's statistics as a table or a line of JSON.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use clap::ValueEnum;
use mazekit_formats::{Reader, Unit};
use mazekit_grid::Maze;
use mazekit_solver::stats::Stats;
use serde::Serialize;

use crate::output::Output;
use crate::progress::Progress;

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub(crate) enum Style {
    #[default]
    Table,
    Json,
}

/// Measures mazes and prints each one's report.
pub(crate) struct Reporter {
    style: Style,
    names_files: bool,
    is_first: bool,
    is_watched: bool,
    out: Output,
}

impl Reporter {
    pub(crate) fn new(style: Style, names_files: bool, out: Output) -> Self {
        let is_watched = out.is_stdout() && io::stdout().is_terminal();
        Self { style, names_files, is_first: true, is_watched, out }
    }

    /// `reader` has just read `maze`.
    pub(crate) fn add(&mut self, maze: &Maze, reader: &Reader) -> io::Result<()> {
        let report = Report::of(maze, reader.unit());
        match self.style {
            Style::Table => {
                if !std::mem::take(&mut self.is_first) {
                    writeln!(self.out)?;
                }
                report.write_table(self.names_files.then(|| reader.name()), &mut self.out)?;
            }
            Style::Json => report.write_json(&mut self.out)?,
        }
        if self.is_watched { self.out.flush() } else { Ok(()) }
    }

    pub(crate) fn finish(self) -> Result<()> {
        self.out.finish()
    }
}

#[derive(Serialize)]
struct Report {
    rows: usize,
    cols: usize,
    unit: &'static str,
    shape: &'static str,
    floor: usize,
    components: usize,
    loops: usize,
    dead_ends: usize,
    junctions: usize,
    steps: Option<usize>,
    shortest_routes: String,
    only_route: bool,
    difficulty: Option<u64>,
}

impl Report {
    fn of(maze: &Maze, unit: Unit) -> Self {
        let progress = Progress::new("measuring", 1);
        let (layout, stats) = (maze.layout(), Stats::of_watched(maze, &progress.watcher()));
        Self {
            rows: layout.rows(),
            cols: layout.cols(),
            unit: unit.name(),
            shape: layout.shape().name(),
            floor: stats.floor,
            components: stats.components,
            loops: stats.loops,
            dead_ends: stats.dead_ends,
            junctions: stats.junctions,
            steps: stats.steps,
            shortest_routes: stats.shortest_routes.to_string(),
            only_route: stats.only_route,
            difficulty: stats.difficulty,
        }
    }

    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        serde_json::to_writer(&mut *out, self)?;
        writeln!(out)
    }

    /// A table of two columns, which begins with the file's name if there is one.
    fn write_table(&self, file: Option<&str>, out: &mut impl Write) -> io::Result<()> {
        let size = match self.shape {
            "polar" => format!("{} rings of polar cells", self.rows),
            "square" => format!("{}x{} {}", self.rows, self.cols, self.unit),
            shape => format!("{}x{} {shape} cells", self.rows, self.cols),
        };
        let rows = [
            ("size", size),
            ("floor", self.floor.to_string()),
            ("components", self.components.to_string()),
            ("loops", self.loops.to_string()),
            ("dead ends", self.dead_ends.to_string()),
            ("junctions", self.junctions.to_string()),
            ("steps", self.steps.map_or("no path".into(), |steps| steps.to_string())),
            ("shortest routes", self.shortest_routes.clone()),
            ("only route", if self.only_route { "yes" } else { "no" }.into()),
            ("difficulty", self.difficulty.map_or("-".into(), |score| score.to_string())),
        ];
        let file = file.map(|name| ("file", name.to_owned()));
        file.iter().chain(&rows).try_for_each(|(label, value)| writeln!(out, "{label:<16} {value}"))
    }
}
