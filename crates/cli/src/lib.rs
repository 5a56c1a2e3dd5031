//! Generate, read, solve, draw and judge grid mazes.
//!
//! ```
//! use mazekit::{Size, Spec, solve};
//!
//! let mut spec = Spec::default();
//! (spec.size, spec.seed) = (Some(Size::new(11, 41)), 7);
//! let maze = spec.generate(0)?;
//! let route = solve(&maze)?;
//! println!("{}{} steps: {route}", maze.display_with(&route), route.steps());
//! # Ok::<(), mazekit::Error>(())
//! ```
//!
//! | To | Use | Feature |
//! |---|---|---|
//! | make mazes | [`Spec`], and [`Batch`] for many on several threads | |
//! | find routes | [`solve`], [`solve_many`], [`Solver`], [`Distances`] | |
//! | keep a game's level, change it and ask again | [`Map`] | |
//! | add diagonals, costs, layers, keys and other rules | [`Level`], [`Rules`], [`Puzzle`], [`DistanceMap`], [`solve_levels`] | |
//! | grade a proposed route | [`Puzzle::grade`] | |
//! | read files | `read`, or `Reader` for a stream | `formats`; `pictures`, `maps` and `npz` for those |
//! | write mazes, answers and statistics | `write`, `Answer`, `Answerer`, `Report` | `formats` |
//! | draw | `draw`, or `Painter` for several mazes | `render`, `png`, `gif`, `pdf` |
//! | watch a search or a generator, step by step | [`Search`], [`Series::carving`], [`Replay`] | |
//! | make a puzzle book | `Book` | `book` |
//! | check answers and make tests | `Problem` | `judge` |
//! | write datasets | `Dataset` | `dataset` |
//! | show the command that makes a spec's mazes | `command_line` | `command-line` |
//! | run the `maze` command | `run` | `cli` |
//!
//! The default feature, `cli`, turns on everything. `full` is everything but the command, and
//! `default-features = false` leaves generating and solving alone.
//!
//! Every error converts into [`Error`], which has a kind and a location. The less usual items are
//! in the modules, each of which is a crate of its own.

#[cfg(feature = "formats")]
mod answer;
mod batch;
#[cfg(feature = "book")]
mod book;
#[cfg(feature = "cli-base")]
mod command;
#[cfg(feature = "command-line")]
mod command_line;
#[cfg(feature = "render")]
mod draw;
mod error;
#[cfg(all(feature = "formats", feature = "render"))]
mod file_format;
#[cfg(feature = "formats")]
mod level_report;
#[cfg(any(feature = "formats", feature = "render"))]
mod original;
#[cfg(feature = "formats")]
mod read;
#[cfg(feature = "formats")]
mod report;
#[cfg(feature = "cli-base")]
mod save;
mod solve_levels;
mod solve_many;
mod spec;
#[cfg(feature = "formats")]
mod swapped;

#[cfg(feature = "dataset")]
pub use mazekit_dataset::{self as dataset, Dataset};
pub use mazekit_error::{ErrorKind, Location, Message, Setting};
#[cfg(feature = "formats")]
pub use mazekit_formats::{
    self as formats, End, Format, ReadOptions, Reader, Unit, WriteOptions, write, write_level,
};
pub use mazekit_generator::{self as generator, Algorithm, Ends, Generator, Outline};
pub use mazekit_grid::{
    self as grid, CellGrid, Grid, Layout, Maze, Move, Order, Pos, Replay, Route, Shape, TileGrid,
};
#[cfg(feature = "judge")]
pub use mazekit_judge::{self as judge, Problem, Verdict};
pub use mazekit_level::{self as level, Corners, Cost, Item, Level, Moves, Rules, Spot, Trail};
#[cfg(feature = "pictures")]
pub use mazekit_picture as picture;
#[cfg(feature = "render")]
pub use mazekit_render::{self as render, Drawing, Palette, Terminal};
pub use mazekit_solver::{
    self as solver, DistanceMap, DistanceSlice, Distances, Grade, GradeKind, LevelSolver, Map, NoRoute,
    Proposal, Puzzle, Router, Search, Solver, solve, stats::Stats,
};
pub use mazekit_wishes::{self as wishes, Difficulty, Series};

#[cfg(feature = "formats")]
pub use answer::{Activity, Answer, Answerer, Stream, Style};
pub use batch::Batch;
#[cfg(feature = "book")]
pub use book::Book;
#[cfg(feature = "cli-base")]
pub use command::run;
#[cfg(feature = "command-line")]
pub use command_line::command_line;
#[cfg(feature = "render")]
pub use draw::{Animation, Drawn, Look, Medium, Painter, Provenance, draw};
pub use error::{Error, Result};
#[cfg(all(feature = "formats", feature = "render"))]
pub use file_format::FileFormat;
#[cfg(feature = "formats")]
pub use level_report::LevelReport;
#[cfg(any(feature = "formats", feature = "render"))]
pub use original::Original;
#[cfg(feature = "formats")]
pub use read::{Loaded, read, read_next};
#[cfg(feature = "formats")]
pub use report::Report;
#[cfg(feature = "cli-base")]
pub use save::save_file;
pub use solve_levels::solve_levels;
pub use solve_many::solve_many;
pub use spec::{LevelSeries, Mask, Require, Size, Spec, mask_note};
