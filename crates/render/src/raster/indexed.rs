//! A GIF's 256 colours, and frames that hold only what changed.

use std::collections::HashMap;
use std::time::Duration;

use gif::{DisposalMethod, Frame};

use crate::color::HEAT_LEVELS;
use crate::{Color, Palette};

/// The index that leaves a pixel as it was. No colour has it.
const UNCHANGED: u8 = 255;

/// Each colour of a search, with the blends that smooth the edges of what is drawn on it.
pub(super) struct ColorTable {
    colors: Vec<Color>,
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
        let mut colors: Vec<_> =
            [wall, route, start, goal].into_iter().flat_map(|ink| blends(ink, floor, 8)).collect();
        for ground in [floor, Color::QUEUED].into_iter().chain((0..HEAT_LEVELS).map(Color::heat)) {
            colors.extend(blends(ground, wall, 4).chain([ground.mix(route, 0.5)]));
        }
        Self { colors, nearest: HashMap::new() }
    }

    pub(super) fn to_rgb(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> =
            self.colors.iter().flat_map(|&Color([red, green, blue, _])| [red, green, blue]).collect();
        bytes.resize(3 * 256, 0);
        bytes
    }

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

/// The smallest frame that makes some changes, each a pixel's number and its new colour.
pub(super) fn frame(changes: &[(u32, u8)], picture_width: u32, delay: Duration) -> Frame<'static> {
    let extent = |along: &dyn Fn(u32) -> u32| {
        let places = changes.iter().map(|&(pixel, _)| along(pixel));
        let first = places.clone().min().unwrap_or(0);
        (first, places.max().unwrap_or(0) + 1 - first)
    };
    let (left, width) = extent(&|pixel| pixel % picture_width);
    let (top, height) = extent(&|pixel| pixel / picture_width);
    let mut buffer = vec![UNCHANGED; (width * height) as usize];
    for &(pixel, color) in changes {
        buffer[((pixel / picture_width - top) * width + pixel % picture_width - left) as usize] = color;
    }
    Frame {
        delay: (delay.as_millis() / 10) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        left: left as u16,
        top: top as u16,
        width: width as u16,
        height: height as u16,
        buffer: buffer.into(),
        ..Frame::default()
    }
}
