//! A maze with what to show on it. Each format's module adds the method that writes that format.

use std::num::NonZeroU16;

use mazekit_grid::{Maze, Route};
use mazekit_solver::Distances;

use crate::Palette;

/// A maze with what to show on it, ready to be written in any format.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Drawing<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) route: Option<&'a Route>,
    pub(crate) shows_distances: bool,
    pub(crate) palette: Option<Palette>,
    pub(crate) scale: Option<NonZeroU16>,
    title: &'a str,
}

impl<'a> Drawing<'a> {
    /// The maze's walls and ends alone.
    pub fn new(maze: &'a Maze) -> Self {
        Self { maze, route: None, shows_distances: false, palette: None, scale: None, title: "" }
    }

    /// Adds a route, which need not be a shortest one. One through another layout is left out.
    pub fn with_route(self, route: &'a Route) -> Self {
        Self { route: Some(route).filter(|route| route.layout() == self.maze.layout()), ..self }
    }

    /// Colours each place by its steps from the nearest start.
    pub fn with_distances(self) -> Self {
        Self { shows_distances: true, ..self }
    }

    /// Sets the colours. Otherwise they are the [`Palette`] that suits the format.
    pub fn with_palette(self, palette: Palette) -> Self {
        Self { palette: Some(palette), ..self }
    }

    /// Sets the pixels from one place to the next in SVG, PNG and GIF. Otherwise they suit the
    /// maze's size.
    pub fn with_scale(self, scale: NonZeroU16) -> Self {
        Self { scale: Some(scale), ..self }
    }

    /// Adds a heading to text and SVG. It is one line: control characters become spaces.
    pub fn with_title(self, title: &'a str) -> Self {
        Self { title, ..self }
    }

    /// The title as it can be printed, unless nothing is left of it.
    pub(crate) fn title(&self) -> Option<String> {
        Some(one_line(self.title)).filter(|title| !title.is_empty())
    }

    pub(crate) fn distances(&self) -> Option<Distances> {
        self.shows_distances.then(|| Distances::new(self.maze.grid(), self.maze.starts()))
    }
}

/// Makes text one trimmed line. Characters that XML forbids or a terminal would obey become spaces.
pub(crate) fn one_line(text: &str) -> String {
    let is_unprintable = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
    };
    text.replace(is_unprintable, " ").trim().to_owned()
}
