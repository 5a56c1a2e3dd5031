//! Finds the two main colours of a picture, and sorts every pixel into wall, floor or *accent*, which
//! is any colour that is no blend of those two.

use image::{GrayImage, Luma};
use imageproc::contrast::otsu_level;

use crate::Shade;
use crate::bitmap::Bitmap;
use crate::blobs::{Blob, Touch};
use crate::ink::HALFWAY;
use crate::ink::colour::{Colour, chroma, dot, from_segment, length, luma, minus};
use crate::ink::marks::is_solid;
use crate::picture::{Picture, Rgb};
use crate::run_profile::RunProfile;

/// Colours are told apart by five bits a channel.
const BINS: usize = 1 << 15;
/// About how many pixels the main colours are taken from.
const SAMPLE: usize = 1 << 20;
/// Main colours closer than this are one colour with noise.
const LEAST_CONTRAST: f32 = 24.0;
/// A colour this far in hue and saturation from any blend of the main colours is an accent.
const ACCENT: f32 = 56.0;
/// A picture with no noise and no blends has nearly all of its edges in so many colours.
const FEW_COLOURS: usize = 8;

/// The colours of wall and floor, not yet knowing which is which.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MainColours {
    dark: Colour,
    light: Colour,
    /// Whether the colours are exact, so that even a similar one is another colour.
    is_exact: bool,
}

impl MainColours {
    /// The two colours that meet along the most edges. Counting edges, not areas, keeps a wide
    /// margin or a filled mark from outweighing thin walls.
    pub(crate) fn of(picture: &Picture) -> Option<Self> {
        let seen = edge_colours(picture);
        let plainness = |colour| if is_bright(colour) { 0.3 } else { 1.0 };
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
        let weights = Vec::from_iter(best_first(&seen, |_, weight| weight).into_iter().map(|seen| seen.1));
        let rest: f32 = weights.iter().skip(FEW_COLOURS).sum();
        let rough = Self { dark, light, is_exact: 50.0 * rest < weights.iter().sum() };
        (length(minus(dark, light)) >= LEAST_CONTRAST).then(|| rough.sharpened(&seen).without_marks(picture))
    }

    /// The ink and the paper of an evened photograph, whose noise has more edges than its lines have.
    ///
    /// The darkest pixel of a small block is the middle of a stroke if one passes through the block.
    /// Otsu's threshold tells those blocks from the rest.
    pub(crate) fn of_photograph(picture: &Picture) -> Option<Self> {
        let side = picture.width().max(picture.height()).div_ceil(200);
        let level = |pixel: &Rgb| luma(pixel.map(f32::from)) as u8;
        let (mut darkest, mut any) = (Vec::new(), Vec::new());
        for top in (0..picture.height()).step_by(side) {
            let rows = (top..picture.height().min(top + side)).step_by(side.div_ceil(8));
            for left in (0..picture.width()).step_by(side) {
                let block = rows.clone().flat_map(|y| picture.row(y)[left..].iter().take(side));
                // A dark desk is no stroke, and would make a pen's lines seem faint.
                let has_paper = block.clone().any(|pixel| level(pixel) > 192);
                darkest.extend(block.copied().min_by_key(level).filter(|_| has_paper));
                any.push(picture.row(top)[left]);
            }
        }
        let levels =
            GrayImage::from_fn(darkest.len() as u32, 1, |nth, _| Luma([level(&darkest[nth as usize])]));
        let threshold = otsu_level(&levels);
        darkest.retain(|pixel| level(pixel) <= threshold);
        any.retain(|pixel| level(pixel) > threshold);
        let (dark, light) = (median(darkest)?, median(any)?);
        (length(minus(dark, light)) >= LEAST_CONTRAST).then_some(Self { dark, light, is_exact: false })
    }

    /// Replaces a main colour that is really that of a mark or two with black or white. That can happen
    /// where walls are few.
    fn without_marks(self, picture: &Picture) -> Self {
        let is_mark = |shade: Shade| {
            let patches = Vec::from_iter(self.walls(picture, shade, HALFWAY).blobs(Touch::Corners).take(3));
            let long_side = picture.width().max(picture.height());
            patches.len() <= 2 && patches.iter().all(|patch| 3 * patch.rect.long_side() <= long_side)
        };
        match [Shade::Dark, Shade::Light].map(|shade| is_bright(self.colour(shade)) && is_mark(shade)) {
            [false, false] => self,
            [false, true] if luma(self.dark) < 128.0 => Self { light: [255.0; 3], ..self },
            [true, false] if luma(self.light) > 128.0 => Self { dark: [0.0; 3], ..self },
            _ => Self { dark: [0.0; 3], light: [255.0; 3], ..self },
        }
    }

