//! Collects mazes into a booklet, and lays its pages out. All lengths are in points.

mod fonts;
mod page;
mod sheet;
mod slots;

use std::fmt;
use std::io::Write;
use std::num::NonZeroU8;

use krilla::Document;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use kurbo::{Point, Rect, Size};

use crate::drawing::one_line;
use crate::scene::icons::Icon;
use crate::scene::{Canvas, PathStyle, Pen, ScenePart, scale};
use crate::{Drawing, Error, MazeSize};
use fonts::Fonts;
use page::{Align, Page, TextStyle};
use sheet::Sheet;

/// The margin of a page, which is 15 mm. Any printer can print that near the edge.
const MARGIN: f64 = 42.5;
const MILLIMETRE: f64 = 72.0 / 25.4;
/// Narrower corridors could not be told apart on paper.
const NARROWEST_CORRIDOR: f64 = 0.25 * MILLIMETRE;
/// A longer title would take too much of every page from the mazes.
const MOST_TITLE_LINES: usize = 3;
/// The space between the title and the mazes.
const TITLE_GAP: f64 = 12.0;
/// The space under the mazes for the legend and the page number.
const FOOTER_HEIGHT: f64 = 24.0;

/// A size of paper, upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// Every size.
    pub const ALL: &[Paper] = &[Self::A4, Self::Letter];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }

    fn size(self) -> Size {
        match self {
            Self::A4 => Size::new(210.0, 297.0) * MILLIMETRE,
            Self::Letter => Size::new(612.0, 792.0),
        }
    }
}

/// How a [`Booklet`] is laid out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookletOptions {
    /// The heading of every page. None by default.
    pub title: String,
    /// Whether the mazes come again at the end, each with its shortest or cheapest route.
    pub key: bool,
    /// The mazes on each page, 1 by default.
    pub per_page: NonZeroU8,
    /// The paper.
    pub paper: Paper,
    /// A TrueType or OpenType font for the title. What it lacks comes from the built-in font, which
    /// has Latin, Greek and Cyrillic letters, and then from the machine's fonts.
    pub font: Option<Vec<u8>>,
}

impl Default for BookletOptions {
    fn default() -> Self {
        Self { title: String::new(), key: false, per_page: NonZeroU8::MIN, paper: Paper::A4, font: None }
    }
}

/// Numbered mazes on vector pages, with real text.
///
/// ```
/// use mazekit_grid::{Maze, TileGrid};
/// use mazekit_render::{Booklet, BookletOptions, Drawing};
///
/// let mut options = BookletOptions::default();
/// (options.title, options.key) = ("Week 3".into(), true);
/// let mut booklet = Booklet::new(options)?;
/// booklet.add(1, &Drawing::new(&Maze::new(TileGrid::open(5, 5)?)), "An easy one")?;
/// let mut pdf = Vec::new();
/// booklet.write(&mut pdf)?;
/// assert!(pdf.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Booklet {
    options: BookletOptions,
    fonts: Fonts,
    title_lines: Vec<String>,
    sheets: Vec<Sheet>,
}

impl Booklet {
    /// A booklet with no mazes yet.
    ///
    /// # Errors
    /// If the font cannot be read, no font has a character of the title, or the title needs more
    /// than three lines.
    pub fn new(mut options: BookletOptions) -> Result<Self, Error> {
        options.title = one_line(&options.title);
        let mut fonts = Fonts::new(options.font.take())?;
        if let Some(&missing) = fonts.load_for(&options.title).first() {
            return Err(Error::MissingGlyph(missing));
        }
        let title_lines =
            fonts.wrap(&options.title, TextStyle::TITLE, options.paper.size().width - 2.0 * MARGIN);
        if title_lines.len() > MOST_TITLE_LINES {
            return Err(Error::TitleTooLong);
        }
        Ok(Self { options, fonts, title_lines, sheets: Vec::new() })
    }

    /// Adds a maze under its number, with a caption in small print. The drawing's own title and
    /// scale are not used. A character of the caption that no font has becomes U+FFFD.
    ///
    /// # Errors
    /// If the maze's corridors would be under a quarter of a millimetre wide, or there is an answer key
    /// and the drawing's rules cannot be searched in its level.
    pub fn add(&mut self, number: u64, drawing: &Drawing, caption: &str) -> Result<(), Error> {
        self.check(drawing.size())?;
        let caption = one_line(caption);
        let caption = caption.replace(&self.fonts.load_for(&caption)[..], "\u{fffd}");
        let letters = drawing.level.iter().flat_map(|level| level.items().map(|(_, item)| item.symbol()));
        self.fonts.load_for(&one_line(&String::from_iter(letters)));
        self.sheets.push(Sheet::new(number, drawing, caption, self.options.key)?);
        Ok(())
    }

