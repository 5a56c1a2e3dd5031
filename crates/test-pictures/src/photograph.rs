//! Photographs of mazes on paper.

use std::f32::consts::TAU;

use image::{Rgb, RgbImage};
use imageproc::filter::gaussian_blur_f32;
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into_with};
use imageproc::noise::gaussian_noise_mut;
use mazekit_grid::Pos;
use mazekit_picture::{End, Options, Unit};
use rand::RngExt;

use crate::canvas::{Canvas, Colour, WHITE};
use crate::drawn_maze::{DrawnMaze, Ends};
use crate::view::{Point, View, Wave, distance, mix};
use crate::{Kind, Random, Sample, file, pick};

const PAPERS: [Colour; 5] =
    [[245, 245, 242], [240, 226, 196], [205, 210, 230], [226, 204, 200], [175, 168, 185]];
const PENS: [Colour; 3] = [[45, 55, 165], [75, 75, 175], [60, 58, 66]];
const DESKS: [Colour; 3] = [[14, 12, 14], [45, 45, 52], [95, 62, 38]];

pub(crate) fn sample(random: &mut Random, kind: Kind) -> Sample {
    let width = random.random_range(800..=1600);
    let frame = pick(random, &[(width, width * 3 / 4), (width, width * 9 / 16), (width * 3 / 4, width)]);
    let is_pen = kind == Kind::PenPhoto || kind == Kind::RoundPhoto && random.random_bool(0.4);
    let ends = pick(random, &[Ends::Openings, Ends::Inside]);
    // The most places across that leave each about 18 pixels.
    let most = (frame.0.min(frame.1) as usize / 36).min(if is_pen { 12 } else { 22 });
    let rows = random.random_range(6..=most);
    let puzzle = if kind == Kind::RoundPhoto {
        DrawnMaze::round(random, (rows / 2).max(4), ends)
    } else {
        let cols = random.random_range((rows * 3 / 4).max(6)..=most.min(rows * 3 / 2));
        let braid = pick(random, &[0.0, 0.0, 0.0, 0.4]);
        DrawnMaze::square(random, (rows, cols), braid, ends)
    };
    let mut sample = take(random, puzzle, frame, is_pen);
    if kind == Kind::CellsPhoto {
        // Openings show by themselves, so only ends inside are given.
        let given = sample
            .puzzle
            .end_places()
            .map(|place| Vec::from_iter((ends == Ends::Inside).then_some(End::At(place))));
        [sample.options.starts, sample.options.goals] = given;
        sample.options.unit = Some(Unit::Cells);
    }
    sample
}

pub(crate) fn of_width(random: &mut Random, width: u32) -> Sample {
    let puzzle = DrawnMaze::square(random, (20, 25), 0.0, Ends::Openings);
    take(random, puzzle, (width, width * 3 / 4), false)
}

/// Draws and photographs a puzzle, and gives its ends in pixels.
fn take(random: &mut Random, puzzle: DrawnMaze, frame: (u32, u32), is_pen: bool) -> Sample {
    let waves = if is_pen {
        [1.0, 1.5, 2.5, 3.0, 7.0, 9.0].map(|rate| wave(random, rate)).into()
    } else {
        Vec::new()
    };
    let view = View { projection: aim(random, puzzle.size(), (frame.0 as f32, frame.1 as f32)), waves };
    // Nobody points at the exact middle. At an opening, the point may lie just outside.
    let ends = [0, 1].map(|end| {
        let (x, y) = mix(
            puzzle.ends[end],
            puzzle.outside[end].unwrap_or(puzzle.ends[end]),
            random.random_range(-0.5..0.7),
        );
        (x + random.random_range(-0.06..0.06), y + random.random_range(-0.06..0.06))
    });
    let page = draw(random, &puzzle, view.pitch(), is_pen);
    let mut image = RgbImage::new(frame.0, frame.1);
    // The warp counts from the middle of the first pixel.
    let source = |x: f32, y: f32| {
        let (x, y) = page.projection * view.in_maze((x + 0.5, y + 0.5));
        (x - 0.5, y - 0.5)
    };
    warp_into_with(&page.image, source, Interpolation::Bilinear, Border::Constant(Rgb(WHITE)), &mut image);
    light(random, &mut image, &view, puzzle.size());
    let mut image = gaussian_blur_f32(&image, random.random_range(0.5..if is_pen { 1.0 } else { 1.4 }));
    gaussian_noise_mut(&mut image, 0.0, random.random_range(1.5..6.0), random.random());
    let mut options = Options::default();
    options.unit = Some(Unit::Pixels);
    [options.starts, options.goals] =
        ends.map(|end| view.in_picture(end)).map(|(x, y)| vec![End::At(Pos::new(y as usize, x as usize))]);
    Sample { file: file::jpeg(image, random.random_range(65..=92)), options, puzzle, view }
}

fn direction(random: &mut Random, length: f32) -> Point {
    let (sin, cos) = random.random_range(0.0..TAU).sin_cos();
    (length * cos, length * sin)
}

