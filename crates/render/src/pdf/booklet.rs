//! Collects mazes into a booklet of worksheets, and lays its pages out.

use std::fmt;
use std::io::Write;
use std::num::NonZeroU8;

use kurbo::{Point, Rect};

use super::document::PdfFile;
use super::page::{Align, Page};
use super::sheet::Sheet;
use super::text::{TextBlock, TextStyle};
use super::words::Phrase;
use super::{Language, PageSize, Paper, legend, slots};
use crate::drawing::one_line;
use crate::fonts::{Family, Fonts};
use crate::{Drawing, Error, MazeSize};

/// The margin of a page, which is 15 mm. Any printer can print that near the edge.
const MARGIN: f64 = 42.5;
/// On small paper the margin is at most this share of the shorter side.
const LARGEST_MARGIN_SHARE: f64 = 0.08;
/// A longer title would take too much of every page from the mazes.
const MOST_TITLE_LINES: usize = 3;
/// A title that would need more is tried in this many sizes in all, each a little smaller.
const TITLE_SIZES: usize = 3;
const TITLE: TextStyle = TextStyle::title(24.0);
const INSTRUCTION: TextStyle = TextStyle::plain(13.0);
const FOOTER: TextStyle = TextStyle::plain(9.0);
/// The height of the strip for the name and the date, in ems. It has room for a child's handwriting.
const NAME_HEIGHT: f64 = 2.9;
/// The share of that strip's width that the name takes.
const NAME_SHARE: f64 = 0.62;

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
    /// A page of any size, in place of `paper`.
    pub page_size: Option<PageSize>,
    /// A TrueType or OpenType font for the title. What it lacks comes from the built-in fonts, which
    /// have Latin, Greek, Cyrillic and common Chinese, and then from the machine's fonts.
    pub font: Option<Vec<u8>>,
    /// The language of the other words.
    pub language: Language,
}

impl BookletOptions {
    fn page(&self) -> PageSize {
        self.page_size.unwrap_or(self.paper.into())
    }
}

impl Default for BookletOptions {
    fn default() -> Self {
        Self {
            title: String::new(),
            key: false,
            per_page: NonZeroU8::MIN,
            paper: Paper::A4,
            page_size: None,
            font: None,
            language: Language::English,
        }
    }
}

