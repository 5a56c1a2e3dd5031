//! Where each place, side and corner of a layout lies in the picture.

use std::f64::consts::TAU;
use std::ops::Range;

use kurbo::{Point, Size, Vec2};
use mazekit_grid::{Layout, Move, Pos, Shape};

use super::panels::Panels;
use super::path::{Path, Segment, around};

/// Some neighbouring places of one row, as the row and their columns.
pub(crate) type RowSpan = (usize, Range<usize>);

// These are shares of the scale. Pictures must stay the same, so they may not be made more exact.
/// From one row of regular hexagons to the next, which is √3 / 2.
const HEX_ROW_PITCH: f64 = 0.866;
/// The height of a regular hexagon's pointed top, which is 1 / (2√3).
const HEX_RISE: f64 = 0.289;
/// Half the base of a triangle.
const TRIANGLE_HALF_BASE: f64 = 0.75;
/// The height of an equilateral triangle with that base.
const TRIANGLE_HEIGHT: f64 = 1.3;

/// The pixels by which a ring's area reaches into the next ring. Two arcs of one circle are not rounded
/// to quite the same pixels, so specks of floor would otherwise show between them.
const RING_OVERLAP: f64 = 0.4;

/// A heading's font size as a share of its strip's height, which leaves a space above it.
const HEADING_FONT_SHARE: f64 = 0.6;
/// No letter or digit of a heading is wider than this many ems, on average.
const HEADING_LETTER_WIDTH: f64 = 0.6;

/// The measurements of a layout in a picture, in pixels.
///
/// Unless the scale is below 2, corners lie a whole number of pixels apart and upright walls cover
/// whole pixels. That keeps pictures crisp and the numbers in an SVG short.
///
/// Where there are layers, the layout is that of one, and places are found through [`Geometry::layer_at`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Geometry {
    layout: Layout,
    /// The distance from the middle of one corridor to the middle of the next.
    pub(crate) scale: f64,
    /// The thickness of a thin wall.
    pub(crate) wall: f64,
    /// How far the walls of a weave are set in from the sides of their cells.
    pub(crate) inset: f64,
    /// No frame is drawn thinner than this.
    pub(crate) thinnest_line: f64,
    /// The size of the picture, with its margins.
    pub(crate) size: Size,
    /// The top left corner, or the centre of a polar layout.
    origin: Point,
    /// The distance from one column to the next, and from one row to the next.
    pitch: Vec2,
    /// The height of a hexagon's pointed top.
    rise: f64,
    panels: Panels,
    /// The row of the stacked maze that is this layer's first.
    first_row: usize,
    /// The room that was added for a title, at the top and on either side.
    padding: f64,
}

impl Geometry {
    pub(crate) fn new(layout: Layout, scale: f64, wall: f64, margin: f64) -> Self {
        let length = |share: f64| if scale < 2.0 { scale * share } else { (scale * share).round() };
        let (rows, cols) = (layout.rows() as f64, layout.cols() as f64);
        let rise = length(HEX_RISE);
        // Hexagons and triangles interlock, so the last column and row reach `extra` beyond their pitch.
        let (pitch, extra) = match layout.shape() {
            Shape::Hex => {
                let shift = if layout.rows() > 1 { length(0.5) } else { 0.0 };
                (Vec2::new(2.0 * length(0.5), length(HEX_ROW_PITCH)), Vec2::new(shift, rise))
            }
            Shape::Triangle => {
                let half_base = length(TRIANGLE_HALF_BASE);
                (Vec2::new(half_base, length(TRIANGLE_HEIGHT)), Vec2::new(half_base, 0.0))
            }
            _ => (Vec2::new(scale, scale), Vec2::ZERO),
        };
        let inset = Vec2::new(1.0, 1.0) * (margin + wall / 2.0);
        let (extent, origin) = match layout.shape() {
            Shape::Polar => (2.0 * rows * pitch, inset + rows * pitch),
            _ => (Vec2::new(cols * pitch.x, rows * pitch.y) + extra, inset),
        };
        let size = (extent + 2.0 * inset).to_size().ceil();
        Self {
            layout,
            scale,
            wall,
            size,
            origin: origin.to_point(),
            pitch,
            rise,
            panels: Panels::single(size),
            first_row: 0,
            inset: 0.0,
            thinnest_line: 1.0,
            padding: 0.0,
        }
    }

