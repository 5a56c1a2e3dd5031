//! Lays a puzzle book out: its front pages, its sections of mazes, and the answers at the back.

mod front;
mod margins;

use std::fmt;
use std::io::Write;
use std::num::NonZeroU8;
use std::ops::Range;

use kurbo::{Point, Rect};

use super::document::PdfFile;
use super::page::{Align, Finest, Page};
use super::placement::THINNEST_LINE;
use super::sheet::Sheet;
use super::text::{SMALLEST_TYPE, TextBlock, TextStyle};
use super::words::Phrase;
use super::{Language, Length, PageSize, slots};
use crate::drawing::one_line;
use crate::fonts::Fonts;
use crate::{Drawing, Error, MazeSize};
use margins::Margins;

const HEADING: TextStyle = TextStyle::title(20.0);
const LABEL: TextStyle = TextStyle::plain(13.0);
const SMALL: TextStyle = TextStyle::plain(10.0);
/// A longer heading would take too much of every page from the mazes.
const MOST_HEADING_LINES: usize = 2;

/// How the [`BookPages`] are laid out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookOptions {
    /// The largest words on the title page.
    pub title: String,
    /// The words under the title.
    pub subtitle: String,
    /// The words at the foot of the title page.
    pub author: String,
    /// The size of a page once the book is trimmed.
    pub paper: PageSize,
    /// The language of the other words.
    pub language: Language,
    /// A TrueType or OpenType font for the title and the headings.
    pub font: Option<Vec<u8>>,
    /// The margin at the top, at the bottom and on the outer side. It is half an inch unless set.
    pub margin: Option<Length>,
    /// The margin on the side that is bound. Unless set, it suits the number of pages.
    pub gutter: Option<Length>,
    /// The answers on each page, 4 by default.
    pub answers_per_page: NonZeroU8,
}

impl Default for BookOptions {
    fn default() -> Self {
        let ([title, subtitle, author], (paper, language)) = Default::default();
        let answers_per_page = NonZeroU8::MIN.saturating_add(3);
        Self {
            title,
            subtitle,
            author,
            paper,
            language,
            font: None,
            margin: None,
            gutter: None,
            answers_per_page,
        }
    }
}

/// Something in a book that is smaller than its printer is likely to accept.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PrintWarning {
    /// Some of a section's mazes or answers have lines under 0.75 pt or type under 7 pt.
    #[non_exhaustive]
    TooFine {
        /// The section, counted from 0.
        section: usize,
        /// Whether it is in the answers.
        in_answers: bool,
        /// Whether it is type that is too small, and not lines.
        is_type: bool,
        /// The least size there.
        points: f64,
        /// The least that printers ask for.
        least_points: f64,
    },
    /// The margin that was set is too narrow.
    #[non_exhaustive]
    NarrowMargin {
        /// The least that printers ask for.
        least_inches: f64,
    },
    /// The gutter that was set is too narrow for so many pages.
    #[non_exhaustive]
    NarrowGutter {
        /// The least that printers ask for.
        least_inches: f64,
    },
}

struct BookSection {
    title: String,
    per_page: NonZeroU8,
    /// Its mazes, as indices of all the book's.
    sheets: Range<usize>,
}

/// The pages of a puzzle book, ready for a printer: a title page, contents, sections of numbered mazes, and their
/// answers. Facing pages have mirrored margins, and their number is even.
///
/// ```
/// use std::num::NonZeroU8;
///
/// use mazekit_grid::{Maze, TileGrid};
/// use mazekit_render::{BookOptions, BookPages, Drawing};
///
/// let mut book = BookPages::new(BookOptions::default())?;
/// book.add_section("Open ground", NonZeroU8::MIN)?;
/// book.add(&Drawing::new(&Maze::new(TileGrid::open(5, 5)?)))?;
/// assert!(book.write(Vec::new(), &|_| {})?.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct BookPages {
    options: BookOptions,
    fonts: Fonts,
    sections: Vec<BookSection>,
    sheets: Vec<Sheet>,
}

/// A page of mazes or of answers.
struct MazePage<'a> {
    heading: &'a str,
    per_page: NonZeroU8,
    sheets: Range<usize>,
    is_answers: bool,
}

