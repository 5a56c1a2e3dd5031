//! The shapes of items, stairs and broken walls. Each differs from the others, so none depends on its colour.
//!
//! Lengths are shares of a corridor's width, from the middle of a place.

use kurbo::{Point, Vec2};
use mazekit_level::Item;

use super::path::{Path, Segment, around};

/// Where an icon goes, and how large it is.
#[derive(Clone, Copy)]
pub(crate) struct Icon {
    pub(crate) centre: Point,
    pub(crate) size: f64,
}

impl Icon {
    fn at(self, offset: (f64, f64)) -> Point {
        self.centre + self.size * Vec2::from(offset)
    }

    /// A smaller icon within this one.
    pub(super) fn inner(self, offset: (f64, f64), share: f64) -> Self {
        Self { centre: self.at(offset), size: self.size * share }
    }

    /// Every outline runs clockwise, so that parts which overlap leave no hole.
    fn polygon(self, corners: &[(f64, f64)]) -> Path {
        let mut path = Path::default();
        path.polygon(corners.iter().map(|&corner| self.at(corner)));
        path
    }

    pub(super) fn square(self) -> Path {
        self.polygon(&[(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
    }

    pub(super) fn disc(self, radius: f64) -> Path {
        let mut path = Path::default();
        path.circle(self.centre, radius * self.size);
        path
    }

    pub(super) fn item(self, item: Item) -> Path {
        match item {
            Item::Key(_) => self.key(),
            Item::Door(_) => self.door(),
            Item::Fire => self.flame(),
            _ => self.disc(0.42),
        }
    }

    /// The middle of an item's letter, and its font size.
    pub(super) fn letter(self, item: Item) -> Self {
        match item {
            // Small letters sit lower than capitals, so they are raised to look centred.
            Item::Key(_) => self.inner((-0.19, -0.05), 0.44),
            Item::Door(_) => self.inner((0.0, 0.05), 0.58),
            _ => self.inner((0.0, if item.symbol().is_lowercase() { -0.08 } else { 0.0 }), 0.46),
        }
    }

    fn key(self) -> Path {
        let mut path = self.inner((-0.19, 0.0), 1.0).disc(0.28);
        path.append(&mut self.polygon(&[
            (0.0, -0.07),
            (0.47, -0.07),
            (0.47, 0.24),
            (0.36, 0.24),
            (0.36, 0.07),
            (0.3, 0.07),
            (0.3, 0.19),
            (0.19, 0.19),
            (0.19, 0.07),
            (0.0, 0.07),
        ]));
        path
    }

    fn door(self) -> Path {
        let (mut path, quarter) = (Path::default(), std::f64::consts::FRAC_PI_2);
        let (centre, radius) = (self.at((0.0, -0.07)), 0.36 * self.size);
        path.push(Segment::Arc { centre, radius, from: -quarter, to: quarter });
        path.polyline(
            [(0.36, -0.07), (0.36, 0.42), (-0.36, 0.42), (-0.36, -0.07)].map(|corner| self.at(corner)),
        );
        path
    }

    pub(super) fn flame(self) -> Path {
        // Each curve is its control point and its end.
        let curves = [
            [(0.06, -0.26), (0.2, -0.12)],
            [(0.36, 0.04), (0.32, 0.2)],
            [(0.26, 0.43), (0.0, 0.43)],
            [(-0.28, 0.43), (-0.32, 0.18)],
            [(-0.34, 0.02), (-0.22, -0.14)],
            [(-0.19, -0.04), (-0.13, -0.01)],
            [(-0.17, -0.3), (0.05, -0.45)],
        ];
        let (mut path, mut from) = (Path::default(), self.at(curves[curves.len() - 1][1]));
        for [control, to] in curves.map(|curve| curve.map(|point| self.at(point))) {
            path.push(Segment::Curve(std::mem::replace(&mut from, to), control, to));
        }
        path
    }

    /// A triangle that points down to the layer before, or up to the layer after.
    pub(crate) fn stairs(self, is_up: bool) -> Path {
        let turn = if is_up { 1.0 } else { -1.0 };
        self.polygon(&[(0.0, -0.29), (0.31, 0.23), (-0.31, 0.23)].map(|(x, y)| (turn * x, turn * y)))
    }

    /// A jagged hole.
    pub(super) fn breach(self) -> Path {
        const CORNERS: u32 = 16;
        let mut path = Path::default();
        path.polygon((0..CORNERS).map(|nth| {
            let radius = if nth % 2 == 0 { 0.52 } else { 0.3 };
            around(
                self.centre,
                radius * self.size,
                f64::from(nth) * std::f64::consts::TAU / f64::from(CORNERS),
            )
        }));
        path
    }
}
