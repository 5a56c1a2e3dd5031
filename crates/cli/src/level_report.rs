//! A level's statistics with its size, and their JSON.

use mazekit_formats::Unit;
use mazekit_grid::Layout;
use mazekit_solver::Puzzle;
use mazekit_solver::stats::LevelStats;

use crate::answer::cost_decimals;

/// What a [`Report`](crate::Report) is to a maze, for a level under its rules.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LevelReport {
    /// The shape and size of one layer.
    pub layout: Layout,
    /// The number of layers, if the level is layered.
    pub layers: Option<usize>,
    /// What the sizes and steps count.
    pub unit: Unit,
    /// The measurements.
    pub stats: LevelStats,
    decimals: usize,
}

impl LevelReport {
    /// Measures a puzzle whose positions count `unit`.
    pub fn new(puzzle: &mut Puzzle, unit: Unit) -> Self {
        let (stats, level) = (LevelStats::of(puzzle), puzzle.level());
        let stacked = level.stacked().layout();
        let layout = Layout::new(stacked.shape(), level.rows(), level.cols()).unwrap_or(stacked);
        let layers = level.is_layered().then(|| level.layers());
        Self { layout, layers, unit, stats, decimals: cost_decimals(puzzle) }
    }

    /// The cost of a cheapest route as [`Style::Cost`](crate::Style::Cost) writes it, if there is one.
    pub fn cost_text(&self) -> Option<String> {
        self.stats.route.map(|(_, cost)| format!("{cost:.0$}", self.decimals))
    }

    /// The report as one line of JSON, with no newline, as `docs/stats.md` describes.
    pub fn to_json(&self) -> String {
        // Every value is a number or a name of ours, and a cost must keep its decimals.
        let LevelStats { floor, components, loops, dead_ends, junctions, route, .. } = self.stats;
        let (rows, cols, shape, unit) =
            (self.layout.rows(), self.layout.cols(), self.layout.shape(), self.unit);
        let layers = self.layers.map(|layers| format!(r#""layers":{layers},"#)).unwrap_or_default();
        let [steps, cost] = [route.map(|(steps, _)| steps.to_string()), self.cost_text()]
            .map(|it| it.unwrap_or("null".into()));
        format!(r#"{{{layers}"rows":{rows},"cols":{cols},"unit":"{unit}","shape":"{shape}","floor":{floor},"#)
            + &format!(
                r#""components":{components},"loops":{loops},"dead_ends":{dead_ends},"junctions":{junctions},"#
            )
            + &format!(r#""steps":{steps},"cost":{cost}}}"#)
    }
}
