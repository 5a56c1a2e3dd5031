//! Evens out the light on a photographed page, so that one threshold tells ink from paper everywhere.
//!
//! A morphological closing wipes out the pen's strokes and leaves the bare paper, with its shadows and
//! the desk round it. Each pixel is then measured against the paper at its own place.

use image::{DynamicImage, GrayImage, Luma, Rgb, RgbImage, imageops};
use imageproc::morphology::{Mask, grayscale_dilate, grayscale_erode};

use crate::bitmap::Bitmap;
use crate::ink::colour::luma;
use crate::picture::Picture;
use crate::run_profile::RunProfile;

/// Whether a picture is a photograph is judged from so many blocks a side, and as many pixels a side
/// in each block.
const PROBES: usize = 16;
/// The paper is estimated at up to so many pixels a side. A shadow's edge is seldom sharper than that.
const PAPER_SIZE: usize = 1000;
/// No stroke or blot is wider than an eighth of the picture, so its radius is at most this part of it.
const WIDEST_RADIUS: usize = 16;

/// What seems to have made a picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    /// It shows dark ink on paper whose shade drifts.
    Camera,
    /// It has a few flat shades, or it is too small or too dark to be evened.
    Computer,
    /// It has little shading, or noise that may be a sensor's or a JPEG's.
    Unclear,
}

pub(crate) fn origin(picture: &Picture) -> Origin {
    if picture.width().min(picture.height()) < PROBES * PROBES {
        return Origin::Computer;
    }
    let blocks = Vec::from_iter((0..PROBES * PROBES).map(|nth| probe(picture, nth % PROBES, nth / PROBES)));
    let mut papers = Vec::from_iter(blocks.iter().map(|block| block.paper));
    papers.sort_unstable();
    let drifts = papers[papers.len() * 9 / 10] - papers[papers.len() / 10] >= 12;
    // A drawing has at most three flat shades of any size: its floor, its walls and its page.
    for _ in 0..3 {
        let alike = |shade: &u8| papers.iter().filter(|paper| paper.abs_diff(*shade) <= 1).count();
        let commonest = papers.iter().copied().max_by_key(alike).unwrap_or(0);
        papers.retain(|paper| paper.abs_diff(commonest) > 1);
    }
    let [on_light, on_dark] =
        [false, true].map(|is_dark| blocks.iter().filter(|block| block.is_on_dark == Some(is_dark)).count());
    let is_light_on_dark = on_dark > 2 * on_light && on_dark > blocks.len() / 8;
    let mut colours = Vec::from_iter(blocks.iter().flat_map(|block| block.colours.iter()));
    colours.sort_unstable();
    let commonest = colours.chunk_by(|a, b| a == b).max_by_key(|same| same.len()).unwrap_or_default();
    let is_similar = |colour: &&&[u8; 3]| (0..3).all(|nth| colour[nth].abs_diff(commonest[0][nth]) <= 8);
    // White paper needs no evening, however noisy it is.
    let is_flat =
        *commonest[0] == [255; 3] || 10 * commonest.len() > 9 * colours.iter().filter(is_similar).count();
    let unexplained = if drifts { papers.len() } else { 0 };
    match () {
        () if is_light_on_dark => Origin::Computer,
        () if 4 * unexplained > blocks.len() => Origin::Camera,
        () if 16 * unexplained > blocks.len() || !is_flat => Origin::Unclear,
        () => Origin::Computer,
    }
}

/// What one block of the picture shows about the light on it.
struct LightSample {
    /// The usual brightness of its lighter pixels.
    paper: u8,
    /// Whether most of it is dark, if anything is drawn in it.
    is_on_dark: Option<bool>,
    colours: Vec<[u8; 3]>,
}

fn probe(picture: &Picture, col: usize, row: usize) -> LightSample {
    let at =
        |block: usize, probe: usize, length: usize| (block * PROBES + probe) * length / (PROBES * PROBES);
    let colour =
        |nth| picture.row(at(row, nth / PROBES, picture.height()))[at(col, nth % PROBES, picture.width())];
    let colours = Vec::from_iter((0..PROBES * PROBES).map(colour));
    let mut levels = Vec::from_iter(colours.iter().map(|colour| luma(colour.map(f32::from)) as u8));
    levels.sort_unstable();
    // Percentiles ignore stray pixels.
    let [darkest, lightest] = [2, 98].map(|percent| levels[levels.len() * percent / 100]);
    let dark = levels.partition_point(|&level| level < darkest.midpoint(lightest));
    LightSample {
        paper: levels[dark.midpoint(levels.len())],
        is_on_dark: (lightest - darkest > 40).then_some(2 * dark > levels.len()),
        colours,
    }
}

