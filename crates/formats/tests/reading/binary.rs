//! `.npy` and binary `.maz`.

use mazekit_grid::Move;

use crate::*;

pub(crate) fn npy(descr: &str, is_fortran: bool, shape: &str, data: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let order = if is_fortran { "True" } else { "False" };
    let header = format!("{{'descr': '{descr}', 'fortran_order': {order}, 'shape': {shape}, }}\n");
    b"\x93NUMPY\x01\x00"
        .iter()
        .copied()
        .chain([header.len() as u8, 0])
        .chain(header.bytes())
        .chain(data)
        .collect()
}

#[test]
fn npy_is_read_in_every_type_and_order() {
    let tiles = || CLASSIC.into_iter().flatten();
    for file in [
        npy("|b1", false, "(5, 5)", tiles()),
        npy("<i8", false, "(5, 5, 1)", tiles().flat_map(|tile| i64::from(tile).to_le_bytes())),
        npy(">u2", false, "(5, 5)", tiles().flat_map(|tile| u16::from(tile).to_be_bytes())),
        npy("<f4", false, "(5, 5)", tiles().flat_map(|tile| f32::from(tile).to_le_bytes())),
        npy(">f8", false, "(5, 5)", tiles().flat_map(|tile| f64::from(tile).to_be_bytes())),
        npy("<U1", false, "(5, 5)", tiles().flat_map(|tile| [b".#"[usize::from(tile)], 0, 0, 0])),
        npy("|u1", true, "(5, 5)", (0..25).map(|nth| CLASSIC[nth % 5][nth / 5])),
    ] {
        assert_eq!(read(file, ""), classic());
    }
    assert_eq!(
        read_all(npy("|u1", false, "(2, 5, 5)", tiles().chain(tiles())), "").unwrap(),
        [classic(), classic()]
    );
    assert_eq!(
        ends_of(&read(npy("|i1", true, "(2, 3)", [0, 255, 2, 0, 0, 0]), "wall=-1 start=2")),
        "(0,1) > (1,2)"
    );
}

#[test]
fn a_bad_npy_is_refused() {
    assert_refused(npy("|u1", false, "(30000, 30000)", [0]), "", "cut short");
    assert_refused(npy("|u1", false, "(40000, 40000)", [0]), "", "at most");
    assert_refused(npy("|u1", false, "(4,)", [0; 4]), "", "not [4]");
    assert_refused(npy("|O", false, "(1, 1)", [0]), "", "type of array is not read");
    assert_refused(npy("|u1", false, "(1, 2)", [0, 7]), "", "at (0,1): unknown symbol `7`");
}

#[test]
fn a_binary_maz_counts_from_the_south_west() {
    let mut file = [15; 256];
    (file[0], file[1], file[17]) = (14, 9, 7);
    let maze = read(file, "");
    assert_eq!(ends_of(&maze), "(15,0) > (7,7) (7,8) (8,7) (8,8)");
    let exits = maze.grid().exits(Pos::new(14, 0)).map(|(side, _)| side);
    assert_eq!(Vec::from_iter(exits), [Move::Down, Move::Right]);
    assert_refused(&file[..200], "", "256 or 1024 bytes");
}

#[test]
fn utf_16_is_text_and_other_binaries_are_named() {
    let text = format!("\u{feff}{}", digits("", " ", "\r\n"));
    assert_eq!(read(Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes)), ""), classic());
    assert_refused(b"PK\x03\x04....", "", "zip");
    assert_refused(b"\x7fELF\x02\x00", "", "not UTF-8 text");
}
