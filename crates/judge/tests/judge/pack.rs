//! Test packs.

use std::collections::HashSet;

use mazekit_grid::Move;
use mazekit_judge::{Error, Problem, Test};

use crate::{OLD_HJ43, all_kinds, edited, load};

fn inputs(tests: &[Test]) -> HashSet<Vec<u8>> {
    tests.iter().map(Test::input).collect()
}

#[test]
fn tests_are_valid_different_growing_and_answered_as_petgraph_would() {
    for problem in all_kinds() {
        let tests = problem.pack(30, 7).unwrap();
        assert_eq!(inputs(&tests).len(), 30, "{}", problem.name());
        let tiles = |test: &Test| test.mazes().iter().map(|maze| maze.layout().place_count()).sum::<usize>();
        assert!(tests.iter().skip_while(|test| test.is_sample()).is_sorted_by_key(tiles));
        for test in &tests {
            let valid = problem.validate(&test.input()[..], test.aim()).unwrap();
            assert_eq!((valid.cases, valid.untidy_line), (test.mazes().len(), None));
            if !problem.is_classic() {
                continue;
            }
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

/// These are promised for good: mend the code, never the numbers.
#[test]
fn seeds_give_the_packs_they_always_gave() {
    let golden: [(&str, u64); 12] = [
        (OLD_HJ43, 0x06d5_630b_ccc3_f832),
        ("poj3984", 0x09bf_4ce3_a5b9_bd8c),
        ("steps-zh", 0x3d7d_2e89_fc21_de4b),
        ("acwing844", 0x125a_d294_887c_d11a),
        ("acwing1076", 0x2af7_cd45_9052_9b0e),
        ("cses1193", 0xda3b_cac7_9155_3d9a),
        ("abc007c", 0xe407_b75e_7e19_a11a),
        ("boj2178", 0xce91_4765_6f7d_d162),
        ("lanqiao2019", 0xb128_f7b5_bd64_c137),
        ("luogu-b3625", 0xaca5_90bd_b025_34fd),
        ("openjudge2753", 0x664b_f070_7997_1f3f),
        ("version-1.toml", 0x393e_ed6f_d7be_dbe6),
    ];
    assert_eq!(golden.map(|(name, _)| (name, hash_of_pack(&load(name)))), golden);
}

/// So are these, of version 2, most with smaller limits than the built-in files have.
#[test]
fn seeds_give_the_packs_with_rules_that_they_always_gave() {
    let golden: [(&str, u64); 12] = [
        ("hj43", 0x214c_d5b6_b83f_0f2e),
        ("boj7576", 0x51ef_cc40_6d42_6209),
        ("luogu-p1443", 0xd38c_30b7_6817_16f1),
        ("poj2251", 0x4867_f030_b9da_6051),
        ("boj2206", 0x2910_4038_e44e_174c),
        ("boj1261", 0xe01b_d586_8c93_37bb),
        ("hdu1242", 0x618d_4b65_4583_8e65),
        ("cses1194", 0xa926_34d2_ffcf_f0be),
        ("boj1194", 0x4253_8836_4986_d5a7),
        ("luogu-p1825", 0xe18e_0c9a_1e7e_036c),
        ("version-2.toml", 0x473d_be5b_9c41_9343),
        ("ice.toml", 0x0cbf_6d9c_c39f_c702),
    ];
    let problems = all_kinds();
    let hash = |name| hash_of_pack(problems.iter().find(|problem| problem.name() == name).unwrap());
    assert_eq!(golden.map(|(name, _)| (name, hash(name))), golden);
}

fn hash_of_pack(problem: &Problem) -> u64 {
    let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let tests = problem.pack(32, 1).unwrap();
    tests.iter().flat_map(|test| [test.input(), test.answer()]).flatten().fold(0xcbf2_9ce4_8422_2325, fnv)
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
        edited(OLD_HJ43, &[("[limits]", "[limits]\ncases = [1, 1]"), ("10]", "2]"), ("10]", "2]")]).unwrap();
    assert_eq!(tiny.pack(20, 0).unwrap().len(), 2);
    let crowded = edited(OLD_HJ43, &[("[limits]", "[limits]\ncases = [1000000, 1000000]")]).unwrap();
    assert!(matches!(crowded.pack(20, 0), Err(Error::NoInput(_))));
    let impossible = edited("cses1193", &[("1000", "1"), ("1000", "1")]).unwrap();
    assert!(matches!(impossible.pack(20, 0), Err(Error::NoInput(_))));
}
