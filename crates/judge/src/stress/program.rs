//! Runs someone else's program once, and makes sure that it does not outlive the run.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{Failure, Fault};
use crate::{Error, Problem, Test, Verdict};

/// How often we look whether the program has ended, or the caller has asked to stop.
const POLL: Duration = Duration::from_millis(1);
/// How long output is awaited after the end. Only a process that left the group holds it open.
const WAIT_AFTER_EXIT: Duration = Duration::from_secs(1);
/// How many bytes are kept from each end of stderr. Java names a fault at the start of its trace, and Python at the end.
const KEPT_STDERR: usize = 1 << 12;
/// What stands for the part between them.
const LEFT_OUT: &[u8] = "…\n…".as_bytes();

#[derive(Clone, Debug)]
pub(super) struct Program {
    pub(super) path: OsString,
    pub(super) args: Vec<OsString>,
    pub(super) time_limit: Option<Duration>,
}

/// A started program. Dropping it kills the program and its children.
struct Running(Box<dyn ChildWrapper>);

enum PipeChunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

struct Capture {
    chunks: Receiver<PipeChunk>,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
    cap: usize,
}

impl Program {
    pub(super) fn time_limit(&self, problem: &Problem) -> Duration {
        self.time_limit.unwrap_or(problem.time_limit_or_usual())
    }

    /// Runs the program on a test, and returns its failure, if any.
    pub(super) fn try_on<'p>(&self, test: Test<'p>, stop: &AtomicBool) -> Result<Option<Failure<'p>>, Error> {
        let (mut running, mut capture) = self.start(&test).map_err(|error| self.failed(error))?;
        let (began, time_limit) = (Instant::now(), self.time_limit(test.problem));
        let fault = loop {
            if stop.load(Ordering::Relaxed) {
                return Err(Error::Interrupted);
            }
            // Only the program itself is waited for, since its group may hold children that it left behind.
            if let Some(status) = running.0.inner_mut().try_wait().map_err(|error| self.failed(error))? {
                break (!status.success()).then_some(Fault::Crash(status));
            }
            if capture.is_over_cap() || began.elapsed() > time_limit {
                // If the output is over its cap, that fault replaces this one below.
                break Some(Fault::TimeOut(time_limit));
            }
            if !capture.take_chunk() {
                thread::sleep(POLL);
            }
        };
        drop(running);
        let ended = Instant::now();
        while !capture.is_over_cap() && ended.elapsed() < WAIT_AFTER_EXIT && capture.take_chunk() {}

        let endless_output = capture.is_over_cap().then_some(Fault::EndlessOutput(capture.cap));
        let fault = endless_output.or(fault).or_else(|| {
            let verdict = test.check(&capture.stdout[..], "the output");
            let verdict = verdict.unwrap_or_else(|error| Verdict::Malformed(error.to_string()));
            (verdict != Verdict::Accepted).then_some(Fault::Answer(verdict))
        });
        let Capture { stdout, stderr, .. } = capture;
        Ok(fault.map(|fault| Failure {
            test,
            fault,
            stdout,
            stderr,
            is_minimal: false,
            reads_one_case: false,
        }))
    }

    fn start(&self, test: &Test) -> io::Result<(Running, Capture)> {
        // The input is a file and not a pipe, as on a judge, so a program may ask for its size or
        // never read it.
        let mut input = tempfile::tempfile()?;
        input.write_all(&test.input())?;
        input.rewind()?;
        let mut command = CommandWrap::with_new(&self.path, |_| {});
        command.command_mut().args(&self.args).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut running = Running(command.spawn()?);
        let (sender, chunks) = mpsc::sync_channel(4);
        forward(running.0.stdout().take(), PipeChunk::Stdout, sender.clone())?;
        forward(running.0.stderr().take(), PipeChunk::Stderr, sender)?;
        Ok((running, Capture { chunks, stdout: Vec::new(), stderr: Vec::new(), cap: test.longest_output() }))
    }

    fn failed(&self, error: io::Error) -> Error {
        Error::Run(self.path.display().to_string(), error)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Each fails only if nothing is left to end. The program may have left its own group.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().start_kill();
        let _ = self.0.wait();
    }
}

/// Sends on what a pipe yields, from a thread that ends when either side closes.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    label: fn(Vec<u8>) -> PipeChunk,
    sender: SyncSender<PipeChunk>,
) -> io::Result<()> {
    let mut pipe = pipe.ok_or(io::ErrorKind::NotConnected)?;
    let pump = move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(read @ 1..) = pipe.read(&mut buffer)
            && sender.send(label(buffer[..read].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(pump).map(drop)
}

impl Capture {
    fn is_over_cap(&self) -> bool {
        self.stdout.len() > self.cap
    }

    /// Waits a moment for output, and says whether more may come.
    fn take_chunk(&mut self) -> bool {
        match self.chunks.recv_timeout(POLL) {
            Ok(PipeChunk::Stdout(bytes)) => self.stdout.extend(bytes),
            Ok(PipeChunk::Stderr(bytes)) => {
                self.stderr.extend(bytes);
                if self.stderr.len() > 2 * KEPT_STDERR + LEFT_OUT.len() {
                    self.stderr
                        .splice(KEPT_STDERR..self.stderr.len() - KEPT_STDERR, LEFT_OUT.iter().copied());
                }
            }
            Err(reason) => return reason == RecvTimeoutError::Timeout,
        }
        true
    }
}
