//! The search as a GIF.
//!
//! The scene is painted once, in layers. A pixel then changes at most three times, at frames that
//! follow from the steps to its place, so the work hardly grows with the number of frames.

use std::io::Write;

use gif::{Encoder, EncodingError, Repeat};
use kurbo::{Point, Size};
use mazekit_grid::Grid;

use super::indexed::{self, ColorTable};
use super::layers::{self, Layers};
use super::lettering::Lettering;
use super::pixels::Pixels;
use crate::scene::scale::{self, Margin};
use crate::scene::{Canvas, Geometry, Ink, Part, Path, Scene};
use crate::search::Search;
use crate::{Drawing, Error, Palette};

const MOST_PIXELS: u32 = 1 << 24;
/// The room for the maze, unless a scale is given.
const ROOM: Size = Size::new(720.0, 600.0);
const CAPTION: [u32; 2] = [400, 32];

impl Drawing<'_> {
    /// Writes a looping GIF of a breadth-first search: its waves, then the shortest route traced back.
    ///
    /// It lasts at most 13 seconds. Unless a scale is given it is at most about 800 pixels wide, and
    /// a maze too large for that is shrunk. The drawing's own route and title are not used.
    ///
    /// # Errors
    /// If the scale is too small for the maze's shape, the picture would have over 2^24 pixels, or
    /// the writer fails.
    pub fn write_gif(&self, out: impl Write) -> Result<(), Error> {
        let geometry = match (scale::chosen(self)?, scale::filling(self.maze, ROOM)) {
            (Some(scale), _) => super::bounded(self.maze, scale, Margin::Always, MOST_PIXELS)?,
            (None, scale) if scale >= scale::least(self.maze).into() => {
                scale::geometry(self.maze, scale.floor().min(48.0), Margin::Always)
            }
            (None, scale) => Geometry::new(self.maze.layout(), scale, 0.0, 8.0),
        };
        let search = Search::new(self.maze);
        let mut drawing = *self;
        (drawing.route, drawing.shows_distances) = (search.route.as_ref(), false);
        let scene = Scene::new(&drawing, geometry, Palette::SCREEN);

        Film::new(&scene, &search).write(out).map_err(|error| match error {
            EncodingError::Io(error) => error.into(),
            error => Error::Encoding(error.to_string()),
        })
    }
}

struct Film<'a> {
    scene: &'a Scene<'a>,
    search: &'a Search,
    lettering: Lettering,
    /// The maze's part of the picture, which is centred above the caption.
    size: [u32; 2],
    width: u32,
}

impl<'a> Film<'a> {
    fn new(scene: &'a Scene, search: &'a Search) -> Self {
        let size = [scene.geometry.size.width as u32, scene.geometry.size.height as u32];
        Self { scene, search, lettering: Lettering::new(), size, width: size[0].max(CAPTION[0]) }
    }

    fn write(&self, out: impl Write) -> Result<(), EncodingError> {
        let (palette, height) = (self.scene.palette, self.size[1] + CAPTION[1]);
        let mut table = ColorTable::new(palette);
        let mut encoder = Encoder::new(out, self.width as u16, height as u16, &table.to_rgb())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let floor = table.index(palette.solid_floor());
        let mut changes = vec![Vec::new(); self.search.frames.len()];
        changes[0].extend((0..self.width * height).map(|pixel| (pixel, floor)));
        self.add_maze(&mut table, &mut changes);

        let mut shown = vec![floor; (self.width * CAPTION[1]) as usize];
        for (frame, mut changes) in self.search.frames.iter().zip(changes) {
            let caption = self.caption(&frame.caption);
            for ((pixel, ink), shown) in (self.width * self.size[1]..).zip(caption.colors()).zip(&mut shown) {
                let color =
                    if ink.alpha() == 0 { floor } else { table.index(ink.over(palette.solid_floor())) };
                if std::mem::replace(shown, color) != color {
                    changes.push((pixel, color));
                }
            }
            encoder.write_frame(&indexed::frame(&changes, self.width, frame.delay))?;
        }
        encoder.into_inner().map(drop)
    }

    fn add_maze(&self, table: &mut ColorTable, changes: &mut [Vec<(u32, u8)>]) {
        let (frames, palette) = (&self.search.frames, self.scene.palette);
        let Layers { walls, numbers, route, ends, route_steps } =
            Layers::new(self.scene, self.search, &self.lettering);
        let floor = palette.solid_floor();
        // Without its walls, a shrunk cell maze would not show until the search reached it.
        let unreached = if layers::shows_walls(self.scene) { floor } else { floor.mix(palette.wall, 0.125) };
        let pixels = walls.colors().zip(numbers.colors()).zip(route.colors().zip(ends.colors()));
        for (nth, ((wall, number), (route, end))) in (0..).zip(pixels) {
            let (x, y) = (nth % self.size[0], nth / self.size[0]);
            let pixel = y * self.width + x + (self.width - self.size[0]) / 2;
            let (pos, inside) =
                self.scene.geometry.locate(Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5));
            let bare = match self.scene.maze.grid() {
                Grid::Tiles(tiles) if inside && !tiles.is_floor(pos) => palette.wall.over(floor),
                Grid::Cells(cells) if inside && cells.is_floor(pos) => unreached,
                _ => floor,
            };
            let steps = self.search.distances.get(pos);
            let route_steps = route_steps[nth as usize] as usize;
            let mut moments = [
                0,
                frames.partition_point(|frame| steps.is_none_or(|steps| steps >= frame.stage.reached)),
                frames.partition_point(|frame| steps.is_none_or(|steps| steps >= frame.stage.done)),
                frames.partition_point(|frame| route_steps < frame.stage.traced),
            ];
            moments.sort_unstable();
            let mut shown = None;
            for moment in moments.into_iter().filter(|&moment| moment < frames.len()) {
                let stage = frames[moment].stage;
                let heat = steps.filter(|_| inside).and_then(|steps| stage.color(steps));
                let ground = heat.map_or(bare, |heat| number.over(heat));
                let ground = if route_steps >= stage.traced { route.over(ground) } else { ground };
                let color = end.over(wall.over(ground));
                if shown.replace(color) != Some(color) {
                    changes[moment].push((pixel, table.index(color)));
                }
            }
        }
    }

    fn caption(&self, text: &str) -> Pixels {
        let (mut pixels, mut path) = (Pixels::new(self.width, CAPTION[1], 0), Path::default());
        self.lettering.add(text, 16.0, Point::new(f64::from(self.width / 2), 12.0), &mut path);
        pixels.draw(&path, Ink::fill(Part::Wall, self.scene.palette.wall));
        pixels
    }
}
