use mazekit_generator::Algorithm::{Cave, Rooms, Scatter};
use mazekit_generator::Generator;
use mazekit_grid::{Maze, Pos};
use mazekit_oracle::{components, is_tree};

use crate::common::*;

fn wall_share(maze: &Maze) -> f64 {
    1.0 - floor(maze.grid()).count() as f64 / maze.layout().place_count() as f64
}

#[test]
fn the_corners_are_connected_at_any_size_and_density() {
    for (rows, cols) in sizes(&[1, 2, 3, 10, 63, 64, 130]).filter(|(rows, cols)| rows * cols < 5000) {
        for algorithm in [Scatter, Cave] {
            for density in [0.0, 0.25, 0.42, 0.7, 1.0] {
                for maze in mazes(&Generator::tiles(rows, cols).algorithm(algorithm).density(density), 3) {
                    assert_eq!(ends(&maze), [Pos::new(0, 0), Pos::new(rows - 1, cols - 1)]);
                    assert!(steps(&maze).is_some(), "{algorithm} at {density}: {maze:?}");
                }
            }
        }
    }
}

#[test]
fn density_is_the_share_of_walls() {
    for (algorithm, tolerance) in [(Scatter, 0.005), (Cave, 0.015)] {
        for density in [0.0, 0.02, 0.1, 0.25, 0.35, 0.45, 0.5, 0.6, 0.9, 1.0] {
            let maze = Generator::tiles(800, 800).algorithm(algorithm).density(density).generate(0).unwrap();
            let share = wall_share(&maze);
            assert!((share - density).abs() < tolerance, "{algorithm} at {density}: {share}");
        }
    }
}

#[test]
fn solid_ground_gets_one_shortest_tunnel() {
    let maze = Generator::tiles(30, 100).algorithm(Scatter).density(1.0).generate(0).unwrap();
    assert_eq!(floor(maze.grid()).count(), 30 + 100 - 1);
}

#[test]
fn no_straight_route_is_planted_in_scattered_walls() {
    let generator = Generator::tiles(200, 200).algorithm(Scatter).density(0.35);
    assert!(mazes(&generator, 10).all(|maze| steps(&maze).unwrap() > 2 * 199));
}

#[test]
fn caves_are_smooth() {
    let [cave, scatter] = [Cave, Scatter].map(|algorithm| {
        let maze = Generator::tiles(200, 200).algorithm(algorithm).density(0.4).generate(0).unwrap();
        with_exits(&maze, 0) + with_exits(&maze, 1)
    });
    assert!(20 * cave < scatter, "{cave} nooks against {scatter}");
}

#[test]
fn a_dungeon_is_one_piece_that_holds_both_corners() {
    for (rows, cols) in sizes(&[1, 2, 3, 4, 5, 12, 31, 130]) {
        for maze in mazes(&Generator::tiles(rows, cols).algorithm(Rooms), 3) {
            assert_eq!(ends(&maze), [Pos::new(0, 0), Pos::new(rows - 1, cols - 1)]);
            assert!(components(maze.grid()) == 1 && steps(&maze).is_some(), "{maze:?}");
        }
    }
}

#[test]
fn a_dungeon_has_open_rooms_and_no_blind_corridor() {
    for maze in mazes(&Generator::tiles(40, 131).algorithm(Rooms), 10) {
        assert!(!is_tree(maze.grid()) && with_exits(&maze, 4) > 300, "{maze:?}");
        assert!(with_exits(&maze, 1) <= 2, "{maze:?}");
    }
}
