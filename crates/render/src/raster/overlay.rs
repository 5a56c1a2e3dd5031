//! A route drawn over the picture that its maze was read from.

use std::io::Write;

use kurbo::Point;

use crate::scene::{Part, Path, Pen};
use crate::{Color, Error, Palette};

/// A picture with a line through it.
#[derive(Debug)]
pub struct Overlay<'a> {
    /// The width and height in pixels.
    pub size: [u32; 2],
    /// The pixels, in reading order.
    pub rgb: &'a [[u8; 3]],
    /// The route, in pixels from the top left corner.
    pub line: &'a [(f32, f32)],
    /// The usual width of a corridor, in pixels.
    pub corridor: f32,
}

impl Overlay<'_> {
    /// Writes the picture with the route and its ends.
    ///
    /// # Errors
    /// If the picture has no pixels or fewer than its size says, or the writer fails.
    pub fn write_png(&self, palette: Palette, out: impl Write) -> Result<(), Error> {
        let points = self.line.iter().map(|&(x, y)| Point::new(x.into(), y.into()));
        let is_upright = self.line.windows(2).all(|leg| leg[0].0 == leg[1].0 || leg[0].1 == leg[1].1);
        let pen = Pen { is_upright, ..Pen::new(palette, self.corridor.into()) };
        let mut line = Path::default();
        line.polyline(points.clone());
        let line = pen.smooth(line);
        super::png::encode(out, self.size, true, None, |band, rows, colors| {
            pen.route(&line, &(rows.start.into()..rows.end.into()), band);
            pen.ends(Part::Start, points.clone().take(1), true, band);
            pen.ends(Part::Goal, points.clone().rev().take(1), true, band);
            let below = self.rgb.iter().skip(rows.start as usize * self.size[0] as usize);
            colors.extend(band.colors().zip(below).map(|(ink, &[r, g, b])| ink.over(Color([r, g, b, 255]))));
        })
    }
}
