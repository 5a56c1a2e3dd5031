//! A generator's replay has its maze's passages, in the order that its algorithm opens them.

use std::collections::{BTreeSet, HashSet};

use mazekit_generator::Algorithm::*;
use mazekit_generator::{Error, Generator};
use mazekit_grid::{Pos, Replay, Shape};

use crate::common::*;

fn passages(replay: &Replay) -> Vec<[Pos; 2]> {
    replay.steps().filter_map(|step| Some([step.from?, step.place])).collect()
}

#[test]
fn the_steps_open_each_passage_of_the_maze_once() {
    for (kind, plain) in sizes(&[1, 2, 7, 14]).flat_map(|(rows, cols)| perfect_kinds(rows, cols)) {
        for generator in
            [plain.clone(), plain.clone().braid(0.5), plain.clone().solvable(false), plain.mask(ring())]
        {
            let Ok(made) = generator.attempt(1, 2, &|_| {}) else { continue };
            let (maze, replay) = generator.carving(1, 2).unwrap();
            let mut opened = Vec::from_iter(passages(&replay).into_iter().map(|[a, b]| (a.min(b), a.max(b))));
            opened.sort();
            let exits =
                floor(maze.grid()).flat_map(|pos| maze.grid().exits(pos).map(move |(_, next)| (pos, next)));
            assert!(
                maze == made && opened.into_iter().eq(BTreeSet::from_iter(exits.filter(|it| it.0 < it.1))),
                "{kind}"
            );
            assert_eq!(replay.steps().last().unwrap().reached, floor(maze.grid()).count(), "{kind}");
            assert!(
                (1..).zip(replay.steps()).all(|(time, step)| replay.frontier(time).len() == step.waiting)
            );
            assert_eq!(replay.frontier(replay.len()), []);
        }
    }
}

#[test]
fn a_growing_algorithm_always_adds_to_one_tree_and_kruskal_does_not() {
    let algorithms = [Backtracker, HuntAndKill, GrowingTree, Prim, AldousBroder, Kruskal];
    for (kind, generator) in perfect_kinds(14, 16).filter(|(kind, _)| algorithms.contains(&kind.algorithm)) {
        let order = passages(&generator.carving(0, 0).unwrap().1);
        let mut tree = HashSet::from([order[0][0]]);
        let grows = order.iter().all(|[from, to]| tree.contains(from) && tree.insert(*to));
        assert_eq!(grows, kind.algorithm != Kruskal, "{kind}");
    }
}

#[test]
fn the_backtracker_goes_back_only_from_a_dead_end() {
    let replay = cells(Shape::Square, 20, 20).carving(0, 0).unwrap().1;
    for (time, pair) in (1..).zip(passages(&replay).windows(2)) {
        assert_eq!(pair[1][0] == pair[0][1], replay.frontier(time).contains(&pair[0][1]), "step {time}");
    }
}

#[test]
fn open_ground_and_huge_mazes_have_no_carving() {
    assert_eq!(Generator::tiles(9, 9).algorithm(Cave).carving(0, 0).err(), Some(Error::HasNoCarving(Cave)));
    assert_eq!(Generator::tiles(30_000, 30_000).carving(0, 0).err(), Some(Error::TooLargeToReplay));
}
