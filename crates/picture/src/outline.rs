//! A picture as the outline of a maze to be generated.

use mazekit_grid::TileGrid;

use crate::ink::colour::{length, minus};
use crate::ink::main_colours::select;
use crate::region::outside::outside;
use crate::{Error, Picture};

impl Picture {
    /// The shape in the picture, a tile a pixel, with floor inside it.
    ///
    /// The colour that most corners have is the background, and whatever differs from it is the
    /// shape. A shape drawn as a thin closed line is filled.
    ///
    /// # Errors
    /// If the picture is all one colour.
    pub fn outline(&self) -> Result<TileGrid, Error> {
        let distance = |a: [u8; 3], b: [u8; 3]| length(minus(a.map(f32::from), b.map(f32::from)));
        let (top, bottom, last) = (self.row(0), self.row(self.height() - 1), self.width() - 1);
        let mut corners = [top[0], top[last], bottom[0], bottom[last]];
        // With two corners of each colour, the lighter is the background.
        corners.sort_by_key(|corner| corner.map(u32::from).iter().sum::<u32>());
        let alike =
            |&corner: &[u8; 3]| corners.iter().filter(|&&other| distance(corner, other) < 48.0).count();
        let background = corners.into_iter().max_by_key(alike).unwrap_or(top[0]);
        let contrast = self.pixels().iter().map(|&pixel| distance(pixel, background)).fold(0.0, f32::max);
        if contrast < 32.0 {
            return Err(Error::Blank);
        }
        let least = (contrast / 2.0).min(110.0);
        let shape = select(self, |colour| length(minus(colour, background.map(f32::from))) >= least);
        let filled = outside(&shape, 0).inverted();
        if filled.count() > 5 * shape.count() { filled } else { shape }.into_tiles().ok_or(Error::Blank)
    }
}
