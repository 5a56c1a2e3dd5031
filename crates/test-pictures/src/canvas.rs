//! Draws in a maze's own coordinates.

use image::{Rgb, RgbImage};
use imageproc::drawing::{draw_filled_circle_mut, draw_filled_rect_mut};
use imageproc::geometric_transformations::Projection;
use imageproc::rect::Rect;

use crate::view::{Point, along};

pub(crate) type Colour = [u8; 3];

pub(crate) const WHITE: Colour = [255; 3];

/// The strokes of "MAZE 17", each letter in a box two wide and four high.
const CAPTION: [&[(u8, u8)]; 7] = [
    &[(0, 4), (0, 0), (1, 2), (2, 0), (2, 4)],
    &[(0, 4), (0, 1), (1, 0), (2, 1), (2, 4), (2, 2), (0, 2)],
    &[(0, 0), (2, 0), (0, 4), (2, 4)],
    &[(2, 0), (0, 0), (0, 2), (2, 2), (0, 2), (0, 4), (2, 4)],
    &[],
    &[(0, 1), (1, 0), (1, 4)],
    &[(0, 0), (2, 0), (1, 4)],
];

pub(crate) struct Canvas {
    pub(crate) image: RgbImage,
    /// From the maze to the image.
    pub(crate) projection: Projection,
    pitch: f32,
}

impl Canvas {
    /// Room for a maze of `size` places, with `margin` pixels on every side.
    pub(crate) fn new(size: Point, pitch: f32, margin: f32, colour: Colour) -> Self {
        let [width, height] = [size.0, size.1].map(|places| (places * pitch + 2.0 * margin).round() as u32);
        let projection = Projection::translate(margin, margin) * Projection::scale(pitch, pitch);
        Self { image: RgbImage::from_pixel(width, height, Rgb(colour)), projection, pitch }
    }

    /// A level or upright line with square ends. Lines of one width are equally many pixels wide.
    pub(crate) fn bar(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        let (from, to) = (self.projection * from, self.projection * to);
        let width = (width * self.pitch).round().max(1.0);
        let edge = |middle: f32| (middle - width / 2.0 + 0.5).floor();
        let (left, top) = (edge(from.0.min(to.0)), edge(from.1.min(to.1)));
        let (right, bottom) = (edge(from.0.max(to.0)) + width, edge(from.1.max(to.1)) + width);
        let rect = Rect::at(left as i32, top as i32).of_size((right - left) as u32, (bottom - top) as u32);
        draw_filled_rect_mut(&mut self.image, rect, Rgb(colour));
    }

    pub(crate) fn dot(&mut self, centre: Point, width: f32, colour: Colour) {
        let (x, y) = self.projection * centre;
        // The circle is one pixel wider than twice its radius.
        let radius = ((width * self.pitch - 1.0) / 2.0).round() as i32;
        draw_filled_circle_mut(&mut self.image, (x as i32, y as i32), radius, Rgb(colour));
    }

    /// A line in any direction, with round ends.
    pub(crate) fn stroke(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        along(from, to, width / 5.0).for_each(|point| self.dot(point, width, colour));
    }

    /// A line of text above the maze, which needs a margin of two places.
    pub(crate) fn caption(&mut self, colour: Colour) {
        for (index, letter) in CAPTION.iter().enumerate() {
            let at = |(x, y)| (0.2 * (3.2 * index as f32 + f32::from(x)), 0.2 * f32::from(y) - 1.7);
            letter.windows(2).for_each(|line| self.stroke(at(line[0]), at(line[1]), 0.11, colour));
        }
    }
}
