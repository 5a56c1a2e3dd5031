//! Finds the two main colours of a picture, and sorts every pixel into wall, floor or *accent*, which
//! is any colour that is no blend of those two.

use crate::Shade;
use crate::bitmap::Bitmap;
use crate::colour::{Colour, chroma, dot, from_segment, length, luma, minus};
use crate::picture::{Picture, Rgb};

/// Colours are told apart by five bits a channel.
const BINS: usize = 1 << 15;
/// About how many pixels the main colours are taken from.
const SAMPLE: usize = 1 << 20;
/// Main colours closer than this are one colour with noise.
const LEAST_CONTRAST: f32 = 24.0;
/// A colour this far in hue and saturation from any blend of the main colours is an accent.
const ACCENT: f32 = 56.0;

/// The colours of wall and floor, not yet knowing which is which.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MainColours {
    dark: Colour,
    light: Colour,
}

impl MainColours {
    /// The two colours that meet along the most edges. Counting edges, not areas, keeps a wide
    /// margin or a filled mark from outweighing thin walls.
    pub(crate) fn of(picture: &Picture) -> Option<Self> {
        let seen = edge_colours(picture);
        // Marks and routes are vivid more often than walls are.
        let plainness = |colour| if is_vivid(colour) { 0.3 } else { 1.0 };
        let first = best_first(&seen, |colour, weight| weight * plainness(colour)).first()?.0;
        // Thin walls come in every blend with the floor, so a colour is credited with its blends.
        let with_blends = |colour: Colour, _| {
            let is_blend = |other: Colour| from_segment(other, first, colour) < 24.0;
            let blends = seen.iter().filter(|seen| is_blend(seen.0));
            plainness(colour)
                * blends.map(|&(blend, weight)| weight * length(minus(blend, first))).sum::<f32>()
        };
        let mut likely = best_first(&seen, |colour, weight| weight * length(minus(colour, first)).powi(2));
        likely.truncate(48);
        let second = best_first(&likely, with_blends)[0].0;
        let (dark, light) = if luma(first) < luma(second) { (first, second) } else { (second, first) };
        let rough = Self { dark, light };
        (length(minus(dark, light)) >= LEAST_CONTRAST).then(|| rough.sharpened(&seen).without_marks(picture))
    }

    /// Replaces a main colour that is really a mark or a drawn route with black or white. That can happen
    /// where walls are few. A mark crosses most of its rows just once, while walls cross them at least twice.
    fn without_marks(self, picture: &Picture) -> Self {
        let is_mark = |shade: Shade| {
            let ink = self.walls(picture, shade, 0.5);
            let crossings =
                |least: usize| (0..ink.height()).filter(|&y| ink.runs(y).nth(least - 1).is_some()).count();
            3 * crossings(2) < crossings(1)
        };
        match [Shade::Dark, Shade::Light].map(|shade| is_vivid(self.colour(shade)) && is_mark(shade)) {
            [false, false] => self,
            [false, true] if luma(self.dark) < 128.0 => Self { light: [255.0; 3], ..self },
            [true, false] if luma(self.light) > 128.0 => Self { dark: [0.0; 3], ..self },
            _ => Self { dark: [0.0; 3], light: [255.0; 3] },
        }
    }

    /// Pixels on an edge are blends, so the colours measured there are too close together. This moves each
    /// outwards, until only a fifth of the weight on its side lies beyond it.
    fn sharpened(self, seen: &[(Colour, f32)]) -> Self {
        let far_end = |shade: Shade| {
            let plain = seen.iter().filter(|seen| self.chroma_distance(seen.0) < ACCENT);
            let mut side: Vec<_> =
                plain.map(|&(colour, weight)| (self.tone(colour, shade), colour, weight)).collect();
            side.retain(|seen| seen.0 > 0.5);
            side.sort_by(|a, b| b.0.total_cmp(&a.0));
            let mut to_pass = side.iter().map(|seen| seen.2).sum::<f32>() / 5.0;
            let reached = side.iter().find(|seen| {
                to_pass -= seen.2;
                to_pass < 0.0
            });
            reached.map_or(self.colour(shade), |seen| seen.1)
        };
        Self { dark: far_end(Shade::Dark), light: far_end(Shade::Light) }
    }

    fn colour(self, shade: Shade) -> Colour {
        if shade == Shade::Dark { self.dark } else { self.light }
    }

    /// 1 at the colour of `shade`, and 0 at the other.
    fn tone(self, colour: Colour, shade: Shade) -> f32 {
        let span = minus(self.dark, self.light);
        let darkness = dot(minus(colour, self.light), span) / dot(span, span);
        if shade == Shade::Dark { darkness } else { 1.0 - darkness }
    }

    /// How far a colour's chroma is from grey and from every blend of the main colours. A vivid
    /// main colour may also be stronger than it was measured, since JPEG washes thin lines out.
    fn chroma_distance(self, colour: Colour) -> f32 {
        let (point, dark, light) = (chroma(colour), chroma(self.dark), chroma(self.light));
        let from_ray = |end: Colour| {
            let gain = if length(end) > ACCENT / 2.0 { 2.0 } else { 1.0 };
            from_segment(point, [0.0; 3], end.map(|part| part * gain))
        };
        from_segment(point, dark, light).min(from_ray(dark)).min(from_ray(light))
    }

