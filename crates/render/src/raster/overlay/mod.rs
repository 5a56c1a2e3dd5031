//! Draws over an existing picture, such as the photo that a maze was read from.

mod pen;
mod reach;
mod route_color;

use std::fmt;
use std::io::Write;

use kurbo::{Point, Size};
use mazekit_grid::{Maze, Pos};

use super::png::MOST_PIXELS;
use crate::scene::ScenePart;
use crate::{Color, Error, Palette};
use pen::OverlayPen;
use reach::reach;
use route_color::route_color;

/// The tint on what an end can reach shows on light and dark floors, and the walls show through it.
const REACH_OPACITY: f64 = 0.4;

/// An existing picture with a route drawn over it, in the style of a [`Drawing`](crate::Drawing).
///
/// The picture keeps its resolution. The route and its ends are sized to be seen when all of it is on
/// a screen, and have a white or black casing where there is room.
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
    /// sized to fit a corridor that is `corridor_width` pixels wide. If that is too fine to see in the
    /// whole picture, a translucent band follows the line and a ring goes round each mark.
    pub fn with_line(self, points: &'a [(f32, f32)], corridor_width: f32) -> Self {
        Self { points, corridor_width, ..self }
    }

    /// Writes the picture with the route and its ends.
    ///
    /// If the route has the blue of [`Palette::SCREEN`] and so has the picture, it is drawn in orange.
    ///
    /// # Errors
    /// - [`Error::TooLarge`] if the picture has over 2^28 pixels.
    /// - [`Error::BadOverlay`] if the picture is empty, the number of pixels is not its width times its
    ///   height, a point or the corridor width is not finite, or that width is negative. The same goes
    ///   for a width, or a point's distance outside the picture, of over twice the longer side.
    /// - [`Error::Io`] if the writer fails.
    pub fn write_png(&self, palette: Palette, out: impl Write) -> Result<(), Error> {
        self.check(self.points)?;
        let palette = Palette { route: route_color(palette, self.pixels), ..palette };
        let ends =
            [self.points.first(), self.points.last()].map(|end| end.map_or(&[][..], std::slice::from_ref));
        self.write(palette, ends, |_| None, out)
    }

    /// Writes the picture with what each end of a maze can reach, in place of the route. This shows
    /// where a maze with no route is blocked.
    ///
    /// Every end is marked. What the starts reach is tinted in their colour, and what only the goals
    /// reach in theirs. `point` gives the middle of a place in the picture, and `place_at` the place that
    /// a point lies in, so the maze may lie at any angle.
    ///
    /// # Errors
    /// As [`Overlay::write_png`], with the ends as the points.
    pub fn write_reach_png(
        &self,
        maze: &Maze,
        corridor_width: f32,
        point: impl Fn(Pos) -> Option<(f32, f32)>,
        place_at: impl Fn((f32, f32)) -> Option<Pos>,
        palette: Palette,
        out: impl Write,
    ) -> Result<(), Error> {
        let bare = self.with_line(&[], corridor_width);
        let [starts, goals] =
            [maze.starts(), maze.goals()].map(|ends| Vec::from_iter(ends.iter().copied().filter_map(&point)));
        bare.check(&starts)?;
        bare.check(&goals)?;
        let tints = [(maze.starts(), palette.start), (maze.goals(), palette.goal)]
            .map(|(ends, color)| (reach(maze.grid(), ends), color.faded(REACH_OPACITY)));
        let tint_at = |point| {
            let place = place_at(point)?;
            tints.iter().find(|(reached, _)| reached.get(place)).map(|&(_, color)| color)
        };
        bare.write(palette, [&starts, &goals], tint_at, out)
    }

    /// Writes the picture with a tint, the route, the rings and the marks, from back to front.
    fn write(
        &self,
        palette: Palette,
        [starts, goals]: [&[(f32, f32)]; 2],
        tint_at: impl Fn((f32, f32)) -> Option<Color>,
        out: impl Write,
    ) -> Result<(), Error> {
        let precise = |points: &[(f32, f32)]| {
            Vec::from_iter(points.iter().map(|&(x, y)| Point::new(x.into(), y.into())))
        };
        let is_upright = self
            .points
            .windows(2)
            .all(|segment| segment[0].0 == segment[1].0 || segment[0].1 == segment[1].1);
        let size = Size::new(self.width.into(), self.height.into());
        let pen = OverlayPen::new(palette, self.corridor_width.into(), size, is_upright);
        let line = pen.line(precise(self.points));
        let ends = [(ScenePart::Start, precise(starts)), (ScenePart::Goal, precise(goals))];
        super::png::encode(out, [self.width, self.height], true, None, |band, rows, colors| {
            pen.route(&line, &(rows.start.into()..rows.end.into()), band);
            ends.iter().for_each(|(part, centres)| pen.rings(*part, centres, band));
            ends.iter().for_each(|(part, centres)| pen.marks(*part, centres, band));
            let below = &self.pixels[rows.start as usize * self.width as usize..];
            let middles = rows.flat_map(|y| (0..self.width).map(move |x| (x as f32 + 0.5, y as f32 + 0.5)));
            colors.extend(band.colors().zip(below).zip(middles).map(|((ink, &[r, g, b]), middle)| {
                let pixel = Color([r, g, b, 255]);
                ink.over(tint_at(middle).map_or(pixel, |tint| tint.over(pixel)))
            }));
        })
    }

    /// Refuses bad input before anything is written.
    fn check(&self, points: &[(f32, f32)]) -> Result<(), Error> {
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
        } else if !points.iter().all(|&(x, y)| is_near(x, width) && is_near(y, height)) {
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
