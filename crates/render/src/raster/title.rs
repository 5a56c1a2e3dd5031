//! Sets a drawing's title for a picture in pixels.

use kurbo::Point;

use super::lettering;
use crate::fonts::{Family, Fonts};
use crate::heading::Heading;
use crate::scene::Path;
use crate::{Drawing, Error};

/// The most pixels that a title's strip may have, which bounds the memory that a title of any length takes.
const MOST_PIXELS: f64 = (1 << 26) as f64;

/// A title's strip and its fonts. With no title the strip has no size.
#[derive(Default)]
pub(super) struct PictureTitle {
    pub(super) heading: Heading,
    fonts: Option<Fonts>,
}

impl Drawing<'_> {
    /// Whether a PNG or a GIF can show all of the title. If not, each character that no font has becomes U+FFFD.
    ///
    /// # Errors
    /// If the font cannot be read, or no font has a character of the title.
    pub fn check_title(&self) -> Result<(), Error> {
        Fonts::new(self.font.map(<[u8]>::to_vec))?.require(&self.title().unwrap_or_default())
    }
}

impl PictureTitle {
    pub(super) fn new(drawing: &Drawing, picture_width: f64) -> Result<Self, Error> {
        let Some(title) = drawing.title() else { return Ok(Self::default()) };
        let mut fonts = Fonts::new(drawing.font.map(<[u8]>::to_vec))?;
        let title = title.replace(&fonts.load_for(&title)[..], "\u{fffd}");
        let heading = Heading::new(&title, picture_width, |line| fonts.width(line, Family::Title));
        match heading.height * heading.width.max(heading.height) <= MOST_PIXELS {
            true => Ok(Self { heading, fonts: Some(fonts) }),
            false => Err(Error::TitleTooLong),
        }
    }

    /// The letters, when the middle of the strip's lower edge is at `foot`.
    pub(super) fn path(&self, foot: Point) -> Path {
        let (mut path, size) = (Path::default(), self.heading.font_size);
        for (fonts, (line, baseline)) in self.fonts.iter().cycle().zip(self.heading.lines()) {
            lettering::add_line(fonts, line, (size, 0.0), foot + (0.0, baseline), &mut path);
        }
        path
    }
}
