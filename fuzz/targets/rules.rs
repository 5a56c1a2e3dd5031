//! Under any rules, the route and the distances are those of petgraph's Dijkstra, with and without an index.
#![cfg_attr(fuzzing, no_main)]

use mazekit_oracle::RuledCase;
use mazekit_solver::{DistanceMap, Puzzle};

fn check(case: RuledCase) {
    let mut puzzle = Puzzle::new(case.level.clone(), case.rules).expect("the rules suit the level");
    let mut map = DistanceMap::default();
    puzzle.distances(&Vec::from_iter(case.level.starts()), None, &mut map);
    for _ in 0..2 {
        case.assert_answers(puzzle.solve().ok().as_ref(), |spot| map.get(spot));
        puzzle.prepare();
    }
}

mazekit_fuzz::target!(check, RuledCase);