impl BookPages {
    /// A book with no mazes yet.
    ///
    /// # Errors
    /// If the font cannot be read, the margins leave no room, or the words of the title page cannot be set.
    pub fn new(mut options: BookOptions) -> Result<Self, Error> {
        let mut fonts = Fonts::new(options.font.take())?;
        for text in [&mut options.title, &mut options.subtitle, &mut options.author] {
            *text = Vec::from_iter(one_line(text).split_whitespace()).join(" ");
            fonts.require(text)?;
        }
        let book = Self { options, fonts, sections: Vec::new(), sheets: Vec::new() };
        book.title_blocks(Margins::new(&book.options, 0)?.inside(1))?;
        Ok(book)
    }

    /// Begins a section on a new page. With an empty title it is called by its number.
    ///
    /// # Errors
    /// If no font has a character of the title, or it needs more than two lines.
    pub fn add_section(&mut self, title: &str, per_page: NonZeroU8) -> Result<(), Error> {
        let numbered = || self.options.language.numbered(Phrase::Part, self.sections.len() + 1);
        let title = Some(one_line(title)).filter(|title| !title.is_empty()).unwrap_or_else(numbered);
        self.fonts.require(&title)?;
        if self.heading(&title, Margins::new(&self.options, 0)?.inside(1)).lines.len() > MOST_HEADING_LINES {
            return Err(Error::TitleTooLong);
        }
        self.sections.push(BookSection { title, per_page, sheets: self.sheets.len()..self.sheets.len() });
        Ok(())
    }

    /// Whether such a maze can be printed so many to a page, and among the answers.
    ///
    /// # Errors
    /// If its corridors would be under a quarter of a millimetre wide.
    pub fn check(&self, maze: MazeSize, per_page: NonZeroU8) -> Result<(), Error> {
        let body = self
            .body(Margins::new(&self.options, 0)?.inside(1), HEADING.on(self.options.paper).line_height());
        slots::check(body, per_page.max(self.options.answers_per_page), maze)
    }

    /// Adds a maze to the last section, or to a first one with no title. Its route, title and scale are not used.
    ///
    /// # Errors
    /// As [`BookPages::check`], or if the drawing's rules cannot be searched in its level.
    pub fn add(&mut self, drawing: &Drawing) -> Result<(), Error> {
        if self.sections.is_empty() {
            self.add_section("", NonZeroU8::MIN)?;
        }
        let last = self.sections.len() - 1;
        self.check(drawing.size(), self.sections[last].per_page)?;
        let mut drawing = *drawing;
        (drawing.route, drawing.trail) = (None, None);
        self.sheets.push(Sheet::new(&drawing, &mut self.fonts, true)?);
        self.sections[last].sheets.end += 1;
        Ok(())
    }

    /// Writes the PDF, and returns what a printer may object to. `watch` is told what share of the pages is done.
    ///
    /// # Errors
    /// If the margins of so many pages leave no room, a font cannot be embedded, or the writer fails.
    pub fn write(&self, out: impl Write, watch: &dyn Fn(f64)) -> Result<Vec<PrintWarning>, Error> {
        let BookOptions { title, author, paper, language, .. } = &self.options;
        let pages = self.maze_pages();
        // The gutter depends on the number of pages, which for very long contents depends on the gutter.
        let front_in = |margins: Margins| self.front_pages(self.body(margins.inside(1), 0.0));
        let count_with = |front: usize| (1 + front + pages.len()).next_multiple_of(2);
        let margins = Margins::new(
            &self.options,
            count_with(front_in(Margins::new(&self.options, pages.len() + 4)?).len()),
        )?;
        let front = front_in(margins);
        let first = 2 + front.len();
        // The number of the page that has a maze, or that has its answer.
        let page_of = |sheet: usize, is_answers: bool| {
            first + pages.partition_point(|page| (page.is_answers, page.sheets.end) <= (is_answers, sheet))
        };

        let mut file = PdfFile::new(*paper, &self.fonts, *language, [title, author])?;
        let blocks = self.title_blocks(margins.inside(1))?;
        file.add_page(|page| self.print_title_page(page, &blocks, margins.inside(1)));
        let first_pages = self.sections.iter().map(|section| page_of(section.sheets.start, false));
        let first_pages = Vec::from_iter(first_pages.chain([page_of(0, true)]));
        for (number, lines) in (2..).zip(&front) {
            file.add_page(|page| {
                self.print_front_page(page, lines, self.body(margins.inside(number), 0.0), &first_pages);
                self.print_page_number(page, number, margins.inside(number));
            });
        }
        let mut finest = vec![[Finest::NONE; 2]; self.sections.len()];
        for (number, own) in (first..).zip(&pages) {
            let (inside, is_answers) = (margins.inside(number), own.is_answers);
            file.add_page(|page| {
                for (sheet, printed) in
                    self.print_mazes(page, own, inside, |sheet| page_of(sheet, !is_answers))
                {
                    let section = self.sections.partition_point(|section| section.sheets.end <= sheet);
                    finest[section][usize::from(is_answers)].include(printed);
                }
                self.print_page_number(page, number, inside);
            });
            watch((number + 1 - first) as f64 / pages.len() as f64);
        }
        if count_with(front.len()) >= first + pages.len() {
            file.add_page(|_| {});
        }
        file.write(out)?;
        Ok(margins.warnings().chain(finest.into_iter().enumerate().flat_map(too_fine)).collect())
    }

