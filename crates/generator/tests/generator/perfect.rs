use std::collections::HashSet;

use mazekit_generator::{Algorithm, Generator};
use mazekit_grid::{Layout, Pos, Shape};
use mazekit_oracle::is_tree;

use crate::common::*;

#[test]
fn every_size_and_shape_is_one_tree_that_holds_both_ends() {
    let across_words = [62, 63, 64, 65, 66, 127, 128, 129, 130, 258].map(|cols| (4, cols));
    for (rows, cols) in
        sizes(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]).chain(across_words).chain([(130, 2), (26, 3)])
    {
        for (kind, generator) in perfect_kinds(rows, cols) {
            if kind.shape == Some(Shape::Polar) && cols != 3 {
                continue;
            }
            for maze in mazes(&generator, 3) {
                let (grid, layout) = (maze.grid(), maze.layout());
                assert!(is_tree(grid), "{kind}: {maze:?}");
                assert!(ends(&maze).iter().all(|&end| grid.is_floor(end)), "{kind}: {maze:?}");
                if layout.shape() == Shape::Polar {
                    assert_eq!(ends(&maze), [Pos::new(rows - 1, 0), Pos::new(0, 0)]);
                } else {
                    assert_eq!(ends(&maze), [Pos::new(0, 0), Pos::new(rows - 1, cols - 1)], "{kind}");
                    assert_eq!(layout.last(), ends(&maze)[1], "{kind}");
                }
                assert!(grid.as_tiles().is_some() || floor(grid).count() == layout.place_count(), "{kind}");
            }
        }
    }
}

#[test]
fn the_tiniest_cell_mazes_have_a_way_in_and_another_way_out() {
    for (rows, cols) in sizes(&[1, 2, 3]) {
        for (kind, generator) in every_kind(rows, cols).filter(|(kind, _)| kind.shape.is_some()) {
            let [way_in, way_out] = generator.generate(0).unwrap().gaps();
            assert!(way_in.is_some(), "{kind} {rows}x{cols}");
            // A round maze ends at its centre.
            assert!(
                way_out.is_some() && way_out != way_in || kind.shape == Some(Shape::Polar),
                "{kind} {rows}x{cols}"
            );
        }
    }
}

#[test]
fn no_passage_leads_out_of_the_layout() {
    for (rows, cols) in sizes(&[1, 5, 64, 65]) {
        for (kind, generator) in every_kind(rows.min(7), cols) {
            let maze = generator.generate(0).unwrap();
            let (bits, places) = match (maze.grid().as_cells(), maze.grid().as_tiles()) {
                (Some(cells), _) => (
                    cells.passages().iter().map(|plane| plane.count_ones()).sum::<usize>() + 1,
                    maze.layout().place_count(),
                ),
                (_, tiles) => (tiles.unwrap().floor().count_ones(), floor(maze.grid()).count()),
            };
            assert_eq!(bits, places, "{kind}");
        }
    }
}

#[test]
fn large_mazes_need_no_deep_stack() {
    let small_stack = std::thread::Builder::new().stack_size(128 << 10);
    let carve_all = || {
        for algorithm in perfect() {
            let maze = cells(Shape::Square, 500, 500).algorithm(algorithm).generate(0).unwrap();
            let passages = maze.grid().as_cells().unwrap().passages().iter().map(|plane| plane.count_ones());
            assert_eq!(passages.sum::<usize>(), 500 * 500 - 1, "{algorithm}");
        }
    };
    small_stack.spawn(carve_all).unwrap().join().unwrap();
}

#[test]
fn a_random_walk_does_not_stall_on_one_long_line() {
    for algorithm in [Algorithm::Wilson, Algorithm::AldousBroder] {
        let maze = Generator::tiles(1, 1_000_000).algorithm(algorithm).generate(0).unwrap();
        assert_eq!(floor(maze.grid()).count(), 1_000_000);
    }
}

#[test]
fn an_even_side_repeats_any_one_inner_line_of_walls() {
    let mut seams = HashSet::new();
    for maze in mazes(&Generator::tiles(10, 41), 60) {
        let text = maze.grid().as_tiles().unwrap().to_string();
        let lines: Vec<_> = text.lines().collect();
        let repeated: Vec<_> = (0..9).filter(|&row| lines[row] == lines[row + 1]).collect();
        assert_eq!(repeated.len(), 1, "{text}");
        assert!(lines[9].matches('.').count() > 20, "the last row is one of cells:\n{text}");
        seams.extend(repeated);
    }
    assert_eq!(seams, HashSet::from([1, 3, 5, 7]));
}

#[test]
fn even_sides_do_not_always_end_the_same_way() {
    for (rows, cols) in [(2, 2), (2, 9), (8, 2), (4, 4), (10, 10)] {
        let endings: HashSet<_> = mazes(&Generator::tiles(rows, cols), 40)
            .flat_map(|maze| maze.grid().exits(maze.goals()[0]).map(|(side, _)| side).collect::<Vec<_>>())
            .collect();
        assert_eq!(endings.len(), 2, "{rows}x{cols}");
    }
}

#[test]
fn a_side_of_two_still_has_many_mazes() {
    let strips: HashSet<_> = mazes(&Generator::tiles(2, 30), 50).collect();
    assert_eq!(strips.len(), 50);
    assert!(strips.iter().all(|maze| is_tree(maze.grid()) && steps(maze).is_some()));
}

#[test]
fn a_long_walk_on_a_small_strip_reports_progress() {
    for algorithm in [Algorithm::Wilson, Algorithm::AldousBroder] {
        let (generator, reports) =
            (Generator::cells(Layout::square(2, 6000).unwrap()), std::cell::Cell::new(0));
        generator.algorithm(algorithm).seed(1).attempt(0, 0, &|_| reports.set(reports.get() + 1)).unwrap();
        assert!(reports.get() > 0, "{algorithm}");
    }
}
