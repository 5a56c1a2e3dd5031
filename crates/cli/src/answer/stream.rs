//! Reads mazes and hands them in as jobs, so that each is answered before we wait for more input.

use std::cell::RefCell;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};

use mazekit_error::Message;
use mazekit_formats::{ReadError, ReadOptions, Reader, Unit};
use mazekit_level::Level;
use mazekit_pipeline::Queue;
use mazekit_solver::Puzzle;

use crate::answer::job::AnswerJob;
use crate::answer::settings::{Activity, AnswerSettings};
use crate::solve_many::{JOB_PLACES, LEAST_PLACES, job_places};
use crate::{Error, Result, swapped};

/// On one thread a job is 32 small mazes, which fill the solver's lanes and stay in the nearest cache.
const ONE_THREAD_JOB_PLACES: usize = 32 * LEAST_PLACES;
/// Each thread has one job at work and one waiting.
const JOBS_A_THREAD: usize = 2;
/// Jobs this large go one at a time, so that memory does not grow with the number of threads.
const HUGE_JOB_PLACES: usize = 1 << 26;

/// Takes the files whose mazes an [`Answerer`](crate::Answerer) answers.
pub struct Stream<'a, 'b> {
    settings: AnswerSettings<'a>,
    queue: &'a mut Queue<'b, AnswerJob>,
    job: AnswerJob,
    /// Whether a plain maze goes to the classic solver. It is worked out once, and not for every small maze.
    is_classic: bool,
    /// Whether a maze has been taken since the last flush.
    owes_flush: bool,
    /// Whether no job has been handed in yet.
    is_first: bool,
}

impl<'a, 'b> Stream<'a, 'b> {
    pub(super) fn new(settings: AnswerSettings<'a>, queue: &'a mut Queue<'b, AnswerJob>) -> Self {
        Self {
            settings,
            queue,
            job: AnswerJob::default(),
            is_classic: settings.are_classic(),
            owes_flush: false,
            is_first: true,
        }
    }

    /// Reads every maze of `source` to be answered. `name` stands for it in messages, and `note` is
    /// told each guess that the reader makes.
    ///
    /// The mazes read so far are answered and flushed whenever the source has to be read again, so a
    /// person or a program can wait for one answer before it gives the next maze.
    ///
    /// # Errors
    /// If the source is bad or fails, or the output has failed. Earlier mazes are still answered.
    pub fn read(
        &mut self,
        source: impl Read,
        name: &str,
        options: ReadOptions,
        note: impl FnMut(Message),
    ) -> Result<()> {
        let stream = RefCell::new(self);
        let source = FlushBeforeRead { source, stream: &stream };
        read_with(&stream, source, (name, options), note, |source, options| {
            Reader::new(source, name, options)
        })
    }

    /// As [`Stream::read`], and quicker for a regular file. Nobody waits for an answer before writing more of
    /// one, so its answers are flushed only at its end, and a large matrix is read on all the threads.
    ///
    /// # Errors
    /// As [`Stream::read`].
    pub fn read_file(
        &mut self,
        file: File,
        name: &str,
        options: ReadOptions,
        note: impl FnMut(Message),
    ) -> Result<()> {
        if !file.metadata().is_ok_and(|about| about.is_file()) {
            return self.read(file, name, options, note);
        }
        let threads = self.settings.threads;
        read_with(&RefCell::new(self), file, (name, options), note, |file, options| {
            Reader::from_file(file, name, options, threads)
        })
    }

    #[inline]
    fn take(&mut self, level: &mut Level, unit: Unit, name: &str) -> Result<()> {
        let is_threaded = self.settings.threads > 1;
        if level.as_maze().is_some() && self.is_classic {
            // A job answers its puzzles last, so a maze cannot follow one in it.
            if !self.job.puzzles.is_empty() {
                self.submit(is_threaded)?;
            }
            self.job.push(level.make_plain(), unit);
        } else {
            self.job.places += job_places(level.stacked());
            let puzzle = Puzzle::new(std::mem::take(level), self.settings.rules());
            self.job.puzzles.push((puzzle.map_err(|error| Error::from(error).in_file(name))?, unit));
        }
        self.owes_flush = true;
        let full = if is_threaded { JOB_PLACES } else { ONE_THREAD_JOB_PLACES };
        if self.job.places >= full { Ok(self.submit(is_threaded)?) } else { Ok(()) }
    }

