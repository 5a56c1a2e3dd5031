//! A canvas of pixels: a whole picture, or one band of it.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use crate::Color;
use crate::scene::{Canvas, Command, Ink, Path};

pub(crate) struct Pixels {
    pixmap: Pixmap,
    /// The picture's row that is this canvas's first.
    top: f64,
}

impl Pixels {
    /// A transparent canvas. Its sides must be within the limits of a picture.
    pub(crate) fn new(width: u32, height: u32, top: u32) -> Self {
        let pixmap = Pixmap::new(width.max(1), height.max(1)).expect("the size has been checked");
        Self { pixmap, top: top.into() }
    }

    pub(crate) fn fill(&mut self, Color([red, green, blue, alpha]): Color) {
        self.pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, alpha));
    }

    /// Every pixel, in reading order.
    pub(crate) fn colors(&self) -> impl Iterator<Item = Color> {
        self.pixmap.pixels().iter().map(|pixel| {
            let pixel = pixel.demultiply();
            Color::rgba(pixel.red(), pixel.green(), pixel.blue(), pixel.alpha())
        })
    }
}

impl Canvas for Pixels {
    fn draw(&mut self, path: &Path, ink: Ink) {
        let mut builder = PathBuilder::new();
        path.spell(self.top, |command| match command {
            Command::Move([x, y]) => builder.move_to(x, y),
            Command::Line([x, y]) => builder.line_to(x, y),
            Command::Quad([[a, b], [x, y]]) => builder.quad_to(a, b, x, y),
            Command::Cubic([[a, b], [c, d], [x, y]]) => builder.cubic_to(a, b, c, d, x, y),
        });
        let Some(path) = builder.finish() else { return };
        let Color([red, green, blue, alpha]) = ink.color;
        let mut paint = Paint { anti_alias: !ink.crisp, ..Paint::default() };
        paint.set_color_rgba8(red, green, blue, alpha);
        match ink.width {
            None => self.pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None),
            Some(width) => {
                let (line_cap, line_join) = if ink.crisp {
                    (LineCap::Square, LineJoin::Miter)
                } else {
                    (LineCap::Round, LineJoin::Round)
                };
                let stroke = Stroke { width: width as f32, line_cap, line_join, ..Stroke::default() };
                self.pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
            }
        }
    }
}
