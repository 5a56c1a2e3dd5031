//! A seed's mazes are promised for good. If a test here fails, mend the code and never the table.

use std::collections::HashSet;
use std::fmt::Write;

use mazekit_generator::Algorithm::{self, Cave, Scatter};
use mazekit_generator::{Ends, Generator};
use mazekit_grid::{Maze, Pos};

use crate::common::*;

/// FNV-1a of the ends and of every place's floor and exits, so that no storage detail counts.
fn fingerprint(mazes: &[Maze]) -> u32 {
    let mut hash = 0x811c_9dc5_u32;
    let mut add = |byte: u8| hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    for maze in mazes {
        let numbers = ends(maze).map(|Pos { row, col }| [row as u32, col as u32]);
        numbers.into_iter().flatten().flat_map(u32::to_le_bytes).for_each(&mut add);
        for pos in maze.layout().positions() {
            add(u8::from(maze.grid().is_floor(pos)));
            maze.grid().exits(pos).for_each(|(side, _)| add(side.letter() as u8));
        }
    }
    hash
}

/// A table's entry for three mazes of a series, or dashes if the options are refused.
fn entry(generator: Generator) -> String {
    let picks = [(0, 0, 0), (2024, 1, 5), (u64::MAX, u64::MAX, u64::MAX)];
    let mazes =
        picks.map(|(seed, index, attempt)| generator.clone().seed(seed).attempt(index, attempt, &|_| {}));
    let mazes: Result<Vec<_>, _> = mazes.into_iter().collect();
    mazes.map_or("-".repeat(8), |mazes| format!("{:08x}", fingerprint(&mazes)))
}

/// Every golden line must still be made. A new algorithm or shape adds lines of its own.
fn compare(golden: &str, made: &str) {
    let golden: Vec<_> = golden.lines().filter(|line| !line.starts_with('#')).collect();
    let lost: Vec<_> = golden.iter().filter(|&&kept| !made.lines().any(|line| line == kept)).collect();
    let new: Vec<_> = made.lines().filter(|line| !golden.contains(line)).collect();
    assert!(lost.is_empty(), "these mazes have changed: {lost:#?}\nand are now: {new:#?}");
    assert!(new.is_empty(), "add these lines to the table:\n{}\n", new.join("\n"));
}

#[test]
fn every_algorithm_and_shape_keeps_its_mazes_at_every_kind_of_size() {
    let mut table = String::new();
    for kind in Kind::all() {
        let sizes = [(1, 9), (2, 11), (12, 2), (5, 7), (8, 9), (9, 8), (10, 10), (4, 260), (133, 66)];
        let entries = sizes.map(|(rows, cols)| entry(kind.generator(rows, cols)));
        writeln!(table, "{:22} {}", kind.to_string(), entries.join(" ")).unwrap();
    }
    compare(include_str!("golden/sizes.txt"), &table);
}

#[test]
fn every_option_keeps_its_mazes() {
    let mut table = String::new();
    for kind in Kind::all() {
        let plain = || kind.generator(14, 19);
        let entries = [
            plain().braid(0.3),
            plain().braid(1.0).ends(Ends::Longest),
            kind.generator(2, 19).braid(0.5),
            plain().ends(Ends::Longest),
            plain().ends(Ends::Random),
            plain().solvable(false),
            plain().solvable(false).ends(Ends::Random),
            plain().mask(ring()),
            plain().mask(outline("o.ooo.o ..ooo.o o.oooo. o...oo.")).ends(Ends::Random),
            plain().mask(ring()).solvable(false).ends(Ends::Longest),
        ];
        writeln!(table, "{:22} {}", kind.to_string(), entries.map(entry).join(" ")).unwrap();
    }
    compare(include_str!("golden/options.txt"), &table);
}

#[test]
fn every_density_keeps_its_mazes() {
    let mut table = String::new();
    for percent in (0..=100).step_by(5) {
        let ground = Generator::tiles(40, 70).density(f64::from(percent) / 100.0);
        let entries = [Scatter, Cave].map(|algorithm| entry(ground.clone().algorithm(algorithm)));
        writeln!(table, "{percent:3}% {}", entries.join(" ")).unwrap();
    }
    compare(include_str!("golden/densities.txt"), &table);
}

#[test]
fn threads_and_order_change_no_maze() {
    for kind in Kind::all() {
        let make = || kind.generator(9, 12).ends(Ends::Random).seed(3);
        let (serial, shared): (Vec<_>, _) = (mazes(&make(), 4).collect(), &make());
        std::thread::scope(|scope| {
            for (index, maze) in serial.iter().enumerate().rev() {
                scope.spawn(move || assert_eq!(&shared.generate(index as u64).unwrap(), maze, "{kind}"));
            }
        });
    }
}

#[test]
fn the_order_of_options_changes_no_maze() {
    let one = Generator::tiles(15, 15).seed(9).algorithm(Algorithm::Prim).braid(0.5).mask(ring());
    let other = Generator::tiles(15, 15).mask(ring()).braid(0.5).algorithm(Algorithm::Prim).seed(9);
    assert_eq!(one.generate(2).unwrap(), other.generate(2).unwrap());
}

/// If seed 1 were seed 0 moved along, a test set made with it would repeat the training set.
#[test]
fn neighbouring_seeds_numbers_and_attempts_share_no_maze() {
    let mut seen = HashSet::new();
    for seed in 0..16 {
        let generator = Generator::tiles(21, 21).seed(seed);
        for (index, attempt) in (0..256).map(|pair| (pair / 16, pair % 16)) {
            assert!(
                seen.insert(generator.attempt(index, attempt, &|_| {}).unwrap()),
                "{seed} {index} {attempt}"
            );
        }
    }
}
