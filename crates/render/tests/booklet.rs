//! PDF booklets. None of these needs a font on the machine.
#![cfg(feature = "pdf")]

use std::io::Read;

use flate2::read::ZlibDecoder;
use mazekit_grid::{CellGrid, Layout, Maze, Shape, TileGrid};
use mazekit_render::{Booklet, BookletOptions, Drawing, Error};

/// A booklet of one maze, followed by the content of its compressed streams.
fn unpacked(title: &str, font: Option<&[u8]>) -> Result<String, Error> {
    let mut options = BookletOptions::default();
    (options.title, options.font) = (title.into(), font.map(<[u8]>::to_vec));
    let (mut booklet, mut file) = (Booklet::new(options)?, Vec::new());
    booklet.add(1, &Drawing::new(&Maze::new(TileGrid::open(2, 2).unwrap())), "")?;
    booklet.write(&mut file)?;
    let mut all = file.clone();
    for at in (0..file.len()).filter(|&at| file[..at].ends_with(b"\nstream\n")) {
        // Not every stream is compressed.
        ZlibDecoder::new(&file[at..]).read_to_end(&mut all).ok();
    }
    Ok(String::from_utf8_lossy(&all).into_owned())
}

#[test]
fn every_character_of_a_title_can_be_selected() {
    let title = r") Tj ET \ (% <Säulen> Ωж mǎ";
    let (titled, untitled) = (unpacked(title, None).unwrap(), unpacked("", None).unwrap());
    let maps_to = |file: &str, letter: char| file.contains(&format!("> <{:04X}>", u32::from(letter)));
    assert!(title.chars().all(|letter| maps_to(&titled, letter)));
    assert!(!maps_to(&untitled, 'ж'));
}

#[test]
fn invisible_characters_need_no_glyph() {
    assert!(unpacked("\u{feff}\u{202a}Week\u{2060} 3\u{202c}\u{2028}\tb\r\n", None).is_ok());
    assert!(matches!(unpacked("a\u{10ffee}", None), Err(Error::MissingGlyph('\u{10ffee}'))));
}

#[test]
fn a_given_font_sets_the_title() {
    let font = include_bytes!("../fonts/NotoSansMono-Subset.ttf");
    assert!(unpacked("Week 3", Some(font)).unwrap().contains("NotoSansMono"));
    assert!(!unpacked("Week 3", None).unwrap().contains("NotoSansMono"));
    assert!(matches!(unpacked("Week 3", Some(&font[..100])), Err(Error::BadFont)));
}

#[test]
fn a_booklet_has_its_pages_and_the_same_bytes_each_time() {
    let write = |per_page: u8, key| {
        let mut options = BookletOptions::default();
        (options.per_page, options.key, options.title) =
            (per_page.try_into().unwrap(), key, "Säulen (1) \\ Ω".into());
        let mut booklet = Booklet::new(options).unwrap();
        for (number, &shape) in (1..).zip(Shape::ALL.iter().cycle().take(7)) {
            let maze = Maze::new(CellGrid::walled(Layout::new(shape, 4, 4).unwrap()));
            booklet.add(number, &Drawing::new(&maze).with_distances(), &"small print ".repeat(40)).unwrap();
        }
        let mut file = Vec::new();
        booklet.write(&mut file).unwrap();
        file
    };
    let pages = |file: Vec<u8>| file.windows(9).filter(|bytes| bytes == b"/MediaBox").count();
    assert_eq!([write(1, false), write(3, true), write(255, true)].map(pages), [7, 6, 2]);
    assert_eq!(write(2, true), write(2, true));
}
