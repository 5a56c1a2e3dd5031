//! Reads a maze whose walls stand on the lines of a grid.

use crate::bitmap::Bitmap;
use crate::candidate::{Candidate, Placement};
use crate::grid::check::{Drawing, Passage};
use crate::grid::cutout::{Cutout, MisfitBudget, Patch};
use crate::grid::floor_plan::FloorPlan;
use crate::grid::lines::{self, GridLines};
use crate::grid::tiles;
use crate::rect::Rect;

/// A grid whose lines were found, before it is known whether they part cells or tiles.
pub(crate) struct RuledGrid {
    axes: [GridLines; 2],
    /// The walls' width over the pitch.
    weight: f32,
    /// The floor, with a pixel for each cell, each side and each post.
    floor: Bitmap,
    barred: Vec<Passage>,
}

/// The likeliest grid that explains the walls, if any does.
pub(crate) fn find(cutout: &Cutout) -> Option<RuledGrid> {
    let thickness = [&cutout.across, &cutout.down].map(|profile| profile.walls.thickness());
    let [across, down] = lines::choices([&cutout.across, &cutout.down], thickness);
    lines::pairs(&across, &down).into_iter().find_map(|axes| {
        let weight = (thickness[0] + thickness[1]) / (axes[0].pitch + axes[1].pitch);
        let floor = sample(cutout, axes, thickness)?;
        let grid = RuledGrid { floor, axes: axes.map(GridLines::clone), weight, barred: Vec::new() };
        let edges = grid.edges();
        let barred = Drawing { floor: &grid.floor, axes: edges.each_ref(), stride: 2 }
            .check(cutout, grid.corridor())?;
        Some(RuledGrid { barred, ..grid })
    })
}

impl RuledGrid {
    /// Whether walls and corridors are equally wide, which makes them tiles. A finer grid is allowed
    /// more error, since rounding to pixels changes its widths more.
    pub(crate) fn is_even(&self) -> bool {
        (self.weight - 0.5).abs() <= 0.05 + 0.25 / self.axes[0].pitch.max(5.0)
    }

    pub(crate) fn is_thin(&self) -> bool {
        self.weight < 0.35
    }

    fn is_cell(&self, col: usize, row: usize) -> bool {
        self.floor.get(2 * col + 1, 2 * row + 1)
    }

    pub(crate) fn has_filled_cells(&self) -> bool {
        (0..self.axes[1].count()).any(|row| (0..self.axes[0].count()).any(|col| !self.is_cell(col, row)))
    }

    /// Whether every line is drawn and some squares are filled: tiles on squared paper.
    pub(crate) fn is_squared_paper(&self) -> bool {
        let is_inner = |x: usize, y: usize| self.floor.rect().inner().holds(Rect::pixel(x, y));
        let passages = self.floor.pixels().filter(|&(x, y)| (x + y) % 2 == 1 && is_inner(x, y)).count();
        self.is_thin() && passages <= self.floor.count() / 50 && self.has_filled_cells()
    }

    pub(crate) fn squares_as_tiles(&self, cutout: &Cutout) -> Option<Candidate> {
        let [across, down] = &self.axes;
        let floor = Bitmap::from_fn(across.count(), down.count(), |col, row| self.is_cell(col, row));
        tiles::finish(cutout, floor, [across, down])
    }

    /// The lines along both faces of every wall.
    fn edges(&self) -> [GridLines; 2] {
        self.axes.each_ref().map(|axis| {
            let half = self.weight * axis.pitch / 2.0;
            GridLines {
                lines: axis.lines.iter().flat_map(|line| [line - half, line + half]).collect(),
                pitch: axis.pitch / 2.0,
            }
        })
    }

    /// A tile for each cell, each side and each post.
    pub(crate) fn walls_as_tiles(&self, cutout: &Cutout) -> Option<Candidate> {
        let mut candidate = tiles::finish(cutout, self.floor.clone(), self.edges().each_ref())?;
        (candidate.corridor, candidate.traits.is_heavy) = (self.corridor(), self.is_heavy());
        Some(Candidate { barred: self.barred.clone(), ..candidate })
    }

