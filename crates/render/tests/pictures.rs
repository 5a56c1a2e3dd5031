//! Decodes what is written, and compares it with the maze.
#![cfg(feature = "gif")]

use std::io::Cursor;
use std::num::NonZeroU16;

use mazekit_grid::{CellGrid, Layout, Maze, Pos, Shape, TileGrid};
use mazekit_oracle::{Case, seeded};
use mazekit_render::{Drawing, Error};

const WALL: [u8; 3] = [0x1b, 0x23, 0x33];
const ROUTE: [u8; 3] = [0x1e, 0x88, 0xe5];

fn mazes(seed: u64) -> impl Iterator<Item = Maze> {
    seeded::<Case>(seed).map(|case| case.maze)
}

fn scaled(maze: &Maze, scale: u16) -> Drawing<'_> {
    Drawing::new(maze).with_scale(NonZeroU16::new(scale).unwrap())
}

/// The rows of pixels.
fn png(drawing: Drawing) -> Vec<Vec<[u8; 3]>> {
    let mut file = Vec::new();
    drawing.write_png(&mut file).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    bytes.as_chunks().0.chunks(width).map(<[_]>::to_vec).collect()
}

#[test]
fn at_scale_one_each_tile_is_a_pixel() {
    for maze in mazes(1).filter(|maze| maze.grid().as_tiles().is_some()).take(40) {
        let route = mazekit_solver::solve(&maze).unwrap_or_default();
        let pixels = png(scaled(&maze, 1).with_route(&route));
        assert_eq!((pixels.len(), pixels[0].len()), (maze.layout().rows(), maze.layout().cols()));
        let mut expected: Vec<Vec<_>> = vec![vec![[255; 3]; pixels[0].len()]; pixels.len()];
        let walls = maze.layout().positions().filter(|&pos| !maze.grid().is_floor(pos));
        let mut paint =
            |places: Vec<Pos>, color| places.into_iter().for_each(|pos| expected[pos.row][pos.col] = color);
        paint(walls.collect(), WALL);
        paint(route.positions().skip(1).collect(), ROUTE);
        paint(maze.goals().to_vec(), [0xdc, 0x32, 0x20]);
        paint(maze.starts().to_vec(), [0x00, 0x9e, 0x73]);
        assert!(pixels == expected, "{maze:?}");
    }
}

#[test]
fn bands_meet_without_seams() {
    let maze = Maze::new(CellGrid::walled(Layout::square(300, 300).unwrap()));
    let pixels = png(scaled(&maze, 9));
    // Past the margin, and clear of the ends, the picture repeats every cell.
    let inner = 30..pixels.len() - 30;
    assert!(inner.clone().all(|y| pixels[y] == pixels[y + 9]));
    assert!(inner.clone().any(|y| pixels[y][100] == WALL) && inner.clone().any(|y| pixels[y][100] != WALL));
}

#[test]
fn a_refusal_names_the_largest_scale_that_fits() {
    let maze = Maze::new(TileGrid::open(1000, 1000).unwrap());
    let refusal = scaled(&maze, 17).write_png(std::io::sink());
    assert!(matches!(refusal, Err(Error::TooLarge { width: 17_000, fitting_scale: Some(16), .. })));
    let thin = Maze::new(TileGrid::open(1, 70_000).unwrap());
    assert!(matches!(
        Drawing::new(&thin).write_png(std::io::sink()),
        Err(Error::TooLarge { fitting_scale: None, .. })
    ));
}

#[test]
fn a_gif_is_short_and_ends_with_the_route() {
    let long =
        [(1, 1), (1, 90_000), (900, 2)].map(|(rows, cols)| Maze::new(TileGrid::open(rows, cols).unwrap()));
    for maze in mazes(2).take(8).chain(long) {
        let mut file = Vec::new();
        Drawing::new(&maze).write_gif(&mut file).unwrap();
        let mut decoder = gif::Decoder::new(&file[..]).unwrap();
        assert!(decoder.width() <= 800 && decoder.height() <= 800);
        let colors = decoder.global_palette().unwrap().to_vec();
        let blue = colors.chunks(3).position(|color| color == ROUTE).unwrap() as u8;
        let (mut hundredths, mut shows_route) = (0, Vec::new());
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            hundredths += frame.delay;
            shows_route.push(frame.buffer.contains(&blue));
        }
        assert!(hundredths <= 1300 && !shows_route[0]);
        let steps = mazekit_solver::solve(&maze).map(|route| route.steps());
        if maze.layout().rows() > 1 && !matches!(steps, Ok(..20)) {
            assert_eq!(shows_route.contains(&true), steps.is_ok(), "{maze:?}");
        }
    }
}

#[test]
fn no_floor_shows_between_the_rings_of_a_heat_map() {
    let mut cells = CellGrid::walled(Layout::new(Shape::Polar, 12, 0).unwrap());
    for pos in cells.layout().positions() {
        for &side in cells.layout().sides(pos) {
            if cells.layout().neighbour(pos, side).is_some() {
                cells.set_wall(pos, side, false);
            }
        }
    }
    let mut maze = Maze::new(cells);
    maze.set_ends(&[Pos::new(11, 5)], &[]).unwrap();
    let pixels = png(scaled(&maze, 26).with_distances());
    // This square lies inside the outer ring, where the start has its white outline.
    let inner = pixels.len() / 2 - 190..pixels.len() / 2 + 190;
    assert!(pixels[inner.clone()].iter().all(|row| !row[inner.clone()].contains(&[255; 3])));
}

#[test]
fn a_step_shows_what_is_done_and_what_waits() {
    const FRONTIER: [u8; 3] = [0x22, 0xd3, 0xee];
    let maze = Maze::new(TileGrid::open(4, 5).unwrap());
    let replay = mazekit_solver::Search::BreadthFirst.replay(&maze).unwrap();
    for time in (0..=replay.len()).chain([usize::MAX]) {
        let pixels = png(scaled(&maze, 20).at_step(&replay, time));
        // The marks of the ends do not reach a tile's corner.
        let showing = |is_wanted: &dyn Fn([u8; 3]) -> bool| {
            Vec::from_iter(
                maze.layout().positions().filter(|pos| is_wanted(pixels[20 * pos.row][20 * pos.col])),
            )
        };
        let mut frontier = replay.frontier(time);
        frontier.sort();
        assert_eq!(showing(&|pixel| pixel == FRONTIER), frontier, "at {time}");
        assert_eq!(showing(&|pixel| pixel != FRONTIER && pixel != [255; 3]).len(), time.min(replay.len()));
    }
}
