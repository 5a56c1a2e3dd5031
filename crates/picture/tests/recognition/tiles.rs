//! Small pictures of tiles, in any colours and with or without an outer wall.

use image::{ImageFormat, RgbaImage};
use mazekit_grid::{Maze, Pos, TileGrid};
use mazekit_picture::{Options, Picture};

use crate::painter::{BLACK, GREEN, Ink, RED, WHITE, file, shaded};

const PITCH: f32 = 16.0;
const DARK: [Ink; 6] =
    [BLACK, [0, 0, 128, 255], [101, 67, 33, 255], [0, 90, 0, 255], [128, 0, 0, 255], [80, 80, 80, 255]];

/// `S` and `G` are dots, and `*` is a tile that a route runs through.
const MARKED: [&str; 7] =
    [".....#...", ".###.#.#.", ".#S#***#.", ".#*#*#*##", ".#***#**G", ".#######.", "...#....."];

fn tile(rows: &[&str], pos: Pos) -> u8 {
    rows[pos.row].as_bytes()[pos.col]
}

fn maze(rows: &[&str]) -> Maze {
    let maze =
        Maze::new(TileGrid::from_fn(rows.len(), rows[0].len(), |pos| tile(rows, pos) == b'#').unwrap());
    let find = |mark| maze.layout().positions().find(|&pos| tile(rows, pos) == mark);
    match (find(b'S'), find(b'G')) {
        (Some(start), Some(goal)) => maze.with_ends(start, goal).unwrap(),
        _ => maze,
    }
}

fn paint(rows: &[&str], wall: Ink, route: Ink) -> RgbaImage {
    shaded([rows[0].len(), rows.len()].map(|tiles| tiles as u32 * PITCH as u32), true, |x, y| {
        let (x, y) = (x / PITCH, y / PITCH);
        let is_on_dot = (x.fract() - 0.5).hypot(y.fract() - 0.5) < 0.35;
        match tile(rows, Pos::new(y as usize, x as usize)) {
            b'#' => wall,
            b'S' if is_on_dot => GREEN,
            b'G' if is_on_dot => RED,
            b'S' | b'G' | b'*' => route,
            _ => WHITE,
        }
    })
}

fn assert_reads(rows: &[&str], wall: Ink, route: Ink) {
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let picture = Picture::decode(&file(&paint(rows, wall, route), format)).unwrap();
        let reading = picture.read(&Options::default()).unwrap();
        assert!(reading.maze() == &maze(rows), "{wall:?}, {route:?}, {format:?}: {reading}");
    }
}

#[test]
fn floor_on_the_edge_is_floor() {
    assert_reads(&[".....", "##.#.", "...#.", "####.", "....."], BLACK, WHITE);
    assert_reads(&["......", ".#.##.", ".#..#.", "##.##.", "......"], BLACK, WHITE);
}

#[test]
fn a_wall_of_any_colour_is_no_mark() {
    for wall in DARK {
        assert_reads(&["..#...", "#...#.", "..#...", ".#..##", "...#..", ".#...."], wall, WHITE);
    }
}

#[test]
fn marks_stay_where_they_are_drawn() {
    DARK.into_iter().for_each(|wall| assert_reads(&MARKED, wall, WHITE));
}

#[test]
fn a_drawn_route_is_floor() {
    for route in [[30, 130, 240, 255], [255, 215, 0, 255], [255, 0, 255, 255]] {
        DARK.into_iter().for_each(|wall| assert_reads(&MARKED, wall, route));
    }
}
