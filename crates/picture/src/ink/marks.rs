//! Finds the patches of colour that may mark an end.

use crate::bitmap::Bitmap;
use crate::blobs::Touch;
use crate::picture::{Picture, Rgb};
use crate::rect::Rect;

/// A colour with more patches than this paints the floor, and marks nothing.
const MOST_PATCHES: usize = 64;
/// Paler patches are tints or a JPEG's colour noise, unless they are in the usual colours of marks.
const LEAST_VIVIDNESS: usize = 80;

/// Noise turns a hue by up to so many degrees.
const SAME_HUE: f32 = 18.0;

/// Colour families, in the order in which they claim the start and then the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Hue {
    Green,
    Red,
    Blue,
    Purple,
    Yellow,
}

impl Hue {
    const ALL: [Self; 5] = [Self::Green, Self::Red, Self::Blue, Self::Purple, Self::Yellow];

    fn of(pixel: Rgb) -> Self {
        match angle(pixel) {
            -28.0..30.0 => Self::Red,
            30.0..75.0 => Self::Yellow,
            75.0..178.0 => Self::Green,
            -100.0..-28.0 => Self::Purple,
            _ => Self::Blue,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        ["green", "red", "blue", "purple", "yellow"][self as usize]
    }
}

/// The angle on the colour wheel, with red at 0°, green at 120° and blue at -120°.
fn angle(pixel: Rgb) -> f32 {
    let [red, green, blue] = pixel.map(f32::from);
    (3_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees()
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ColourMark {
    pub(crate) hue: Hue,
    pub(crate) rect: Rect,
    /// One of its pixels, near its middle.
    pub(crate) pixel: (usize, usize),
    pub(crate) area: usize,
}

impl ColourMark {
    /// Whether it is a dot or a block, not a line.
    pub(crate) fn is_compact(&self) -> bool {
        self.rect.long_side() <= 3 * self.rect.short_side() && 4 * self.area >= self.rect.area()
    }

    pub(crate) fn is_solid(&self) -> bool {
        is_solid(self.rect, self.area)
    }

    /// Whether it is a dot or a pointer with `ground` in the corners of its rectangle.
    pub(crate) fn lies_on(&self, ground: &Bitmap) -> bool {
        let corners = self.rect.corners().into_iter().filter(|&(x, y)| ground.get(x, y)).count();
        self.is_compact() && self.rect.short_side() > 3 && corners == 4
    }
}

/// Whether a patch is too thick, too short and too well filled to be a piece of wall.
pub(crate) fn is_solid(rect: Rect, area: usize) -> bool {
    rect.long_side() <= 3 * rect.short_side() && 5 * area > 3 * rect.area() && rect.short_side() > 4
}

/// The patches of each colour family that are about as large and as vivid as its most vivid one.
pub(crate) fn find(picture: &Picture, accents: &Bitmap) -> Vec<ColourMark> {
    if accents.count() == 0 {
        return Vec::new();
    }
    let mut layers = Hue::ALL.map(|_| Bitmap::new(picture.width(), picture.height()));
    for (x, y) in accents.pixels() {
        layers[Hue::of(picture.row(y)[x]) as usize].set(x, y, true);
    }
    let marks: Vec<_> =
        Hue::ALL.into_iter().zip(&layers).flat_map(|(hue, layer)| patches(picture, hue, layer)).collect();
    // Where a mark's colour runs into a coloured floor, it leaves a rim of a third hue.
    let is_rim = |rim: &ColourMark| {
        marks.iter().any(|mark| {
            mark.hue < rim.hue
                && mark.hue <= Hue::Red
                && mark.rect.long_side() > 5
                && mark.rect.is_within(0, rim.rect)
                && mark.rect.grown(3).holds(rim.rect)
        })
    };
    // A line whose colour lies between two families, such as orange, has bits in each.
    let angle = |mark: &ColourMark| angle(picture.row(mark.pixel.1)[mark.pixel.0]);
    let is_bit = |bit: &ColourMark| {
        marks.iter().any(|line| {
            line.area > 5 * bit.area
                && line.rect.is_within(3, bit.rect)
                && (angle(line) - angle(bit)).abs() < SAME_HUE
        })
    };
    marks.iter().copied().filter(|mark| !is_rim(mark) && !is_bit(mark)).collect()
}

fn patches(picture: &Picture, hue: Hue, layer: &Bitmap) -> Vec<ColourMark> {
    let blobs = || layer.clone().blobs(Touch::Corners);
    let largest = blobs().map(|blob| blob.area).max().unwrap_or(0);
    let large: Vec<_> = blobs().filter(|blob| 5 * blob.area >= largest).take(MOST_PATCHES + 1).collect();
    if large.len() > MOST_PATCHES {
        return Vec::new();
    }
    let mark = |blob: &crate::blobs::Blob| {
        Some(ColourMark { hue, rect: blob.rect, pixel: layer.nearest_centre(blob.rect)?, area: blob.area })
    };
    let mut marks: Vec<_> = large.iter().filter_map(mark).collect();
    let vividness = |mark: &ColourMark| {
        let [red, green, blue] = picture.row(mark.pixel.1)[mark.pixel.0];
        usize::from(red.max(green).max(blue) - red.min(green).min(blue))
    };
    let most = marks.iter().map(vividness).max().unwrap_or(0);
    marks.retain(|mark| 3 * vividness(mark) >= 2 * most && (most >= LEAST_VIVIDNESS || hue <= Hue::Red));
    marks
}
