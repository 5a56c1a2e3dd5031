//! The maze in a picture, and where it lies.

use std::fmt;

use mazekit_grid::{Maze, Route};

use crate::ends::{self, Ends};
use crate::found::Frame;
use crate::recognise::recognise;
use crate::search::Recognised;
use crate::{Error, Options, Picture, Shade, Unit, centre};

/// The maze in a picture.
///
/// It prints as one line that says what was recognised, such as
/// `20×20 cells, in at the top, out at the bottom`.
#[derive(Clone, Debug)]
pub struct Reading {
    maze: Maze,
    unit: Unit,
    frame: Frame,
    corridor: f32,
    summary: String,
}

impl Picture {
    /// Finds the maze and its ends, in time and memory that are linear in the pixels.
    ///
    /// # Errors
    /// If the picture is blank or does not fit the unit asked for, if an end lies outside the maze,
    /// or if a picture with no square grid shows no ends.
    pub fn read(&self, options: &Options) -> Result<Reading, Error> {
        let recognised = recognise(self, options)?;
        let ends = ends::choose(&recognised.found, options)?;
        let size = describe(&recognised, options);
        let summary = format!("{size}{ends}");
        let Ends { start, goal } = ends;
        let mut found = recognised.found;
        start.places.iter().chain(&goal.places).for_each(|&end| found.lead_in(end));
        let mut maze = Maze::new(found.grid);
        maze.set_ends(&start.places, &goal.places)
            .map_err(|cause| Error::Outside { cause, read_as: size })?;
        Ok(Reading { maze, unit: found.unit, frame: found.frame, corridor: found.corridor, summary })
    }
}

fn describe(Recognised { found, wall, is_part, .. }: &Recognised, options: &Options) -> String {
    let is_freehand = found.unit == Unit::Pixels;
    let unit = ["cells", "tiles", "pixels"][found.unit as usize];
    // With no outer wall and the floor in pieces, nothing shows which shade is which.
    let is_unclear = !found.traits.is_one_piece && (!found.traits.is_walled || found.traits.is_heavy);
    let layout = found.grid.layout();
    let remarks = [
        (is_freehand && options.unit.is_none(), " (no square grid)"),
        (*is_part, " in one part of the picture"),
        (*wall == Shade::Light && options.wall.is_none(), ", light walls"),
        (
            *wall == Shade::Dark && options.wall.is_none() && is_unclear,
            ", dark walls (else give --wall light)",
        ),
        (is_freehand && !found.traits.is_walled, ", no outer wall"),
    ];
    let remarks: String = remarks.into_iter().filter(|remark| remark.0).map(|remark| remark.1).collect();
    format!("{}×{} {unit}{remarks}", layout.rows(), layout.cols())
}

impl Reading {
    /// The maze, with its ends.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The maze, without where it lies in the picture.
    pub fn into_maze(self) -> Maze {
        self.maze
    }

    /// What the maze's positions count.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// A corridor's usual width, in pixels.
    pub fn corridor_width(&self) -> f32 {
        self.corridor
    }

    /// A route through this maze as `(x, y)` points in the picture, along the middle of the
    /// corridors. The top left pixel reaches from 0 to 1. A route through a maze of another size
    /// gives no points.
    pub fn centre_line(&self, route: &Route) -> Vec<(f32, f32)> {
        if route.layout() != self.maze.layout() {
            return Vec::new();
        }
        let points = route.positions().map(|pos| self.frame.point(pos));
        match &self.frame {
            Frame::Pixels(floor) => centre::centre(points.collect(), floor, self.corridor),
            Frame::Lines(_) => {
                let moves = route.moves();
                let is_corner = |index: usize| index == 0 || moves.get(index) != Some(&moves[index - 1]);
                points.enumerate().filter(|point| is_corner(point.0)).map(|point| point.1).collect()
            }
        }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary)
    }
}