/// A wave of `rate` radians a place. Quick ones are small, so that lines bend but never cross.
fn wave(random: &mut Random, rate: f32) -> Wave {
    let height = random.random_range(0.04..0.11) / rate;
    Wave {
        frequency: direction(random, rate),
        phase: random.random_range(0.0..TAU),
        shift: direction(random, height),
    }
}

/// Tilts and skews the page, and puts the maze somewhere in the frame with room around it.
fn aim(random: &mut Random, (width, height): Point, frame: Point) -> Projection {
    let corners = [(-0.6, -0.6), (width + 0.6, -0.6), (width + 0.6, height + 0.6), (-0.6, height + 0.6)];
    let (x, y) = {
        let steepness = random.random_range(0.0..0.25);
        direction(random, steepness)
    };
    let skew = Projection::from_matrix([1.0, 0.0, 0.0, 0.0, 1.0, 0.0, x / width, y / height, 1.0]);
    let turned = Projection::translate(-width / 2.0, -height / 2.0)
        .and_then(skew.expect("the determinant is 1"))
        .and_then(Projection::rotate(random.random_range(-20.0_f32..20.0).to_radians()));
    let [low, high] = [f32::min, f32::max].map(|extreme| {
        corners
            .iter()
            .map(|&corner| turned * corner)
            .fold((0.0, 0.0), |a, b| (extreme(a.0, b.0), extreme(a.1, b.1)))
    });
    let span = (high.0 - low.0, high.1 - low.1);
    let scale = random.random_range(0.72..0.97) * (frame.0 / span.0).min(frame.1 / span.1);
    let mut offset = |frame: f32, span: f32| random.random_range(0.2..0.8) * (frame - scale * span);
    turned
        .and_then(Projection::translate(-low.0, -low.1))
        .and_then(Projection::scale(scale, scale))
        .and_then(Projection::translate(offset(frame.0, span.0), offset(frame.1, span.1)))
}

/// The ink on a white page, at twice the photograph's resolution.
fn draw(random: &mut Random, puzzle: &DrawnMaze, pitch: f32, is_pen: bool) -> Canvas {
    let mut page = Canvas::new(puzzle.size(), 2.0 * pitch, 4.0 * pitch, WHITE);
    let (ink, width) = match is_pen {
        true => (pick(random, &PENS), random.random_range(1.8..3.5) / pitch),
        false => ([random.random_range(15..70); 3], random.random_range(0.05_f32..0.26).max(2.0 / pitch)),
    };
    for [from, to] in puzzle.walls() {
        if is_pen {
            // A ballpoint is pressed unevenly.
            let faded = 0.15 * (1.0 + (2.3 * from.0).sin() * (1.7 * from.1).cos());
            page.stroke(from, to, width, ink.map(|value| value + (faded * f32::from(255 - value)) as u8));
        } else if puzzle.is_round() {
            page.stroke(from, to, width, ink);
        } else {
            page.bar(from, to, width, ink);
        }
    }
    let (mark, across) = (random.random_range(0..3), random.random_range(0.35..0.5) * (1.0 - width));
    for end in (0..2).filter(|&end| mark > 0 && puzzle.outside[end].is_none()) {
        page.dot(puzzle.ends[end], across, ink);
        if mark == 2 {
            page.dot(puzzle.ends[end], across - 2.0 * width.min(across / 5.0), WHITE);
        }
    }
    if !is_pen && random.random_bool(0.3) {
        page.caption(ink);
    }
    page
}

/// Tints the paper, lets the light fall off, casts a shadow, and sometimes ends the paper at a desk.
fn light(random: &mut Random, image: &mut RgbImage, view: &View, size: Point) {
    let frame = (image.width() as f32, image.height() as f32);
    let diagonal = distance((0.0, 0.0), frame);
    let [lamp, shadow] =
        [(); 2].map(|()| (frame.0 * random.random::<f32>(), frame.1 * random.random::<f32>()));
    let (falloff, depth) = (random.random_range(0.3..1.6), random.random_range(0.0..0.4));
    let sharpness = random.random_range(6.0..40.0) / diagonal;
    let across = direction(random, sharpness);
    let (paper, desk) = (pick(random, &PAPERS), pick(random, &DESKS));
    // How far the paper reaches past the maze on each side, in places.
    let has_desk = random.random_bool(0.4);
    let reach = [(); 4].map(|()| if has_desk { pick(random, &[2.0, 2.5, 3.5, f32::MAX]) } else { f32::MAX });
    let to_page = view.projection.invert();
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let at = (x as f32, y as f32);
        let (x, y) = to_page * at;
        let is_paper = [-x, -y, x - size.0, y - size.1].iter().zip(reach).all(|(&past, reach)| past < reach);
        let shaded = ((at.0 - shadow.0) * across.0 + (at.1 - shadow.1) * across.1).clamp(0.0, 1.0);
        let far = ((at.0 - lamp.0).powi(2) + (at.1 - lamp.1).powi(2)) / diagonal.powi(2);
        let lit = (1.0 - depth * shaded * shaded * (3.0 - 2.0 * shaded)) / (1.0 + falloff * far);
        for (value, surface) in pixel.0.iter_mut().zip(if is_paper { paper } else { desk }) {
            *value = (f32::from(*value) * f32::from(surface) / 255.0 * lit) as u8;
        }
    }
}