    /// With more room at the top and on either side. It is the same for all three, because a PNG's label has one
    /// number for where its grid begins.
    #[cfg(feature = "png")]
    pub(crate) fn padded(self, padding: f64) -> Self {
        let size = self.size + Size::new(2.0 * padding, padding);
        Self { padding, size, origin: self.origin + (padding, padding), ..self }
    }

    /// The thickness of the line round a maze of tiles.
    pub(crate) fn frame_width(&self) -> f64 {
        (self.scale / 18.0).round().max(self.thinnest_line)
    }

    /// The width of the floor between two walls.
    pub(crate) fn corridor(&self) -> f64 {
        self.scale - self.wall - 2.0 * self.inset
    }

    /// A picture of `count` layers like this one, with `across` of them in a row.
    pub(crate) fn repeated(self, count: usize, across: usize) -> Self {
        let panels = Panels::new(count, across, self.size, self.scale);
        Self { size: panels.size(), panels, ..self }
    }

    /// The geometry of one layer, which takes positions of the stacked maze.
    fn layer(&self, layer: usize) -> Self {
        Self {
            origin: self.origin + self.panels.corner(layer),
            first_row: layer * self.layout.rows(),
            ..*self
        }
    }

    pub(crate) fn layers(&self) -> impl Iterator<Item = Self> {
        (0..self.panels.count).map(|layer| self.layer(layer))
    }

    /// The geometry of the layer that holds a position of the stacked maze.
    pub(crate) fn layer_at(&self, pos: Pos) -> Self {
        self.layer(pos.row / self.layout.rows())
    }

    pub(crate) fn has_layers(&self) -> bool {
        self.panels.heading > 0.0
    }

    /// The rows of the stacked maze that are this layer's.
    pub(crate) fn rows(&self) -> Range<usize> {
        self.first_row..self.first_row + self.layout.rows()
    }

    /// Each layer's heading, with its middle and its font size. A narrow layer has only its number.
    pub(crate) fn headings(&self, word: &str) -> impl Iterator<Item = (String, Point, f64)> {
        let Panels { count, each, heading, .. } = self.panels;
        let fitting_size = |text: String| each.width / (HEADING_LETTER_WIDTH * text.len() as f64);
        let size = (HEADING_FONT_SHARE * heading).min(fitting_size(count.to_string()));
        let word =
            if fitting_size(format!("{word} {count}")) >= size { format!("{word} ") } else { String::new() };
        (0..count).filter(|_| self.has_layers()).map(move |layer| {
            let centre = self.panels.corner(layer) + Vec2::new(each.width, -size) / 2.0;
            (format!("{word}{layer}"), centre.to_point() + (self.padding, self.padding), size)
        })
    }

    pub(crate) fn shape(&self) -> Shape {
        self.layout.shape()
    }

    /// The top left corner of the box round a place that is not polar.
    pub(crate) fn corner(&self, Pos { row, col }: Pos) -> Point {
        let shift = if self.shape() == Shape::Hex && row % 2 == 1 { 0.5 } else { 0.0 };
        self.origin
            + Vec2::new((col as f64 + shift) * self.pitch.x, (row - self.first_row) as f64 * self.pitch.y)
    }

    pub(crate) fn centre(&self, pos: Pos) -> Point {
        let Vec2 { x, y } = self.pitch;
        match self.shape() {
            Shape::Polar => around(self.origin, self.middle_radius(pos.row), self.angle(pos, 0.5)),
            Shape::Hex => self.corner(pos) + (x / 2.0, (y + self.rise) / 2.0),
            Shape::Triangle if points_up(pos) => self.corner(pos) + (x, y * 2.0 / 3.0),
            Shape::Triangle => self.corner(pos) + (x, y / 3.0),
            _ => self.corner(pos) + (x / 2.0, y / 2.0),
        }
    }

