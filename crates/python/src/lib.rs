//! The native module of the Python package. It translates arrays and keywords, and holds no maze logic.
//!
//! The doc comment of each function and class is its docstring. `mazekit/_mazekit.pyi` repeats them with the
//! types, and the tests check that the two agree.

mod arrays;
mod check;
mod costs;
mod distance_map;
mod drawing;
mod error;
mod generate;
mod keywords;
mod level;
mod map;
mod maze;
mod mazes;
mod memory;
mod paired_ends;
mod pickling;
mod positions;
mod read;
mod route;
mod routes;
mod rules;
mod slices;
mod solve;
mod stack;

use pyo3::prelude::*;

#[pymodule]
mod _mazekit {
    use std::ffi::OsString;
    use std::process::ExitCode;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        check::check,
        distance_map::{PyDistanceMap, distances},
        generate::{generate, generate_many},
        map::PyMap,
        maze::PyMaze,
        mazes::PyMazes,
        read::read,
        route::PyRoute,
        routes::PyRoutes,
        solve::{solve, solve_many},
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "Python names it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    /// Run the `maze` command, and return its exit status. It takes over the process's signals.
    #[pyfunction]
    fn _run(py: Python, args: Vec<OsString>) -> u8 {
        let status = py.detach(|| mazekit::run(args));
        // An exit code can only be compared.
        (0..u8::MAX).find(|&number| ExitCode::from(number) == status).unwrap_or(u8::MAX)
    }
}
