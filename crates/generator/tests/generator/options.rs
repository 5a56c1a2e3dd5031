use std::cell::RefCell;
use std::collections::HashSet;

use mazekit_generator::Algorithm::{self, *};
use mazekit_generator::{Ends, Error, Generator};
use mazekit_grid::{Error as SizeError, Shape};
use mazekit_oracle::{components, distances};

use crate::common::*;

#[test]
fn braiding_removes_the_share_of_dead_ends_asked_for() {
    for (kind, generator) in perfect_kinds(15, 21) {
        let plain = generator.generate(0).unwrap();
        let before = with_exits(&plain, 1) as f64;
        for share in [0.1, 0.5, 1.0] {
            let maze = generator.clone().braid(share).generate(0).unwrap();
            let removed = before - with_exits(&maze, 1) as f64;
            // The last wall may remove two, and a triangle in a corner may have one neighbour.
            assert!((removed - share * before).abs() <= 2.0, "{kind}: {removed} of {before}");
            assert!(share < 1.0 || removed == before || kind.shape == Some(Shape::Triangle), "{kind}");
            let keeps_passages =
                |pos| plain.grid().exits(pos).all(|(side, _)| maze.grid().step(pos, side).is_some());
            assert!(floor(plain.grid()).all(keeps_passages), "{kind}");
        }
    }
}

#[test]
fn a_fully_braided_strip_has_no_dead_end_but_its_corners() {
    assert!(mazes(&Generator::tiles(2, 20).braid(1.0), 30).all(|maze| with_exits(&maze, 1) == 2));
}

#[test]
fn the_longest_ends_are_as_far_apart_as_any_two_places() {
    for (rows, cols) in [(1, 1), (2, 7), (4, 6), (6, 8)] {
        for (kind, generator) in perfect_kinds(rows, cols) {
            for maze in mazes(&generator.ends(Ends::Longest), 2) {
                let all = floor(maze.grid()).flat_map(|pos| distances(maze.grid(), pos));
                assert_eq!(steps(&maze), all.map(|(_, steps)| steps).max(), "{kind}: {maze:?}");
            }
        }
    }
}

#[test]
fn ends_are_different_connected_places_and_leave_the_walls_alone() {
    for (rows, cols) in sizes(&[2, 3, 8]).chain([(1, 1), (1, 2), (1, 5)]) {
        for (kind, generator) in every_kind(rows, cols) {
            for choice in [Ends::Longest, Ends::Random] {
                for (maze, plain) in mazes(&generator.clone().ends(choice), 3).zip(mazes(&generator, 3)) {
                    assert!(
                        steps(&maze).unwrap() > 0 || maze.layout().place_count() == 1,
                        "{kind}: {maze:?}"
                    );
                    assert_eq!(maze.grid(), plain.grid(), "{kind}");
                }
            }
        }
    }
}

#[test]
fn random_ends_reach_every_pair() {
    let generator = cells(Shape::Polar, 2, 0).ends(Ends::Random);
    assert_eq!(mazes(&generator, 600).map(|maze| ends(&maze)).collect::<HashSet<_>>().len(), 7 * 6);
}

#[test]
fn unsolvable_mazes_have_open_ends_and_no_route() {
    for (rows, cols) in sizes(&[1, 2, 3, 4, 9]) {
        for (kind, generator) in every_kind(rows, cols) {
            let places = generator.layout().unwrap().place_count();
            for (&choice, braid) in Ends::ALL.iter().flat_map(|choice| [(choice, 0.0), (choice, 1.0)]) {
                let braid = if kind.algorithm.is_perfect() { braid } else { 0.0 };
                let generator = generator.clone().ends(choice).braid(braid).solvable(false);
                if places <= 1 + usize::from(generator.makes_tiles()) {
                    assert_eq!(generator.check(), Err(Error::TooSmallToCut), "{kind}");
                    continue;
                }
                for maze in mazes(&generator, 2) {
                    assert_eq!(steps(&maze), None, "{kind} {choice}: {maze:?}");
                    assert!(ends(&maze).iter().all(|&end| maze.grid().is_floor(end)), "{kind}: {maze:?}");
                }
            }
        }
    }
}

#[test]
fn an_unsolvable_perfect_maze_is_two_large_pieces_one_wall_apart() {
    for (kind, generator) in perfect_kinds(21, 21) {
        let (whole, maze) = (generator.generate(0).unwrap(), generator.solvable(false).generate(0).unwrap());
        assert_eq!(components(maze.grid()), 2, "{kind}");
        let changed = floor(whole.grid()).filter(|&pos| !whole.grid().exits(pos).eq(maze.grid().exits(pos)));
        assert_eq!(changed.count(), if kind.shape.is_none() { 3 } else { 2 }, "{kind}");
        for end in ends(&maze) {
            assert!(distances(maze.grid(), end).len() > steps(&whole).unwrap() / 5, "{kind}: {maze:?}");
        }
    }
}

#[test]
fn options_that_do_not_go_together_are_refused() {
    let tiles = Generator::tiles(5, 5);
    let cases = [
        (Generator::tiles(0, 5), Error::Size(SizeError::Empty)),
        (Generator::tiles(usize::MAX, 2), Error::Size(SizeError::TooLarge)),
        (tiles.clone().braid(1.5), Error::BadBraid),
        (tiles.clone().braid(f64::NAN), Error::BadBraid),
        (tiles.clone().algorithm(Cave).density(-0.1), Error::BadDensity),
        (tiles.clone().density(0.3), Error::TakesNoDensity(Backtracker)),
        (tiles.clone().algorithm(Rooms).density(0.3), Error::TakesNoDensity(Rooms)),
        (tiles.clone().algorithm(Scatter).braid(0.5), Error::TakesNoBraid(Scatter)),
        (tiles.clone().algorithm(Division).mask(ring()), Error::NeedsWholeRows(Division)),
        (tiles.mask(outline("...")), Error::EmptyMask),
        (cells(Shape::Square, 5, 5).algorithm(Cave), Error::NeedsTiles(Cave)),
        (cells(Shape::Hex, 5, 5).algorithm(Eller), Error::NeedsSquares(Eller, Shape::Hex)),
        (cells(Shape::Triangle, 3, 1), Error::OneTriangleWide),
    ];
    for (generator, error) in cases {
        assert_eq!((generator.check(), generator.generate(0)), (Err(error), Err(error)));
    }
}

#[test]
fn an_option_set_after_use_takes_effect() {
    let used = Generator::tiles(9, 9);
    used.generate(0).unwrap();
    assert_eq!(used.mask(ring()).generate(0), Generator::tiles(9, 9).mask(ring()).generate(0));
}

#[test]
fn progress_rises_to_one() {
    for &algorithm in Algorithm::ALL.iter().filter(|&&algorithm| algorithm != AldousBroder) {
        let shares = RefCell::new(Vec::new());
        let generator = Generator::tiles(1500, 1500).algorithm(algorithm);
        generator.attempt(0, 0, &|share| shares.borrow_mut().push(share)).unwrap();
        let shares = shares.into_inner();
        assert!(
            shares.len() > 2 && shares.is_sorted() && shares.ends_with(&[1.0]),
            "{algorithm}: {shares:?}"
        );
    }
}