    /// The corners along the top and along the bottom of a place that is not polar, left to right.
    /// Where there are fewer than three, one is repeated.
    fn edges(&self, pos: Pos) -> [[Point; 3]; 2] {
        let (Vec2 { x, y }, rise) = (self.pitch, self.rise);
        let offsets = match self.shape() {
            Shape::Hex => [[(0.0, rise), (x / 2.0, 0.0), (x, rise)], [(0.0, y), (x / 2.0, y + rise), (x, y)]],
            Shape::Triangle if points_up(pos) => [[(x, 0.0); 3], [(0.0, y), (0.0, y), (2.0 * x, y)]],
            Shape::Triangle => [[(0.0, 0.0), (0.0, 0.0), (2.0 * x, 0.0)], [(x, y); 3]],
            _ => [[(0.0, 0.0), (0.0, 0.0), (x, 0.0)], [(0.0, y), (0.0, y), (x, y)]],
        };
        let corner = self.corner(pos);
        offsets.map(|edge| edge.map(|offset| corner + offset))
    }

    /// One side of a place, running rightwards, downwards, outwards or clockwise.
    pub(crate) fn side(&self, pos: Pos, side: Move) -> Segment {
        if self.shape() == Shape::Polar {
            return self.polar_side(pos, side);
        }
        let [top, bottom] = self.edges(pos);
        match side {
            Move::Left => Segment::Line(top[0], bottom[0]),
            Move::Right => Segment::Line(top[2], bottom[2]),
            Move::UpLeft => Segment::Line(top[0], top[1]),
            Move::Up | Move::UpRight => Segment::Line(top[1], top[2]),
            Move::DownLeft => Segment::Line(bottom[0], bottom[1]),
            _ => Segment::Line(bottom[1], bottom[2]),
        }
    }

    fn polar_side(&self, pos: Pos, side: Move) -> Segment {
        let (inner, outer) = (pos.row as f64 * self.scale, (pos.row + 1) as f64 * self.scale);
        let spoke =
            |angle| Segment::Line(around(self.origin, inner, angle), around(self.origin, outer, angle));
        match side {
            Move::In => self.arc(inner, self.angle(pos, 0.0), self.angle(pos, 1.0)),
            Move::Anticlockwise => spoke(self.angle(pos, 0.0)),
            Move::Clockwise => spoke(self.angle(pos, 1.0)),
            _ => {
                let beyond = self.layout.neighbour(pos, side).unwrap_or(pos);
                self.arc(outer, self.angle(beyond, 0.0), self.angle(beyond, 1.0))
            }
        }
    }

    /// The angle at a share of the way across a polar cell, in radians clockwise from 12 o'clock.
    pub(crate) fn angle(&self, pos: Pos, share: f64) -> f64 {
        (pos.col as f64 + share) * TAU / self.layout.row_len(pos.row) as f64
    }

    /// The radius of the middle of a ring's corridor.
    pub(crate) fn middle_radius(&self, ring: usize) -> f64 {
        if ring == 0 { 0.0 } else { (ring as f64 + 0.5) * self.scale }
    }

    pub(crate) fn arc(&self, radius: f64, from: f64, to: f64) -> Segment {
        Segment::Arc { centre: self.origin, radius, from, to }
    }

    /// Adds the outline of a span, which must not be empty.
    pub(crate) fn outline(&self, (row, cols): RowSpan, path: &mut Path) {
        let (first, last) = (Pos::new(row, cols.start), Pos::new(row, cols.end - 1));
        if self.shape() == Shape::Polar {
            let (from, to) = (self.angle(first, 0.0), self.angle(last, 1.0));
            let outer = self.arc((row + 1) as f64 * self.scale + RING_OVERLAP, from, to);
            let inner = self.arc(row as f64 * self.scale, to, from);
            let segments = [
                outer,
                Segment::Line(outer.end(), inner.start()),
                inner,
                Segment::Line(inner.end(), outer.start()),
            ];
            return segments.into_iter().for_each(|segment| path.push(segment));
        }
        let edges = cols.map(|col| self.edges(Pos::new(row, col)));
        let tops = edges.clone().flat_map(|[top, _]| top);
        path.polygon(tops.chain(edges.flat_map(|[_, bottom]| bottom).rev()));
    }

