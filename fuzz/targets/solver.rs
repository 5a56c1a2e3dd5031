//! The dispatcher, each strategy, both CPU twins and the router all find petgraph's route.
#![cfg_attr(fuzzing, no_main)]

use mazekit_oracle::{Case, canonical_route};
use mazekit_solver::{Router, Solver, Strategy};

fn check(Case { maze, order }: Case) {
    let expected = canonical_route(&maze, order);
    for mut solver in [Solver::with_order(order), Solver::with_order(order).portable()] {
        assert_eq!(solver.solve(&maze).ok(), expected.as_ref());
        for strategy in Strategy::ALL {
            if let Some(found) = solver.solve_by(strategy, &maze) {
                assert_eq!(found.ok(), expected.as_ref(), "{strategy:?}");
            }
        }
        // Eight copies fill the lanes, and the ninth is solved singly.
        for found in solver.solve_all(&vec![maze.clone(); 9]) {
            assert_eq!(found.ok(), expected.as_ref());
        }
    }
    if let (&[start], &[goal]) = (maze.starts(), maze.goals()) {
        let mut router = Router::with_order(maze.grid(), order);
        router.prepare();
        assert_eq!(router.route(start, goal).ok(), expected.as_ref());
        assert_eq!(router.steps(start, goal).ok(), expected.as_ref().map(|route| route.steps()));
    }
}

mazekit_fuzz::target!(check, Case);
