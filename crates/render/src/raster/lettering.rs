//! Turns numbers, letters, captions and titles into paths, from the outlines of their fonts.

use kurbo::{CubicBez, ParamCurve, Point};
use rustybuzz::ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::fonts::{Family, Fonts, PLAIN_FONT};
use crate::scene::{HALF_CAP_HEIGHT, Path, Segment};

/// The plain built-in font, parsed. It sets numbers and captions, which need no shaping.
pub(super) struct Lettering(Face<'static>);

impl Lettering {
    pub(super) fn new() -> Self {
        Self(Face::parse(PLAIN_FONT, 0).expect("the built-in font is sound"))
    }

    /// Adds a line of text, `size` pixels to the em, with its digits and capitals centred on a point.
    pub(super) fn add(&self, text: &str, size: f64, centre: Point, path: &mut Path) {
        let unit = size / f64::from(self.0.units_per_em());
        let glyphs = text.chars().filter_map(|letter| self.0.glyph_index(letter));
        let advance = |glyph| unit * f64::from(self.0.glyph_hor_advance(glyph).unwrap_or(0));
        let origin = centre + (-glyphs.clone().map(advance).sum::<f64>() / 2.0, HALF_CAP_HEIGHT * size);
        let mut outliner = GlyphOutliner { path, origin, unit, at: origin, first: origin };
        for glyph in glyphs {
            self.0.outline_glyph(glyph, &mut outliner);
            outliner.origin.x += advance(glyph);
        }
    }
}

/// Adds a line in the fonts of a title, with the middle of its baseline at `anchor`. `size` is the pixels in an em.
/// Where a script's letters do not join, each is followed by `spacing` ems.
pub(super) fn add_line(
    fonts: &Fonts,
    line: &str,
    (size, spacing): (f64, f64),
    anchor: Point,
    path: &mut Path,
) {
    /// Latin, Greek and Cyrillic come before this character.
    const FIRST_JOINED: char = '\u{530}';
    let (mut glyphs, mut width) = (Vec::new(), 0.0);
    for run in fonts.shape(line, Family::Title) {
        let is_spaced = line[run.text.clone()]
            .chars()
            .all(|it| it < FIRST_JOINED || ('\u{1e00}'..='\u{2030}').contains(&it));
        for (nth, glyph) in run.glyphs.iter().enumerate() {
            // An accent has no width, and is placed from the end of its letter.
            let is_last_of_letter = run.glyphs.get(nth + 1).is_none_or(|next| next.advance > 0.0);
            glyphs.push((run.typeface, GlyphId(glyph.id), (width + glyph.offset[0], -glyph.offset[1])));
            width += glyph.advance + if is_spaced && is_last_of_letter { spacing } else { 0.0 };
        }
    }
    for (typeface, id, (x, y)) in glyphs {
        let (face, origin) =
            (fonts.typefaces[typeface].face(), anchor + ((x - width / 2.0) * size, y * size));
        let unit = size / f64::from(face.units_per_em());
        face.outline_glyph(id, &mut GlyphOutliner { path, origin, unit, at: origin, first: origin });
    }
}

/// Receives a glyph's outline from the font, and adds it to a path.
struct GlyphOutliner<'a> {
    path: &'a mut Path,
    /// The glyph's origin on the baseline.
    origin: Point,
    /// The pixels in one of the font's units.
    unit: f64,
    /// Where the last segment ended.
    at: Point,
    /// Where this contour began.
    first: Point,
}

impl GlyphOutliner<'_> {
    /// Converts from the font's coordinates, in which `y` runs upwards.
    fn point(&self, x: f32, y: f32) -> Point {
        self.origin + (f64::from(x) * self.unit, -f64::from(y) * self.unit)
    }

    fn push(&mut self, segment: Segment) {
        self.path.push(segment);
        self.at = segment.end();
    }
}

impl OutlineBuilder for GlyphOutliner<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.at = self.point(x, y);
        self.first = self.at;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.push(Segment::Line(self.at, self.point(x, y)));
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.push(Segment::Curve(self.at, self.point(control_x, control_y), self.point(x, y)));
    }

    /// A path has no cubic curves. A glyph's are short, so each half is close to a quadratic one.
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let halves =
            CubicBez::new(self.at, self.point(x1, y1), self.point(x2, y2), self.point(x, y)).subdivide();
        for CubicBez { p0, p1, p2, p3 } in [halves.0, halves.1] {
            self.push(Segment::Curve(p0, p0.midpoint(p3).lerp(p1.midpoint(p2), 1.5), p3));
        }
    }

    fn close(&mut self) {
        self.push(Segment::Line(self.at, self.first));
    }
}
