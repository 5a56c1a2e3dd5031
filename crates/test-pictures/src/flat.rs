//! Pictures as a program draws them, and as they are after rescaling, blurring or compression.

use image::ImageFormat::{Bmp, Gif, Png, WebP};
use image::RgbImage;
use image::imageops::{self, FilterType};
use imageproc::filter::gaussian_blur_f32;
use imageproc::geometric_transformations::Projection;
use mazekit_picture::Options;
use rand::RngExt;

use crate::canvas::{Canvas, Colour, WHITE};
use crate::drawn_maze::{DrawnMaze, Ends};
use crate::view::View;
use crate::{Kind, Random, Sample, file, pick};

const BLACK: Colour = [0; 3];
const DARK: [Colour; 10] = [
    BLACK,
    BLACK,
    BLACK,
    [0, 0, 128],
    [101, 67, 33],
    [0, 90, 0],
    [128, 0, 0],
    [96, 96, 96],
    [44, 62, 80],
    [75, 0, 110],
];
const LIGHT: [Colour; 7] =
    [WHITE, WHITE, WHITE, [255, 248, 220], [224, 224, 224], [222, 235, 250], [240, 225, 190]];
const GREENS: [Colour; 3] = [[0, 255, 0], [0, 200, 0], [46, 204, 113]];
const REDS: [Colour; 3] = [[255, 0, 0], [230, 30, 30], [231, 76, 60]];
/// Red is last, so that it can be left out where the goal is red.
const ROUTES: [Colour; 5] = [[30, 120, 255], [255, 150, 0], [255, 0, 255], [255, 215, 0], [255, 0, 0]];

struct Drawing {
    puzzle: DrawnMaze,
    image: RgbImage,
    projection: Projection,
}

pub(crate) fn sample(random: &mut Random, kind: Kind) -> Sample {
    let has_route = kind == Kind::DrawnRoute;
    let mut drawing = match kind {
        Kind::CleanTiles => tiles(random, 1, false),
        Kind::CleanCells => cells(random, 8.0, 1.0, false),
        _ if random.random_bool(0.5) => tiles(random, 6, has_route),
        _ => cells(random, 14.0, 2.0, has_route),
    };
    let pitch = (drawing.projection * (1.0, 0.0)).0 - (drawing.projection * (0.0, 0.0)).0;
    if kind == Kind::Rescaled {
        let factor = random.random_range((6.0 / pitch).max(0.6)..1.8);
        let filters = [FilterType::Nearest, FilterType::Triangle, FilterType::Lanczos3];
        drawing.resize(factor, pick(random, &filters));
    }
    if kind == Kind::Blurred {
        // More blur than this would hide a line of two pixels.
        let most = (pitch / 6.0).min(if drawing.puzzle.maze.grid().as_tiles().is_some() { 2.5 } else { 1.5 });
        drawing.image = gaussian_blur_f32(&drawing.image, random.random_range(0.6..most));
    }
    let Drawing { puzzle, image, projection } = drawing;
    let file = match kind {
        Kind::Jpeg => file::jpeg(image, random.random_range(40..=90)),
        Kind::DrawnRoute if random.random_bool(0.5) => file::jpeg(image, random.random_range(70..=95)),
        Kind::CleanTiles => file::lossless(&image, pick(random, &[Png, Png, Png, Bmp, Gif, WebP])),
        _ => file::lossless(&image, pick(random, &[Png, Png, Png, Bmp, WebP])),
    };
    Sample { file, options: Options::default(), puzzle, view: View { projection, waves: Vec::new() } }
}

impl Drawing {
    fn resize(&mut self, factor: f32, filter: FilterType) {
        let old = [self.image.width(), self.image.height()].map(|side| side as f32);
        let new = old.map(|side| (side * factor).round());
        self.image = imageops::resize(&self.image, new[0] as u32, new[1] as u32, filter);
        self.projection = Projection::scale(new[0] / old[0], new[1] / old[1]) * self.projection;
    }
}

/// Rows and columns, neither more than twice the other.
fn size(random: &mut Random, least: usize, most: usize) -> (usize, usize) {
    let rows = random.random_range(least..=most);
    let cols = random.random_range(least.max(rows / 2)..=most.min(rows * 2));
    (rows, pick(random, &[rows, cols]))
}

