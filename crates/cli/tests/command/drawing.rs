//! `--solution` draws on the picture that the maze was read from.

use std::fs;

use mazekit::picture::Picture;

use crate::Scratch;

const TILE: usize = 12;
const FLOOR: [u8; 3] = [250, 245, 235];
const OPEN: [&str; 7] =
    ["#.#######", "#...#...#", "###.#.#.#", "#...#.#.#", "#.###.#.#", "#.....#.#", "#######.#"];

/// Saves tiles as `in.ppm`, in colours and at a size that our own drawings do not have.
fn save_picture(scratch: &Scratch, rows: [&str; 7]) {
    let (width, height) = (rows[0].len() * TILE, rows.len() * TILE);
    let mut file = format!("P6 {width} {height} 255\n").into_bytes();
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        file.extend(if rows[y / TILE].as_bytes()[x / TILE] == b'#' { [30; 3] } else { FLOOR });
    }
    fs::write(scratch.path("in.ppm"), file).unwrap();
}

/// The colour in the middle of each tile of `out.png`, which must have the size of `in.ppm`.
fn middles(scratch: &Scratch) -> impl Fn(usize, usize) -> [u8; 3] {
    let picture = Picture::decode(&fs::read(scratch.path("out.png")).unwrap()).unwrap();
    assert_eq!((picture.width(), picture.height()), (9 * TILE, 7 * TILE));
    move |row, col| picture.pixels()[(row * TILE + TILE / 2) * picture.width() + col * TILE + TILE / 2]
}

#[test]
fn draw_and_convert_put_the_route_on_the_picture() {
    for command in ["draw in.ppm", "draw < in.ppm", "convert in.ppm"] {
        let scratch = Scratch::new();
        save_picture(&scratch, OPEN);
        let ended = scratch.run(&format!("maze {command} --unit tiles --solution -o out.png"));
        assert_eq!(ended.status, Some(0), "{ended:?}");
        let middle = middles(&scratch);
        assert_eq!([middle(5, 3), middle(4, 3)], [[0x1e, 0x88, 0xe5], [30; 3]], "{command}");
    }
}

#[test]
fn with_no_route_the_picture_shows_what_each_end_reaches() {
    let (scratch, mut rows) = (Scratch::new(), OPEN);
    // Two more walls shut in the tiles between them.
    (rows[3], rows[5]) = ("#...###.#", "#..#..#.#");
    save_picture(&scratch, rows);
    let ended = scratch.run("maze draw in.ppm --unit tiles --solution --colors goal=blue -o out.png");
    assert_eq!(ended.status, Some(1));
    assert!(ended.stderr.ends_with("maze 1 has no path\n"), "{ended:?}");
    let middle = middles(&scratch);
    assert_eq!([middle(0, 1), middle(6, 7)], [[0x00, 0x9e, 0x73], [0, 0, 255]]);
    assert_eq!([middle(5, 2), middle(5, 4), middle(2, 5)], [[150, 210, 187], FLOOR, [150, 147, 243]]);
    assert_eq!(middle(5, 3), [30; 3]);
}