/// Numbered mazes on vector pages, with real text. A page of mazes that show no route is a worksheet, with a line
/// for a name and an instruction.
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
    title: TextBlock,
    sheets: Vec<Sheet>,
    /// The number and the caption of each sheet.
    labels: Vec<(u64, String)>,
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
        fonts.require(&options.title)?;
        let styles =
            std::iter::successors(Some(TITLE.on(options.page())), |style| style.smaller()).take(TITLE_SIZES);
        let mut titles =
            styles.map(|style| style.wrap(&fonts, &options.title, inside(options.page()).width()));
        let title = titles.find(|title| title.lines.len() <= MOST_TITLE_LINES).ok_or(Error::TitleTooLong)?;
        Ok(Self { options, fonts, title, sheets: Vec::new(), labels: Vec::new() })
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
        self.sheets.push(Sheet::new(drawing, &mut self.fonts, self.options.key)?);
        self.labels.push((number, caption));
        Ok(())
    }

    /// Whether such a maze can be added.
    ///
    /// # Errors
    /// As [`Booklet::add`].
    pub fn check(&self, maze: MazeSize) -> Result<(), Error> {
        slots::check(self.body(0.0), self.options.per_page, maze)
    }

    /// Writes the PDF. The same mazes and fonts give the same bytes.
    ///
    /// # Errors
    /// If a font cannot be embedded, or the writer fails.
    pub fn write(&self, out: impl Write) -> Result<(), Error> {
        let BookletOptions { title, language, per_page, key, .. } = &self.options;
        let mut file = PdfFile::new(self.options.page(), &self.fonts, *language, [title, ""])?;
        let pages = self.sheets.chunks(per_page.get().into()).zip(self.labels.chunks(per_page.get().into()));
        let answers = pages.clone().filter(|_| *key).map(|mazes| (mazes, true));
        for (number, ((sheets, labels), is_key)) in
            (1..).zip(pages.map(|mazes| (mazes, false)).chain(answers))
        {
            file.add_page(|page| {
                let taken = self.print_heading(page, sheets, is_key);
                let slots = slots::divide(self.body(taken), *per_page, sheets);
                for ((sheet, label), slot) in sheets.iter().zip(labels).zip(slots) {
                    self.print_sheet(page, sheet, label, slot, is_key);
                }
                self.print_footer(page, number, sheets, is_key);
            });
        }
        file.write(out)
    }

    /// The part of a page between its footer and its title, less so much more at the top.
    fn body(&self, taken: f64) -> Rect {
        let (inside, em) = (inside(self.options.page()), FOOTER.on(self.options.page()).size);
        let title = if self.title.lines.is_empty() { 0.0 } else { self.title.height() + em };
        Rect { y0: inside.y0 + title + taken, y1: inside.y1 - 2.5 * em, ..inside }
    }

    /// Prints the title. A worksheet also has the lines for a name and a date above that, and its instruction
    /// below. Returns the height of those.
    fn print_heading(&self, page: &mut Page, sheets: &[Sheet], is_key: bool) -> f64 {
        let (language, style) = (self.options.language, INSTRUCTION.on(self.options.page()));
        let (inside, strip) = (inside(self.options.page()), NAME_HEIGHT * style.size);
        let instruction = legend::instructions(language, sheets, style, &self.fonts, inside.width());
        let taken = strip + instruction.height() + 0.5 * style.size;
        // On tiny paper they would leave too little for the maze.
        if is_key || sheets.iter().any(Sheet::shows_route) || taken > self.body(0.0).height() / 2.0 {
            page.print_block(&self.title, Point::new(inside.center().x, inside.y0));
            return 0.0;
        }
        page.print_block(&self.title, Point::new(inside.center().x, inside.y0 + strip));
        let (middle, baseline) = (inside.x0 + NAME_SHARE * inside.width(), inside.y0 + 1.3 * style.size);
        for (phrase, left, right) in
            [(Phrase::Name, inside.x0, middle), (Phrase::Date, middle + style.size, inside.x1)]
        {
            page.print(language.say(phrase), style, Point::new(left, baseline), Align::Left);
            let from = left + style.width(&self.fonts, language.say(phrase)) + 0.4 * style.size;
            page.rule(Point::new(from, baseline + 0.15 * style.size), right - from);
        }
        page.print_block(&instruction, Point::new(inside.center().x, self.body(strip).y0));
        taken
    }

    fn print_sheet(
        &self,
        page: &mut Page,
        sheet: &Sheet,
        (number, caption): &(u64, String),
        slot: Rect,
        is_key: bool,
    ) {
        let language = self.options.language;
        // The label and the caption shrink with the slot, and have a largest size in points.
        let large = TextStyle::plain((slot.size().min_side() / 20.0).clamp(4.0, 14.0));
        let small = TextStyle { size: (slot.width() / 40.0).min(7.0), family: Family::Mono };
        if is_key {
            let (label, small) =
                (language.numbered(Phrase::Answer, number), TextStyle::plain(0.75 * large.size));
            sheet.print_answer(page, slot, language, |steps| [(label, large), (steps, small)]);
        } else {
            sheet.print(
                page,
                slot,
                language,
                [(language.numbered(Phrase::Maze, number), large), (caption.clone(), small)],
            );
        }
    }

    /// Prints the legend and the page number.
    fn print_footer(&self, page: &mut Page, number: usize, sheets: &[Sheet], is_key: bool) {
        let (language, style) = (self.options.language, FOOTER.on(self.options.page()));
        let label = language.numbered(if is_key { Phrase::KeyPage } else { Phrase::Page }, number);
        let Rect { x0, x1, y1, .. } = inside(self.options.page());
        legend::print(
            page,
            sheets,
            language,
            style,
            Point::new(x0, y1),
            x1 - style.width(&self.fonts, &label) - style.size,
        );
        page.print(&label, style, Point::new(x1, y1), Align::Right);
    }
}

/// The part of a page that is printed on.
fn inside(paper: PageSize) -> Rect {
    paper.size().to_rect().inset(-MARGIN.min(LARGEST_MARGIN_SHARE * paper.size().min_side()))
}

impl fmt::Debug for Booklet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Booklet").field("options", &self.options).field("mazes", &self.sheets.len()).finish()
    }
}
