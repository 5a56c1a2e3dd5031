//! Weaves and layers meet wishes as plain mazes do.

use mazekit_generator::{Generator, LevelGenerator};
use mazekit_grid::Layout;
use mazekit_level::{Level, Rules, Trail};
use mazekit_solver::Puzzle;
use mazekit_solver::stats::level_difficulty;
use mazekit_wishes::{ChosenLevels, Difficulty, Error, Wishes};

fn weaves_and_layers() -> [LevelGenerator; 2] {
    let generator = Generator::cells(Layout::square(7, 7).unwrap()).seed(3);
    [LevelGenerator::weave(&generator, 0.7).unwrap(), LevelGenerator::new(&generator, 2).unwrap()]
}

fn first_ten(generator: &LevelGenerator, wishes: Wishes) -> Vec<Level> {
    let levels = ChosenLevels::new(generator.clone(), wishes).unwrap();
    (0..10).map(|index| levels.generate(index).unwrap()).collect()
}

fn trail(level: &Level) -> Trail {
    Puzzle::new(level.clone(), Rules::default()).unwrap().solve().unwrap()
}

#[test]
fn without_wishes_the_levels_are_the_generators() {
    for generator in weaves_and_layers() {
        let own = Vec::from_iter((0..10).map(|index| generator.generate(index).unwrap()));
        assert_eq!(first_ten(&generator, Wishes::new()), own);
    }
}

#[test]
fn the_bands_do_not_overlap() {
    for generator in weaves_and_layers() {
        let [easy, medium, hard] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|band| {
            Vec::from_iter(first_ten(&generator, Wishes::new().difficulty(band)).iter().map(level_difficulty))
        });
        assert!(easy.iter().max() < medium.iter().min() && medium.iter().max() < hard.iter().min());
    }
}

#[test]
fn lengths_are_met_or_refused() {
    for (generator, shortest) in weaves_and_layers().into_iter().zip([12, 13]) {
        for level in first_ten(&generator, Wishes::new().min_steps(30).max_steps(33)) {
            assert!((30..=33).contains(&trail(&level).steps()));
        }
        let refusal = |wishes| ChosenLevels::new(generator.clone(), wishes).unwrap_err();
        assert_eq!(refusal(Wishes::new().max_steps(shortest - 1)), Error::TooShort(shortest));
        assert_eq!(refusal(Wishes::new().min_steps(98)), Error::TooLong(97));
    }
}

#[test]
fn routes_keep_away_from_the_edge() {
    for generator in weaves_and_layers() {
        let share_on_edge = |wishes| {
            let spots = Vec::from_iter(
                first_ten(&generator, wishes).iter().flat_map(|it| Vec::from_iter(trail(it).spots())),
            );
            spots.iter().filter(|spot| spot.row % 6 == 0 || spot.col % 6 == 0).count() as f64
                / spots.len() as f64
        };
        assert!(share_on_edge(Wishes::new().avoids_edge(true)) < 0.85 * share_on_edge(Wishes::new()));
    }
}
