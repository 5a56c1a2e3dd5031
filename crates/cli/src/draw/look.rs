//! The settings of a drawing.

use std::num::{NonZeroU8, NonZeroU16};

use mazekit_grid::Maze;
use mazekit_level::{Level, Rules};
use mazekit_render::{Drawing, Palette, Terminal};

/// What a drawing shows, and how. The default is the walls and the ends alone.
///
/// A [`Medium`](crate::Medium) leaves aside the settings that are not for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Look {
    /// Whether to add the shortest route.
    pub solution: bool,
    /// Whether to colour each place by its steps from the start, or by their cost.
    pub distances: bool,
    /// The rules by which the route and the distances are found.
    pub rules: Rules,
    /// The colours, in place of those that suit the medium.
    pub palette: Option<Palette>,
    /// For SVG, PNG and GIF: pixels for each cell or tile, in place of a number that suits the maze.
    pub scale: Option<NonZeroU16>,
    /// For text, SVG and PDF: a heading.
    pub title: String,
    /// For text: the bounds and the colours of the terminal that will show it.
    pub terminal: Terminal,
    /// For PDF: whether to add answer pages at the end.
    pub key: bool,
    /// For PDF: the mazes on each page, in place of one.
    pub per_page: Option<NonZeroU8>,
    /// For PDF: the paper.
    #[cfg(feature = "pdf")]
    pub paper: mazekit_render::Paper,
    /// For PDF: a TrueType or OpenType font for the title.
    pub font: Option<Vec<u8>>,
}

impl Look {
    /// A drawing of `maze` with all of this look but the route, which the caller may add.
    pub fn drawing<'a>(&'a self, maze: &'a Maze) -> Drawing<'a> {
        self.applied_to(Drawing::new(maze))
    }

    /// As [`Look::drawing`], for a level.
    pub fn drawing_of_level<'a>(&'a self, level: &'a Level) -> Drawing<'a> {
        self.applied_to(Drawing::of_level(level))
    }

    fn applied_to<'a>(&'a self, drawing: Drawing<'a>) -> Drawing<'a> {
        let drawing = drawing.with_title(&self.title).with_rules(self.rules);
        let drawing = self.palette.into_iter().fold(drawing, Drawing::with_palette);
        let drawing = self.scale.into_iter().fold(drawing, Drawing::with_scale);
        if self.distances { drawing.with_distances() } else { drawing }
    }

    #[cfg(feature = "pdf")]
    pub(super) fn booklet_options(&self) -> mazekit_render::BookletOptions {
        let mut options = mazekit_render::BookletOptions::default();
        (options.title, options.key, options.font) = (self.title.clone(), self.key, self.font.clone());
        (options.per_page, options.paper) = (self.per_page.unwrap_or(options.per_page), self.paper);
        options
    }
}
