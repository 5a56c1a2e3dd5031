//! A route drawn over the picture that its maze was read from.

use std::io::Write;

use kurbo::Point;

use crate::scene::{Canvas, Ink, Part, Path, marks};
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
    pub fn write_png(&self, palette: Palette, out: impl Write) -> Result<(), Error> {
        let corridor = f64::from(self.corridor);
        let points = self.line.iter().map(|&(x, y)| Point::new(x.into(), y.into()));
        let mut line = Path::default();
        line.polyline(points.clone());
        let line = line.rounded(0.4 * corridor);
        let width = (0.34 * corridor).max(corridor.min(2.0));
        let ends =
            [(Part::Start, palette.start, points.clone().next()), (Part::Goal, palette.goal, points.last())];

        super::png::encode(out, self.size, true, |band, rows, colors| {
            let near = line.between(f64::from(rows.start) - corridor, f64::from(rows.end) + corridor);
            band.draw(&near, Ink::stroke(Part::Route, palette.route, width));
            for (part, color, end) in ends {
                let mut mark = Path::default();
                end.into_iter().for_each(|centre| marks::add(part, centre, 1.2 * corridor, &mut mark));
                band.draw(&mark, Ink::fill(part, color));
            }
            let below = self.rgb.iter().skip(rows.start as usize * self.size[0] as usize);
            colors.extend(band.colors().zip(below).map(|(ink, &[r, g, b])| ink.over(Color([r, g, b, 255]))));
        })
    }
}
