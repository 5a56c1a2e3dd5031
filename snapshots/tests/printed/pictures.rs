//! Reading pictures: our own PNGs come back as they went, and each note and error is as shown.

use std::num::NonZeroU16;

use mazekit_generator::{Algorithm, Ends, Generator};
use mazekit_grid::{Layout, Maze, Pos, TileGrid};
use mazekit_picture::{Options, Picture};
use mazekit_render::{Drawing, Palette};

use crate::shell::Shell;

/// Draws each maze at each scale (0 for the default), bare, solved and as a heat map, and reads it back.
fn assert_read_back(mazes: impl IntoIterator<Item = Maze>, scales: &[u16], palette: Palette) {
    let mut tried = 0;
    for maze in mazes {
        let route = mazekit_solver::solve(&maze).ok();
        for &scale in scales {
            let bare = Drawing::new(&maze).with_palette(palette);
            let bare = NonZeroU16::new(scale).map_or(bare, |scale| bare.with_scale(scale));
            let solved = route.as_ref().map_or(bare, |route| bare.with_route(route));
            for (nth, drawing) in [bare, solved, solved.with_distances()].into_iter().enumerate() {
                let mut png = Vec::new();
                drawing.write_png(&mut png).unwrap();
                let reading = Picture::decode(&png).unwrap().read(&Options::default()).unwrap();
                assert_eq!(reading.maze(), &maze, "drawing {nth} at scale {scale}: {reading}");
                tried += 1;
            }
        }
    }
    assert!(tried > 0);
}

/// A maze with each kind of ends.
fn series(generator: Generator) -> Vec<Maze> {
    let with = |&ends| generator.clone().ends(ends).seed(4).generate(ends as u64).ok();
    Ends::ALL.iter().filter_map(with).collect()
}

fn cells(rows: usize, cols: usize) -> Generator {
    Generator::cells(Layout::square(rows, cols).unwrap())
}

const SMALL_SIZES: [(usize, usize); 10] =
    [(1, 1), (1, 2), (2, 1), (1, 6), (2, 2), (2, 3), (3, 3), (4, 4), (5, 2), (6, 9)];

#[test]
fn cell_mazes_read_back() {
    let small = SMALL_SIZES.into_iter().flat_map(|(rows, cols)| series(cells(rows, cols)));
    assert_read_back(small, &[2, 3, 4, 7, 16], Palette::SCREEN);
    let kinds = [cells(12, 17), cells(9, 9).braid(1.0), cells(8, 8).algorithm(Algorithm::BinaryTree)];
    assert_read_back(kinds.into_iter().flat_map(series), &[2, 5, 6], Palette::SCREEN);
}

#[test]
fn tile_mazes_read_back() {
    let small = SMALL_SIZES.into_iter().flat_map(|(rows, cols)| series(Generator::tiles(rows, cols)));
    assert_read_back(small, &[1, 2, 5, 12], Palette::SCREEN);
    let algorithms = [Algorithm::Backtracker, Algorithm::Scatter, Algorithm::Cave, Algorithm::Rooms];
    let kinds =
        algorithms.into_iter().flat_map(|algorithm| series(Generator::tiles(21, 30).algorithm(algorithm)));
    let walled = series(cells(6, 7)).into_iter().filter_map(|maze| maze.to_walled_tiles());
    assert_read_back(kinds.chain(walled), &[1, 3, 6], Palette::SCREEN);
}

#[test]
fn masked_mazes_read_back() {
    let from_centre = |pos: Pos| (pos.row as f32 - 7.0).hypot(pos.col as f32 - 7.0);
    let outlines: [&dyn Fn(Pos) -> bool; 3] =
        [&|pos| from_centre(pos) > 7.4, &|pos| !(2.5..7.4).contains(&from_centre(pos)), &|pos| {
            pos.row < 9 && pos.col > 5
        }];
    let masks = outlines.map(|is_outside| TileGrid::from_fn(15, 15, is_outside).unwrap());
    assert_read_back(
        masks.into_iter().flat_map(|mask| series(cells(15, 15).mask(mask))),
        &[2, 7],
        Palette::SCREEN,
    );
}

#[test]
fn an_end_in_a_wall_reads_back() {
    let maze = Maze::new(TileGrid::from_matrix(&[[1, 0, 0], [0, 0, 1]]).unwrap());
    assert_read_back([maze], &[1, 3, 8], Palette::SCREEN);
}

#[test]
fn other_colours_read_back() {
    for (wall, floor) in [
        ("white", "black"),
        ("saddlebrown", "wheat"),
        ("black", "transparent"),
        ("#eee", "transparent"),
        ("purple", "white"),
    ] {
        let mut palette = Palette::SCREEN;
        (palette.wall, palette.floor) = (wall.parse().unwrap(), floor.parse().unwrap());
        assert_read_back(
            [cells(7, 10), Generator::tiles(11, 15)].into_iter().flat_map(series),
            &[6],
            palette,
        );
    }
}

#[test]
fn several_ends_and_no_route_read_back() {
    let mut several = cells(8, 8).seed(1).generate(0).unwrap();
    several
        .set_ends(&[Pos::new(1, 1), Pos::new(6, 2)], &[Pos::new(0, 7), Pos::new(3, 4), Pos::new(7, 7)])
        .unwrap();
    let blocked = [cells(8, 8), Generator::tiles(9, 13)]
        .into_iter()
        .flat_map(|generator| series(generator.solvable(false)));
    assert_read_back(blocked.chain([several]), &[0, 8], Palette::SCREEN);
}

#[test]
fn notes_and_units() {
    let mut shell = Shell::new();
    shell.write("room.txt", "+--+--+--+\n      |  |\n+--+  +  +\n|         \n+--+--+--+\n");
    shell.run("maze draw room.txt --scale 18 -o room.png");
    for flags in [
        "",
        "--unit cells",
        "--unit tiles",
        "--start 0,2",
        "--goal edge",
        "--start 2,0",
        "--start S",
        "--wall dark",
        "--wall 1",
    ] {
        shell.run(format!("maze solve room.png --print moves {flags}").trim_end());
    }
    shell.run("maze solve room.png --print steps --unit pixels");
    shell.run("maze convert room.png --format ascii");
    shell.snapshot("pictures-notes");
}

#[test]
fn refusals() {
    let mut shell = Shell::new();
    shell.run("maze generate --shape polar --rings 4 --seed 1 --scale 20 -o round.png");
    shell.run("maze solve round.png --unit cells");
    shell.run("maze solve round.png --unit tiles");
    shell.write("cut.png", &shell.read("round.png")[..200]);
    shell.run("maze solve cut.png");
    // A header and no pixels.
    shell.write(
        "huge.gif",
        b"GIF89a\x20\x4e\x20\x4e\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x20\x4e\x20\x4e\0\x02\0;",
    );
    shell.run("maze solve huge.gif");
    shell.run("maze generate --cells 5x5 --seed 1 --mask huge.gif");
    shell.snapshot("pictures-refusals");
}
