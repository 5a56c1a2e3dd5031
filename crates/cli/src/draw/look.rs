//! The settings of a drawing.

use std::num::{NonZeroU8, NonZeroU16};

use mazekit_error::{ErrorKind, Message, Setting};
use mazekit_grid::{Maze, Replay};
use mazekit_level::{Level, Rules};
use mazekit_render::{Drawing, Palette, Speed, Terminal};

use crate::draw::animation::Animation;
use crate::spec::Age;
use crate::{Error, Result};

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
    /// A heading.
    pub title: String,
    /// For pictures: the age of the child who will solve it. Up to 8, the walls between cells are thicker.
    pub age: Option<u8>,
    /// For GIF: what is played.
    pub animation: Animation,
    /// For GIF: how fast that is.
    pub speed: Speed,
    /// For text: the bounds and the colours of the terminal that will show it.
    pub terminal: Terminal,
    /// For PDF: whether to add answer pages at the end.
    pub key: bool,
    /// For PDF: the mazes on each page, in place of one.
    pub per_page: Option<NonZeroU8>,
    /// For PDF: the paper.
    #[cfg(feature = "pdf")]
    pub paper: mazekit_render::PageSize,
    /// For PDF: the language of the words on a page.
    #[cfg(feature = "pdf")]
    pub language: mazekit_render::Language,
    /// For PDF, PNG and GIF: a TrueType or OpenType font for the title.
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
        let drawing = drawing.with_title(&self.title).with_rules(self.rules).with_speed(self.speed);
        let drawing = self.animation.search().into_iter().fold(drawing, Drawing::with_search);
        let drawing = self.font.as_deref().into_iter().fold(drawing, Drawing::with_font);
        let wall_percent = self.age.and_then(|age| Age::new(age).ok()?.wall_percent());
        let drawing = wall_percent.into_iter().fold(drawing, Drawing::with_wall_percent);
        let drawing = self.palette.into_iter().fold(drawing, Drawing::with_palette);
        let drawing = self.scale.into_iter().fold(drawing, Drawing::with_scale);
        if self.distances { drawing.with_distances() } else { drawing }
    }

    /// A drawing that is ready to be played, with the generator's steps if it is those that this look plays.
    ///
    /// # Errors
    /// If [`Drawing::check_search`] refuses, or the look plays the carving and there is none.
    pub fn to_play<'a>(&self, drawing: Drawing<'a>, carving: Option<&'a Replay>) -> Result<Drawing<'a>> {
        drawing.check_search()?;
        match (self.animation, carving) {
            (Animation::Carve, Some(carving)) => Ok(drawing.with_carving(carving)),
            (Animation::Carve, None) => {
                let cause = Message::from(Setting::new("animate")) + " can play the carving only of a maze";
                Err(Error::new(
                    ErrorKind::Unsupported,
                    cause + " that is being generated: a file does not keep it",
                ))
            }
            _ => Ok(drawing),
        }
    }

    #[cfg(feature = "pdf")]
    pub(super) fn booklet_options(&self) -> mazekit_render::BookletOptions {
        let mut options = mazekit_render::BookletOptions::default();
        (options.title, options.key, options.font) = (self.title.clone(), self.key, self.font.clone());
        (options.per_page, options.page_size) = (self.per_page.unwrap_or(options.per_page), Some(self.paper));
        options.language = self.language;
        options
    }
}
