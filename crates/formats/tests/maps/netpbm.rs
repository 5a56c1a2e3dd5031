//! PBM, PGM and PPM.

use mazekit_formats::read_mask;

use crate::*;

#[test]
fn every_kind_is_a_picture() {
    let bits =
        walled(1_u8, 0).chunks(7).map(|row| row.iter().fold(0, |bits, bit| (bits | bit) << 1)).collect();
    let raw: [(&str, Vec<u8>); 5] = [
        ("P4\n7 7\n", bits),
        ("P5\n# CREATOR: me\n7 7\n255\n", walled(0, 254)),
        ("P5\r\n7 7\r\n255\r\n", walled(0, 254)),
        ("P5 7 7 1000 ", walled([0, 9], [3, 200]).concat()),
        ("P6\n7\n7\n255\n", walled([0, 0, 90], [255, 255, 240]).concat()),
    ];
    for (header, pixels) in raw {
        assert_eq!(shown([header.as_bytes(), &pixels].concat(), ""), WALLED_SHOWN, "{header}");
    }
    for text in [
        format!("P1\n7 7\n{}", walled("1\n", "0\n").concat()),
        format!("P2\n# a maze\n7 7\n15\n{}", walled("0 ", "15 # floor\n").concat()),
        format!("P3 7 7 65535 {}\nThe end", walled("0 0 0\t", "65535 65535 65535\n").concat()),
    ] {
        as_saved(&text).into_iter().for_each(|file| assert_eq!(shown(file, ""), WALLED_SHOWN, "{text}"));
    }
}

#[test]
fn a_plain_pbm_of_whole_rows_is_a_matrix_unless_a_picture_is_asked_for() {
    for text in
        ["P1\n3 2\n0 1 0\n0 0 0\n", "P1\n# c\n3 2\n010\n000", "P1 3 2\n010000\n", "P1\n0 1 0\n0 0 0\n"]
    {
        as_saved(text).into_iter().for_each(|file| assert_eq!(shown(file, ""), "S#. ..E", "{text}"));
    }
    assert_eq!(shown("P1\n3 2\n101\n111\n", "wall=0"), "S#. ..E");
    let file = format!("P1\n7 7\n{}\n", WALLED.join("\n").replace('#', "1").replace('.', "0"));
    assert_eq!(read_with(&file, options("")).unwrap().0[0].starts(), [(0, 0).into()]);
    assert_eq!([shown(&file, "unit=tiles"), shown(&file, "from=picture")], [WALLED_SHOWN; 2]);
}

#[test]
fn a_mask_is_the_shape_in_the_picture_or_the_floor_of_the_matrix() {
    for file in [&b"P2 3 3 9  9 0 9  0 0 0  9 0 9"[..], b"P4 3 3\n\x40\xe0\x40", b"P1\n3 3\n101\n000\n101\n"]
    {
        assert_eq!(read_mask(file, "file").unwrap().to_string(), "#.#\n...\n#.#\n");
    }
}

#[test]
fn samples_that_do_not_fit_the_header_are_refused() {
    assert_refused(
        "P2\n2 2\n9\n0 9 9\n0 9 9\n",
        "",
        "file:5:3: a width of 2 and a height of 2 take 4 numbers",
    );
    assert_refused("P2\n2 2\n9\n0 9\n0\n", "", "file:5:2: the file ends after 3 numbers");
    assert_refused("P2\n2 2\n9\n0 9\n0 10\n", "", "file:5:3: expected a whole number from 0 to 9");
    assert_refused("P1\n3 2\n01\n00\n00\n00\n", "", "file:6:1: a width of 3 and a height of 2");
    assert_refused(b"P5 2 2 255 \0\xff\0\xff\0\xff", "", "it has 6 bytes of pixels");
    assert_refused(b"P6 16384 16384 65535 \0", "", "it has 1 bytes of pixels");
    assert_refused(b"P5 40000 40000 255 \0", "", "past the limit");
}
