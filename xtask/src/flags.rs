//! The command line. xflags parses it, because clap would make a newcomer's first build much longer.

#![allow(unreachable_pub, reason = "the macro makes its items public")]

use std::num::NonZeroU32;

xflags::xflags! {
    /// The project's chores
    cmd xtask {
        /// Run `maze generate` with the flags that follow; with none, make a maze, solve it and show both
        cmd generate {}

        /// Print the performance tables, checking every route; `bench --help` lists the flags
        cmd bench {}

        /// Fuzz one target, or each in turn, on stable Rust
        cmd fuzz {
            /// A file of fuzz/targets, without `.rs` [default: all]
            optional target: String
            /// How long to run each target [default: 60]
            optional --seconds n: NonZeroU32
            /// Try the same inputs in the same order on every run, starting from the kept ones alone
            optional --seed n: NonZeroU32
            /// Build with AddressSanitizer, for the targets that reach `unsafe`
            optional --sanitize
        }

        /// Remake the pictures in the docs
        cmd gallery {}

        /// Build the library for wasm32, check the command for aarch64, and test the core there under qemu
        cmd portable {}

        /// Lint all Python, then install the Python package and test it (needs Python 3.11 or later)
        cmd python {
            /// Only lint and type-check, with ruff and mypy
            optional --lint
            /// Time the package beside its peers, and `maze dataset` beside maze-dataset
            optional --speed
            /// Open datasets with the libraries that people use, and run on Ray
            optional --datasets
        }

        /// Check that every public Rust item of a commit is still there and still fits its users
        cmd semver {
            /// The commit, branch or tag to compare with [default: main]
            optional commit: String
        }

        /// Build the cargo subcommands that `fuzz` and `semver` need, ahead of their first use
        cmd tools {}

        /// Build the web page as target/web/maze.html (needs Node.js 20.19 or later, and Rust's wasm32 target)
        cmd web {
            /// Also lint and type-check it, and drive it in Chromium
            optional --check
            /// Also time it in Chromium
            optional --bench
            /// Also remake its pictures in the docs
            optional --pictures
        }
    }
}
