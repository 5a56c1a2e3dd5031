//! Whole routes, compared with petgraph's.

use mazekit_oracle::{Case, canonical_route, seeded};
use mazekit_solver::Solver;

#[test]
fn the_solver_finds_the_canonical_route() {
    for case in seeded::<Case>(1).take(2000) {
        let found = Solver::with_order(case.order).solve(&case.maze).ok().cloned();
        assert_eq!(found, canonical_route(&case.maze, case.order), "{case:?}");
    }
}
