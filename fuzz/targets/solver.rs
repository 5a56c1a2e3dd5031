//! The solver finds petgraph's route through any maze.
#![cfg_attr(fuzzing, no_main)]

use mazekit_oracle::{Case, canonical_route};
use mazekit_solver::Solver;

fn check(Case { maze, order }: Case) {
    assert_eq!(Solver::with_order(order).solve(&maze).ok(), canonical_route(&maze, order).as_ref());
}

mazekit_fuzz::target!(check, Case);
