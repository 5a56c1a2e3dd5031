//! `.npz`, and arrays that are pictures.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::*;

fn npy(descr: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let header = format!("{{'descr': '{descr}', 'fortran_order': False, 'shape': {shape}, }}\n");
    [b"\x93NUMPY\x01\x00", &[header.len() as u8, 0][..], header.as_bytes(), data].concat()
}

/// An archive of arrays of signed bytes, each with its name and shape.
fn npz(arrays: &[(&str, &str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, shape, data) in arrays {
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        zip.start_file(format!("{name}.npy"), stored).unwrap();
        zip.write_all(&npy("|i1", shape, data)).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

const MAZE: (&str, &str, &[u8]) = ("maze", "(2, 3)", &[0, 1, 0, 0, 0, 0]);

#[test]
fn the_archives_that_numpy_saves_are_read() {
    assert_eq!(shown(include_bytes!("files/savez.npz"), ""), "S#. ..E");
    // Beside `maze`, this has a `start` for each, one `end`, a string and a pickled dictionary.
    let file = include_bytes!("files/savez_compressed.npz");
    assert_eq!(shown(file, ""), "S#E ..., ..E S..");
    assert_eq!(shown(file, "start=1,1"), ".#E .S., ..E .S.");
    assert!(notes(file, "").contains("`end` was read as the goal's row and column"));
}

#[test]
fn one_of_several_arrays_is_picked() {
    let file = npz(&[MAZE, ("costs", "(1, 2)", &[0, 0]), ("seeds", "(2,)", &[4, 5])]);
    assert_refused(&file, "", "choose among `maze`, `costs` with `pick`");
    assert_refused(&file, "pick=map", "names no array of rows");
    assert_eq!([shown(&file, "pick=maze"), shown(&file, "pick=costs")], ["S#. ..E", "SE"]);
    assert_refused(npz(&[("seeds", "(2,)", &[4, 5])]), "", "this file has no array of rows");
}

#[test]
fn ends_that_are_not_understood_are_refused_unless_they_are_given() {
    for (ends, cause) in [
        (&[("start", "(3,)", &[0, 0, 0][..])][..], "`start` may give the start"),
        (&[("start_x", "()", &[0]), ("start_y", "()", &[1])], "both `start_x` and `start_y`"),
        (&[("start", "(2,)", &[255, 0])], "`start` has (-1,0)"),
        (&[("start", "(2,)", &[2, 0])], "outside"),
    ] {
        let file = npz(&[&[MAZE], ends].concat());
        assert_refused(&file, "", cause);
        assert_eq!(shown(&file, "start=1,0"), ".#. S.E");
    }
}

#[test]
fn a_damaged_archive_gives_no_maze() {
    let mut file = npz(&[MAZE]);
    assert_refused(&file[..file.len() - 30], "", "cannot be unpacked");
    let tiles = file.windows(4).position(|bytes| bytes == b"}\n\0\x01").unwrap() + 2;
    file[tiles + 1] = 0;
    assert_refused(&file, "", "cannot be unpacked");
    assert_refused(npz(&[("maze", "(40000, 40000)", &[0])]), "", "at most");
    assert_refused(npz(&[("maze", "(1, 1)", &[0; 1 << 18])]), "", "longer than its header says");
}

#[test]
fn an_array_of_colours_is_a_picture() {
    let floats = walled([0.0_f32, 0.0, 0.0, 1.0], [1.0; 4]).concat().into_iter().flat_map(f32::to_le_bytes);
    for file in [
        npy("|u1", "(7, 7, 3)", &walled([0; 3], [255; 3]).concat()),
        npy("|u1", "(7, 7, 3)", &walled([20, 40, 120], [250, 240, 220]).concat()),
        npy("|b1", "(7, 7, 3)", &walled([0; 3], [1; 3]).concat()),
        npy("<f4", "(7, 7, 4)", &Vec::from_iter(floats)),
        npz(&[("image", "(7, 7, 3)", &walled([0; 3], [1; 3]).concat())]),
    ] {
        assert_eq!(shown(file, ""), WALLED_SHOWN);
    }
    assert_eq!(shown(npy("|u1", "(7, 7)", &walled(0, 255)), "from=picture"), WALLED_SHOWN);
    assert_refused(npy("|u1", "(20000, 20000, 3)", &[0]), "from=picture", "past the limit");
}

#[test]
fn a_stack_of_narrow_mazes_is_no_picture() {
    let maze = [0, 1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 1, 0];
    let file = npy("|u1", "(6, 5, 3)", &maze.repeat(6));
    assert_eq!(shown(file, ""), ["S#. ..# #.. ... .#E"; 6].join(", "));
}

#[test]
fn an_array_that_could_be_either_is_refused_until_a_setting_says_which() {
    let file = npy("|u1", "(3, 3, 3)", &[0, 1, 0].map(|tile| [tile; 3]).concat().repeat(3));
    assert_refused(&file, "", "a colour picture, or 3 mazes of 3x3");
    assert_eq!(shown(&file, "from=npy"), ["S.. ### ..E"; 3].join(", "));
    assert_eq!(read_with(&file, options("from=picture")).unwrap().0.len(), 1);
}