fn tiles(random: &mut Random, least_pitch: usize, has_route: bool) -> Drawing {
    // Small tiles are the harder ones, so they come up more often.
    let most_pitch = pick(random, &[least_pitch + 3, 16, 40]);
    let pitch = random.random_range(least_pitch..=most_pitch);
    let border = pick(random, &[0, 1, 1]);
    let ends = pick(random, &[Ends::Inside, Ends::Corners, Ends::Openings][..2 + border]);
    let size = size(random, 10, (900 / pitch).min(60));
    let puzzle = DrawnMaze::tiles(random, size, border, ends);
    let margin = random.random_range(pitch..=3 * pitch + 10) * border * pick(random, &[0, 1]);
    let (wall, floor) = (pick(random, &DARK), pick(random, &LIGHT));
    let mut canvas = Canvas::new(puzzle.size(), pitch as f32, margin as f32, pick(random, &[floor, WHITE]));
    for place in puzzle.maze.layout().positions() {
        let middle = puzzle.middle(place);
        canvas.bar(middle, middle, 1.0, if puzzle.maze.grid().is_floor(place) { floor } else { wall });
    }
    if has_route {
        draw_route(random, &mut canvas, &puzzle, ends);
    }
    if ends == Ends::Inside {
        let is_round = pitch >= 8 && random.random_bool(0.5);
        let width = if is_round { random.random_range(0.55..0.85) } else { 1.0 };
        draw_marks(random, &mut canvas, &puzzle, width, is_round);
    }
    Drawing { puzzle, image: canvas.image, projection: canvas.projection }
}

/// The least pitch and the thinnest line are in pixels.
fn cells(random: &mut Random, least_pitch: f32, thinnest: f32, has_route: bool) -> Drawing {
    let pitch = random.random_range(least_pitch..44.0);
    let pitch = pick(random, &[pitch, pitch, pitch.round()]);
    let line = pick(random, &[thinnest, 2.0, pitch / 8.0, pitch / 5.0, pitch / 3.2]).max(thinnest).round();
    let ends = pick(random, &[Ends::Openings, Ends::Openings, Ends::Inside, Ends::Corners]);
    let size = size(random, 5, (900 / pitch as usize).min(35));
    let puzzle = DrawnMaze::square(random, size, 0.0, ends);
    let (mut wall, mut floor) = (pick(random, &DARK), pick(random, &LIGHT));
    if random.random_bool(0.15) {
        (wall, floor) = (floor, pick(random, &[BLACK, [30, 30, 36], [10, 20, 70]]));
    }
    let has_caption = random.random_bool(0.25);
    let margin =
        random.random_range(2.0..3.0) * if has_caption { 1.0 } else { pick(random, &[0.0, 0.2, 0.7]) };
    // Smooth lines are drawn larger and then reduced.
    let zoom = pick(random, &[1.0, 3.0]);
    let mut canvas = Canvas::new(puzzle.size(), zoom * pitch, zoom * (margin * pitch + line / 2.0), floor);
    if has_route {
        draw_route(random, &mut canvas, &puzzle, ends);
    }
    puzzle.walls().into_iter().for_each(|[from, to]| canvas.bar(from, to, line / pitch, wall));
    if ends == Ends::Inside {
        let width = random.random_range(0.55..0.85) * (1.0 - line / pitch);
        let is_round = random.random_bool(0.7);
        draw_marks(random, &mut canvas, &puzzle, width, is_round);
    }
    if has_caption {
        canvas.caption(wall);
    }
    let Canvas { mut image, mut projection, .. } = canvas;
    let (width, height) = (image.width() as f32, image.height() as f32);
    image = imageops::thumbnail(&image, (width / zoom).round() as u32, (height / zoom).round() as u32);
    projection = Projection::scale(image.width() as f32 / width, image.height() as f32 / height) * projection;
    Drawing { puzzle, image, projection }
}

/// A line, or filled places.
fn draw_route(random: &mut Random, canvas: &mut Canvas, puzzle: &DrawnMaze, ends: Ends) {
    let colour = pick(random, &ROUTES[..ROUTES.len() - usize::from(ends == Ends::Inside)]);
    let width = pick(random, &[0.15, 0.3, 0.45, 1.0, 1.0]);
    let route = puzzle.route();
    // A filled route stops at the outer wall.
    let route = if width < 1.0 { &route[..] } else { &route[1..route.len() - 1] };
    route.windows(2).for_each(|step| canvas.bar(step[0], step[1], width, colour));
}

fn draw_marks(random: &mut Random, canvas: &mut Canvas, puzzle: &DrawnMaze, width: f32, is_round: bool) {
    for (end, colour) in puzzle.ends.into_iter().zip([pick(random, &GREENS), pick(random, &REDS)]) {
        if is_round { canvas.dot(end, width, colour) } else { canvas.bar(end, end, width, colour) }
    }
}
