//! A route over an existing picture, and the input that is refused.
#![cfg(feature = "png")]

use std::io::Cursor;

use mazekit_grid::{Maze, Pos, TileGrid};
use mazekit_render::{Error, Overlay, Palette};

const GREY: [u8; 3] = [200; 3];
const GREEN: [u8; 3] = [0x00, 0x9e, 0x73];
const BLUE: [u8; 3] = [0x1e, 0x88, 0xe5];
const RED: [u8; 3] = [0xdc, 0x32, 0x20];
/// The rings round a start and a goal, with the grey that shows through them.
const GREEN_RING: [u8; 3] = [50, 169, 136];
const RED_RING: [u8; 3] = [215, 87, 74];

/// The pixels that are written, in reading order. A refusal must have written nothing.
fn written(overlay: Overlay) -> Result<Vec<[u8; 3]>, Error> {
    let mut file = Vec::new();
    overlay.write_png(Palette::SCREEN, &mut file).inspect_err(|_| assert!(file.is_empty()))?;
    Ok(decoded(file))
}

fn decoded(file: Vec<u8>) -> Vec<[u8; 3]> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes.as_chunks().0.to_vec()
}

#[test]
fn the_route_and_its_ends_lie_over_the_picture() {
    let grey = [GREY; 60 * 20];
    let bare = Overlay::new(60, 20, &grey);
    assert_eq!(written(bare).unwrap(), grey);
    let pixels = written(bare.with_line(&[(10.0, 10.0), (50.0, 10.0)], 12.0)).unwrap();
    let along = [0, 10, 30, 50].map(|x| pixels[10 * 60 + x]);
    assert_eq!(along, [GREY, GREEN, BLUE, RED]);
}

#[test]
fn a_size_that_does_not_suit_the_pixels_is_refused() {
    for (width, height, count) in [(0, 0, 0), (0, 3, 0), (3, 0, 0), (3, 3, 8), (3, 3, 10)] {
        let outcome = written(Overlay::new(width, height, &vec![GREY; count]));
        assert!(matches!(outcome, Err(Error::BadOverlay { .. })), "{width}x{height} with {count}");
    }
    assert!(matches!(written(Overlay::new(u32::MAX, u32::MAX, &[])), Err(Error::TooLarge { .. })));
}

#[test]
fn numbers_that_cannot_be_drawn_are_refused() {
    let bare = Overlay::new(3, 3, &[GREY; 9]);
    for bad in [f32::NAN, f32::INFINITY, f32::MIN, f32::MAX, -7.0] {
        for (point, corridor) in [((bad, 1.0), 1.0), ((1.0, bad), 1.0), ((1.0, 1.0), bad)] {
            let outcome = written(bare.with_line(&[(0.0, 0.0), point], corridor));
            assert!(matches!(outcome, Err(Error::BadOverlay { .. })), "{point:?} {corridor}");
        }
    }
}

#[test]
fn lines_at_the_limits_are_drawn() {
    for (width, height) in [(1, 1), (9, 7), (9000, 1), (1, 9000)] {
        let grey = vec![GREY; (width * height) as usize];
        let (right, bottom, reach) = (width as f32, height as f32, 2.0 * width.max(height) as f32);
        let points =
            [(0.0, 0.0), (0.5, 0.4), (right, bottom), (-reach, bottom + reach), (right + reach, -reach)];
        for corridor in [0.0, f32::MIN_POSITIVE, 0.5, 1.0, 2.0, reach] {
            for (from, to) in points.into_iter().zip(points.into_iter().skip(1)) {
                let line = [from, to, (to.0, from.1)];
                let pixels = written(Overlay::new(width, height, &grey).with_line(&line, corridor));
                assert_eq!(pixels.unwrap().len(), grey.len());
            }
        }
    }
}

/// The colours down one column, without those of the picture's top left pixel.
fn inks(pixels: &[[u8; 3]], width: usize, x: usize) -> Vec<[u8; 3]> {
    pixels.iter().copied().skip(x).step_by(width).filter(|&pixel| pixel != pixels[0]).collect()
}

/// The colours across a level route on a plain picture that is 200 pixels high.
fn across_route(floor: [u8; 3], width: usize, corridor: f32, palette: Palette) -> Vec<[u8; 3]> {
    let (picture, line) = (vec![floor; width * 200], [(100.0, 100.0), (width as f32 - 100.0, 100.0)]);
    let mut file = Vec::new();
    Overlay::new(width as u32, 200, &picture)
        .with_line(&line, corridor)
        .write_png(palette, &mut file)
        .unwrap();
    inks(&decoded(file), width, width / 2)
}

fn count(pixels: &[[u8; 3]], color: [u8; 3]) -> usize {
    pixels.iter().filter(|&&pixel| pixel == color).count()
}

#[test]
fn the_width_of_the_route_suits_the_picture_and_stays_in_the_corridor() {
    for (width, corridor, expected) in
        [(1000, 100.0, 6..=7), (4000, 150.0, 27..=28), (4000, 30.0, 13..=14), (4000, 16.0, 8..=10)]
    {
        let across = across_route(GREY, width, corridor, Palette::SCREEN);
        assert!(expected.contains(&count(&across, BLUE)), "{width} {corridor}: {across:?}");
        assert!(across.len() < corridor as usize, "{width} {corridor}: {across:?}");
    }
}

#[test]
fn a_fine_route_on_a_large_picture_has_a_band_that_walls_show_through() {
    let [floor, wall] = [[255; 3], [0; 3]].map(|color| across_route(color, 4000, 4.0, Palette::SCREEN));
    assert_eq!((floor.len(), count(&floor, BLUE)), (28, 4));
    for (floor, wall) in floor.into_iter().zip(wall).filter(|&(floor, _)| floor != BLUE) {
        assert!(floor[1] - wall[1] > 150, "{floor:?} {wall:?}");
    }
}

