//! Tells wall from floor where the colour of a mark or a route has run into them.
//!
//! JPEG smears hue over several pixels and keeps brightness sharp. So a tinged pixel is wall if it is
//! clearly darker than the colour that tinges it, or lighter where the walls are light.

use crate::bitmap::Bitmap;
use crate::ink::colour::{Colour, dot};
use crate::ink::main_colours::MainColours;
use crate::run_profile::RunProfile;
use crate::{Picture, Shade};

/// Each pixel is compared with the most vivid accent of the four blocks of this side that are nearest to it.
const BLOCK: usize = 8;
/// A pixel is tinged if it has this share of the accent's hue.
const TINGED: f32 = 0.25;
/// An accent that is further than this from the floor's brightness to the wall's is told from it by hue alone.
const AS_DARK_AS_WALL: f32 = 0.85;
/// Where walls are so many pixels thick, a line of one or two is none of them.
const THICK_WALL: f32 = 4.5;

/// The pixels that an accent tinges, and those of them that are wall.
pub(crate) struct Tinge {
    near_accents: Bitmap,
    tinged: Bitmap,
    dark_walls: Bitmap,
    light_walls: Bitmap,
}

/// A colour as its place between the main colours, and what is left over.
#[derive(Clone, Copy)]
struct Parts {
    darkness: f32,
    hue: Colour,
}

impl Tinge {
    pub(crate) fn new(picture: &Picture, colours: MainColours, accents: &Bitmap) -> Self {
        let parts = |x: usize, y: usize| {
            let (darkness, hue) = colours.split(picture.row(y)[x].map(f32::from));
            Parts { darkness, hue }
        };
        let (width, height) = (picture.width(), picture.height());
        // A rim of empty blocks gives every pixel four.
        let cols = width / BLOCK + 3;
        let mut vivid: Vec<Option<Parts>> = vec![None; cols * (height / BLOCK + 3)];
        for (x, y) in accents.pixels() {
            let (best, new) = (&mut vivid[(y / BLOCK + 1) * cols + x / BLOCK + 1], parts(x, y));
            if best.is_none_or(|best| dot(new.hue, new.hue) > dot(best.hue, best.hue)) {
                *best = Some(new);
            }
        }
        let [mut tinged, mut dark_walls, mut light_walls] = [(); 3].map(|()| Bitmap::new(width, height));
        let near_accents = accents.grown(BLOCK / 2);
        for (x, y) in near_accents.pixels() {
            let (pixel, first) = (parts(x, y), (y + BLOCK / 2) / BLOCK * cols + (x + BLOCK / 2) / BLOCK);
            let near = [0, 1, cols, cols + 1].into_iter().filter_map(|nth| vivid[first + nth]);
            let likeness = |accent: &Parts| dot(pixel.hue, accent.hue);
            let Some(accent) = near.max_by(|a, b| likeness(a).total_cmp(&likeness(b))) else { continue };
            let share = likeness(&accent) / dot(accent.hue, accent.hue);
            if share >= TINGED {
                tinged.set(x, y, true);
                dark_walls.set(x, y, is_wall(pixel.darkness, accent.darkness, share));
                light_walls.set(x, y, is_wall(1.0 - pixel.darkness, 1.0 - accent.darkness, share));
            }
        }
        Self { near_accents, tinged, dark_walls, light_walls }
    }

    /// Corrects the walls that were told by their colour alone.
    pub(crate) fn corrected(&self, walls: &Bitmap, wall: Shade) -> Bitmap {
        let under = if wall == Shade::Dark { &self.dark_walls } else { &self.light_walls };
        let walls = walls.without(&self.tinged).with(under);
        if RunProfile::across(&walls).walls.thickness() < THICK_WALL {
            return walls;
        }
        // The washed-out rim of a red route is brown, but thinner than a brown wall.
        let thick = walls.inverted().grown(1).inverted().grown(1);
        walls.without(&self.near_accents.without(&thick))
    }
}

/// The brightness of `pixel` and `accent` is 0 for the floor's and 1 for the wall's.
fn is_wall(pixel: f32, accent: f32, share: f32) -> bool {
    if accent < AS_DARK_AS_WALL {
        // Just under halfway keeps a line of one pixel that lies astride two.
        1.0 - pixel < 0.55 * (1.0 - accent.max(0.0))
    } else {
        share < 0.4 && pixel - share * accent >= 0.5
    }
}
