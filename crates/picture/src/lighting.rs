//! Evens out the light on a photographed page, so that one threshold tells ink from paper everywhere.

use crate::picture::{Picture, Rgb};

/// The paper's colour is measured in so many blocks a side.
const BLOCKS: usize = 16;
/// Each block is probed at so many pixels a side.
const PROBES: usize = 16;

/// The picture with its paper made white, if it is dark ink on paper whose shade drifts.
pub(crate) fn evened(picture: &Picture) -> Option<Picture> {
    let (width, height) = (picture.width(), picture.height());
    if width.min(height) < BLOCKS * PROBES {
        return None;
    }
    let blocks: Vec<_> =
        (0..BLOCKS * BLOCKS).map(|index| probe(picture, index % BLOCKS, index / BLOCKS)).collect();
    let on_paper: Vec<_> =
        blocks.iter().filter(|block| block.is_ink_on_paper).map(|block| brightness(block.paper)).collect();
    let (&dimmest, &brightest) = (on_paper.iter().min()?, on_paper.iter().max()?);
    // A picture made on a computer has the very same background in most blocks, and is left alone. So is
    // one with too little paper, or whose paper varies by less than an eighth.
    let most_alike =
        on_paper.iter().map(|a| on_paper.iter().filter(|b| a.abs_diff(**b) < 9).count()).max()?;
    if on_paper.len() < blocks.len() / 5 || 2 * most_alike > on_paper.len() || 8 * dimmest > 7 * brightest {
        return None;
    }
    // What is far darker than any paper is a filled shape or the table, and stays dark.
    let gain = |block: &LightSample| {
        block.paper.map(|level| 255.0 / f32::from(level).max(dimmest as f32 / 4.0).max(32.0))
    };
    let gains: Vec<_> = blocks.iter().map(gain).collect();
    Some(picture.map(|x, y, pixel| {
        let ((col, right), (row, down)) = (between_blocks(x, width), between_blocks(y, height));
        std::array::from_fn(|channel| {
            let along = |row: usize| {
                gains[row * BLOCKS + col][channel] * (1.0 - right)
                    + gains[row * BLOCKS + col + 1][channel] * right
            };
            (f32::from(pixel[channel]) * (along(row) * (1.0 - down) + along(row + 1) * down)) as u8
        })
    }))
}

/// What one block of the picture shows about the light on it.
struct LightSample {
    paper: Rgb,
    is_ink_on_paper: bool,
}

fn probe(picture: &Picture, col: usize, row: usize) -> LightSample {
    let at =
        |block: usize, probe: usize, length: usize| (block * PROBES + probe) * length / (BLOCKS * PROBES);
    let pixel = |index| {
        picture.row(at(row, index / PROBES, picture.height()))[at(col, index % PROBES, picture.width())]
    };
    let mut pixels: Vec<_> = (0..PROBES * PROBES).map(pixel).collect();
    pixels.sort_unstable_by_key(|&pixel| brightness(pixel));
    // Percentiles ignore stray pixels. The block is ink on paper if the ink is clearly darker, and the
    // median pixel is much nearer to the paper than to the ink.
    let [ink, middle, paper] = [2, 50, 85].map(|percent| pixels[pixels.len() * percent / 100]);
    let [ink_level, middle, paper_level] = [ink, middle, paper].map(brightness);
    LightSample {
        paper,
        is_ink_on_paper: 4 * ink_level < 3 * paper_level && 3 * (paper_level - middle) < middle - ink_level,
    }
}

fn brightness(pixel: Rgb) -> u32 {
    pixel.map(u32::from).iter().sum()
}

/// The block whose middle comes before a pixel, and how far on it lies towards the next.
fn between_blocks(at: usize, length: usize) -> (usize, f32) {
    let blocks = (at as f32 * BLOCKS as f32 / length as f32 - 0.5).clamp(0.0, BLOCKS as f32 - 1.001);
    (blocks as usize, blocks.fract())
}