#[test]
fn the_casing_contrasts_with_the_route() {
    let across = across_route([40; 3], 1000, 40.0, Palette::SCREEN);
    assert_eq!([across[1], across[across.len() / 2]], [[255; 3], BLUE]);
    let mut yellow = Palette::SCREEN;
    yellow.route = "yellow".parse().unwrap();
    let across = across_route([255; 3], 1000, 40.0, yellow);
    assert_eq!([across[1], across[across.len() / 2]], [[0; 3], [255, 255, 0]]);
}

#[test]
fn only_the_default_blue_gives_way_to_a_blue_picture() {
    let middle = |floor, palette| across_route(floor, 400, 2.0, palette)[0];
    assert_eq!([BLUE, [0, 0, 128]].map(|floor| middle(floor, Palette::SCREEN)), [[0xf5, 0x7c, 0]; 2]);
    // Paper in shade is only a little blue.
    assert_eq!(middle([120, 130, 160], Palette::SCREEN), BLUE);
    let mut chosen = Palette::SCREEN;
    chosen.route = "blue".parse().unwrap();
    assert_eq!(middle([0, 0, 128], chosen), [0, 0, 255]);
}

#[test]
fn a_route_through_tiles_of_one_pixel_changes_only_its_own_pixels() {
    let line = [(1.5, 1.5), (3.5, 1.5), (3.5, 3.5)];
    let pixels = written(Overlay::new(5, 5, &[GREY; 25]).with_line(&line, 1.0)).unwrap();
    let mut expected = [GREY; 25];
    for (x, y, color) in [(1, 1, GREEN), (2, 1, BLUE), (3, 1, BLUE), (3, 2, BLUE), (3, 3, RED)] {
        expected[y * 5 + x] = color;
    }
    assert_eq!(pixels, expected);
}

#[test]
fn an_end_is_neither_too_small_to_find_nor_as_large_as_a_wide_corridor() {
    let grey = vec![GREY; 2000 * 200];
    let line = [(100.5, 100.5), (1900.5, 100.5)];
    let [fine, wide] = [1.0, 190.0]
        .map(|corridor| written(Overlay::new(2000, 200, &grey).with_line(&line, corridor)).unwrap());
    for (x, mark, ring) in [(100, GREEN, GREEN_RING), (1900, RED, RED_RING)] {
        let below = |pixels: &[[u8; 3]], dy: usize| pixels[(100 + dy) * 2000 + x];
        assert_eq!([0, 15, 35, 60].map(|dy| below(&fine, dy)), [mark, GREY, ring, GREY]);
        assert_eq!([0, 20, 45].map(|dy| below(&wide, dy)), [mark, mark, GREY]);
    }
    // The ring lies over the route, which shows through it.
    let [on_route, beside] = [100, 101].map(|y| fine[y * 2000 + 132]);
    assert!(on_route[1] > on_route[2] && on_route[0] + 15 < beside[0], "{on_route:?} {beside:?}");
}

/// One row of tiles that runs down a picture, so that its columns are the picture's rows.
fn reach_of_a_column(
    maze: &Maze,
    tile: f32,
    point: impl Fn(Pos) -> (f32, f32),
) -> Result<Vec<[u8; 3]>, Error> {
    let (height, mut file) = (maze.layout().cols() * tile as usize, Vec::new());
    let place_at = |(x, y): (f32, f32)| Some(Pos::new((x / tile) as usize, (y / tile) as usize));
    Overlay::new(2 * tile as u32, height as u32, &vec![GREY; 2 * tile as usize * height]).write_reach_png(
        maze,
        tile,
        |place| Some(point(place)),
        place_at,
        Palette::SCREEN,
        &mut file,
    )?;
    Ok(decoded(file))
}

#[test]
fn every_end_is_marked_and_what_it_reaches_is_tinted() {
    let mut maze = Maze::new(TileGrid::from_matrix(&[[0, 0, 1, 0, 1, 0, 0, 1, 0, 0, 1]]).unwrap());
    let at = |cols: [usize; 2]| cols.map(|col| Pos::new(0, col));
    maze.set_ends(&at([0, 5]), &at([9, 10])).unwrap();
    let pixels = reach_of_a_column(&maze, 20.0, |place| (10.0, 20.0 * place.col as f32 + 10.0)).unwrap();
    let down = |x: usize| Vec::from_iter((0..11).map(|tile| pixels[(20 * tile + 10) * 40 + x]));
    let (green, red) = ([120, 183, 166], [208, 140, 133]);
    assert_eq!(down(10), [GREEN, green, GREY, GREY, GREY, GREEN, green, GREY, red, RED, RED]);
    // The mapping puts these outside the maze.
    assert_eq!(down(30), [GREY; 11]);

    let outcome = reach_of_a_column(&maze, 20.0, |place| (if place.col == 9 { f32::NAN } else { 1.0 }, 1.0));
    assert!(matches!(outcome, Err(Error::BadOverlay { .. })));
}

#[test]
fn the_ends_along_an_opening_share_a_ring() {
    let mut maze = Maze::new(TileGrid::open(1, 1000).unwrap());
    maze.set_ends(&Vec::from_iter((500..520).map(|col| Pos::new(0, col))), &[]).unwrap();
    let pixels = reach_of_a_column(&maze, 1.0, |place| (0.5, place.col as f32 + 0.5)).unwrap();
    let beside = |y: usize| pixels[2 * y + 1];
    // The ring is on the picture's edge, where its radius grows from 16 to 23.
    assert_eq!([477, 484, 506, 516, 523, 530].map(beside), [GREEN_RING, GREY, GREY, GREY, GREEN_RING, GREY]);
}
