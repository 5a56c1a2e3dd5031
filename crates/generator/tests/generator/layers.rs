//! Levels with layers, judged under the level's own moves.

use std::collections::{BTreeMap, VecDeque};

use mazekit_generator::{Algorithm, Ends, Error, Generator, LevelGenerator};
use mazekit_grid::{Layout, Move, Shape, TileGrid};
use mazekit_level::{Level, Rules, Spot};
use mazekit_solver::Puzzle;

fn both_kinds(rows: usize, cols: usize) -> [Generator; 2] {
    [Generator::tiles(rows, cols), Generator::cells(Layout::square(rows, cols).unwrap())]
}

fn level(generator: &Generator, layers: usize, index: u64) -> Level {
    LevelGenerator::new(generator, layers).unwrap().generate(index).unwrap()
}

fn puzzle(level: &Level) -> Puzzle {
    Puzzle::new(level.clone(), Rules::default()).unwrap()
}

/// Each spot that the start reaches, with its steps and its number of shortest routes.
fn reached(level: &Level) -> BTreeMap<Spot, (usize, u64)> {
    let (puzzle, mut queue) = (puzzle(level), VecDeque::from_iter(level.starts()));
    let mut found = BTreeMap::from([(queue[0], (0, 1_u64))]);
    while let Some(spot) = queue.pop_front() {
        let (steps, routes) = found[&spot];
        for (_, next) in puzzle.exits(spot) {
            let entry = found.entry(next).or_insert_with(|| {
                queue.push_back(next);
                (steps + 1, 0)
            });
            entry.1 = entry.1.saturating_add(if entry.0 == steps + 1 { routes } else { 0 });
        }
    }
    found
}

/// The number of exits of each place of the floor.
fn degrees(level: &Level) -> Vec<usize> {
    let puzzle = puzzle(level);
    level.spots().filter(|&spot| level.is_floor(spot)).map(|spot| puzzle.exits(spot).count()).collect()
}

#[test]
fn a_perfect_algorithm_makes_one_tree_from_corner_to_corner() {
    let small = (1..=4)
        .flat_map(|layers| (1..=4).flat_map(move |rows| (1..=5).map(move |cols| [layers, rows, cols])));
    let sizes =
        small.chain([[4, 2, 4], [2, 9, 14], [5, 11, 11], [2, 1, 300], [2, 300, 2], [300, 2, 2], [99, 1, 3]]);
    for (index, [layers, rows, cols]) in (0..).zip(sizes) {
        for &algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.is_perfect()) {
            for generator in both_kinds(rows, cols) {
                let level = level(&generator.algorithm(algorithm), layers, index);
                assert_eq!([level.layers(), level.rows(), level.cols()], [layers, rows, cols]);
                let (degrees, reached) = (degrees(&level), reached(&level));
                assert_eq!(reached.len(), degrees.len(), "an island in {level:?}");
                assert_eq!(degrees.iter().sum::<usize>(), 2 * (degrees.len() - 1), "a loop in {level:?}");
                let goal = Spot::new(layers - 1, rows - 1, cols - 1);
                assert!(level.starts().eq([Spot::default()]) && level.goals().eq([goal]));
                assert!(reached.contains_key(&goal));
            }
        }
    }
}

#[test]
fn most_routes_go_back_to_an_earlier_layer() {
    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.is_perfect()) {
        for (generator, layers) in both_kinds(11, 15).into_iter().flat_map(|it| [(it.clone(), 2), (it, 3)]) {
            let generator = generator.algorithm(algorithm);
            let routes = (0..20).map(|index| puzzle(&level(&generator, layers, index)).solve().unwrap());
            let weaving = routes.filter(|trail| trail.moves().contains(&Move::LayerBefore)).count();
            assert!(weaving >= 14, "{weaving} of 20 in {layers} layers of {generator:?}");
        }
    }
}