    fn maze_pages(&self) -> Vec<MazePage<'_>> {
        let sections = self.sections.iter().map(|it| (&*it.title, it.per_page, it.sheets.clone(), false));
        let answers = (
            self.options.language.say(Phrase::Answers),
            self.options.answers_per_page,
            0..self.sheets.len(),
            true,
        );
        let pages = sections.chain([answers]).flat_map(|(heading, per_page, all, is_answers)| {
            let count = usize::from(per_page.get());
            let page = move |first| MazePage {
                heading,
                per_page,
                sheets: first..all.end.min(first + count),
                is_answers,
            };
            all.clone().step_by(count).map(page)
        });
        pages.collect()
    }

    /// Prints a page's heading and mazes, and gives the finest detail of each. `other_page` has the number of the
    /// page on which a maze is answered, or on which an answer's maze is.
    fn print_mazes(
        &self,
        page: &mut Page,
        own: &MazePage,
        inside: Rect,
        other_page: impl Fn(usize) -> usize,
    ) -> Vec<(usize, Finest)> {
        let (language, paper, heading) =
            (self.options.language, self.options.paper, self.heading(own.heading, inside));
        page.print_block(&heading, Point::new(inside.center().x, inside.y0));
        let slots = slots::divide(
            self.body(inside, heading.height()),
            own.per_page,
            &self.sheets[own.sheets.clone()],
        );
        let print = |(nth, slot): (usize, Rect)| {
            let (sheet, label) = (&self.sheets[nth], language.numbered(Phrase::Maze, nth + 1));
            let [large, small] = [LABEL, SMALL].map(|style| style.on(paper).within(slot));
            let printed = if own.is_answers {
                let label = label + &language.numbered(Phrase::FromPage, other_page(nth));
                sheet.print_answer(page, slot, language, |_| [(label, small), (String::new(), small)])
            } else {
                let note = language.numbered(Phrase::AnswerOnPage, other_page(nth));
                sheet.print(page, slot, language, [(label, large), (note, small)])
            };
            (nth, printed)
        };
        own.sheets.clone().zip(slots).map(print).collect()
    }

    fn heading(&self, title: &str, inside: Rect) -> TextBlock {
        HEADING.on(self.options.paper).wrap(&self.fonts, title, inside.width())
    }

    /// The part of a page between a heading of this height and the page's number.
    fn body(&self, inside: Rect, heading: f64) -> Rect {
        let em = SMALL.on(self.options.paper).size;
        Rect { y0: inside.y0 + heading + 0.5 * em, y1: inside.y1 - 2.0 * em, ..inside }
    }

    fn print_page_number(&self, page: &mut Page, number: usize, inside: Rect) {
        let (x, align) = if number % 2 == 1 { (inside.x1, Align::Right) } else { (inside.x0, Align::Left) };
        let style = LABEL.on(self.options.paper);
        page.print(&number.to_string(), style, Point::new(x, inside.y1 - 0.3 * style.size), align);
    }
}

/// The warnings for a section, from the finest detail of its mazes and of its answers.
fn too_fine((section, finest): (usize, [Finest; 2])) -> impl Iterator<Item = PrintWarning> {
    finest.into_iter().zip([false, true]).flat_map(move |(Finest { line, type_size }, in_answers)| {
        let sizes = [(false, line, THINNEST_LINE), (true, type_size, SMALLEST_TYPE)];
        sizes.into_iter().filter(|&(_, points, least)| points < least).map(
            move |(is_type, points, least_points)| PrintWarning::TooFine {
                section,
                in_answers,
                is_type,
                points,
                least_points,
            },
        )
    })
}

impl fmt::Debug for BookPages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BookPages")
            .field("options", &self.options)
            .field("mazes", &self.sheets.len())
            .finish()
    }
}