    pub(crate) fn as_cells(&self, cutout: &Cutout) -> Option<Candidate> {
        let [across, down] = self.axes.clone();
        let placement = Placement::Lines([across.moved(cutout.rect.left), down.moved(cutout.rect.top)]);
        let candidate = FloorPlan::new(self.floor.clone()).finish(
            placement,
            cutout.marks,
            self.corridor(),
            self.is_heavy(),
        )?;
        Some(Candidate { barred: self.barred.clone(), ..candidate })
    }

    fn corridor(&self) -> f32 {
        self.axes[0].pitch.min(self.axes[1].pitch) * (1.0 - self.weight)
    }

    fn is_heavy(&self) -> bool {
        self.weight > 0.5 && !self.is_even()
    }
}

/// The floor plan, if nearly every cell is of one shade and every side either walled or open.
fn sample(cutout: &Cutout, axes: [&GridLines; 2], thickness: [f32; 2]) -> Option<Bitmap> {
    let (cols, rows) = (axes[0].count(), axes[1].count());
    let stretches = |direction: usize| -> Vec<_> {
        let (axis, thickness) = (axes[direction], thickness[direction]);
        let reach = thickness / 2.0 + 0.17 * (axis.pitch - thickness);
        let stretch = |at: usize| {
            if at.is_multiple_of(2) { axis.band(at / 2, reach) } else { axis.core(at / 2, reach) }
        };
        (0..=2 * axis.count()).map(stretch).collect()
    };
    let (xs, ys) = (stretches(0), stretches(1));
    let rect = |x: usize, y: usize| Rect::new(xs[x].clone(), ys[y].clone());
    let mut floor = Bitmap::new(xs.len(), ys.len());
    let mut misfits = MisfitBudget::allowed(cols * rows);
    // Cells have two odd coordinates, sides have one, and posts none. They are decided in that order.
    for (x, y) in (0..rows).flat_map(|row| (0..cols).map(move |col| (2 * col + 1, 2 * row + 1))) {
        floor.set(x, y, misfits.check(cutout.patch(rect(x, y)))? != Patch::Wall);
    }
    for (x, y) in (0..ys.len()).flat_map(|y| ((y + 1) % 2..xs.len()).step_by(2).map(move |x| (x, y))) {
        let is_upright = x % 2 == 0;
        let beside = if is_upright {
            [(x.wrapping_sub(1), y), (x + 1, y)]
        } else {
            [(x, y.wrapping_sub(1)), (x, y + 1)]
        };
        let is_rim = beside.iter().any(|&(x, y)| x >= xs.len() || y >= ys.len());
        let covered = coverage(&cutout.walls, rect(x, y), is_upright);
        // A door in the outer wall may be narrower than a cell.
        if (0.35..0.75).contains(&covered) && !is_rim {
            misfits.fault()?;
        }
        // A coloured line is a wall if it covers the side and keeps out of both cells. A drawn route would
        // cross the side and run on through them.
        let is_coloured_wall = || {
            let is_bare = |&(x, y): &(usize, usize)| 4 * cutout.accents_in(rect(x, y)) < rect(x, y).area();
            let runs_along = |accents| covered + coverage(accents, rect(x, y), is_upright) > 0.9;
            !is_rim && cutout.accents.as_ref().is_some_and(runs_along) && beside.iter().all(is_bare)
        };
        floor.set(x, y, covered < if is_rim { 0.75 } else { 0.6 } && !is_coloured_wall());
    }
    for (x, y) in (0..=rows).flat_map(|row| (0..=cols).map(move |col| (2 * col, 2 * row))) {
        let sides = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
        let is_bare = sides.into_iter().all(|(x, y)| x >= xs.len() || y >= ys.len() || floor.get(x, y));
        floor.set(x, y, is_bare && cutout.walls.count_in(rect(x, y)) == 0);
    }
    Some(floor)
}

/// The share of a side's length along which something is drawn.
fn coverage(ink: &Bitmap, side: Rect, is_upright: bool) -> f32 {
    if ink.count_in(side) == 0 {
        return 0.0;
    }
    let along = if is_upright { side.ys() } else { side.xs() };
    let slice = |at: usize| {
        if is_upright { Rect::new(side.xs(), at..at + 1) } else { Rect::new(at..at + 1, side.ys()) }
    };
    let probes = along.clone().step_by(along.len().div_ceil(12));
    probes.clone().filter(|&at| ink.count_in(slice(at)) > 0).count() as f32 / probes.len() as f32
}
