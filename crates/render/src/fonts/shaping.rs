//! Turns a line of text into glyphs. All lengths are in ems.

use std::ops::Range;

use rustybuzz::{Direction, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

use super::{Family, Fonts, Typeface, has, is_invisible};

/// Text in one font and direction.
pub(crate) struct GlyphRun {
    /// An index into [`Fonts::typefaces`].
    pub(crate) typeface: usize,
    /// Its bytes in the line.
    pub(crate) text: Range<usize>,
    #[cfg_attr(not(feature = "pdf"), expect(dead_code))]
    pub(crate) is_right_to_left: bool,
    /// From left to right.
    pub(crate) glyphs: Vec<Glyph>,
}

pub(crate) struct Glyph {
    pub(crate) id: u16,
    pub(crate) advance: f64,
    /// How far it is moved to the right and up.
    pub(crate) offset: [f64; 2],
    /// The byte of the run at which its characters begin.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code))]
    pub(crate) cluster: usize,
}

impl GlyphRun {
    pub(crate) fn width(&self) -> f64 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }
}

impl Fonts {
    pub(crate) fn width(&self, line: &str, family: Family) -> f64 {
        self.shape(line, family).iter().map(GlyphRun::width).sum()
    }

    /// Splits a line wherever its font or its direction changes, and gives the runs from left to right. Text that
    /// runs from right to left is also split into words, so that a PDF can have them in reading order.
    pub(crate) fn shape(&self, line: &str, family: Family) -> Vec<GlyphRun> {
        if line.is_empty() {
            return Vec::new();
        }
        let faces: Vec<_> = self.typefaces.iter().map(Typeface::face).collect();
        let font_of = |letter| self.order(family).find(|&nth| has(&faces[nth], letter)).unwrap_or(0);
        let (levels, stretches) = ParagraphBidiInfo::new(line, None).visual_runs(0..line.len());
        let mut runs = Vec::new();
        for mut rest in stretches {
            let (is_right_to_left, before) = (levels[rest.start].is_rtl(), runs.len());
            let kind = |letter: char| (font_of(letter), is_right_to_left && letter == ' ');
            while let Some(own @ (typeface, _)) = line[rest.clone()].chars().next().map(kind) {
                let len = line[rest.clone()].find(|letter| !is_invisible(letter) && kind(letter) != own);
                let text = rest.start..len.map_or(rest.end, |len| rest.start + len);
                let glyphs = glyphs(&faces[typeface], &line[text.clone()], is_right_to_left);
                rest.start = text.end;
                runs.push(GlyphRun { typeface, text, is_right_to_left, glyphs });
            }
            if is_right_to_left {
                runs[before..].reverse();
            }
        }
        runs
    }
}

fn glyphs(face: &rustybuzz::ttf_parser::Face, text: &str, is_right_to_left: bool) -> Vec<Glyph> {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.guess_segment_properties();
    buffer.set_direction(if is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
    let shaped = rustybuzz::shape(&rustybuzz::Face::from_face(face.clone()), &[], buffer);
    let ems = |units: i32| f64::from(units) / f64::from(face.units_per_em());
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, place)| Glyph {
        id: info.glyph_id as u16,
        advance: ems(place.x_advance),
        offset: [place.x_offset, place.y_offset].map(ems),
        cluster: info.cluster as usize,
    });
    glyphs.collect()
}
