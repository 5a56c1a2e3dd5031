//! Weaves, whose routes and distances are judged by petgraph.

use mazekit_generator::{Ends, Error, Generator, LevelGenerator};
use mazekit_grid::Shape;
use mazekit_level::{Level, Rules};
use mazekit_oracle::RuledCase;
use mazekit_solver::{DistanceMap, Puzzle};

use crate::common::*;

fn weave(generator: &Generator, share: f64, index: u64) -> Level {
    LevelGenerator::weave(generator, share).unwrap().generate(index).unwrap()
}

/// Checks the solver's answers, and gives the steps of the route and how many places the start reaches.
fn solved(level: &Level) -> (Option<usize>, usize) {
    let (mut puzzle, mut map) =
        (Puzzle::new(level.clone(), Rules::default()).unwrap(), DistanceMap::default());
    puzzle.distances(&Vec::from_iter(level.starts()), None, &mut map);
    let trail = puzzle.solve().ok();
    RuledCase { level: level.clone(), rules: Rules::default() }
        .assert_answers(trail.as_ref(), |spot| map.get(spot));
    assert!(
        level.starts().chain(level.goals()).all(|end| level.is_floor(end) && level.crossing(end).is_none())
    );
    (trail.map(|trail| trail.steps()), level.spots().filter(|&spot| map.get(spot).is_some()).count())
}

/// The passages beyond those of a tree, in which each crossing is two places.
fn loops(level: &Level) -> usize {
    let grid = level.stacked().grid();
    let passages = floor(grid).map(|pos| grid.exits(pos).count()).sum::<usize>() / 2;
    passages + 1 - floor(grid).count() - level.items().count()
}

#[test]
fn a_weave_is_a_perfect_maze_of_any_algorithm_size_and_mask() {
    for (algorithm, (rows, cols)) in
        perfect().flat_map(|it| sizes(&[1, 2, 3, 4, 13]).map(move |size| (it, size)))
    {
        let plain = cells(Shape::Square, rows, cols).algorithm(algorithm);
        let masked = (!algorithm.needs_rows() && rows * cols > 100).then(|| plain.clone().mask(ring()));
        for (generator, &ends) in [plain]
            .into_iter()
            .chain(masked)
            .flat_map(|it| Ends::ALL.iter().map(move |ends| (it.clone(), ends)))
        {
            let level = weave(&generator.ends(ends), 1.0, 0);
            let (steps, reached) = solved(&level);
            assert!(steps.is_some() && reached == floor(level.stacked().grid()).count(), "{level:?}");
            assert_eq!((loops(&level), level.has_crossings()), (0, rows.min(cols) >= 3), "{level:?}");
        }
    }
}

#[test]
fn a_greater_share_gives_more_crossings() {
    let counts =
        [0.001, 0.1, 0.4, 1.0].map(|share| weave(&cells(Shape::Square, 40, 40), share, 0).items().count());
    assert!(counts[0] == 1 && counts.is_sorted_by(|fewer, more| fewer < more), "{counts:?}");
    assert!((400..560).contains(&counts[3]), "about three in ten cells should be crossings: {counts:?}");
}

#[test]
fn a_weave_can_be_braided_or_have_no_route() {
    let generator = cells(Shape::Square, 9, 11);
    for (index, braid) in (0..60).zip([0.0, 0.5, 1.0].into_iter().cycle()) {
        let braided = weave(&generator.clone().braid(braid), 1.0, index);
        assert_eq!(loops(&braided) > 0, braid > 0.0);
        assert_eq!(solved(&weave(&generator.clone().braid(braid).solvable(false), 1.0, index)).0, None);
        let unique = LevelGenerator::weave(&generator.clone().braid(braid), 1.0).unwrap().unique(true);
        assert_eq!(solved(&unique.generate(index).unwrap()).0, solved(&braided).0);
    }
}

#[test]
fn only_square_cells_are_woven() {
    let refusal = |generator: Generator, share| LevelGenerator::weave(&generator, share).err();
    assert_eq!(refusal(cells(Shape::Hex, 5, 5), 0.5), Some(Error::TakesNoWeave));
    assert_eq!(refusal(Generator::tiles(5, 5), 0.5), Some(Error::TakesNoWeave));
    for share in [-0.1, 1.1, f64::NAN] {
        assert_eq!(refusal(cells(Shape::Square, 5, 5), share), Some(Error::BadWeave));
    }
}
