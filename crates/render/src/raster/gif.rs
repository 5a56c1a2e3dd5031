//! Writes an animation as a GIF.
//!
//! The frames are not painted one by one. The scene is painted once, in layers. After the first frame
//! a pixel changes only when its place is reached, when that is done, and when the route is traced or a
//! wall is opened there. Those frames follow from the place's timing, so the work hardly grows with the
//! number of frames.

use std::io::Write;
use std::num::NonZeroU16;

use gif::{Encoder, EncodingError, Repeat};
use kurbo::{Point, Size};
use mazekit_grid::Grid;

use super::color_table::ColorTable;
use super::delta_frame::delta_frame;
use super::layers::{self, Layers};
use super::lettering::Lettering;
use super::pixels::Pixels;
use super::title::PictureTitle;
use crate::playback::{PlayState, Playback};
use crate::scene::scale::{self, Margin};
use crate::scene::{Canvas, Geometry, Path, PathStyle, Scene, ScenePart};
use crate::{Drawing, Error, MazeSize, Palette};

/// This is lower than a PNG's limit, because every layer of a GIF is in memory at once.
const MOST_PIXELS: u32 = 1 << 24;
/// The box that the maze is fitted into, unless a scale is given.
const DEFAULT_ROOM: Size = Size::new(720.0, 600.0);
/// A small maze is not enlarged past this scale, unless one is given.
const LARGEST_DEFAULT_SCALE: f64 = 48.0;
/// The margin in pixels of a maze that is shrunk, where one in proportion to the scale would vanish.
const SHRUNK_MARGIN: f64 = 8.0;
/// The least width, and the height, of the strip under the maze that holds the caption.
const CAPTION: [u32; 2] = [400, 32];
/// The caption's font size in pixels.
const CAPTION_FONT_SIZE: f64 = 16.0;

impl MazeSize {
    /// Whether such a maze fits in a GIF at this scale. With none it is shrunk to fit.
    ///
    /// # Errors
    /// Those of [`Drawing::write_gif`] that are not the writer's.
    pub fn check_gif(self, scale: Option<NonZeroU16>) -> Result<(), Error> {
        if self.layers.is_some() {
            return Err(Error::NotAnimated);
        }
        self.gif_geometry(scale).map(drop)
    }

    fn gif_geometry(self, scale: Option<NonZeroU16>) -> Result<Geometry, Error> {
        Ok(match (scale::chosen(self, scale)?, scale::filling(self, DEFAULT_ROOM)) {
            (Some(scale), _) => super::bounded(self, scale, Margin::Always, MOST_PIXELS)?,
            (None, scale) if scale >= scale::least(self).into() => {
                scale::geometry(self, scale.floor().min(LARGEST_DEFAULT_SCALE), Margin::Always)
            }
            (None, scale) => Geometry::new(self.layout, scale, 0.0, SHRUNK_MARGIN),
        })
    }
}

impl Drawing<'_> {
    /// Writes a looping GIF of the [search](Drawing::with_search) and then its route traced back, or of the
    /// [carving](Drawing::with_carving).
    ///
    /// At the usual speed it lasts at most 13 seconds. Unless a scale is given it is at most about 800 pixels
    /// wide, and a maze too large for that is shrunk. The drawing's own route is not used.
    ///
    /// # Errors
    /// If the scale is too small for the maze's shape, the picture would have over 2^24 pixels,
    /// [`Drawing::check_search`] refuses, the title cannot be set, or the writer fails.
    pub fn write_gif(&self, out: impl Write) -> Result<(), Error> {
        self.check_search()?;
        let geometry = self.size().gif_geometry(self.scale)?;
        let width = geometry.size.width.max(CAPTION[0].into());
        let title = PictureTitle::new(self, width)?;
        if title.heading.height > 0.0 {
            super::check_with_title(
                Size::new(width, geometry.size.height + title.heading.height),
                MOST_PIXELS,
            )?;
        }
        let playback = Playback::new(self)?;
        let mut drawing = *self;
        (drawing.route, drawing.trail, drawing.shows_distances) = (playback.route.as_ref(), None, false);
        let scene = Scene::new(&drawing, geometry, Palette::SCREEN);

        GifWriter::new(&scene, &playback, &title).write(out).map_err(|error| match error {
            EncodingError::Io(error) => error.into(),
            error => Error::Encoding(error.to_string()),
        })
    }
}

/// What is needed to turn the frames of an animation into pixels.
struct GifWriter<'a> {
    scene: &'a Scene<'a>,
    playback: &'a Playback<'a>,
    title: &'a PictureTitle,
    lettering: Lettering,
    /// The maze's part of the picture, which is centred between the title and the caption.
    size: [u32; 2],
    /// The height of the title's strip.
    top: u32,
    /// The width of the whole picture, which the caption may make wider than the maze.
    width: u32,
}

impl<'a> GifWriter<'a> {
    fn new(scene: &'a Scene, playback: &'a Playback, title: &'a PictureTitle) -> Self {
        let size = [scene.geometry.size.width as u32, scene.geometry.size.height as u32];
        Self {
            scene,
            playback,
            title,
            lettering: Lettering::new(),
            size,
            top: title.heading.height as u32,
            width: size[0].max(CAPTION[0]),
        }
    }

