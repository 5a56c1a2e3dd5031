//! Saves what each stage of reading a picture found, to see where it is misread.
//!
//! `cargo run --release -p mazekit-picture --example stages -- PICTURE FOLDER [ROW,COL ROW,COL]`
//!
//! The two positions are a start and a goal in pixels.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use image::{GrayImage, Luma};
use mazekit_grid::Pos;
use mazekit_picture::{End, Options, Picture, Unit};

fn main() -> Result<(), Box<dyn Error>> {
    let words = Vec::from_iter(env::args().skip(1));
    let [file, folder, ends @ ..] = &words[..] else {
        return Err("give PICTURE FOLDER [ROW,COL ROW,COL]".into());
    };
    let mut options = Options::default();
    if let [start, goal] = ends {
        (options.unit, options.starts, options.goals) = (Some(Unit::Pixels), end(start)?, end(goal)?);
    }
    let picture = Picture::decode(&fs::read(file)?)?;
    println!("{}", picture.read(&options)?);
    fs::create_dir_all(folder)?;
    for (name, tiles) in picture.stages(&options)? {
        let shade = |x, y| Luma([if tiles.is_floor(Pos::new(y as usize, x as usize)) { 255 } else { 0 }]);
        let image = GrayImage::from_fn(tiles.cols() as u32, tiles.rows() as u32, shade);
        image.save(Path::new(folder).join(name).with_extension("png"))?;
    }
    Ok(())
}

fn end(word: &str) -> Result<Vec<End>, Box<dyn Error>> {
    let (row, col) = word.split_once(',').ok_or("give a position as ROW,COL")?;
    Ok(vec![End::At(Pos::new(row.parse()?, col.parse()?))])
}