    /// Pixels on an edge are blends, so the colours measured there are too close together. This moves each
    /// outwards, until only a fifth of the weight on its side lies beyond it.
    fn sharpened(self, seen: &[(Colour, f32)]) -> Self {
        let far_end = |shade: Shade| {
            let brightness =
                |colour| if shade == Shade::Dark { self.split(colour).0 } else { 1.0 - self.split(colour).0 };
            let is_on_side =
                |seen: &(Colour, f32)| self.chroma_distance(seen.0) < ACCENT && brightness(seen.0) > 0.5;
            let mut side = Vec::from_iter(seen.iter().copied().filter(is_on_side));
            side.sort_by(|a, b| brightness(b.0).total_cmp(&brightness(a.0)));
            let mut to_pass = side.iter().map(|seen| seen.1).sum::<f32>() / 5.0;
            let Some(&(reached, _)) = side.iter().find(|seen| {
                to_pass -= seen.1;
                to_pass < 0.0
            }) else {
                return self.colour(shade);
            };
            // JPEG scatters the hue, so it is the mean of the colours that are about as bright.
            side.retain(|seen| (luma(seen.0) - luma(reached)).abs() < 12.0);
            let weight: f32 = side.iter().map(|seen| seen.1).sum();
            let mean =
                [0, 1, 2].map(|nth| side.iter().map(|seen| seen.0[nth] * seen.1).sum::<f32>() / weight);
            if self.is_exact { reached } else { mean }
        };
        Self { dark: far_end(Shade::Dark), light: far_end(Shade::Light), ..self }
    }

    pub(crate) fn colour(self, shade: Shade) -> Colour {
        if shade == Shade::Dark { self.dark } else { self.light }
    }

    /// 1 at the colour of `shade`, and 0 at the other.
    fn tone(self, colour: Colour, shade: Shade) -> f32 {
        let span = minus(self.dark, self.light);
        let darkness = dot(minus(colour, self.light), span) / dot(span, span);
        if shade == Shade::Dark { darkness } else { 1.0 - darkness }
    }

    /// How far a colour's chroma is from grey and from every blend of the main colours.
    fn chroma_distance(self, colour: Colour) -> f32 {
        let from_ray = |end: Colour| {
            // JPEG washes thin lines out, so a main colour may be stronger than it was measured. It does
            // not change their brightness, which tells a green mark from a dark green wall.
            let may_be_stronger = !self.is_exact
                && length(chroma(end)) > ACCENT / 2.0
                && (luma(colour) - luma(end))
                    * (luma(self.dark) + luma(self.light) - 2.0 * luma(end)).signum()
                    < 20.0;
            from_segment(
                chroma(colour),
                [0.0; 3],
                chroma(end).map(|part| part * if may_be_stronger { 2.0 } else { 1.0 }),
            )
        };
        let from_blends = from_segment(chroma(colour), chroma(self.dark), chroma(self.light));
        from_blends.min(from_ray(self.dark)).min(from_ray(self.light)) * if self.is_exact { 2.0 } else { 1.0 }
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

    /// How far a colour's brightness is from the light colour's to the dark one's, and how it differs from
    /// their blend of that brightness.
    pub(crate) fn split(self, colour: Colour) -> (f32, Colour) {
        let (span, offset) = (minus(self.dark, self.light), minus(colour, self.light));
        // Two colours of the same brightness are told apart by their hues.
        let darkness = if luma(span) < -LEAST_CONTRAST {
            luma(offset) / luma(span)
        } else {
            self.tone(colour, Shade::Dark)
        };
        (darkness, minus(offset, span.map(|part| part * darkness)))
    }

    /// The pixels of marks, drawn routes, painted floor and walls in further colours.
    pub(crate) fn accents(self, picture: &Picture) -> Bitmap {
        let accents = select(picture, |colour| self.chroma_distance(colour) >= ACCENT);
        if self.is_exact || [self.dark, self.light].iter().all(|&main| length(chroma(main)) <= ACCENT / 2.0) {
            return accents;
        }
        // A red dot may have the hue of a brown wall, and so may the wall's own blurred edge. Only the dot
        // is solid.
        let unlike = select(picture, |colour| {
            length(self.split(colour).1) >= 0.7 * ACCENT && self.chroma_distance(colour) < 2.0 * ACCENT
        });
        let line = RunProfile::across(&self.walls(picture, Shade::Dark, HALFWAY)).walls.thickness();
        let is_dot = |piece: &Blob| {
            let (size, (x, y)) = (piece.rect.short_side(), piece.rect.centre());
            let darkness = self.split(picture.row(y as usize)[x as usize].map(f32::from)).0;
            // As dark as the walls and no wider, it is the middle of a wall, where JPEG leaves the hue strongest.
            is_solid(piece.rect, piece.area)
                && 4 * size < accents.rect().short_side()
                && ((0.2..0.8).contains(&darkness) || size as f32 > 2.0 * line)
        };
        accents.with(&unlike.pieces_where(Touch::Sides, is_dot))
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

/// Whether a colour is vivid and not dark, as marks and routes are more often than walls.
fn is_bright(colour: Colour) -> bool {
    length(chroma(colour)) > ACCENT && colour.into_iter().any(|level| level > 150.0)
}

/// The median of each channel.
fn median(mut pixels: Vec<Rgb>) -> Option<Colour> {
    let middle = pixels.len().checked_sub(1)? / 2;
    Some([0, 1, 2].map(|nth| pixels.select_nth_unstable_by_key(middle, |pixel| pixel[nth]).1[nth].into()))
}
