//! Turns numbers, letters and captions into paths, from the outlines of the built-in font.

use kurbo::Point;
use ttf_parser::{Face, OutlineBuilder};

use crate::scene::{HALF_CAP_HEIGHT, Path, Segment};

/// The built-in font, parsed.
pub(super) struct Lettering(Face<'static>);

impl Lettering {
    pub(super) fn new() -> Self {
        Self(Face::parse(crate::BUILT_IN_FONT, 0).expect("the built-in font is sound"))
    }

    /// Adds a line of text, `size` pixels to the em, with its digits and capitals centred on a point.
    pub(super) fn add(&self, text: &str, size: f64, centre: Point, path: &mut Path) {
        let unit = size / f64::from(self.0.units_per_em());
        let glyphs = text.chars().filter_map(|letter| self.0.glyph_index(letter));
        let advance = |glyph| unit * f64::from(self.0.glyph_hor_advance(glyph).unwrap_or(0));
        let origin = centre + (-glyphs.clone().map(advance).sum::<f64>() / 2.0, HALF_CAP_HEIGHT * size);
        let mut outliner = GlyphOutliner { path, origin, unit, at: origin };
        for glyph in glyphs {
            self.0.outline_glyph(glyph, &mut outliner);
            outliner.origin.x += advance(glyph);
        }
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
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.push(Segment::Line(self.at, self.point(x, y)));
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.push(Segment::Curve(self.at, self.point(control_x, control_y), self.point(x, y)));
    }

    /// The built-in font is TrueType, which has no cubic curves.
    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, x: f32, y: f32) {
        self.line_to(x, y);
    }

    fn close(&mut self) {}
}
