//! Finds a font for every character, and measures and wraps text in those fonts.

use std::cell::OnceCell;
use std::sync::Arc;

use fontdb::{Database, Style, Weight};
use krilla::text::{Font, TextDirection};
use rustybuzz::{Direction, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

use super::page::TextStyle;
use crate::Error;

/// The font for captions. A caption may be a command line, and in a proportional font the two hyphens
/// of an option run together into one dash.
static MONO_FONT: &[u8] = include_bytes!("../../fonts/NotoSansMono-Subset.ttf");

/// The most characters in a wrapped line, which bounds the text that is measured to find its end.
const LONGEST_LINE: usize = 400;

/// Which font is tried first. The variants are in the order of [`Fonts::typefaces`], and index it.
#[derive(Clone, Copy)]
pub(super) enum Family {
    Plain,
    Mono,
    /// The user's font, if there is one.
    Title,
}

/// One font, as bytes for measuring and as krilla's handle for printing.
struct Typeface {
    data: Arc<Vec<u8>>,
    /// Which font of the file this is, since a file may hold several.
    index: u32,
    font: Font,
}

impl Typeface {
    fn new(data: Vec<u8>, index: u32) -> Option<Self> {
        rustybuzz::Face::from_slice(&data, index)?;
        let data = Arc::new(data);
        Some(Self { font: Font::new(data.clone().into(), index)?, data, index })
    }

    fn face(&self) -> rustybuzz::Face<'_> {
        rustybuzz::Face::from_slice(&self.data, self.index).expect("`new` has parsed it")
    }
}

/// Whether a font can print a character. A glyph that is only a bitmap, as most emoji are, will not do.
fn has(face: &rustybuzz::ttf_parser::Face, letter: char) -> bool {
    // Joiners, direction marks and variation selectors come along with pasted text, and need no glyph.
    let is_invisible = matches!(
        u32::from(letter),
        0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x2069 | 0xfe00..=0xfe0f | 0xfeff
    );
    let is_drawn = |glyph| letter.is_whitespace() || face.glyph_bounding_box(glyph).is_some();
    is_invisible || face.glyph_index(letter).is_some_and(is_drawn)
}

/// Text in one font and direction.
pub(super) struct TextRun<'a> {
    pub(super) text: &'a str,
    pub(super) font: &'a Font,
    pub(super) direction: TextDirection,
    pub(super) width: f64,
}

/// The fonts of one booklet.
pub(super) struct Fonts {
    /// The built-in fonts, the user's if there is one, and those of the machine that were needed.
    typefaces: Vec<Typeface>,
    /// Whether the user gave a font.
    has_given: bool,
    /// The machine's fonts. Listing them is slow and most booklets need none, so it waits until one does.
    system: OnceCell<Database>,
}

impl Fonts {
    pub(super) fn new(given: Option<Vec<u8>>) -> Result<Self, Error> {
        let has_given = given.is_some();
        let files = [crate::BUILT_IN_FONT, MONO_FONT].map(<[u8]>::to_vec).into_iter().chain(given);
        let typefaces: Vec<_> =
            files.map(|data| Typeface::new(data, 0)).collect::<Option<_>>().ok_or(Error::BadFont)?;
        Ok(Self { has_given, typefaces, system: OnceCell::new() })
    }

    /// Loads the machine's fonts that the text needs, and returns the characters that none has.
    pub(super) fn load_for(&mut self, text: &str) -> Vec<char> {
        let mut missing: Vec<char> = text.chars().collect();
        for nth in 0.. {
            if nth == self.typefaces.len() {
                let Some(found) = self.system_font_for(&missing) else { break };
                self.typefaces.push(found);
            }
            let face = self.typefaces[nth].face();
            missing.retain(|&letter| !has(&face, letter));
            if missing.is_empty() {
                break;
            }
        }
        missing
    }

    /// Whether the fonts that are loaded can print all of some text.
    pub(super) fn can_print(&self, text: &str) -> bool {
        text.chars().all(|letter| self.typefaces.iter().any(|typeface| has(&typeface.face(), letter)))
    }

