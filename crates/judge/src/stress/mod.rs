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
    /// What it printed to stderr, or if that is long, its start and its end.
    pub stderr: Vec<u8>,
    /// Whether shrinking ran to its end: the program passes without any one case, layer, row, column, wall
    /// or item.
    pub is_minimal: bool,
    /// Whether the program only fails to go on after the first case: it answered that one rightly and stopped, and
    /// it passed every test of a single case.
    pub reads_one_case: bool,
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
    /// Tries `program` on 100 tests of seed 0, each within the problem's time limit, or else 5 seconds. No shell is involved.
    pub fn new(program: impl Into<OsString>) -> Self {
        let program = Program { path: program.into(), args: Vec::new(), time_limit: None };
        Self { program, count: 100, seed: 0 }
    }

    /// Adds arguments for the program.
    pub fn args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.program.args.extend(args.into_iter().map(Into::into));
        self
    }

    /// How many tests to run. They are like those of [`Problem::pack`], and always fill the limits.
    pub fn count(self, count: usize) -> Self {
        Self { count, ..self }
    }

    /// The tests' seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// How long one run may take, by the clock on the wall.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.program.time_limit = Some(limit);
        self
    }

    /// Runs the samples and then the other tests, smallest first, and shrinks the first failure.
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
        let tests = problem.pack_until(self.count, self.seed, true, stop)?;
        let (mut passed, mut found) = (tests.len(), None);
        for (nth, test) in tests.into_iter().enumerate() {
            // A program that stops after one case may have a worse fault, which tests of one case would show.
            if found.is_some() && test.levels.len() > 1 {
                continue;
            }
            watch(Stage::Testing(nth));
            match self.program.try_on(test, stop) {
                Ok(None) => {}
                Ok(Some(failure)) => {
                    let reads_one_case = failure.answers_only_first_case();
                    (passed, found) = (nth, Some(Failure { reads_one_case, ..failure }));
                    if !reads_one_case {
                        break;
                    }
                }
                Err(Error::Interrupted) if found.is_some() => {
                    return Ok(Outcome {
                        passed,
                        failure: found.map(|it| Failure { reads_one_case: false, ..it }),
                    });
                }
                Err(error) => return Err(error),
            }
        }
        Ok(Outcome { passed, failure: found.map(|first| self.shrunk(first, stop, watch)).transpose()? })
    }

    fn shrunk<'p>(
        &self,
        mut best: Failure<'p>,
        stop: &AtomicBool,
        mut watch: impl FnMut(Stage),
    ) -> Result<Failure<'p>, Error> {
        let (began, allowed) = (
            Instant::now(),
            SHRINKING.0.max(self.program.time_limit(best.test.problem).saturating_mul(SHRINKING.1)),
        );
        let is_over = || stop.load(Ordering::Relaxed) || began.elapsed() > allowed;
        let ended = shrink::shrink(best.test.clone(), &is_over, |candidate| {
            watch(Stage::Shrinking(best.test.tile_count()));
            let failure =
                self.program.try_on(candidate, stop)?.filter(|next| next.fault.is_like(&best.fault));
            let still_fails = failure.is_some();
            if let Some(next) = failure.filter(|next| shrink::weight(&next.test) < shrink::weight(&best.test))
            {
                best = Failure { reads_one_case: best.reads_one_case, ..next };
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

impl Failure<'_> {
    fn answers_only_first_case(&self) -> bool {
        let first = || Test::new(self.test.problem, self.test.levels[..1].to_vec(), "").ok();
        let is_right =
            |first: Test| first.check(&self.stdout[..], "").is_ok_and(|it| it == Verdict::Accepted);
        self.test.levels.len() > 1 && matches!(self.fault, Fault::Answer(_)) && first().is_some_and(is_right)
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
