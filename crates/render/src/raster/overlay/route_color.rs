//! Chooses a colour for the route that the picture under it does not have.

use crate::{Color, Palette};

/// The route's colour on a blue picture. Orange differs from blue under the common colour blindnesses.
const ORANGE: Color = Color::hex(0xf57c00);
/// A pixel is blue or orange if its blue and red differ by this much. Navy does, and paper in shade does not.
const LEAST_HUE: u8 = 64;
/// Thin walls cover about this share of a page, and a logo or an arrow covers less.
const LEAST_BLUE_SHARE: f64 = 0.02;
/// About this many pixels are looked at, which is plenty to measure such a share.
const SAMPLES: usize = 1 << 16;

/// The palette's colour for the route, unless that is the default blue and would pass for the picture's
/// walls or floor. A casing cannot set it apart there, because a fine maze has no room for one.
pub(super) fn route_color(palette: Palette, pixels: &[[u8; 3]]) -> Color {
    if palette.route != Palette::SCREEN.route {
        return palette.route;
    }
    // Samples at even steps could all fall between the walls of a grid. These steps follow the golden ratio.
    let count = pixels.len().min(SAMPLES);
    let samples = (0..count as u32).map(|nth| {
        let share = u64::from(nth.wrapping_mul(0x9e37_79b9));
        pixels[((share * pixels.len() as u64) >> u32::BITS) as usize]
    });
    let blues = samples.clone().filter(|&[r, g, b]| b >= g && b.saturating_sub(r) >= LEAST_HUE).count();
    let oranges = samples.filter(|&[r, g, b]| r >= g && r.saturating_sub(b) >= LEAST_HUE).count();
    if blues as f64 >= LEAST_BLUE_SHARE * count as f64 && blues > oranges { ORANGE } else { palette.route }
}
