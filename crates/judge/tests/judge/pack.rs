//! Test packs.

use std::collections::HashSet;

use mazekit_grid::Move;
use mazekit_judge::{Error, Problem, Test};

use crate::{all_kinds, edited};

fn inputs(tests: &[Test]) -> HashSet<Vec<u8>> {
    tests.iter().map(Test::input).collect()
}

#[test]
fn tests_are_valid_different_growing_and_answered_as_petgraph_would() {
    for problem in all_kinds() {
        let tests = problem.pack(30, 7).unwrap();
        assert_eq!(inputs(&tests).len(), 30, "{}", problem.name());
        let tiles = |test: &Test| test.mazes().iter().map(|maze| maze.layout().place_count()).sum::<usize>();
        assert!(tests.is_sorted_by_key(tiles));
        for test in &tests {
            let valid = problem.validate(&test.input()[..], test.aim()).unwrap();
            assert_eq!((valid.cases, valid.untidy_line), (test.mazes().len(), None));
            let (mut answers, mut answer) = (problem.answers(), Vec::new());
            for maze in test.mazes() {
                let route = mazekit_oracle::canonical_route(maze, problem.order());
                let found = route.as_ref().ok_or(mazekit_solver::NoRoute::Unreachable);
                assert!(answers.write(found, &mut answer).unwrap());
            }
            assert_eq!(test.answer(), answer);
        }
    }
}

#[test]
fn a_seed_gives_the_same_tests_and_a_larger_count_more_of_them() {
    let problem = Problem::load("hj43").unwrap();
    let pack = |count, seed| inputs(&problem.pack(count, seed).unwrap());
    assert!(pack(10, 1).is_subset(&pack(30, 1)));
    assert_ne!(pack(10, 1), pack(10, 2));
}

#[test]
fn ten_tests_reach_both_limits_both_ways_and_every_direction() {
    let problem = Problem::load("luogu-b3625").unwrap();
    for seed in 0..5 {
        let mazes: Vec<_> =
            problem.pack(10, seed).unwrap().iter().map(|test| test.mazes()[0].clone()).collect();
        let sizes: Vec<_> = mazes.iter().map(|maze| (maze.layout().rows(), maze.layout().cols())).collect();
        assert!(
            [(1, 1), (1, 100), (100, 1), (100, 100)].iter().all(|size| sizes.contains(size)),
            "{sizes:?}"
        );
        let routes: Vec<_> = mazes.iter().map(mazekit_solver::solve).collect();
        assert!(routes.iter().any(Result::is_err));
        assert!(routes.iter().flatten().any(|route| route.steps() > 4900));
        for step in [Move::Up, Move::Left] {
            assert!(routes.iter().flatten().any(|route| route.moves().contains(&step)));
        }
    }
}

#[test]
fn tight_limits_yield_what_there_is() {
    let tiny =
        edited("hj43", &[("[limits]", "[limits]\ncases = [1, 1]"), ("10]", "2]"), ("10]", "2]")]).unwrap();
    assert_eq!(tiny.pack(20, 0).unwrap().len(), 2);
    let impossible = edited("cses1193", &[("1000", "1"), ("1000", "1")]).unwrap();
    assert!(matches!(impossible.pack(20, 0), Err(Error::NoInput(_))));
}