    fn write(&self, out: impl Write) -> Result<(), EncodingError> {
        let (palette, height) = (self.scene.palette, self.top + self.size[1] + CAPTION[1]);
        let mut table = ColorTable::new(palette);
        let mut encoder = Encoder::new(out, self.width as u16, height as u16, &table.to_rgb())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let floor = table.index(palette.solid_floor());
        // Each frame has a list of the pixels that change in it. The first begins by clearing them all.
        let mut changes = vec![Vec::new(); self.playback.frames.len()];
        changes[0].extend((0..self.width * height).map(|pixel| (pixel, floor)));
        let strip = self.title_strip();
        let inked = (0..self.width * self.top).zip(strip.colors()).filter(|(_, ink)| ink.alpha() > 0);
        changes[0].extend(inked.map(|(pixel, ink)| (pixel, table.index(ink.over(palette.solid_floor())))));
        self.add_maze(&mut table, &mut changes);

        // Each caption is compared with the one on show, and only the differences are written.
        let mut shown = vec![floor; (self.width * CAPTION[1]) as usize];
        for (frame, mut changes) in self.playback.frames.iter().zip(changes) {
            let caption = self.caption(&frame.caption);
            for ((pixel, ink), shown) in
                (self.width * (self.top + self.size[1])..).zip(caption.colors()).zip(&mut shown)
            {
                let color =
                    if ink.alpha() == 0 { floor } else { table.index(ink.over(palette.solid_floor())) };
                if std::mem::replace(shown, color) != color {
                    changes.push((pixel, color));
                }
            }
            encoder.write_frame(&delta_frame(&changes, self.width, frame.delay))?;
        }
        encoder.into_inner().map(drop)
    }

    /// Adds each pixel of the maze to the changes of every frame in which it takes a new colour.
    fn add_maze(&self, table: &mut ColorTable, changes: &mut [Vec<(u32, u8)>]) {
        let (frames, palette) = (&self.playback.frames, self.scene.palette);
        let Layers { walls, uncarved, numbers, route, ends, route_steps } =
            Layers::new(self.scene, self.playback, &self.lettering);
        let (floor, is_carving) = (palette.solid_floor(), self.playback.carving.is_some());
        // Without its walls, a shrunk cell maze would not show until the search reached it.
        let is_shaded = is_carving || !layers::shows_walls(self.scene);
        let unreached = if is_shaded { floor.mix(palette.wall, 0.125) } else { floor };
        let mut uncarved = uncarved.iter().flat_map(|(walls, times)| walls.colors().zip(times));
        let pixels = walls.colors().zip(numbers.colors()).zip(route.colors().zip(ends.colors()));
        for (nth, ((wall, number), (route, end))) in (0..).zip(pixels) {
            let (x, y) = (nth % self.size[0], nth / self.size[0]);
            let pixel = (self.top + y) * self.width + x + (self.width - self.size[0]) / 2;
            let (pos, inside) =
                self.scene.geometry.locate(Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5));
            let bare = match self.scene.maze.grid() {
                Grid::Tiles(tiles) if inside && (is_carving || !tiles.is_floor(pos)) => {
                    palette.wall.over(floor)
                }
                Grid::Cells(cells) if inside && cells.is_floor(pos) => unreached,
                _ => floor,
            };
            let timing = self.playback.heat.timing(pos).filter(|_| inside);
            let route_steps = route_steps[nth as usize] as usize;
            let (first_wall, opens) =
                uncarved.next().map_or((wall, 0), |(wall, &time)| (wall, time as usize));
            let first_with =
                |has_come: &dyn Fn(PlayState) -> bool| frames.partition_point(|frame| !has_come(frame.state));
            let mut moments = [
                0,
                first_with(&|state| timing.is_some_and(|timing| state.has_reached(timing))),
                first_with(&|state| timing.is_some_and(|timing| state.is_done(timing))),
                first_with(&|state| {
                    if is_carving { opens < state.done } else { route_steps >= state.traced }
                }),
            ];
            moments.sort_unstable();
            let mut shown = None;
            for moment in moments.into_iter().filter(|&moment| moment < frames.len()) {
                let state = frames[moment].state;
                let reached = timing.filter(|&timing| state.has_reached(timing));
                let ground = reached.map_or(bare, |timing| number.over(state.color(timing).unwrap_or(floor)));
                let ground = if route_steps >= state.traced { route.over(ground) } else { ground };
                let color = end.over(if opens < state.reached { wall } else { first_wall }.over(ground));
                if shown.replace(color) != Some(color) {
                    changes[moment].push((pixel, table.index(color)));
                }
            }
        }
    }

    fn title_strip(&self) -> Pixels {
        let mut pixels = Pixels::new(self.width, self.top, 0);
        let letters = self.title.path(Point::new(f64::from(self.width) / 2.0, self.top.into()));
        pixels.draw(&letters, PathStyle::fill(ScenePart::Heading, self.scene.palette.wall));
        pixels
    }

    fn caption(&self, text: &str) -> Pixels {
        let (mut pixels, mut path) = (Pixels::new(self.width, CAPTION[1], 0), Path::default());
        self.lettering.add(text, CAPTION_FONT_SIZE, Point::new(f64::from(self.width / 2), 12.0), &mut path);
        pixels.draw(&path, PathStyle::fill(ScenePart::Wall, self.scene.palette.wall));
        pixels
    }
}
