//! The dispatcher, each strategy, both CPU twins and the router all find petgraph's route.
#![cfg_attr(fuzzing, no_main)]

use mazekit_oracle::{Case, canonical_route};
use mazekit_solver::{Lanes, Router, Solver, Strategy};

fn check(Case { maze, order }: Case) {
    let expected = canonical_route(&maze, order);
    for mut solver in [Solver::with_order(order), Solver::with_order(order).portable()] {
        assert_eq!(solver.solve(&maze).ok(), expected.as_ref());
        for strategy in Strategy::ALL {
            if let Some(found) = solver.solve_by(strategy, &maze) {
                assert_eq!(found.ok(), expected.as_ref(), "{strategy:?}");
            }
        }
    }
    for mut lanes in [Lanes::new(order), Lanes::new(order).portable()] {
        for found in lanes.solve([&maze; Lanes::COUNT]).into_iter().flatten() {
            assert_eq!(found.ok(), expected.as_ref());
        }
    }
    if let (&[start], &[goal]) = (maze.starts(), maze.goals()) {
        let router = || Router::with_order(maze.grid(), order);
        for mut router in [router(), router().portable()] {
            router.prepare();
            assert_eq!(router.route(start, goal).ok(), expected.as_ref());
            assert_eq!(router.steps(start, goal).ok(), expected.as_ref().map(|route| route.steps()));
        }
    }
}

mazekit_fuzz::target!(check, Case);
