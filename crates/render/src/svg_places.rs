//! Where a maze's places lie in its SVG, so that a program can tell what its user points at.

use kurbo::Point;
use mazekit_grid::{Layout, Move, Pos};

use crate::scene::Geometry;
use crate::{Drawing, Error};

/// Converts between the places of a [`Drawing`] and `(x, y)` points of its SVG.
///
/// For a level, positions are those of its [stacked](mazekit_level::Level::stacked) maze. A title lies above
/// the maze, at negative heights, and moves nothing.
///
/// ```
/// use mazekit_grid::{Maze, Pos, TileGrid};
/// use mazekit_render::Drawing;
///
/// let maze = Maze::new(TileGrid::open(3, 4)?);
/// let places = Drawing::new(&maze).svg_places()?;
/// let (x, y) = places.point(Pos::new(1, 2)).unwrap();
/// assert_eq!(places.place_at((x + places.scale(), y)), Some(Pos::new(1, 3)));
/// assert_eq!(places.place_at((0.0, 0.0)), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct SvgPlaces {
    layout: Layout,
    geometry: Geometry,
}

impl Drawing<'_> {
    /// Where [`Drawing::write_svg`] puts each place.
    ///
    /// # Errors
    /// If the scale is too small for the maze's shape.
    pub fn svg_places(&self) -> Result<SvgPlaces, Error> {
        Ok(SvgPlaces { layout: self.maze.layout(), geometry: self.svg_geometry()? })
    }
}

impl SvgPlaces {
    /// The width and height of the maze with its margins.
    pub fn size(&self) -> (f64, f64) {
        self.geometry.size.into()
    }

    /// The distance from the middle of one corridor to the middle of the next.
    pub fn scale(&self) -> f64 {
        self.geometry.scale
    }

    /// The middle of a place, or `None` if the maze has no such place.
    pub fn point(&self, place: Pos) -> Option<(f64, f64)> {
        self.layout.contains(place).then(|| self.geometry.layer_at(place).centre(place).into())
    }

    /// The middle of one side of a place, or `None` if it has no such side.
    pub fn side_point(&self, place: Pos, side: Move) -> Option<(f64, f64)> {
        let has_side = self.layout.contains(place) && self.layout.sides(place).contains(&side);
        has_side.then(|| self.geometry.layer_at(place).side(place, side).at(0.5).into())
    }

    /// The place that a point lies in, or `None` if it lies in none.
    pub fn place_at(&self, point: (f64, f64)) -> Option<Pos> {
        self.geometry.layers().find_map(|layer| {
            let (Pos { row, col }, is_inside) = layer.locate(Point::from(point));
            is_inside.then(|| Pos::new(layer.rows().start + row, col))
        })
    }
}

#[cfg(test)]
mod tests {
    use mazekit_grid::{CellGrid, Maze, Shape};
    use mazekit_level::Level;

    use super::*;

    fn levels() -> impl Iterator<Item = Level> {
        let maze = |shape| Maze::new(CellGrid::walled(Layout::new(shape, 6, 5).unwrap()));
        let layered = Level::with_layers(maze(Shape::Square), 3).unwrap();
        Shape::ALL.iter().map(move |&shape| maze(shape).into()).chain([layered])
    }

    #[test]
    fn each_place_is_found_at_its_point_and_beside_its_sides() {
        for level in levels() {
            let (places, layout) =
                (Drawing::of_level(&level).svg_places().unwrap(), level.stacked().layout());
            for place in layout.positions() {
                let centre = Point::from(places.point(place).unwrap());
                assert_eq!(places.place_at(centre.into()), Some(place));
                for &side in layout.sides(place) {
                    let door = Point::from(places.side_point(place, side).unwrap());
                    assert_eq!(places.place_at(centre.lerp(door, 0.9).into()), Some(place));
                    assert_ne!(places.place_at(centre.lerp(door, 1.1).into()), Some(place));
                }
            }
        }
    }

    #[test]
    fn what_lies_outside_has_no_place_and_no_point() {
        for level in levels() {
            let places = Drawing::of_level(&level).svg_places().unwrap();
            for point in [(0.0, 0.0), places.size(), (-1e9, 50.0), (f64::NAN, f64::NAN)] {
                assert_eq!(places.place_at(point), None);
            }
            assert_eq!(places.point(Pos::new(6, 0)), None);
            assert_eq!(places.side_point(Pos::new(6, 0), Move::Up), None);
        }
    }
}