#[test]
fn every_algorithm_and_choice_of_ends_has_the_routes_asked_for() {
    for (index, &algorithm) in (0..).zip(Algorithm::ALL) {
        let kinds = both_kinds(6, 9).into_iter().take(1 + usize::from(algorithm.is_perfect()));
        for (generator, &ends) in kinds.flat_map(|it| Ends::ALL.iter().map(move |ends| (it.clone(), ends))) {
            let braid = if algorithm.is_perfect() { 0.7 } else { 0.0 };
            let generator = generator.algorithm(algorithm).ends(ends).braid(braid);
            let routes = |generator: &Generator, is_unique| {
                let level =
                    LevelGenerator::new(generator, 3).unwrap().unique(is_unique).generate(index).unwrap();
                assert!(level.starts().chain(level.goals()).all(|end| level.is_floor(end)));
                reached(&level).get(&level.goals().next().unwrap()).map_or(0, |found| found.1)
            };
            assert!(routes(&generator, false) >= 1);
            assert_eq!(routes(&generator, true), 1);
            assert_eq!(routes(&generator.solvable(false), false), 0);
        }
    }
}

#[test]
fn the_longest_ends_are_the_farthest_apart() {
    for generator in both_kinds(4, 5) {
        let mut level = level(&generator.ends(Ends::Longest), 3, 0);
        let steps = puzzle(&level).solve().unwrap().steps();
        for spot in Vec::from_iter(reached(&level).into_keys()) {
            level.set_ends(&[spot], &[]).unwrap();
            assert!(reached(&level).values().all(|found| found.0 <= steps));
        }
    }
}

#[test]
fn braiding_removes_its_share_of_the_dead_ends() {
    for generator in both_kinds(21, 21) {
        let [all, half] = [0.0, 0.5].map(|share| {
            degrees(&level(&generator.clone().braid(share), 3, 0)).iter().filter(|&&exits| exits == 1).count()
        });
        assert!(half.abs_diff(all / 2) <= 3, "{half} of {all}");
    }
}

#[test]
fn what_cannot_have_layers_is_refused() {
    let refusal =
        |generator: Generator, layers| LevelGenerator::new(&generator, layers)?.generate(0).map(drop);
    let hexagons = Generator::cells(Layout::new(Shape::Hex, 3, 3).unwrap());
    assert_eq!(refusal(hexagons, 2), Err(Error::TakesNoLayers));
    assert_eq!(
        refusal(Generator::tiles(3, 3).mask(TileGrid::open(1, 1).unwrap()), 2),
        Err(Error::TakesNoLayers)
    );
    assert_eq!(refusal(Generator::tiles(1, 1).solvable(false), 2), Err(Error::TooSmallToCut));
    assert_eq!(refusal(Generator::tiles(3, 3).braid(2.0), 2), Err(Error::BadBraid));
    for layers in [0, 1025, usize::MAX] {
        assert!(matches!(refusal(Generator::tiles(1024, 1024), layers), Err(Error::Size(_))));
    }
}

#[test]
fn a_seed_keeps_its_level() {
    let [tiles, cells] = both_kinds(10, 13);
    let generators = [
        tiles.clone(),
        cells.clone(),
        tiles.clone().algorithm(Algorithm::Kruskal).braid(0.5).ends(Ends::Random),
        cells.algorithm(Algorithm::Eller).ends(Ends::Longest).solvable(false),
        tiles.algorithm(Algorithm::Cave),
    ];
    let hashes = generators.map(|generator| {
        let level = level(&generator.seed(7), 3, 2);
        let puzzle = puzzle(&level);
        let exits =
            level.spots().map(|spot| String::from_iter(puzzle.exits(spot).map(|exit| exit.0.letter())));
        let ends = level.starts().chain(level.goals()).map(|end| end.to_string());
        let text = Vec::from_iter(exits.chain(ends)).join(" ");
        // This is FNV-1a, because the standard hasher may change between releases.
        text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    });
    let pinned = [
        0xd5d2_ecd2_c3d6_010e,
        0x911f_acdb_a360_f1c3,
        0x7304_a3a3_5875_5766,
        0xff93_6c3d_06f2_012c,
        0xe5e6_63c6_8a83_b54e,
    ];
    assert_eq!(hashes, pinned);
}
