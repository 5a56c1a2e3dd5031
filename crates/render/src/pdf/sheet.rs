//! One maze of a booklet or a book, kept until that is written.

use kurbo::Rect;
use mazekit_grid::Route;
use mazekit_level::{Cost, Level, Rules, Trail};
use mazekit_solver::{DistanceMap, NoRoute, Puzzle};

use super::Language;
use super::page::{Finest, Labels, Page};
use crate::drawing::one_line;
use crate::fonts::Fonts;
use crate::{Drawing, Error, Palette};

/// Its own copy of all that a [`Drawing`] borrows.
pub(super) struct Sheet {
    level: Level,
    rules: Rules,
    route: Option<Route>,
    trail: Option<Trail>,
    distance_map: Option<DistanceMap>,
    shows_distances: bool,
    pub(super) palette: Palette,
    wall_percent: Option<u8>,
    /// The answer key's trail. A plain maze under the default rules has none, and is solved as it is printed.
    answer: Option<Result<Trail, NoRoute>>,
}

impl Sheet {
    /// Also loads the fonts that the letters of its items need.
    pub(super) fn new(drawing: &Drawing, fonts: &mut Fonts, has_key: bool) -> Result<Self, Error> {
        let letters = drawing.level.iter().flat_map(|level| level.items().map(|(_, item)| item.symbol()));
        fonts.load_for(&one_line(&String::from_iter(letters.filter(|letter| !letter.is_ascii()))));
        let needs_puzzle = has_key && (drawing.level.is_some() || drawing.rules != Rules::default());
        let puzzle = needs_puzzle.then(|| Puzzle::new(drawing.to_level(), drawing.rules)).transpose()?;
        Ok(Self {
            level: drawing.to_level(),
            rules: drawing.rules,
            route: drawing.route.cloned(),
            trail: drawing.trail.cloned(),
            distance_map: drawing.distance_map.cloned(),
            shows_distances: drawing.shows_distances,
            palette: drawing.palette.unwrap_or(Palette::PRINT),
            wall_percent: drawing.wall_percent,
            answer: puzzle.map(|mut puzzle| puzzle.solve()),
        })
    }

    /// The drawing without its route or trail.
    pub(super) fn drawing(&self) -> Drawing<'_> {
        let mut drawing = Drawing::of_level(&self.level).with_rules(self.rules).with_palette(self.palette);
        (drawing.shows_distances, drawing.distance_map) = (self.shows_distances, self.distance_map.as_ref());
        drawing.wall_percent = self.wall_percent;
        drawing
    }

    pub(super) fn shows_route(&self) -> bool {
        self.route.is_some() || self.trail.is_some()
    }

    /// Prints the maze in a slot, as it was given.
    pub(super) fn print(&self, page: &mut Page, slot: Rect, language: Language, labels: Labels) -> Finest {
        let mut drawing = self.drawing();
        (drawing.route, drawing.trail) = (self.route.as_ref(), self.trail.as_ref());
        page.print_maze(&drawing, slot, language, labels)
    }

    /// Prints the maze with its best route. `labels` is given that route's steps and cost in words.
    pub(super) fn print_answer(
        &self,
        page: &mut Page,
        slot: Rect,
        language: Language,
        labels: impl FnOnce(String) -> Labels,
    ) -> Finest {
        let drawing = self.drawing();
        let route;
        let answer = match &self.answer {
            Some(trail) => {
                trail.as_ref().map(|trail| (drawing.with_trail(trail), trail.steps(), trail.cost()))
            }
            None => {
                route = mazekit_solver::solve(drawing.maze);
                route
                    .as_ref()
                    .map(|route| (drawing.with_route(route), route.steps(), Cost::ONE * route.steps() as u64))
            }
        };
        match answer {
            Ok((drawing, steps, cost)) => {
                page.print_maze(&drawing, slot, language, labels(language.steps_and_cost(steps, cost)))
            }
            Err(why) => {
                let mut labels = labels(String::new());
                labels[0].0 += &language.no_route(*why);
                page.print_maze(&drawing, slot, language, labels)
            }
        }
    }
}
