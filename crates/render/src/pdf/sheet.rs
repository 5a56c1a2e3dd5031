//! One maze of a booklet, kept until the booklet is written.

use kurbo::Rect;
use mazekit_grid::Route;
use mazekit_level::{Cost, Level, Rules, Trail};
use mazekit_solver::{DistanceMap, NoRoute, Puzzle};

use super::page::Page;
use crate::search::count_steps;
use crate::{Drawing, Error, Palette};

/// Its own copy of all that a [`Drawing`] borrows.
pub(super) struct Sheet {
    number: u64,
    level: Level,
    rules: Rules,
    route: Option<Route>,
    trail: Option<Trail>,
    distance_map: Option<DistanceMap>,
    shows_distances: bool,
    pub(super) palette: Palette,
    caption: String,
    /// The answer key's trail. A plain maze under the default rules has none, and is solved as it is printed.
    answer: Option<Result<Trail, NoRoute>>,
}

impl Sheet {
    pub(super) fn new(number: u64, drawing: &Drawing, caption: String, has_key: bool) -> Result<Self, Error> {
        let needs_puzzle = has_key && (drawing.level.is_some() || drawing.rules != Rules::default());
        let puzzle = needs_puzzle.then(|| Puzzle::new(drawing.to_level(), drawing.rules)).transpose()?;
        Ok(Self {
            number,
            level: drawing.to_level(),
            rules: drawing.rules,
            route: drawing.route.cloned(),
            trail: drawing.trail.cloned(),
            distance_map: drawing.distance_map.cloned(),
            shows_distances: drawing.shows_distances,
            palette: drawing.palette.unwrap_or(Palette::PRINT),
            caption,
            answer: puzzle.map(|mut puzzle| puzzle.solve()),
        })
    }

    /// The drawing without its route or trail.
    pub(super) fn drawing(&self) -> Drawing<'_> {
        let mut drawing = Drawing::of_level(&self.level).with_rules(self.rules).with_palette(self.palette);
        (drawing.shows_distances, drawing.distance_map) = (self.shows_distances, self.distance_map.as_ref());
        drawing
    }

    /// Prints the maze in a slot: as it was given, or with its best route if this is the answer key.
    pub(super) fn print(&self, page: &mut Page, slot: Rect, is_key: bool) {
        let (mut drawing, number) = (self.drawing(), self.number);
        if !is_key {
            (drawing.route, drawing.trail) = (self.route.as_ref(), self.trail.as_ref());
            return page.print_maze(&drawing, &format!("Maze {number}"), &self.caption, slot);
        }
        let route;
        let answer = match &self.answer {
            Some(trail) => trail.as_ref().map(|trail| (drawing.with_trail(trail), steps_and_cost(trail))),
            None => {
                route = mazekit_solver::solve(drawing.maze);
                route.as_ref().map(|route| (drawing.with_route(route), count_steps(route.steps())))
            }
        };
        match answer {
            Ok((drawing, caption)) => page.print_maze(&drawing, &format!("Answer {number}"), &caption, slot),
            Err(why) => page.print_maze(&drawing, &format!("Answer {number}: {why}"), "", slot),
        }
    }
}

/// The cost is left out where it only repeats the steps.
fn steps_and_cost(trail: &Trail) -> String {
    let steps = count_steps(trail.steps());
    if trail.cost() == Cost::ONE * trail.steps() as u64 {
        steps
    } else {
        format!("{steps}, cost {}", trail.cost())
    }
}
