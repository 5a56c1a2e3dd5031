//! The pages before a book's mazes: the title page, the contents and the instructions.

use kurbo::{Point, Rect};

use super::{BookPages, LABEL};
use crate::Error;
use crate::pdf::legend;
use crate::pdf::page::{Align, Page};
use crate::pdf::text::{TextBlock, TextStyle};
use crate::pdf::words::Phrase;

const TITLE: TextStyle = TextStyle::title(44.0);
const SUBTITLE: TextStyle = TextStyle::plain(19.0);
const AUTHOR: TextStyle = TextStyle::plain(16.0);
/// The title and the subtitle may each take this share of the page's height, and the author half as much.
const TALLEST_BLOCK: f64 = 0.28;
/// From one line of the contents to the next, in ems.
const LINE_PITCH: f64 = 1.9;

/// One line of the pages after the title page.
pub(super) enum FrontLine {
    Heading(Phrase),
    /// Text, and on the last line of an entry the section whose first page stands beside it. The answers count
    /// as the section after the last.
    Text(String, Option<usize>),
    Legend,
}

impl BookPages {
    /// The title, the subtitle and the author. Each is set smaller until it fits, with no word broken.
    pub(super) fn title_blocks(&self, inside: Rect) -> Result<Vec<TextBlock>, Error> {
        let options = &self.options;
        let parts = [
            (&options.title, TITLE, 1.0),
            (&options.subtitle, SUBTITLE, 1.0),
            (&options.author, AUTHOR, 0.5),
        ];
        let fitted = |(text, style, share): (&String, TextStyle, f64)| {
            let sizes = std::iter::successors(Some(style.on(options.paper)), |style| style.smaller());
            let blocks = sizes.map(|style| style.wrap(&self.fonts, text, inside.width()));
            let mut fitting =
                blocks.filter(|block| block.height() <= share * TALLEST_BLOCK * inside.height());
            let is_unbroken = |block: &TextBlock| block.lines.join(" ") == *text;
            let first = fitting.next().ok_or(Error::TitleTooLong)?;
            // Chinese has no spaces, and a title in it is better broken than tiny.
            Ok(if is_unbroken(&first) { first } else { fitting.take(4).find(is_unbroken).unwrap_or(first) })
        };
        parts.into_iter().map(fitted).collect()
    }

    pub(super) fn print_title_page(&self, page: &mut Page, blocks: &[TextBlock], inside: Rect) {
        let (middle, rule) = (inside.center().x, inside.y0 + 0.42 * inside.height());
        let gap = 0.03 * inside.height();
        page.print_block(&blocks[0], Point::new(middle, rule - gap - blocks[0].height()));
        page.rule(Point::new(middle - inside.width() / 6.0, rule), inside.width() / 3.0);
        page.print_block(&blocks[1], Point::new(middle, rule + gap));
        page.print_block(&blocks[2], Point::new(middle, inside.y1 - gap - blocks[2].height()));
    }

    /// The lines of the contents and the instructions, page by page.
    pub(super) fn front_pages(&self, body: Rect) -> Vec<Vec<FrontLine>> {
        let (language, style) = (self.options.language, LABEL.on(self.options.paper));
        let mut lines = vec![FrontLine::Heading(Phrase::Contents)];
        let titles =
            self.sections.iter().map(|section| &*section.title).chain([language.say(Phrase::Answers)]);
        for (nth, title) in titles.enumerate() {
            // The rest of the width is for the page's number.
            let entry = style.wrap(&self.fonts, title, body.width() - 3.0 * style.size).lines;
            let last = entry.len();
            lines.extend(
                (1..).zip(entry).map(|(at, text)| FrontLine::Text(text, (at == last).then_some(nth))),
            );
        }
        let instruction =
            legend::instructions(language, &self.sheets, style, &self.fonts, body.width()).lines;
        lines.extend([FrontLine::Text(String::new(), None), FrontLine::Heading(Phrase::HowToPlay)]);
        lines.extend(
            instruction.into_iter().map(|text| FrontLine::Text(text, None)).chain([FrontLine::Legend]),
        );
        let (per_page, mut lines) =
            (((body.height() / (LINE_PITCH * style.size)) as usize).max(1), lines.into_iter());
        std::iter::from_fn(|| {
            Some(Vec::from_iter(lines.by_ref().take(per_page))).filter(|page| !page.is_empty())
        })
        .collect()
    }

    /// `first_pages` has the first page of each section, and then that of the answers.
    pub(super) fn print_front_page(
        &self,
        page: &mut Page,
        lines: &[FrontLine],
        body: Rect,
        first_pages: &[usize],
    ) {
        let (language, style) = (self.options.language, LABEL.on(self.options.paper));
        for (nth, line) in (1..).zip(lines) {
            let left = Point::new(body.x0, body.y0 + f64::from(nth) * LINE_PITCH * style.size);
            match line {
                FrontLine::Heading(phrase) => {
                    page.print(language.say(*phrase), TextStyle::title(1.3 * style.size), left, Align::Left);
                }
                FrontLine::Text(text, section) => {
                    page.print(text, style, left, Align::Left);
                    let number = section.map(|section| first_pages[section].to_string()).unwrap_or_default();
                    page.print(&number, style, Point::new(body.x1, left.y), Align::Right);
                }
                FrontLine::Legend => legend::print(page, &self.sheets, language, style, left, body.x1),
            }
        }
    }
}