    /// The pixels that are at least `level` of the way from the floor's colour to the wall's.
    pub(crate) fn walls(self, picture: &Picture, wall: Shade, level: f32) -> Bitmap {
        let contrast = length(minus(self.dark, self.light));
        select(picture, |colour| {
            // The pale fringe of a mark is no faint wall.
            let chroma_distance = self.chroma_distance(colour);
            chroma_distance < ACCENT
                && self.tone(colour, wall) - 1.5 * (chroma_distance - 12.0).max(0.0) / contrast >= level
        })
    }

    /// Whether a pixel that blends wall, floor and a mark's colour is mostly wall.
    pub(crate) fn is_wall_beside(self, mark: Rgb, pixel: Rgb, wall: Shade) -> bool {
        let floor = self.colour(wall.other());
        let [wall, mark, pixel] =
            [self.colour(wall), mark.map(f32::from), pixel.map(f32::from)].map(|colour| minus(colour, floor));
        // The part of the wall's colour that no amount of the mark's can make.
        let own = minus(wall, mark.map(|part| part * dot(wall, mark) / dot(mark, mark).max(1.0)));
        let share = dot(pixel, own) / dot(own, own).max(1.0);
        // A third colour, such as a route's, leaves a remainder.
        let rest = minus(pixel, wall.map(|part| part * share));
        // JPEG keeps brightness sharp and smears hue. Round a mark as dark as the wall, that would
        // look like a ring of wall, so the wall must stand out from the floor more than the mark does.
        luma(wall).abs() > 1.2 * luma(mark).abs()
            && (0.45..1.3).contains(&share)
            && from_segment(rest, [0.0; 3], mark) < 32.0
    }

    /// Whether a pixel is just the floor with some of a mark's colour.
    pub(crate) fn is_tint(self, mark: Rgb, pixel: Rgb, wall: Shade) -> bool {
        let (floor, pixel) = (self.colour(wall.other()), pixel.map(f32::from));
        (2.0 * from_segment(pixel, floor, mark.map(f32::from))).max(12.0)
            < from_segment(pixel, floor, self.colour(wall))
    }

    /// The pixels of marks, drawn routes, painted floor and walls in further colours.
    pub(crate) fn accents(self, picture: &Picture) -> Bitmap {
        select(picture, |colour| self.chroma_distance(colour) >= ACCENT)
    }
}

/// The pixels whose colour passes a test, which is asked once for each bin in use.
pub(crate) fn select(picture: &Picture, test: impl Fn(Colour) -> bool) -> Bitmap {
    let mut answers = vec![None; BINS];
    Bitmap::from_words(picture.width(), picture.height(), |y, nth| {
        let pixels = &picture.row(y)[64 * nth..];
        pixels[..pixels.len().min(64)].iter().rfold(0, |bits, &pixel| {
            let bin = bin(pixel);
            bits << 1 | u64::from(*answers[bin].get_or_insert_with(|| test(bin_colour(bin))))
        })
    })
}

/// Each colour in a sample of rows, weighted by how sharply its pixels differ from those near them.
fn edge_colours(picture: &Picture) -> Vec<(Colour, f32)> {
    let (width, height) = (picture.width(), picture.height());
    let mut weights = vec![0_u64; BINS];
    let stride = (width * height).div_ceil(SAMPLE);
    for band in 0..height.div_ceil(stride) {
        // An uneven stride cannot fall in step with the maze's own pitch.
        let y = (band * stride + scramble(band) % stride).min(height - 1);
        let (above, row, below) =
            (picture.row(y.saturating_sub(1)), picture.row(y), picture.row((y + 1).min(height - 1)));
        for (x, &pixel) in row.iter().enumerate() {
            let gap = |other: Rgb| (0..3).map(|channel| pixel[channel].abs_diff(other[channel])).max();
            let near = [above[x], below[x], row[x.saturating_sub(1)], row[(x + 1).min(width - 1)]];
            let sharpness = near.into_iter().filter_map(gap).max().unwrap_or(0);
            weights[bin(pixel)] += u64::from(sharpness.saturating_sub(6).min(64));
        }
    }
    let used = weights.iter().enumerate().filter(|(_, weight)| **weight > 0);
    used.map(|(bin, &weight)| (bin_colour(bin), weight as f32)).collect()
}

fn best_first(seen: &[(Colour, f32)], score: impl Fn(Colour, f32) -> f32) -> Vec<(Colour, f32)> {
    let mut scored: Vec<_> = seen.iter().map(|&(colour, weight)| (colour, score(colour, weight))).collect();
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    scored
}

/// A fixed number that looks random.
pub(crate) fn scramble(index: usize) -> usize {
    let mixed = (index as u32).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as usize
}

fn bin([red, green, blue]: Rgb) -> usize {
    usize::from(red >> 3) << 10 | usize::from(green >> 3) << 5 | usize::from(blue >> 3)
}

fn bin_colour(bin: usize) -> Colour {
    [bin >> 10, bin >> 5 & 31, bin & 31].map(|level| level as f32 * 255.0 / 31.0)
}

fn is_vivid(colour: Colour) -> bool {
    length(chroma(colour)) > ACCENT
}