    /// Whether such a maze can be added.
    ///
    /// # Errors
    /// As [`Booklet::add`].
    pub fn check(&self, maze: MazeSize) -> Result<(), Error> {
        let slot = slots::divide(self.body(), self.options.per_page, maze)[0];
        let corridor = scale::filling(maze.arranged_in(slot.size()), slot.size());
        if corridor < NARROWEST_CORRIDOR {
            return Err(Error::TooFine { millimetres: corridor / MILLIMETRE });
        }
        Ok(())
    }

    /// Writes the PDF. The same mazes and fonts give the same bytes.
    ///
    /// # Errors
    /// If a font cannot be embedded, or the writer fails.
    pub fn write(&self, mut out: impl Write) -> Result<(), Error> {
        let mut document = Document::new();
        document.set_metadata(Metadata::new().title(self.options.title.clone()).creator("mazekit".into()));
        let pages = self.sheets.chunks(self.options.per_page.get().into());
        let answers = pages.clone().filter(|_| self.options.key).map(|sheets| (sheets, true));
        let size = self.options.paper.size();
        for (number, (sheets, is_key)) in (1..).zip(pages.map(|sheets| (sheets, false)).chain(answers)) {
            let settings = PageSettings::from_wh(size.width as f32, size.height as f32).unwrap_or_default();
            let mut paper = document.start_page_with(settings);
            let mut page = Page::new(paper.surface(), &self.fonts);
            self.print_heading_and_footer(&mut page, number, is_key, sheets);
            for (sheet, slot) in sheets.iter().zip(slots::divide(
                self.body(),
                self.options.per_page,
                sheets[0].drawing().size(),
            )) {
                sheet.print(&mut page, slot, is_key);
            }
        }
        let bytes = document.finish().map_err(|error| Error::Encoding(error.to_string()))?;
        Ok(out.write_all(&bytes)?)
    }

    /// The part of a page between its heading and its footer.
    fn body(&self) -> Rect {
        let heading = self.title_lines.len() as f64 * TextStyle::TITLE.line_height();
        let inside = self.options.paper.size().to_rect().inset(-MARGIN);
        Rect {
            y0: inside.y0 + heading + if heading > 0.0 { TITLE_GAP } else { 0.0 },
            y1: inside.y1 - FOOTER_HEIGHT,
            ..inside
        }
    }

    /// Prints the title, the legend of the start, the goal and any stairs, and the page number.
    fn print_heading_and_footer(&self, page: &mut Page, number: usize, is_key: bool, sheets: &[Sheet]) {
        let palette = sheets[0].palette;
        let inside = self.options.paper.size().to_rect().inset(-MARGIN);
        page.print_lines(&self.title_lines, TextStyle::TITLE, Point::new(inside.center().x, inside.y0));
        for (left, part, name) in
            [(inside.x0, ScenePart::Start, "Start"), (inside.x0 + 50.0, ScenePart::Goal, "Goal")]
        {
            Pen::new(palette, 12.0).ends(
                part,
                [Point::new(left + 4.0, inside.y1 - 3.2)].into_iter(),
                false,
                page,
            );
            page.print(name, TextStyle::FOOTER, Point::new(left + 12.0, inside.y1), Align::Left);
        }
        if sheets.iter().any(|sheet| sheet.drawing().layered().is_some()) {
            for (left, is_up, name) in
                [(100.0, true, "To the next layer"), (200.0, false, "To the layer before")]
            {
                let icon = Icon { centre: Point::new(inside.x0 + left + 4.0, inside.y1 - 3.2), size: 13.0 };
                page.draw(&icon.stairs(is_up), PathStyle::fill(ScenePart::Stairs, palette.stairs()));
                page.print(
                    name,
                    TextStyle::FOOTER,
                    Point::new(inside.x0 + left + 12.0, inside.y1),
                    Align::Left,
                );
            }
        }
        let page_label =
            if is_key { format!("Answer key · page {number}") } else { format!("Page {number}") };
        page.print(&page_label, TextStyle::FOOTER, Point::new(inside.x1, inside.y1), Align::Right);
    }
}

impl fmt::Debug for Booklet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Booklet").field("options", &self.options).field("mazes", &self.sheets.len()).finish()
    }
}
