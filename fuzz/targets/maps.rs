//! No Tiled or ROS map, Netpbm picture or NumPy archive upsets its reader, and a map that is made from
//! known tiles is read as those tiles.
//!
//! An input is a file, so that any sample is a seed. Its bytes are also used as tiles, since mutation
//! seldom gets past base64 or a checksum.
#![cfg_attr(fuzzing, no_main)]

use std::io::{Cursor, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use mazekit_formats::{End, Format, ReadOptions, Reader, read_mask};
use mazekit_grid::{Maze, Pos, TileGrid};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// Compressed data can stand for more mazes than there is time for.
const MOST_MAZES: usize = 20;

fn read(file: &[u8], options: &ReadOptions) -> Vec<Result<Maze, String>> {
    let mazes = Reader::new(file, "file", options.clone()).take(MOST_MAZES);
    mazes.map(|maze| maze.map_err(|error| error.to_string())).collect()
}

fn check(file: &[u8]) {
    let mut options = ReadOptions::default();
    // A ROS map may name the seeds beside it, and no other file.
    if !file.iter().any(|byte| b"/\\".contains(byte)) {
        options.folder = Some(concat!(env!("CARGO_MANIFEST_DIR"), "/kept/maps").into());
    }
    read(file, &options);
    match file.len() % 8 {
        0 => options.pick = Some("walls".into()),
        1 => (options.wall, options.goals) = (Some("2,12".into()), vec![End::Edge]),
        2 => (options.starts, options.goals) = (vec![End::At(Pos::default())], vec![End::Edge]),
        3 => drop(read_mask(file, "file")),
        nth => options.from = Some([Format::Tiled, Format::Ros, Format::Npz, Format::Picture][nth - 4]),
    }
    read(file, &options);
    if file.starts_with(b"\x93NUMPY") {
        check_archive(file);
    } else if let [cols, kind, tiles @ ..] = file {
        let cols = usize::from(cols % 8) + 1;
        let tiles = &tiles[..(tiles.len() / cols).min(8) * cols];
        match kind % 4 {
            _ if tiles.is_empty() => {}
            0 => check_water(tiles, cols),
            kind => check_tiled(tiles, cols, kind),
        }
    }
}

/// An array in an archive is read as it is alone, or refused.
fn check_archive(array: &[u8]) {
    let method = [CompressionMethod::Stored, CompressionMethod::Deflated][array.len() % 2];
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("maze.npy", SimpleFileOptions::default().compression_method(method))
        .expect("the name is new");
    zip.write_all(array).expect("memory can be written");
    let archive = zip.finish().expect("memory can be written").into_inner();
    let [alone, inside] = [array, &archive].map(|file| read(file, &ReadOptions::default()));
    assert!(alone.into_iter().map(Result::ok).eq(inside.into_iter().map(Result::ok)));
}

/// Each byte gives an id's four flips and its lowest two bits.
fn check_tiled(bytes: &[u8], cols: usize, kind: u8) {
    let (ids, rows) =
        (bytes.iter().map(|&byte| u32::from(byte & 0xf0) << 24 | u32::from(byte & 3)), bytes.len() / cols);
    let size = format!(r#"width="{cols}" height="{rows}""#);
    let list = Vec::from_iter(ids.clone().map(|id| id.to_string())).join(",");
    let file = match kind {
        1 => {
            format!(r#"{{"layers":[{{"data":[{list}],"type":"tilelayer"}}],"width":{cols},"height":{rows}}}"#)
        }
        2 => format!(r#"<map {size}><layer><data encoding="csv">{list}</data></layer></map>"#),
        _ => {
            let mut zlib = ZlibEncoder::new(Vec::new(), Compression::fast());
            zlib.write_all(&Vec::from_iter(ids.flat_map(u32::to_le_bytes))).expect("memory can be written");
            let data = BASE64_STANDARD.encode(zlib.finish().expect("memory can be written"));
            format!(
                r#"<map><layer {size}><data encoding="base64" compression="zlib">{data}</data></layer></map>"#
            )
        }
    };
    let expected = TileGrid::from_fn(rows, cols, |pos| bytes[pos.row * cols + pos.col] & 3 != 0);
    let found = read(file.as_bytes(), &ReadOptions::default()).remove(0).expect("the map is valid");
    assert_eq!(found.grid().as_tiles(), expected.as_ref().ok(), "{file}");
}

/// Each byte gives a tile's terrain and whether it is an end. The answer is the better of the two terrains'.
fn check_water(bytes: &[u8], cols: usize) {
    let (rows, byte) = (bytes.len() / cols, |pos: Pos| bytes[pos.row * cols + pos.col]);
    let symbol = |byte: u8| b".WW.@.WT"[usize::from(byte % 8)];
    let mut file = format!("type octile\nheight {rows}\nwidth {cols}\nmap\n").into_bytes();
    bytes.chunks(cols).for_each(|row| file.extend(row.iter().copied().map(symbol).chain([b'\n'])));
    let terrains = [b'.', b'W'].map(|floor| {
        Maze::new(TileGrid::from_fn(rows, cols, |pos| symbol(byte(pos)) != floor).expect("sides are small"))
    });
    let layout = terrains[0].layout();
    let [starts, goals] = [(Pos::default(), 6), (layout.last(), 7)].map(|(corner, mark)| {
        Vec::from_iter(layout.positions().filter(|&pos| pos == corner || byte(pos) >> 4 == mark))
    });
    let mut options = ReadOptions::default();
    [options.starts, options.goals] =
        [&starts, &goals].map(|ends| ends.iter().copied().map(End::At).collect());
    let steps = |maze: &Maze| mazekit_solver::solve(maze).ok().map(|route| route.steps());
    let expected = terrains.into_iter().filter_map(|mut maze| {
        maze.set_ends(&starts, &goals).expect("the ends are inside");
        steps(&maze)
    });
    assert_eq!(steps(&read(&file, &options).remove(0).expect("the map is valid")), expected.min());
}

mazekit_fuzz::target!(check, &[u8]);
