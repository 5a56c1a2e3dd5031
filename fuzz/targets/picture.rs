//! No picture makes the recogniser panic, and a route's centre line stays inside its picture.
#![cfg_attr(fuzzing, no_main)]

use std::io::Cursor;

use image::{ImageFormat, ImageReader, Rgb, RgbImage};
use mazekit_grid::Pos;
use mazekit_picture::{End, Options, Picture, Shade, Unit};

const INKS: [[u8; 3]; 8] =
    [[255; 3], [0; 3], [255; 3], [0; 3], [0, 200, 0], [255, 0, 0], [0, 0, 255], [128; 3]];

/// The last byte picks the options. Mutated files seldom decode, so any other input is painted.
fn check(bytes: &[u8]) {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().expect("memory can be read");
    let picture = match reader.into_dimensions() {
        Ok((width, height)) if u64::from(width) * u64::from(height) > 1 << 16 => None,
        Ok(_) => Picture::decode(bytes).ok(),
        Err(_) => painted(bytes),
    };
    let (Some(picture), Some(&choice)) = (picture, bytes.last()) else { return };
    let (width, height) = (picture.width(), picture.height());
    if let Ok(outline) = picture.outline() {
        assert_eq!((outline.cols(), outline.rows()), (width, height));
    }
    for options in [Options::default(), options(choice.into())] {
        let Ok(reading) = picture.read(&options) else { continue };
        assert!(options.unit.is_none_or(|unit| unit == reading.unit()));
        if let Ok(route) = mazekit_solver::solve(reading.maze()) {
            let is_inside = |at: f32, length: usize| (-1.0..=length as f32 + 1.0).contains(&at);
            let line = reading.centre_line(&route);
            assert!(
                !line.is_empty() && line.iter().all(|&(x, y)| is_inside(x, width) && is_inside(y, height))
            );
        }
    }
}

/// Blocks across, a block's width, the width of every other one, and then each block's ink.
fn painted(bytes: &[u8]) -> Option<Picture> {
    let (sizes, inks) = bytes.split_first_chunk::<3>()?;
    let [cols, even, odd] = [sizes[0] % 32, sizes[1] % 8, sizes[2] % 8].map(|size| usize::from(size) + 1);
    let blocks = |count: usize| -> Vec<_> {
        (0..count).flat_map(|block| std::iter::repeat_n(block, [even, odd][block % 2])).collect()
    };
    let (xs, ys) = (blocks(cols), blocks((inks.len() / cols).min(32)));
    let ink = |x: u32, y: u32| Rgb(INKS[usize::from(inks[ys[y as usize] * cols + xs[x as usize]] % 8)]);
    let mut file = Cursor::new(Vec::new());
    RgbImage::from_fn(xs.len() as u32, ys.len() as u32, ink).write_to(&mut file, ImageFormat::Bmp).ok()?;
    Picture::decode(file.get_ref()).ok()
}

fn options(choice: usize) -> Options {
    let ends = |nth: usize| {
        [vec![], vec![End::Opening], vec![End::At(Pos::new(0, 0))], vec![End::At(Pos::new(3, 1))]][nth]
            .clone()
    };
    let mut options = Options::default();
    options.unit = [None, Some(Unit::Cells), Some(Unit::Tiles), Some(Unit::Pixels)][choice % 4];
    options.wall = [None, None, Some(Shade::Dark), Some(Shade::Light)][choice / 4 % 4];
    (options.starts, options.goals) = (ends(choice / 16 % 4), ends(choice / 64));
    options
}

mazekit_fuzz::target!(check, &[u8]);
