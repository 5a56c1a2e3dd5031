//! Wishes are met, fairly and repeatably, or refused with the reason.

use mazekit_generator::{Algorithm, Ends, Generator};
use mazekit_grid::{Layout, Shape};
use mazekit_solver::stats::Stats;
use mazekit_wishes::{Difficulty, Error, Series, Wishes};

fn cells(side: usize) -> Generator {
    Generator::cells(Layout::square(side, side).unwrap())
}

fn measure(generator: Generator, wishes: Wishes, count: u64) -> Vec<Stats> {
    let series = Series::new(generator, wishes).unwrap();
    (0..count).map(|index| Stats::of(&series.generate(index).unwrap())).collect()
}

fn least_and_most<T: Ord>(all: &[Stats], field: fn(&Stats) -> Option<T>) -> (T, T) {
    let values = all.iter().map(|stats| field(stats).unwrap());
    (values.clone().min().unwrap(), values.max().unwrap())
}

#[test]
fn without_wishes_the_mazes_are_the_generators() {
    let generator = cells(9).seed(5);
    for wishes in [Wishes::new(), Wishes::new().unique(true), Wishes::new().min_steps(0)] {
        let series = Series::new(generator.clone(), wishes).unwrap();
        assert_eq!(series.generate(4), Ok(generator.generate(4).unwrap()));
    }
}

#[test]
fn both_bounds_on_steps_are_inclusive() {
    let all = measure(cells(8), Wishes::new().min_steps(30).max_steps(34), 60);
    assert_eq!(least_and_most(&all, |stats| stats.steps), (30, 34));
}

#[test]
fn unique_means_one_shortest_route_and_allows_longer_ones() {
    for generator in [cells(12).braid(1.0), Generator::tiles(10, 10).algorithm(Algorithm::Scatter)] {
        let is_unique = |stats: &Stats| stats.shortest_routes == 1.into();
        assert!(!measure(generator.clone(), Wishes::new(), 40).iter().all(is_unique));
        let all = measure(generator, Wishes::new().unique(true), 40);
        assert!(all.iter().all(is_unique));
        assert!(!all.iter().all(|stats| stats.only_route));
    }
}

#[test]
fn bands_are_fair_and_apart_for_every_algorithm_and_shape_whatever_the_seed() {
    let by_algorithm = Algorithm::ALL.iter().map(|&algorithm| {
        if algorithm.is_perfect() { cells(15) } else { Generator::tiles(15, 15) }.algorithm(algorithm)
    });
    let by_shape = Shape::ALL.iter().map(|&shape| Generator::cells(Layout::new(shape, 7, 9).unwrap()));
    for generator in by_algorithm.chain(by_shape).chain([cells(3), cells(15).ends(Ends::Random)]) {
        let mut highest_so_far = None;
        for (&difficulty, seed) in Difficulty::ALL.iter().zip(1..) {
            let all = measure(generator.clone().seed(seed), Wishes::new().difficulty(difficulty), 30);
            let (shortest, longest) = least_and_most(&all, |stats| stats.steps);
            assert!(2 * longest <= 3 * shortest, "{difficulty} {generator:?}");
            let (lowest, highest) = least_and_most(&all, |stats| stats.difficulty);
            assert!(highest_so_far < Some(lowest), "{difficulty} {generator:?}");
            highest_so_far = Some(highest);
        }
    }
}

#[test]
fn a_wish_for_steps_replaces_the_bands_own_range() {
    let easy = Wishes::new().difficulty(Difficulty::Easy);
    let (_, usual) = least_and_most(&measure(cells(10), easy, 100), |stats| stats.steps);
    let all = measure(cells(10), easy.min_steps(usual + 2), 3);
    assert!(least_and_most(&all, |stats| stats.steps).0 > usual);
}

#[test]
fn plainly_impossible_wishes_are_refused_before_any_try() {
    let wishes = Wishes::new();
    for (generator, wishes, error) in [
        (cells(5), wishes.min_steps(12).max_steps(10), Error::Crossed(12, 10)),
        (cells(5), wishes.min_steps(25), Error::TooLong(24)),
        (cells(5), wishes.max_steps(7), Error::TooShort(8)),
        (cells(5), wishes.min_steps(11).max_steps(11), Error::WrongParity(11)),
        (cells(5).solvable(false), wishes.max_steps(10), Error::Unsolvable),
        (cells(1), wishes.difficulty(Difficulty::Hard), Error::TooAlike(Difficulty::Hard)),
    ] {
        assert_eq!(Series::new(generator, wishes).err(), Some(error));
    }
}

#[test]
fn wishes_at_the_edge_of_the_possible_are_met() {
    let wishes = Wishes::new();
    for (generator, steps) in [(cells(3), 8), (cells(3), 4), (cells(3).ends(Ends::Random), 1)] {
        let all = measure(generator, wishes.min_steps(steps).max_steps(steps), 1);
        assert_eq!(all[0].steps, Some(steps));
    }
}

#[test]
fn an_unmet_wish_tells_what_was_reached() {
    let series = Series::new(cells(3).algorithm(Algorithm::BinaryTree), Wishes::new().min_steps(6)).unwrap();
    let Err(Error::Unmet(shortfall)) = series.generate(0) else { panic!("its routes never turn back") };
    assert_eq!((shortfall.tries(), shortfall.steps()), (200_000, Some(4..=4)));
}

#[test]
fn a_series_can_be_shared_between_threads() {
    let series = Series::new(cells(10), Wishes::new().difficulty(Difficulty::Hard)).unwrap();
    let elsewhere = std::thread::scope(|scope| scope.spawn(|| series.generate(7)).join().unwrap());
    assert_eq!(elsewhere, series.generate(7));
    assert_ne!(elsewhere, series.generate(8));
}
