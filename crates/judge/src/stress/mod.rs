//! Running a program on many tests, and shrinking the first that it fails.

mod edit;
mod program;
mod shrink;

use std::ffi::OsString;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{fmt, mem};

use crate::{Error, Problem, Test, Verdict};
use program::Program;

/// Shrinking stops after this long, or after this many time limits if that is longer.
const SHRINKING: (Duration, u32) = (Duration::from_secs(30), 8);

/// A search for the smallest input on which a program fails.
///
/// The program runs with the caller's own rights: this is no sandbox. When a run is over, however
/// it ends, the program is killed with its process group, or on Windows its job.
///
/// ```no_run
/// use mazekit_judge::{Problem, Stress};
///
/// let problem = Problem::load("hj43")?;
/// if let Some(failure) = Stress::new("python3").args(["bfs.py"]).run(&problem)?.failure {
///     println!("{}\n{}", failure.fault, String::from_utf8_lossy(&failure.test.input()));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Stress {
    program: Program,
    count: usize,
    seed: u64,
}

/// How a program fared.
#[derive(Debug)]
#[non_exhaustive]
pub struct Outcome<'p> {
    /// How many tests it passed: all of them, or those before the failure.
    pub passed: usize,
    /// The first test that it failed, shrunk.
    pub failure: Option<Failure<'p>>,
}

/// A failed run, on the smallest input found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Failure<'p> {
    /// The input, which is valid. Its aim is that of the test it was shrunk from.
    pub test: Test<'p>,
    /// What went wrong. It is of the kind that went wrong before shrinking.
    pub fault: Fault,
    /// What the program printed, up to the cap.
    pub stdout: Vec<u8>,
    /// The end of what it printed to stderr.
    pub stderr: Vec<u8>,
    /// Whether shrinking ran to its end: the program passes without any one case, row, column or wall.
    pub is_minimal: bool,
}

/// What went wrong in one run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It ended well, but its output is wrong or malformed.
    Answer(Verdict),
    /// It ended by a signal, or with a status other than 0.
    Crash(ExitStatus),
    /// It was still running after this long.
    TimeOut(Duration),
    /// It printed more than this many bytes, which no answer needs.
    EndlessOutput(usize),
}

/// What a search is doing, before each run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// The program has passed this many tests.
    Testing(usize),
    /// The smallest failing input so far has this many tiles.
    Shrinking(usize),
}

impl Stress {
    /// Tries `program` on 100 tests of seed 0, with 5 seconds for each. No shell is involved.
    pub fn new(program: impl Into<OsString>) -> Self {
        let program = Program { path: program.into(), args: Vec::new(), time_limit: Duration::from_secs(5) };
        Self { program, count: 100, seed: 0 }
    }

    /// Adds arguments for the program.
    pub fn args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.program.args.extend(args.into_iter().map(Into::into));
        self
    }

    /// How many tests to take from [`Problem::pack`].
    pub fn count(self, count: usize) -> Self {
        Self { count, ..self }
    }

    /// The tests' seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// How long one run may take, by the clock on the wall.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.program.time_limit = limit;
        self
    }

    /// Runs the tests, smallest first, and shrinks the first failure.
    ///
    /// # Errors
    /// If the problem has no input, or the program cannot be run.
    pub fn run<'p>(&self, problem: &'p Problem) -> Result<Outcome<'p>, Error> {
        self.run_watched(problem, &AtomicBool::new(false), |_| {})
    }

    /// As [`Stress::run`], telling `watch` of its progress. Setting `stop` ends the program at
    /// once; a failure that has been found by then is returned as it stands.
    ///
    /// # Errors
    /// As [`Stress::run`], or if it is stopped before a failure.
    pub fn run_watched<'p>(
        &self,
        problem: &'p Problem,
        stop: &AtomicBool,
        mut watch: impl FnMut(Stage),
    ) -> Result<Outcome<'p>, Error> {
        let tests = problem.pack_until(self.count, self.seed, stop)?;
        let count = tests.len();
        for (passed, test) in tests.into_iter().enumerate() {
            watch(Stage::Testing(passed));
            if let Some(first) = self.program.try_on(test, stop)? {
                return Ok(Outcome { passed, failure: Some(self.shrunk(first, stop, watch)?) });
            }
        }
        Ok(Outcome { passed: count, failure: None })
    }

    fn shrunk<'p>(
        &self,
        mut best: Failure<'p>,
        stop: &AtomicBool,
        mut watch: impl FnMut(Stage),
    ) -> Result<Failure<'p>, Error> {
        let (began, allowed) =
            (Instant::now(), SHRINKING.0.max(self.program.time_limit.saturating_mul(SHRINKING.1)));
        let is_over = || stop.load(Ordering::Relaxed) || began.elapsed() > allowed;
        let ended = shrink::shrink(best.test.clone(), &is_over, |candidate| {
            watch(Stage::Shrinking(best.test.tile_count()));
            let failure =
                self.program.try_on(candidate, stop)?.filter(|next| next.fault.is_like(&best.fault));
            let still_fails = failure.is_some();
            if let Some(next) = failure.filter(|next| shrink::weight(&next.test) < shrink::weight(&best.test))
            {
                best = next;
            }
            Ok(still_fails)
        });
        match ended {
            Ok(()) => Ok(Failure { is_minimal: true, ..best }),
            Err(Error::Interrupted) => Ok(best),
            Err(error) => Err(error),
        }
    }
}

impl Fault {
    /// Shrinking keeps the kind of fault, so that it does not slide from one bug to another.
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Answer(this), Self::Answer(that)) => mem::discriminant(this) == mem::discriminant(that),
            _ => mem::discriminant(self) == mem::discriminant(other),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Answer(verdict) => verdict.fmt(f),
            Self::Crash(status) => {
                write!(f, "crash: the program ended with {}", status.to_string().replace(": ", " "))
            }
            Self::TimeOut(limit) => {
                write!(f, "time-out: the program was still running after {} s", limit.as_secs_f64())
            }
            Self::EndlessOutput(cap) => {
                write!(f, "endless output: the program was stopped after {cap} bytes")
            }
        }
    }
}
