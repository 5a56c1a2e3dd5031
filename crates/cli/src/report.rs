//! A maze's statistics with its size, and their JSON.

use mazekit_formats::Unit;
use mazekit_grid::{Layout, Maze};
use mazekit_solver::stats::Stats;
use serde::{Serialize, Serializer};

/// A maze's statistics with its size. Serde writes it as `docs/stats.md` describes.
///
/// ```
/// use mazekit::{Maze, Report, TileGrid, Unit};
///
/// let report = Report::new(&Maze::new(TileGrid::open(2, 2)?), Unit::Tiles);
/// assert_eq!(report.stats.loops, 1);
/// assert!(report.to_json().starts_with(r#"{"rows":2,"cols":2,"unit":"tiles","shape":"square","floor":4,"#));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The maze's shape and size.
    pub layout: Layout,
    /// What the sizes and steps count.
    pub unit: Unit,
    /// The measurements.
    pub stats: Stats,
}

impl Report {
    /// Measures a maze whose positions count `unit`.
    pub fn new(maze: &Maze, unit: Unit) -> Self {
        Self::new_watched(maze, unit, &|_| {})
    }

    /// As [`Report::new`], telling `watch` now and then what share is measured, from 0 to 1.
    pub fn new_watched(maze: &Maze, unit: Unit, watch: &dyn Fn(f64)) -> Self {
        Self { layout: maze.layout(), unit, stats: Stats::of_watched(maze, watch) }
    }

    /// The report as one line of JSON, with no newline.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("numbers and strings always make JSON")
    }
}

/// The keys and their order are a released format.
#[derive(Serialize)]
struct ReportFields {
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
    /// This is a string, because the count soon passes what JSON's numbers hold.
    shortest_routes: String,
    only_route: bool,
    difficulty: Option<u64>,
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Self { layout, unit, stats } = self;
        let fields = ReportFields {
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
        };
        fields.serialize(to)
    }
}
