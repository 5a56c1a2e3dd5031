//! Seeds are kept for good: these hashes may never change.

use mazekit_generator::{Algorithm, Ends, Generator};
use mazekit_grid::{Layout, Maze, Shape};
use mazekit_wishes::Difficulty::{Easy, Hard, Medium};
use mazekit_wishes::{Series, Wishes};

/// The ends, and which sides of each place are open.
fn numbers(maze: &Maze) -> Vec<u64> {
    let (layout, grid) = (maze.layout(), maze.grid());
    let ends = maze.starts().iter().chain(maze.goals()).flat_map(|end| [end.row as u64, end.col as u64]);
    let places = layout.positions().map(|pos| {
        let is_open = layout.sides(pos).iter().map(|&side| grid.step(pos, side).is_some());
        is_open.fold(u64::from(grid.is_floor(pos)), |bits, is_open| bits << 1 | u64::from(is_open))
    });
    ends.chain(places).collect()
}

/// FNV-1a over enough mazes that moving a band's edge shows.
fn hash(generator: Generator, wishes: Wishes) -> u64 {
    let series = Series::new(generator.seed(2024), wishes).unwrap();
    let all = (0..100).chain([1 << 40]).flat_map(|index| numbers(&series.generate(index).unwrap()));
    all.fold(0xcbf2_9ce4_8422_2325, |hash, number| (hash ^ number).wrapping_mul(0x100_0000_01b3))
}

#[test]
fn every_kind_of_wish_keeps_its_mazes() {
    let cells = |shape, side| Generator::cells(Layout::new(shape, side, side).unwrap());
    let (square, any) = (|side| cells(Shape::Square, side), Wishes::new());
    let scatter = || Generator::tiles(10, 10).algorithm(Algorithm::Scatter);
    let cases = [
        (square(9).ends(Ends::Longest), any.min_steps(60), 0xe0cc_60ad_3a8e_92b5),
        (square(9).ends(Ends::Random), any.max_steps(10), 0x4d58_c077_3046_f1ef),
        (square(9).solvable(false), any, 0xa150_8e47_e0e7_9232),
        (square(9).braid(0.5), any.unique(true), 0x5031_6b32_d5b5_1034),
        (scatter(), any.unique(true), 0xcfb4_9159_50ea_0e0e),
        (Generator::tiles(10, 11), any.min_steps(25).max_steps(29), 0x58c1_58ca_7025_b7f0),
        (square(15), any.difficulty(Easy), 0xaf45_6d33_756a_fb98),
        (square(15), any.difficulty(Medium), 0x5d54_cb31_589b_ae87),
        (square(15), any.difficulty(Hard), 0xd338_88e6_1f58_322b),
        // Tied scores, and a sample that its size cuts short.
        (square(3), any.difficulty(Medium), 0x3bf9_b74c_eae1_db72),
        (square(70).algorithm(Algorithm::Sidewinder), any.difficulty(Hard), 0x98ba_fd14_2ff4_ce68),
        (cells(Shape::Hex, 7).ends(Ends::Random), any.difficulty(Medium), 0x969f_a2eb_0d16_7bb4),
        (
            cells(Shape::Triangle, 8).algorithm(Algorithm::Kruskal),
            any.difficulty(Easy),
            0xbeff_3b7f_dbad_e3f0,
        ),
        (Generator::cells(Layout::polar(5).unwrap()), any.difficulty(Hard), 0x4045_dd45_53c8_295a),
        (scatter(), any.difficulty(Hard).min_steps(20).unique(true), 0xcce0_5e53_b03d_f9dc),
    ];
    let pinned: Vec<u64> = cases.iter().map(|case| case.2).collect();
    let found: Vec<u64> = cases.into_iter().map(|(generator, wishes, _)| hash(generator, wishes)).collect();
    assert!(found == pinned, "found {found:x?}");
}