    /// Makes sure that every maze taken so far is answered and flushed with no further call.
    fn flush(&mut self) -> io::Result<()> {
        if self.owes_flush { self.submit(true) } else { Ok(()) }
    }

    fn submit(&mut self, flushes: bool) -> io::Result<()> {
        (self.job.flushes, self.owes_flush) = (flushes, !flushes);
        let threads = self.settings.threads;
        let is_huge = self.job.places >= HUGE_JOB_PLACES;
        self.job.is_next = std::mem::take(&mut self.is_first) || is_huge || threads <= 1;
        let goes_on = match is_huge {
            // Waiting for an empty job makes sure that all before it are finished.
            true => self.queue.submit(&mut AnswerJob::default(), 0) && self.queue.submit(&mut self.job, 0),
            false => self.queue.submit(&mut self.job, JOBS_A_THREAD.saturating_mul(threads)),
        };
        (self.settings.watch)(Activity::Reading);
        // The answerer returns the output's own failure in place of this one.
        if goes_on { Ok(()) } else { Err(io::Error::other("the answers can no longer be written")) }
    }
}

impl fmt::Debug for Stream<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stream").finish_non_exhaustive()
    }
}

/// Takes every maze of a source. Unless a problem says how to read it, `new_reader` does.
fn read_with<'r, R: Read + 'r>(
    stream: &RefCell<&mut Stream>,
    source: R,
    (name, options): (&str, ReadOptions),
    mut note: impl FnMut(Message),
    new_reader: impl FnOnce(R, ReadOptions) -> Reader<'r>,
) -> Result<()> {
    let settings = stream.borrow().settings;
    (settings.watch)(Activity::Reading);
    #[cfg(feature = "judge")]
    if let Some(problem) = settings.problem {
        let mut cases = problem.cases(source, name, options);
        return take_all(stream, name, |level| {
            let found = cases.read_level_into(level);
            std::iter::from_fn(|| cases.take_message()).for_each(&mut note);
            Ok(found?.then_some(Unit::Tiles))
        });
    }
    // That `1` may be the floor is judged by the classic rules.
    let (mut reader, mut is_first) = (new_reader(source, options), settings.rules.is_none());
    take_all(stream, name, |level| {
        let found = reader.read_level_into(level);
        // The guesses come before a failure, which they may explain.
        std::iter::from_fn(|| reader.take_message()).for_each(&mut note);
        if !found? {
            return Ok(None);
        }
        if std::mem::take(&mut is_first) {
            level.as_maze().and_then(|maze| swapped::note(&reader, maze)).into_iter().for_each(&mut note);
        }
        Ok(Some(reader.unit()))
    })
}

/// Takes every maze that `read` gives, until it gives no unit or fails.
fn take_all(
    stream: &RefCell<&mut Stream>,
    name: &str,
    mut read: impl FnMut(&mut Level) -> Result<Option<Unit>, ReadError>,
) -> Result<()> {
    let mut level = Level::default();
    let end = loop {
        match read(&mut level).map(|unit| unit.map(|unit| stream.borrow_mut().take(&mut level, unit, name))) {
            Ok(Some(Ok(()))) => {}
            Ok(end) => break end.unwrap_or(Ok(())),
            Err(error) => break Err(error.into()),
        }
    };
    stream.borrow_mut().flush()?;
    end
}

/// A source that flushes the stream before each read, since any read may wait for a person.
struct FlushBeforeRead<'r, 's, 'a, 'b, R> {
    source: R,
    stream: &'r RefCell<&'s mut Stream<'a, 'b>>,
}

impl<R: Read> Read for FlushBeforeRead<'_, '_, '_, '_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.borrow_mut().flush()?;
        self.source.read(buffer)
    }
}
