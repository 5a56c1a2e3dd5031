//! Numbers and captions as outlines of the built-in font.

use kurbo::Point;
use ttf_parser::{Face, OutlineBuilder};

use crate::scene::{Leg, Path};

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
        let origin = centre + (-glyphs.clone().map(advance).sum::<f64>() / 2.0, 0.36 * size);
        let mut pen = Pen { path, origin, unit, at: origin };
        for glyph in glyphs {
            self.0.outline_glyph(glyph, &mut pen);
            pen.origin.x += advance(glyph);
        }
    }
}

struct Pen<'a> {
    path: &'a mut Path,
    origin: Point,
    unit: f64,
    at: Point,
}

impl Pen<'_> {
    fn point(&self, x: f32, y: f32) -> Point {
        self.origin + (f64::from(x) * self.unit, -f64::from(y) * self.unit)
    }

    fn push(&mut self, leg: Leg) {
        self.path.push(leg);
        self.at = leg.end();
    }
}

impl OutlineBuilder for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.at = self.point(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.push(Leg::Line(self.at, self.point(x, y)));
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.push(Leg::Curve(self.at, self.point(control_x, control_y), self.point(x, y)));
    }

    /// The built-in font is TrueType, which has no cubic curves.
    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, x: f32, y: f32) {
        self.line_to(x, y);
    }

    fn close(&mut self) {}
}
