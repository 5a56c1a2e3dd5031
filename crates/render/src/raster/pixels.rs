//! The canvas that paints paths into pixels, for a whole picture or for one band of it.

use kurbo::Point;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::lettering::Lettering;
use crate::Color;
use crate::scene::{Canvas, Path, PathCommand, PathStyle};

pub(crate) struct Pixels {
    pixmap: Pixmap,
    /// The row of the picture at which this canvas begins.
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
    fn draw(&mut self, path: &Path, style: PathStyle) {
        let mut builder = PathBuilder::new();
        path.for_each_command(self.top, |command| match command {
            PathCommand::Move([x, y]) => builder.move_to(x, y),
            PathCommand::Line([x, y]) => builder.line_to(x, y),
            PathCommand::Quad([[a, b], [x, y]]) => builder.quad_to(a, b, x, y),
            PathCommand::Cubic([[a, b], [c, d], [x, y]]) => builder.cubic_to(a, b, c, d, x, y),
        });
        let Some(path) = builder.finish() else { return };
        let Color([red, green, blue, alpha]) = style.color;
        let mut paint = Paint { anti_alias: !style.crisp, ..Paint::default() };
        paint.set_color_rgba8(red, green, blue, alpha);
        match style.width {
            None => self.pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None),
            Some(width) => {
                let (line_cap, line_join) = if style.crisp {
                    (LineCap::Square, LineJoin::Miter)
                } else {
                    (LineCap::Round, LineJoin::Round)
                };
                let stroke = Stroke { width: width as f32, line_cap, line_join, ..Stroke::default() };
                self.pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
            }
        }
    }

    fn write(&mut self, text: &str, centre: Point, size: f64, style: PathStyle) {
        let mut path = Path::default();
        Lettering::new().add(text, size, centre, &mut path);
        self.draw(&path, style);
    }
}
