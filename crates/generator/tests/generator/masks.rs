use mazekit_generator::{Algorithm, Ends, Error, Generator};
use mazekit_grid::{Maze, Pos, Shape, TileGrid};
use mazekit_oracle::is_tree;

use crate::common::*;

/// The floor as [`outline`] reads it.
fn picture(maze: &Maze) -> String {
    let mark = |pos| if maze.grid().is_floor(pos) { 'o' } else { '.' };
    let row = |row| (0..maze.layout().row_len(row)).map(|col| mark(Pos::new(row, col))).collect();
    (0..maze.layout().rows()).map(row).collect::<Vec<String>>().join(" ")
}

#[test]
fn masked_mazes_connect_their_ends() {
    for (rows, cols) in [(12, 18), (13, 13), (7, 70)] {
        for (kind, generator) in every_kind(rows, cols).filter(|(kind, _)| !kind.algorithm.needs_rows()) {
            for &choice in Ends::ALL {
                let generator = generator.clone().mask(ring()).ends(choice);
                let maze = generator.generate(0).unwrap();
                assert!(steps(&maze).unwrap() > 0, "{kind}: {maze:?}");
                assert!(!kind.algorithm.is_perfect() || is_tree(maze.grid()), "{kind}: {maze:?}");
                assert_eq!(steps(&generator.solvable(false).generate(0).unwrap()), None, "{kind}");
            }
        }
    }
}

#[test]
fn a_mask_of_the_mazes_own_size_is_kept_cell_for_cell() {
    let drawn = "..oooo. .oooooo ooo.ooo oooooo.";
    for shape in [Shape::Square, Shape::Hex, Shape::Triangle] {
        let maze = cells(shape, 4, 7).mask(outline(drawn)).generate(0).unwrap();
        assert_eq!(picture(&maze), drawn, "{shape}");
        assert!(maze.gaps().iter().all(Option::is_some), "both ends are on the outline");
    }
}

#[test]
fn a_mask_is_stretched_to_the_maze() {
    let maze = cells(Shape::Square, 4, 6).mask(outline("o. oo")).generate(0).unwrap();
    assert_eq!(picture(&maze), "ooo... ooo... oooooo oooooo");
    let large = TileGrid::from_fn(400, 900, |pos| pos.row < 200 && pos.col >= 450).unwrap();
    assert_eq!(cells(Shape::Square, 4, 6).mask(large).generate(0), Ok(maze));
}

#[test]
fn a_round_maze_is_masked_as_it_is_drawn() {
    let maze = cells(Shape::Polar, 4, 0).mask(outline("o. oo")).generate(0).unwrap();
    assert_eq!(picture(&maze), "o .ooooo ...ooooooooo ......oooooooooooooooooo");
    assert_eq!(ends(&maze), [Pos::new(3, 6), Pos::new(0, 0)]);
}

#[test]
fn only_the_largest_piece_is_used() {
    let generator = cells(Shape::Square, 2, 8).mask(outline("o.ooo.oo o.ooo..."));
    assert_eq!(picture(&generator.generate(0).unwrap()), "..ooo... ..ooo...");
    assert_eq!(generator.mask_left_out(), Ok(0.4));
    let tie = cells(Shape::Square, 1, 5).mask(outline("oo.oo"));
    assert_eq!(picture(&tie.generate(0).unwrap()), "oo...");
}

#[test]
fn no_floor_tile_lies_outside_a_ragged_mask() {
    let mut made = 0;
    for (seed, (rows, cols)) in (0..).zip(sizes(&[1, 2, 3, 6, 9, 14, 66])) {
        let holes = Generator::tiles(rows, cols).algorithm(Algorithm::Scatter).density(0.1).seed(seed);
        let mask = holes.generate(0).unwrap().grid().as_tiles().unwrap().clone();
        for algorithm in any_shape().chain([Algorithm::Scatter, Algorithm::Cave, Algorithm::Rooms]) {
            let result = Generator::tiles(rows, cols).algorithm(algorithm).mask(mask.clone()).generate(seed);
            if result != Err(Error::EmptyMask) {
                let maze = result.unwrap();
                assert!(floor(maze.grid()).all(|pos| mask.is_floor(pos)), "{algorithm}: {maze:?}{mask}");
                assert!(steps(&maze).is_some() && (!algorithm.is_perfect() || is_tree(maze.grid())));
                made += 1;
            }
        }
    }
    assert!(made > 400);
}