    /// Every place that may show between two heights, in reading order. It errs on the side of more.
    pub(crate) fn spans(&self, heights: &Range<f64>) -> impl Iterator<Item = RowSpan> {
        let reach = 2.0 * self.scale + 1.0;
        let (top, bottom) = (heights.start - self.origin.y - reach, heights.end - self.origin.y + reach);
        let row_at = |y: f64| self.first_row + ((y / self.pitch.y) as usize).min(self.layout.rows());
        let is_polar = self.shape() == Shape::Polar;
        let rows = if is_polar { 0..self.layout.rows() } else { row_at(top)..row_at(bottom) };
        let of_row = move |row| {
            let len = self.layout.row_len(row - self.first_row);
            if !is_polar || row == 0 {
                return [(row, 0..len), (row, 0..0)];
            }
            // The band crosses a ring twice: once on its right half, and once, mirrored, on its left.
            let col_at = |y: f64| (-y / self.middle_radius(row)).clamp(-1.0, 1.0).acos() / TAU * len as f64;
            let (first, end) = (col_at(top) as usize, (col_at(bottom).ceil() as usize).min(len / 2));
            [(row, first..end), (row, len - end..len - first)]
        };
        rows.flat_map(of_row).filter(|(_, cols)| !cols.is_empty())
    }

    /// The place at a point, and whether the point is inside it. For a point outside the layout, the
    /// place is one nearby.
    pub(crate) fn locate(&self, point: Point) -> (Pos, bool) {
        let offset = point - self.origin;
        let clamped = |row: f64, col: f64| {
            let pos = Pos::new(
                (row as usize).min(self.layout.rows() - 1),
                (col as usize).min(self.layout.cols() - 1),
            );
            (pos, (pos.row as f64, pos.col as f64) == (row, col))
        };
        let (down, across) = (offset.y / self.pitch.y, offset.x / self.pitch.x);
        match self.shape() {
            Shape::Polar => {
                let (Pos { row, .. }, inside) = clamped((offset.hypot() / self.scale).floor(), 0.0);
                let (turn, len) =
                    ((offset.x.atan2(-offset.y) / TAU).rem_euclid(1.0), self.layout.row_len(row));
                (Pos::new(row, (turn * len as f64) as usize % len), inside)
            }
            Shape::Hex => {
                // Rows overlap by the pointed tops. A point above the slanted edge is in the row before.
                let along = |row: f64| across - row.rem_euclid(2.0) / 2.0;
                let roof = (2.0 * along(down.floor()).rem_euclid(1.0) - 1.0).abs() * self.rise / self.pitch.y;
                let row = down.floor() - f64::from(down.rem_euclid(1.0) < roof);
                clamped(row, along(row).floor())
            }
            Shape::Triangle => {
                // One slanted side crosses each column. A point to its left is in the triangle before.
                let (row, col, depth) = (down.floor(), across.floor(), down.rem_euclid(1.0));
                let slope = if (row + col).rem_euclid(2.0) == 0.0 { 1.0 - depth } else { depth };
                clamped(row, col - f64::from(across - col < slope))
            }
            _ => clamped(down.floor(), across.floor()),
        }
    }
}

fn points_up(pos: Pos) -> bool {
    (pos.row + pos.col).is_multiple_of(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn geometries() -> impl Iterator<Item = Geometry> {
        Shape::ALL.iter().map(|&shape| Geometry::new(Layout::new(shape, 14, 9).unwrap(), 20.0, 2.0, 7.0))
    }

    #[test]
    fn every_side_parts_a_place_from_its_neighbour() {
        for geometry in geometries() {
            for pos in geometry.layout.positions() {
                for &side in geometry.layout.sides(pos) {
                    let (centre, door) = (geometry.centre(pos), geometry.side(pos, side).at(0.5));
                    assert_eq!(geometry.locate(centre.lerp(door, 0.9)), (pos, true));
                    let (beyond, inside) = geometry.locate(centre.lerp(door, 1.1));
                    assert_eq!(
                        inside.then_some(beyond),
                        geometry.layout.neighbour(pos, side),
                        "{pos} {side}"
                    );
                }
            }
        }
    }

    #[test]
    fn spans_hold_every_place_in_a_band() {
        for geometry in geometries() {
            for top in (0..geometry.size.height as u32).step_by(7).map(f64::from) {
                let spans: Vec<_> = geometry.spans(&(top..top + 1.0)).collect();
                for x in 0..geometry.size.width as u32 {
                    let (pos, inside) = geometry.locate(Point::new(x.into(), top));
                    assert!(
                        !inside || spans.iter().any(|(row, cols)| *row == pos.row && cols.contains(&pos.col))
                    );
                }
            }
        }
    }
}
