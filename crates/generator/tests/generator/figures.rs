//! Built-in outlines and words keep their shape, and lose no part.

use mazekit_generator::{Error, Figure, Generator, Outline};
use mazekit_grid::{Layout, Maze, Pos, Shape, TileGrid};
use mazekit_oracle::is_tree;

use crate::common::*;

const FLAT: [Shape; 3] = [Shape::Square, Shape::Hex, Shape::Triangle];

/// The maze in a mask that has a tile for each place, which it must fill exactly.
fn filled(shape: Shape, mask: &TileGrid) -> Maze {
    let maze = cells(shape, mask.rows(), mask.cols()).lettering(mask.clone()).generate(0).unwrap();
    assert!(
        maze.layout().positions().all(|pos| maze.grid().is_floor(pos) == mask.is_floor(pos)),
        "{shape} {mask:?}"
    );
    assert!(is_tree(maze.grid()));
    maze
}

/// A picture with each tile enlarged to a square of eight.
fn ink(picture: &str) -> Figure {
    let small = outline(picture);
    let is_blank = |pos: Pos| !small.is_floor(Pos::new(pos.row / 8, pos.col / 8));
    Figure::of_word(TileGrid::from_fn(8 * small.rows(), 8 * small.cols(), is_blank).unwrap())
}

#[test]
fn every_outline_is_filled_whole_at_any_size() {
    for (&outline, shape) in Outline::ALL.iter().flat_map(|outline| FLAT.map(|shape| (outline, shape))) {
        let figure = Figure::from(outline);
        for places in [None, Some(1), Some(500)] {
            let maze = filled(shape, &figure.mask(shape, places).unwrap());
            assert!(floor(maze.grid()).count() >= places.unwrap_or(200), "{outline} {shape}");
        }
        for (rows, cols) in sizes(&[1, 2, 3, 8, 21]).filter(|&(_, cols)| cols > 1) {
            filled(shape, &figure.mask_in(Layout::new(shape, rows, cols).unwrap()).unwrap());
        }
        let rings =
            Generator::cells(Layout::polar(14).unwrap()).mask(figure.mask(Shape::Polar, None).unwrap());
        assert!(rings.mask_left_out().unwrap() < 0.02, "{outline}");
    }
}

#[test]
fn an_outline_is_centred_and_as_large_as_fits() {
    for (&outline, (rows, cols)) in Outline::ALL.iter().flat_map(|it| [(it, (25, 70)), (it, (70, 25))]) {
        let mask = Figure::from(outline).mask_in(Layout::square(rows, cols).unwrap()).unwrap();
        let inside = Vec::from_iter(mask.layout().positions().filter(|&pos| mask.is_floor(pos)));
        let spare = |len: usize, along: fn(&Pos) -> usize| {
            [inside.iter().map(along).min().unwrap(), len - 1 - inside.iter().map(along).max().unwrap()]
        };
        let spares = [spare(rows, |pos| pos.row), spare(cols, |pos| pos.col)];
        assert!(spares.iter().all(|[before, after]| before.abs_diff(*after) <= 1), "{outline} {spares:?}");
        assert!(spares.iter().any(|[before, after]| before + after <= 2), "{outline} {spares:?}");
    }
}

#[test]
fn hexagons_and_triangles_are_exact_among_cells_of_those_shapes() {
    let count = |outline, shape, rows, cols| {
        let mask = Figure::from(outline).mask_in(Layout::new(shape, rows, cols).unwrap()).unwrap();
        let maze = filled(shape, &mask);
        let on_rim = |pos| {
            let sides = maze.layout().sides(pos).iter();
            sides
                .filter(|&&side| !maze.layout().neighbour(pos, side).is_some_and(|next| mask.is_floor(next)))
                .count()
        };
        (floor(maze.grid()).count(), floor(maze.grid()).map(on_rim).sum::<usize>())
    };
    // Only the regular figure has so many places within so short a rim.
    for side in 2..12 {
        let (wide, across) = (6 * side, 2 * side - 1);
        assert_eq!(
            count(Outline::Hexagon, Shape::Hex, across, wide),
            (3 * side * (side - 1) + 1, 6 * across)
        );
        assert_eq!(count(Outline::Triangle, Shape::Hex, side, wide), (side * (side + 1) / 2, 6 * side));
        assert_eq!(count(Outline::Hexagon, Shape::Triangle, 2 * side, wide), (6 * side * side, 6 * side));
        assert_eq!(count(Outline::Triangle, Shape::Triangle, side, wide), (side * side, 3 * side));
    }
}

#[test]
fn the_letters_of_a_word_are_bridged_and_the_route_runs_through_all() {
    let word =
        ink("......o.......... ................. ooo...o...o.....o o.o...o...o.....o ooo...o...ooo...o");
    for shape in FLAT {
        let (mask, layout) = word.mask(shape, None).map(|mask| (mask.clone(), mask.layout())).unwrap();
        let [start, goal] = ends(&filled(shape, &mask));
        assert!(start.col < layout.cols() / 8 && goal.col > layout.cols() * 7 / 8, "{shape} {mask:?}");
        assert!((0..layout.cols()).any(|col| mask.is_floor(Pos::new(0, col))), "the dot is lost in {mask:?}");
    }
}

#[test]
fn a_hairline_beside_a_thick_stroke_is_kept() {
    let ink = TileGrid::from_fn(120, 240, |pos| !(pos.col < 60 || (58..62).contains(&pos.row))).unwrap();
    let mask = Figure::of_word(ink).mask(Shape::Square, None).unwrap();
    assert!(mask.cols() > mask.rows() * 3 / 2, "{mask:?}");
    filled(Shape::Square, &mask);
}

#[test]
fn a_word_that_would_lose_strokes_is_refused_with_a_size_that_does() {
    let word = ink("o.o.o.o.o.o o.o.o.o.o.o o.o.o.o.o.o");
    for shape in FLAT {
        let Err(Error::WordTooFine { rows, cols, .. }) = word.mask_in(Layout::new(shape, 9, 9).unwrap())
        else {
            panic!("six strokes fit in nine {shape} cells");
        };
        filled(shape, &word.mask_in(Layout::new(shape, rows, cols).unwrap()).unwrap());
    }
    assert_eq!(word.mask(Shape::Polar, None).err(), Some(Error::PolarWord));
}
