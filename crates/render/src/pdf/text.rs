//! Styles of lettering, and the glyphs that a PDF is given for a line of text.

use krilla::text::{GlyphId, KrillaGlyph};
use kurbo::Rect;

use super::PageSize;
use crate::fonts::{Family, Fonts, GlyphRun};
use crate::wrap::wrap;

/// Printers of books ask for no smaller type than this, in points.
pub(super) const SMALLEST_TYPE: f64 = 7.0;

/// A style of lettering.
#[derive(Clone, Copy)]
pub(super) struct TextStyle {
    pub(super) size: f64,
    pub(super) family: Family,
}

impl TextStyle {
    pub(super) const fn plain(size: f64) -> Self {
        Self { size, family: Family::Plain }
    }

    pub(super) const fn title(size: f64) -> Self {
        Self { size, family: Family::Title }
    }

    /// This style, which suits A4, for other paper. Type grows and shrinks more slowly than the paper does.
    pub(super) fn on(self, paper: PageSize) -> Self {
        let share = (paper.size().min_side() / PageSize::default().size().width).sqrt();
        Self { size: (self.size * share).round().max(SMALLEST_TYPE), ..self }
    }

    /// The next smaller style, unless this is the smallest that printers take.
    pub(super) fn smaller(self) -> Option<Self> {
        (self.size > SMALLEST_TYPE)
            .then(|| Self { size: (0.9 * self.size).floor().max(SMALLEST_TYPE), ..self })
    }

    /// This style, made smaller for a small slot as far as printers allow.
    pub(super) fn within(self, slot: Rect) -> Self {
        Self { size: self.size.min(slot.size().min_side() / 18.0).floor().max(SMALLEST_TYPE), ..self }
    }

    pub(super) fn line_height(self) -> f64 {
        1.35 * self.size
    }

    pub(super) fn width(self, fonts: &Fonts, line: &str) -> f64 {
        self.size * fonts.width(line, self.family)
    }

    /// Breaks text into lines no wider than `width`.
    pub(super) fn wrap(self, fonts: &Fonts, text: &str, width: f64) -> TextBlock {
        TextBlock { lines: wrap(text, |line| self.width(fonts, line) <= width), style: self }
    }
}

/// Lines in one style.
pub(super) struct TextBlock {
    pub(super) lines: Vec<String>,
    pub(super) style: TextStyle,
}

impl TextBlock {
    pub(super) fn height(&self) -> f64 {
        self.lines.len() as f64 * self.style.line_height()
    }
}

/// A run's glyphs from left to right, with the text that they stand for in the same order.
///
/// Readers of PDF turn right-to-left text round character by character. So its text is given backwards, even
/// within a ligature, which would otherwise come out with its letters swapped and could not be searched for.
pub(super) fn glyphs_and_text(run: &GlyphRun, line: &str) -> (Vec<KrillaGlyph>, String) {
    let (own, mut glyphs, mut text) = (&line[run.text.clone()], Vec::new(), String::new());
    for cluster in run.glyphs.chunk_by(|one, next| one.cluster == next.cluster) {
        let (start, starts) = (cluster[0].cluster, run.glyphs.iter().map(|glyph| glyph.cluster));
        let letters = own[start..starts.filter(|&other| other > start).min().unwrap_or(own.len())].chars();
        let before = text.len();
        if run.is_right_to_left {
            text.extend(letters.rev())
        } else {
            text.extend(letters)
        }
        glyphs.extend(cluster.iter().map(|glyph| {
            let [advance, right, up] =
                [glyph.advance, glyph.offset[0], glyph.offset[1]].map(|ems| ems as f32);
            KrillaGlyph::new(GlyphId::new(glyph.id.into()), advance, right, up, 0.0, before..text.len(), None)
        }));
    }
    (glyphs, text)
}
