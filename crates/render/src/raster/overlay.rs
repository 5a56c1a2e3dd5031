//! Draws a route over an existing picture, such as the photo that its maze was read from.

use std::fmt;
use std::io::Write;

use kurbo::Point;

use super::png::MOST_PIXELS;
use crate::scene::{Path, Pen, ScenePart};
use crate::{Color, Error, Palette};

/// An existing picture with a route drawn over it, in the style of a [`Drawing`](crate::Drawing).
///
/// ```
/// use mazekit_render::{Overlay, Palette};
///
/// let white = vec![[255; 3]; 60 * 40];
/// let route = [(10.0, 10.0), (50.0, 10.0), (50.0, 30.0)];
/// let mut png = Vec::new();
/// Overlay::new(60, 40, &white).with_line(&route, 12.0).write_png(Palette::SCREEN, &mut png)?;
/// assert!(png.starts_with(b"\x89PNG"));
/// # Ok::<(), mazekit_render::Error>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Overlay<'a> {
    width: u32,
    height: u32,
    pixels: &'a [[u8; 3]],
    points: &'a [(f32, f32)],
    corridor_width: f32,
}

impl<'a> Overlay<'a> {
    /// A picture with nothing over it yet. Its pixels are red, green and blue, in reading order.
    pub fn new(width: u32, height: u32, pixels: &'a [[u8; 3]]) -> Self {
        Self { width, height, pixels, points: &[], corridor_width: 0.0 }
    }

    /// Sets the route, as `(x, y)` points in pixels from the top left corner.
    ///
    /// The first point gets the start's mark and the last gets the goal's. The line and the marks are
    /// sized to fit a corridor that is `corridor_width` pixels wide.
    pub fn with_line(self, points: &'a [(f32, f32)], corridor_width: f32) -> Self {
        Self { points, corridor_width, ..self }
    }

    /// Writes the picture with the route and its ends.
    ///
    /// # Errors
    /// - [`Error::TooLarge`] if the picture has over 2^28 pixels.
    /// - [`Error::BadOverlay`] if the picture is empty, the number of pixels is not its width times its
    ///   height, a point or the corridor width is not finite, or that width is negative. The same goes
    ///   for a width, or a point's distance outside the picture, of over twice the longer side.
    /// - [`Error::Io`] if the writer fails.
    pub fn write_png(&self, palette: Palette, out: impl Write) -> Result<(), Error> {
        self.check()?;
        let points = self.points.iter().map(|&(x, y)| Point::new(x.into(), y.into()));
        let is_upright = self
            .points
            .windows(2)
            .all(|segment| segment[0].0 == segment[1].0 || segment[0].1 == segment[1].1);
        let pen = Pen { is_upright, ..Pen::new(palette, self.corridor_width.into()) };
        let mut line = Path::default();
        line.polyline(points.clone());
        let line = pen.smooth(line);
        super::png::encode(out, [self.width, self.height], true, None, |band, rows, colors| {
            pen.route(&line, &(rows.start.into()..rows.end.into()), band);
            pen.ends(ScenePart::Start, points.clone().take(1), true, band);
            pen.ends(ScenePart::Goal, points.clone().rev().take(1), true, band);
            let below = self.pixels.iter().skip(rows.start as usize * self.width as usize);
            colors.extend(band.colors().zip(below).map(|(ink, &[r, g, b])| ink.over(Color([r, g, b, 255]))));
        })
    }

    /// Refuses bad input before anything is written.
    fn check(&self) -> Result<(), Error> {
        let (width, height) = (u64::from(self.width), u64::from(self.height));
        if width * height > MOST_PIXELS.into() {
            return Err(Error::TooLarge { width, height, fitting_scale: None });
        }
        // The rasterizer works in fixed point, so lengths have to stay in proportion to the picture.
        // NaN lies in no range, and is refused by the same tests.
        let reach = 2.0 * width.max(height) as f32;
        let is_near = |along: f32, side: u64| (-reach..=side as f32 + reach).contains(&along);
        let reason = if width * height == 0 {
            "it has no pixels"
        } else if self.pixels.len() as u64 != width * height {
            "the number of pixels is not its width times its height"
        } else if !(0.0..=reach).contains(&self.corridor_width) {
            "the corridor width is negative, too large or not a number"
        } else if !self.points.iter().all(|&(x, y)| is_near(x, width) && is_near(y, height)) {
            "a point of the line is far outside it or not a number"
        } else {
            return Ok(());
        };
        Err(Error::BadOverlay { reason })
    }
}

/// Leaves out the pixels, of which there may be millions.
impl fmt::Debug for Overlay<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Overlay")
            .field("width", &self.width)
            .field("height", &self.height)
            .field("points", &self.points)
            .field("corridor_width", &self.corridor_width)
            .finish_non_exhaustive()
    }
}
