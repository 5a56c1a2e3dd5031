use std::collections::HashMap;

use mazekit_generator::Algorithm::{self, *};
use mazekit_generator::Generator;
use mazekit_grid::Shape;

use crate::common::*;

/// Percentages of 100×100 cells: dead ends, then the route's mean and standard deviation. They were
/// measured on Walter Pullen's Daedalus 3.5. Separate scripts gave Kruskal's, and those of a
/// hunt-and-kill whose hunts start at the top left.
const REFERENCE: [(Algorithm, f64, f64, f64); 10] = [
    (Backtracker, 10.0, 18.3, 6.1),
    (HuntAndKill, 9.4, 5.0, 0.6),
    (Division, 23.1, 7.4, 2.3),
    (BinaryTree, 25.0, 2.0, 0.05),
    (Sidewinder, 27.7, 2.6, 0.1),
    (Wilson, 29.3, 4.3, 0.9),
    (AldousBroder, 29.3, 4.3, 0.9),
    (Eller, 30.0, 4.2, 0.7),
    (Kruskal, 30.6, 4.0, 0.6),
    (Prim, 35.4, 2.3, 0.2),
];

/// The mean percentages of cells that are dead ends and that are on the route, over 50 mazes.
fn measure(algorithm: Algorithm) -> [f64; 2] {
    let generator = cells(Shape::Square, 100, 100).algorithm(algorithm);
    let counts = mazes(&generator, 50).map(|maze| [with_exits(&maze, 1), steps(&maze).unwrap() + 1]);
    counts
        .fold([0, 0], |sums, counts| [sums[0] + counts[0], sums[1] + counts[1]])
        .map(|sum| sum as f64 / 5000.0)
}

#[test]
fn dead_ends_and_routes_match_the_reference() {
    for (algorithm, their_dead_ends, their_route, spread) in REFERENCE {
        let [dead_ends, route] = measure(algorithm);
        println!("{algorithm}: {dead_ends:.1}% dead ends, {route:.1}% on the route");
        assert!((dead_ends - their_dead_ends).abs() < 1.0, "{algorithm}: {dead_ends}% dead ends");
        assert!((route - their_route).abs() < spread, "{algorithm}: {route}% on the route");
    }
}

/// Growing-tree mixes the two, and has no reference of its own.
#[test]
fn growing_tree_lies_between_the_backtracker_and_prim() {
    let [dead_ends, route] = measure(GrowingTree);
    println!("{GrowingTree}: {dead_ends:.1}% dead ends, {route:.1}% on the route");
    assert!((15.0..30.0).contains(&dead_ends) && (2.3..18.3).contains(&route), "{dead_ends} {route}");
}

/// Pearson's statistic for the claim that all of a grid's spanning trees are equally likely.
fn chi_squared(generator: &Generator, trees: u64) -> f64 {
    const EACH: u64 = 100;
    let mut counts = HashMap::new();
    mazes(generator, EACH * trees).for_each(|maze| *counts.entry(maze).or_insert(0) += 1);
    let never_drawn = trees - counts.len() as u64;
    let squares = counts.into_values().map(|count: u64| count.abs_diff(EACH).pow(2));
    (squares.sum::<u64>() + never_drawn * EACH * EACH) as f64 / EACH as f64
}

#[test]
fn wilson_and_aldous_broder_draw_every_tree_equally_often() {
    // Spanning trees, and the statistic that a fair draw exceeds once in a thousand times.
    let grids = [
        (cells(Shape::Square, 2, 2), 4, 16.3),
        (cells(Shape::Square, 3, 3), 192, 257.1),
        (cells(Shape::Hex, 2, 3), 55, 91.9),
        (cells(Shape::Triangle, 2, 5), 35, 65.2),
        (cells(Shape::Polar, 2, 0), 320, 402.8),
    ];
    for (generator, trees, limit) in grids {
        for algorithm in [Wilson, AldousBroder] {
            let statistic = chi_squared(&generator.clone().algorithm(algorithm), trees);
            assert!(statistic < limit, "{algorithm}, {trees} trees: {statistic}");
        }
    }
}

#[test]
fn the_same_test_catches_a_biased_algorithm() {
    for algorithm in [Backtracker, Kruskal, Prim] {
        assert!(chi_squared(&cells(Shape::Square, 3, 3).algorithm(algorithm), 192) > 257.1, "{algorithm}");
    }
}

#[test]
fn uniform_trees_have_the_known_shares_of_junctions() {
    for algorithm in [Wilson, AldousBroder] {
        let maze = cells(Shape::Square, 400, 400).algorithm(algorithm).generate(0).unwrap();
        for (exits, limit) in (1..).zip([0.294545, 0.446990, 0.222385, 0.036080]) {
            let share = with_exits(&maze, exits) as f64 / 160_000.0;
            assert!((share - limit).abs() < 0.005, "{algorithm}, {exits} exits: {share}");
        }
    }
}
