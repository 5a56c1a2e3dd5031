//! Chooses a GIF's 256 colours, and finds the nearest of them to any colour.
//!
//! Every colour that can appear is known from the palette, so the pixels need not be surveyed.

use std::collections::HashMap;

use crate::color::HEAT_LEVELS;
use crate::{Color, Palette};

/// The index that leaves a pixel as it was. No colour has it.
pub(super) const UNCHANGED: u8 = 255;

// With 40 heat levels, these make 4 × 8 + 42 × (4 + 1) = 242 colours, which stays below `UNCHANGED`.
/// The shades from the wall, the route and each mark towards the floor.
const BLENDS_TO_FLOOR: u32 = 8;
/// The shades from each colour of the ground towards the wall.
const BLENDS_TO_WALL: u32 = 4;

/// Each colour of a search, with the blends that smooth the edges of what is drawn on it.
pub(super) struct ColorTable {
    colors: Vec<Color>,
    /// The answers that `index` has given so far.
    nearest: HashMap<Color, u8>,
}

impl ColorTable {
    pub(super) fn new(palette: Palette) -> Self {
        let floor = palette.solid_floor();
        let [wall, route, start, goal] =
            [palette.wall, palette.route, palette.start, palette.goal].map(|ink| ink.over(floor));
        let blends = |from: Color, to, steps: u32| {
            (0..steps).map(move |nth| from.mix(to, f64::from(nth) / f64::from(steps)))
        };
        let mut colors: Vec<_> = [wall, route, start, goal]
            .into_iter()
            .flat_map(|ink| blends(ink, floor, BLENDS_TO_FLOOR))
            .collect();
        for ground in [floor, Color::QUEUED].into_iter().chain((0..HEAT_LEVELS).map(Color::heat)) {
            colors.extend(blends(ground, wall, BLENDS_TO_WALL).chain([ground.mix(route, 0.5)]));
        }
        Self { colors, nearest: HashMap::new() }
    }

    pub(super) fn to_rgb(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> =
            self.colors.iter().flat_map(|&Color([red, green, blue, _])| [red, green, blue]).collect();
        bytes.resize(3 * 256, 0);
        bytes
    }

    /// The index of the table's nearest colour.
    pub(super) fn index(&mut self, color: Color) -> u8 {
        *self.nearest.entry(color).or_insert_with(|| {
            let apart = |other: &Color| {
                (0..3).map(|at| u32::from(color.0[at].abs_diff(other.0[at])).pow(2)).sum::<u32>()
            };
            (0..UNCHANGED)
                .zip(&self.colors)
                .min_by_key(|(_, other)| apart(other))
                .map_or(0, |(index, _)| index)
        })
    }
}