    /// The machine's font that has the most of these characters. Ties go to a regular font, then a sans
    /// serif, then one for Simplified Chinese, and last to the name, so that the choice is repeatable.
    fn system_font_for(&self, letters: &[char]) -> Option<Typeface> {
        let system = self.system.get_or_init(|| {
            let mut system = Database::new();
            system.load_system_fonts();
            system
        });
        let ranked = system.faces().filter_map(|info| {
            let count = system.with_face_data(info.id, |data, index| {
                let face = rustybuzz::ttf_parser::Face::parse(data, index).ok()?;
                Some(letters.iter().filter(|&&letter| has(&face, letter)).count())
            })??;
            let name = &info.post_script_name;
            let is_plain =
                info.style == Style::Normal && info.weight == Weight::NORMAL && !name.contains("Mono");
            let rank =
                (count, is_plain, name.contains("Sans"), name.contains("CJKsc"), std::cmp::Reverse(name));
            (count > 0).then_some((rank, info.id))
        });
        system.with_face_data(ranked.max()?.1, |data, index| Typeface::new(data.to_vec(), index))?
    }

    /// Splits a line wherever its font or its direction changes, and gives the runs from left to right.
    pub(super) fn runs<'a>(&'a self, text: &'a str, style: TextStyle) -> Vec<TextRun<'a>> {
        if text.is_empty() {
            return Vec::new();
        }
        let faces: Vec<_> = self.typefaces.iter().map(Typeface::face).collect();
        let first = match style.family {
            Family::Title if !self.has_given => Family::Plain,
            family => family,
        } as usize;
        let font_of = |letter| {
            [first].into_iter().chain(0..faces.len()).find(|&nth| has(&faces[nth], letter)).unwrap_or(0)
        };
        let (levels, stretches) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        let mut runs = Vec::new();
        for stretch in stretches {
            let (is_rtl, before) = (levels[stretch.start].is_rtl(), runs.len());
            let mut rest = &text[stretch];
            while let Some(nth) = rest.chars().next().map(font_of) {
                let text;
                (text, rest) =
                    rest.split_at(rest.find(|letter| font_of(letter) != nth).unwrap_or(rest.len()));
                let direction = if is_rtl { TextDirection::RightToLeft } else { TextDirection::LeftToRight };
                let width = style.size * ems(&faces[nth], text, is_rtl);
                runs.push(TextRun { text, font: &self.typefaces[nth].font, direction, width });
            }
            if is_rtl {
                runs[before..].reverse();
            }
        }
        runs
    }

    /// Breaks text into lines no wider than `width`: at spaces, or inside a word that is too long.
    pub(super) fn wrap(&self, text: &str, style: TextStyle, width: f64) -> Vec<String> {
        let fits = |line: &str| self.runs(line, style).iter().map(|run| run.width).sum::<f64>() <= width;
        let (mut lines, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            let ends: Vec<_> =
                rest.char_indices().map(|(at, letter)| at + letter.len_utf8()).take(LONGEST_LINE).collect();
            let end = ends[ends.partition_point(|&end| fits(&rest[..end])).saturating_sub(1)];
            let is_between_words = end == rest.len() || rest[end..].starts_with(' ');
            let end = if is_between_words { end } else { rest[..end].rfind(' ').unwrap_or(end) };
            lines.push(rest[..end].to_owned());
            rest = rest[end..].trim_start();
        }
        lines
    }
}

/// The width of some text, shaped as krilla will shape it.
fn ems(face: &rustybuzz::Face, text: &str, is_rtl: bool) -> f64 {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.guess_segment_properties();
    buffer.set_direction(if is_rtl { Direction::RightToLeft } else { Direction::LeftToRight });
    let glyphs = rustybuzz::shape(face, &[], buffer);
    glyphs.glyph_positions().iter().map(|glyph| f64::from(glyph.x_advance)).sum::<f64>()
        / f64::from(face.units_per_em())
}
