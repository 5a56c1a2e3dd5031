//! The search as a GIF.
//!
//! The scene is painted once, in layers. A pixel then changes at most three times, at frames that
//! follow from the steps to its place, so the work hardly grows with the number of frames.

use std::io::Write;

use gif::{Encoder, EncodingError, Repeat};
use kurbo::{Point, Size};
use mazekit_grid::Maze;

use super::indexed::{self, ColorTable};
use super::lettering::Lettering;
use super::pixels::Pixels;
use crate::scene::scale::{self, Margin};
use crate::scene::{Canvas, Geometry, Ink, Part, Path, Scene, WHOLE};
use crate::search::Search;
use crate::{Drawing, Error, Palette};

const MOST_PIXELS: u32 = 1 << 24;
/// The room for the maze, unless a scale is given.
const ROOM: Size = Size::new(720.0, 600.0);
const CAPTION: [u32; 2] = [400, 32];
/// From this scale on, each place shows its steps from the start.
const NUMBERED_SCALE: f64 = 24.0;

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
        Film::new(self.maze, &scene, &search).write(out).map_err(|error| match error {
            EncodingError::Io(error) => error.into(),
            error => Error::Encoding(error.to_string()),
        })
    }
}

struct Film<'a> {
    maze: &'a Maze,
    scene: &'a Scene<'a>,
    search: &'a Search,
    lettering: Lettering,
    /// The maze's part of the picture, which is centred above the caption.
    size: [u32; 2],
    width: u32,
}

impl<'a> Film<'a> {
    fn new(maze: &'a Maze, scene: &'a Scene, search: &'a Search) -> Self {
        let size = [scene.geometry.size.width as u32, scene.geometry.size.height as u32];
        Self { maze, scene, search, lettering: Lettering::new(), size, width: size[0].max(CAPTION[0]) }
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
        let ([walls, numbers, route, ends], route_steps) = (self.layers(), self.steps_along_route());
        let layers = walls.colors().zip(numbers.colors()).zip(route.colors().zip(ends.colors()));
        for (nth, ((wall, number), (route, end))) in (0..).zip(layers) {
            let (x, y) = (nth % self.size[0], nth / self.size[0]);
            let pixel = y * self.width + x + (self.width - self.size[0]) / 2;
            let (pos, inside) =
                self.scene.geometry.locate(Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5));
            let is_solid = inside && self.maze.grid().as_tiles().is_some_and(|tiles| !tiles.is_floor(pos));
            let bare =
                if is_solid { palette.wall.over(palette.solid_floor()) } else { palette.solid_floor() };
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
                let ground = heat.unwrap_or(bare);
                let ground = if route_steps >= stage.traced { route.over(ground) } else { ground };
                let color = end.over(wall.over(if heat.is_some() { number.over(ground) } else { ground }));
                if shown.replace(color) != Some(color) {
                    changes[moment].push((pixel, table.index(color)));
                }
            }
        }
    }

    /// The walls, the numbers, the route and the ends, each on a clear ground.
    fn layers(&self) -> [Pixels; 4] {
        let [mut walls, mut numbers, mut route, mut ends] =
            [(); 4].map(|()| Pixels::new(self.size[0], self.size[1], 0));
        let (scene, scale) = (self.scene, self.scene.geometry.scale);
        if scale >= scale::least(self.maze).into() {
            scene.paint_walls(&WHOLE, &mut walls);
        }
        if scale >= NUMBERED_SCALE {
            numbers.draw(&self.numbers(), Ink::fill(Part::Wall, Palette::SCREEN.wall));
        }
        scene.paint_route(&WHOLE, scene.corridor().max(1.5), &mut route);
        scene.paint_ends(&WHOLE, scene.corridor().max(14.0), &mut ends);
        [walls, numbers, route, ends]
    }

    /// For each pixel near the route, the steps to the nearest place on it. The pixel's own place
    /// will not do: it may lie outside a gap, or beside the route in a shrunk maze.
    fn steps_along_route(&self) -> Vec<u32> {
        let ([width, height], geometry) = (self.size, &self.scene.geometry);
        let mut nearest = vec![(f32::INFINITY, 0); (width * height) as usize];
        let reach = 1.5 * geometry.scale + 2.0;
        let near = |middle: f64, end: u32| (middle - reach) as u32..end.min((middle + reach) as u32 + 1);
        for (steps, pos) in (0..).zip(self.search.route.iter().flat_map(|route| route.positions())) {
            let centre = geometry.centre(pos);
            for (x, y) in near(centre.y, height).flat_map(|y| near(centre.x, width).map(move |x| (x, y))) {
                let apart = centre.distance_squared(Point::new(x.into(), y.into())) as f32;
                let best = &mut nearest[(y * width + x) as usize];
                if apart < best.0 {
                    *best = (apart, steps);
                }
            }
        }
        nearest.into_iter().map(|(_, steps)| steps).collect()
    }

    fn numbers(&self) -> Path {
        let geometry = &self.scene.geometry;
        let size = geometry.scale * if self.search.last < 100 { 0.42 } else { 0.36 };
        let mut path = Path::default();
        for pos in self.maze.layout().positions() {
            if let Some(steps) = self.search.distances.get(pos) {
                self.lettering.add(&steps.to_string(), size, geometry.centre(pos), &mut path);
            }
        }
        path
    }

    fn caption(&self, text: &str) -> Pixels {
        let (mut pixels, mut path) = (Pixels::new(self.width, CAPTION[1], 0), Path::default());
        self.lettering.add(text, 16.0, Point::new(f64::from(self.width / 2), 12.0), &mut path);
        pixels.draw(&path, Ink::fill(Part::Wall, self.scene.palette.wall));
        pixels
    }
}