/// The photograph with its paper, and whatever lies round the paper, made white.
pub(crate) fn evened(picture: &Picture) -> Picture {
    let long_side = picture.width().max(picture.height());
    let step = long_side.div_ceil(PAPER_SIZE);
    let [width, height] = [picture.width(), picture.height()].map(|length| length.div_ceil(step) as u32);
    let paper = bare_paper(&imageops::thumbnail(picture.image(), width, height));
    // Dividing by a black desk would turn its noise into ink.
    let dimmest = f32::from(paper.iter().copied().max().unwrap_or(0)).max(3.0) / 3.0;
    let mut evened = smoothed(picture);
    let across = Vec::from_iter((0..picture.width()).map(|x| between(x, picture.width(), width)));
    for (y, row) in evened.as_chunks_mut::<3>().0.chunks_mut(picture.width()).enumerate() {
        let (top, bottom, down) = between(y, picture.height(), height);
        let blend =
            |x| [0, 1, 2].map(|nth| mix(paper[(x, top)][nth].into(), paper[(x, bottom)][nth].into(), down));
        let line = Vec::from_iter((0..width).map(blend));
        for (pixel, &(left, right, along)) in row.iter_mut().zip(&across) {
            for (nth, level) in pixel.iter_mut().enumerate() {
                let paper = mix(line[left as usize][nth], line[right as usize][nth], along);
                *level = (255.0 - 255.0 * (paper - f32::from(*level)) / paper.max(dimmest)) as u8;
            }
        }
    }
    Picture::from_image(evened)
}

/// Averages away the sensor's noise and a screen's own pixels, over less than a pen's thinnest line.
fn smoothed(picture: &Picture) -> RgbImage {
    let sigma = picture.width().max(picture.height()) as f32 / 2500.0;
    // A narrower blur would not reach the next pixel.
    let image = picture.image().clone();
    if sigma < 0.3 { image } else { DynamicImage::from(image).blur(sigma).into_rgb8() }
}

/// The picture without its ink.
fn bare_paper(small: &RgbImage) -> RgbImage {
    let channels = [0, 1, 2]
        .map(|nth| GrayImage::from_fn(small.width(), small.height(), |x, y| Luma([small[(x, y)][nth]])));
    let widest = small.width().max(small.height()) as usize / WIDEST_RADIUS;
    let broad = channels.each_ref().map(|channel| closed_beyond_edges(channel, widest));
    // A closing only just wider than the strokes follows even a narrow shadow.
    let is_ink = |x: usize, y: usize| {
        let at = (x as u32, y as u32);
        (0..3).any(|nth| 4 * u32::from(channels[nth][at][0]) < 3 * u32::from(broad[nth][at][0]))
    };
    let strokes = Bitmap::from_fn(small.width() as usize, small.height() as usize, is_ink);
    let radius = (2 * RunProfile::across(&strokes).walls.quantile(0.5) + 3).min(widest);
    let close = channels.each_ref().map(|channel| closed(channel, radius));
    // What it leaves at under half of the paper's brightness is a blot, and no shadow.
    RgbImage::from_fn(small.width(), small.height(), |x, y| {
        Rgb([0, 1, 2].map(|nth| close[nth][(x, y)][0].max(broad[nth][(x, y)][0] / 2)))
    })
}

/// Closes as if the picture went on past its edges, so that a narrow strip of desk there is no stroke.
fn closed_beyond_edges(channel: &GrayImage, radius: usize) -> GrayImage {
    let ((width, height), rim) = (channel.dimensions(), radius as u32);
    let nearest = |x: u32, y: u32| {
        channel[(x.saturating_sub(rim).min(width - 1), y.saturating_sub(rim).min(height - 1))]
    };
    let wider = GrayImage::from_fn(width + 2 * rim, height + 2 * rim, nearest);
    imageops::crop_imm(&closed(&wider, radius), rim, rim, width, height).to_image()
}

/// Closes with a square, as a row and then a column, which takes far less time than the square at once.
fn closed(channel: &GrayImage, radius: usize) -> GrayImage {
    let (side, middle) = (2 * radius as u32 + 1, radius as u8);
    let row = Mask::from_image(&GrayImage::from_pixel(side, 1, Luma([255])), middle, 0);
    let column = Mask::from_image(&GrayImage::from_pixel(1, side, Luma([255])), 0, middle);
    let dilated = grayscale_dilate(&grayscale_dilate(channel, &row), &column);
    grayscale_erode(&grayscale_erode(&dilated, &row), &column)
}

/// The two pixels of a smaller picture that a pixel lies between, and how far it is towards the second.
fn between(at: usize, length: usize, smaller: u32) -> (u32, u32, f32) {
    let at = ((at as f32 + 0.5) * smaller as f32 / length as f32 - 0.5).max(0.0);
    (at as u32, (at as u32 + 1).min(smaller - 1), at.fract())
}

fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}
