//! The maze in a picture, and where it lies.

use std::fmt;

use mazekit_error::{Message, Setting};
use mazekit_grid::{Maze, Pos, Route};

use crate::candidate::Placement;
use crate::ends::ChosenEnds;
use crate::recognise::{Recognised, recognise};
use crate::{Error, Options, Picture, Shade, Unit, centre_line};

/// The maze in a picture.
///
/// It prints as one line that says what was recognised, such as
/// `20×20 cells, in at the top, out at the bottom`.
#[derive(Clone, Debug)]
pub struct Reading {
    maze: Maze,
    unit: Unit,
    placement: Placement,
    corridor: f32,
    summary: Message,
}

impl Picture {
    /// Finds the maze and its ends, in time and memory that are linear in the pixels.
    ///
    /// # Errors
    /// If the picture is blank or does not fit the unit asked for, if an end lies outside the maze,
    /// or if a picture with no square grid shows no ends.
    pub fn read(&self, options: &Options) -> Result<Reading, Error> {
        let (recognised, ends) = recognise(self, options)?;
        let size = describe(&recognised, options);
        let summary = size.clone() + ends.describe();
        let ChosenEnds { start, goal } = ends;
        let candidate = recognised.candidate;
        let mut maze = Maze::new(candidate.grid);
        maze.set_ends(&start.places, &goal.places).map_err(|cause| Error::Outside {
            cause,
            read_as: size.to_string(),
            summary: size,
        })?;
        Ok(Reading {
            maze,
            unit: candidate.unit,
            placement: candidate.placement,
            corridor: candidate.corridor,
            summary,
        })
    }
}

fn describe(recognised: &Recognised, options: &Options) -> Message {
    let Recognised { candidate, wall, is_part, is_straightened, is_doubtful, .. } = recognised;
    let is_freehand = candidate.unit == Unit::Pixels;
    let unit = ["cells", "tiles", "pixels"][candidate.unit as usize];
    // With no outer wall and the floor in pieces, nothing shows which shade is which.
    let is_unclear =
        !candidate.traits.is_one_piece && (!candidate.traits.is_walled || candidate.traits.is_heavy);
    let layout = candidate.grid.layout();
    let remarks = [
        (is_freehand && options.unit.is_none(), " (no square grid)".into()),
        (*is_part, " in one part of the picture".into()),
        (*is_straightened, ", straightened".into()),
        (*wall == Shade::Light && options.wall.is_none(), ", light walls".into()),
        (
            *wall == Shade::Dark && options.wall.is_none() && is_unclear,
            Message::from(", dark walls (else give ") + Setting::new("wall").set_to("light") + ")",
        ),
        (is_freehand && !candidate.traits.is_walled, ", no outer wall".into()),
        (*is_doubtful, ", joined only across faint ink or a narrow gap".into()),
    ];
    let size = Message::from(format!("{}×{} {unit}", layout.rows(), layout.cols()));
    remarks.into_iter().filter(|(applies, _)| *applies).fold(size, |text, (_, remark)| text + remark)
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

    /// The line that the reading prints as, with the settings that it names kept apart for the
    /// caller to spell.
    pub fn summary(&self) -> Message {
        self.summary.clone()
    }

    /// A corridor's usual width, in pixels.
    pub fn corridor_width(&self) -> f32 {
        self.corridor
    }

    /// The middle of a place as an `(x, y)` point in the picture, or `None` if the maze has no such place.
    pub fn point(&self, place: Pos) -> Option<(f32, f32)> {
        self.maze.layout().contains(place).then(|| self.placement.point(place))
    }

    /// The place that an `(x, y)` point of the picture lies in, or `None` if it lies in none.
    pub fn place_at(&self, point: (f32, f32)) -> Option<Pos> {
        self.placement.place_at(point).filter(|&place| self.maze.layout().contains(place))
    }

    /// A route through this maze as `(x, y)` points in the picture, along the middle of the
    /// corridors. The top left pixel reaches from 0 to 1. A route through a maze of another size
    /// gives no points.
    pub fn centre_line(&self, route: &Route) -> Vec<(f32, f32)> {
        if route.layout() != self.maze.layout() {
            return Vec::new();
        }
        let points = route.positions().map(|pos| self.placement.point(pos));
        match &self.placement {
            Placement::Pixels(floor) => centre_line::centre(points.collect(), floor, self.corridor),
            Placement::Lines(_) | Placement::View(_) => {
                let moves = route.moves();
                let is_corner = |index: usize| index == 0 || moves.get(index) != Some(&moves[index - 1]);
                points.enumerate().filter(|point| is_corner(point.0)).map(|point| point.1).collect()
            }
        }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.summary.fmt(f)
    }
}
