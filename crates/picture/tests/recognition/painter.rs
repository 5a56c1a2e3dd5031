//! Paints mazes as other programs do, with none of mazekit's drawing code.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage, imageops};
use mazekit_generator::{Ends, Generator};
use mazekit_grid::{Layout, Maze, Pos};
use mazekit_picture::Picture;

pub(crate) type Ink = [u8; 4];

pub(crate) const BLACK: Ink = [0, 0, 0, 255];
pub(crate) const WHITE: Ink = [255; 4];
pub(crate) const GREEN: Ink = [0, 160, 0, 255];
pub(crate) const RED: Ink = [230, 0, 0, 255];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    /// From one cell to the next, in pixels.
    pub(crate) pitch: f32,
    pub(crate) wall_width: f32,
    pub(crate) margin: f32,
    pub(crate) wall: Ink,
    pub(crate) floor: Ink,
    /// The margin's colour, if not the floor's.
    pub(crate) page: Option<Ink>,
    /// Dots on the ends, in place of gaps in the outer wall.
    pub(crate) has_dots: bool,
    pub(crate) is_smooth: bool,
}

impl Style {
    pub(crate) const LINES: Self = Self {
        pitch: 14.0,
        wall_width: 2.0,
        margin: 6.0,
        wall: BLACK,
        floor: WHITE,
        page: None,
        has_dots: false,
        is_smooth: false,
    };
    pub(crate) const TILES: Self = Self { wall_width: 7.0, ..Self::LINES };

    /// A seeded cell maze whose ends this style can show.
    pub(crate) fn maze(self, seed: u64) -> Maze {
        let layout = Layout::square(6 + seed as usize % 4, 11 - seed as usize % 3).unwrap();
        let ends = if self.has_dots { Ends::Random } else { Ends::Corners };
        Generator::cells(layout).ends(ends).seed(seed).generate(0).unwrap()
    }

    pub(crate) fn paint(self, maze: &Maze) -> RgbaImage {
        let tiles = self.tiles(maze);
        let length = |cells: usize| cells as f32 * self.pitch + self.wall_width;
        let (width, height) = (length(maze.layout().cols()), length(maze.layout().rows()));
        let ink = |x: f32, y: f32| {
            let (x, y) = (x - self.margin, y - self.margin);
            if !(0.0..width).contains(&x) || !(0.0..height).contains(&y) {
                return self.page.unwrap_or(self.floor);
            }
            let middle = |cell: usize| (cell as f32 + 0.5) * self.pitch + self.wall_width / 2.0;
            let radius = 0.36 * (self.pitch - self.wall_width);
            let is_on = |end: Pos| self.has_dots && (x - middle(end.col)).hypot(y - middle(end.row)) < radius;
            let tile =
                |at: f32| 2 * (at / self.pitch) as usize + usize::from(at % self.pitch >= self.wall_width);
            match (is_on(maze.starts()[0]), is_on(maze.goals()[0])) {
                (true, _) => GREEN,
                (_, true) => RED,
                _ if tiles.grid().is_floor(Pos::new(tile(y), tile(x))) => self.floor,
                _ => self.wall,
            }
        };
        shaded([width, height].map(|length| (length + 2.0 * self.margin).round() as u32), self.is_smooth, ink)
    }

    /// The maze with a tile for each cell, side and post, as this style shows it.
    pub(crate) fn tiles(self, maze: &Maze) -> Maze {
        let tiles = maze.to_walled_tiles().unwrap();
        if !self.has_dots {
            return tiles;
        }
        let mut closed = tiles.grid().as_tiles().unwrap().clone();
        for end in [tiles.starts()[0], tiles.goals()[0]] {
            let last = closed.layout().last();
            closed.set_wall(end, [0, last.row].contains(&end.row) || [0, last.col].contains(&end.col));
        }
        let tile = |cell: Pos| Pos::new(2 * cell.row + 1, 2 * cell.col + 1);
        Maze::new(closed).with_ends(tile(maze.starts()[0]), tile(maze.goals()[0])).unwrap()
    }
}

/// A picture of `ink(x, y)`, from four points a pixel if it is to be smooth.
pub(crate) fn shaded([width, height]: [u32; 2], is_smooth: bool, ink: impl Fn(f32, f32) -> Ink) -> RgbaImage {
    let points: &[_] = if is_smooth {
        &[(0.125, 0.375), (0.375, 0.875), (0.625, 0.125), (0.875, 0.625)]
    } else {
        &[(0.5, 0.5)]
    };
    RgbaImage::from_fn(width, height, |x, y| {
        let mut sums = [0; 4];
        for (dx, dy) in points {
            sums.iter_mut()
                .zip(ink(x as f32 + dx, y as f32 + dy))
                .for_each(|(sum, part)| *sum += usize::from(part));
        }
        Rgba(sums.map(|sum| (sum / points.len()) as u8))
    })
}

/// Adds a row of letter-like strokes whose top is at `top`.
pub(crate) fn caption(image: &mut RgbaImage, top: i64) {
    for (nth, left) in (12..i64::from(image.width()) - 20).step_by(9).enumerate() {
        let is_stroke = |x, y| x == 0 || y == [0, 4, 8][nth % 3] || x == 5 && nth % 2 == 0;
        imageops::overlay(
            image,
            &RgbaImage::from_fn(6, 9, |x, y| Rgba(if is_stroke(x, y) { BLACK } else { [0; 4] })),
            left,
            top,
        );
    }
}

pub(crate) fn file(image: &RgbaImage, format: ImageFormat) -> Vec<u8> {
    let (image, mut file) = (DynamicImage::from(image.clone()), Cursor::new(Vec::new()));
    if format == ImageFormat::Jpeg { image.to_rgb8().into() } else { image }
        .write_to(&mut file, format)
        .unwrap();
    file.into_inner()
}

pub(crate) fn picture(image: &RgbaImage) -> Picture {
    Picture::decode(&file(image, ImageFormat::Png)).unwrap()
}
