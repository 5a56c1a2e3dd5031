//! Answers a stream of mazes on several threads, in order and in constant memory.
//!
//! Batches are dealt round a ring of threads. The output is a baton that follows them round the
//! same ring, so a thread can write only when every earlier batch has been written.

use std::io::{self, ErrorKind, Write};
use std::mem;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use anyhow::Result;
use mazekit_formats::Unit;
use mazekit_grid::Maze;

use super::Desk;
use super::answerer::{Answerer, HUGE};
use super::batch::Batch;
use crate::output::Output;
use crate::status::Status;

/// A batch is dealt once it has this many places.
const BATCH_SIZE: usize = 1 << 18;
/// The most text that a thread holds back before it waits for the baton.
const MOST_HELD: usize = 1 << 22;

pub(super) struct Crew {
    filling: Batch,
    hands: Vec<Sender<Batch>>,
    /// Answered batches, or `None` from a thread that has ended.
    spent: Receiver<Option<Batch>>,
    dealt: usize,
    returned: usize,
}

/// Runs `deal` with a crew to hand mazes to, and waits for all their answers, even if it fails.
pub(super) fn with_crew(
    answerers: Vec<Answerer>,
    out: Output,
    deal: impl FnOnce(&mut Crew) -> Result<()>,
) -> Result<Status> {
    let (mut passes, batons): (Vec<_>, Vec<_>) = answerers.iter().map(|_| channel()).unzip();
    passes[0].send(out).expect("the first thread's end is open");
    passes.rotate_left(1);
    thread::scope(|scope| {
        let (give_back, spent) = channel();
        let mut crew = Crew { filling: Batch::default(), hands: Vec::new(), spent, dealt: 0, returned: 0 };
        let mut threads = Vec::new();
        for ((answerer, baton), pass) in answerers.into_iter().zip(batons).zip(passes) {
            let ((hand, batches), returns) = (channel(), Returns(give_back.clone()));
            let turn = Turn { held: Vec::new(), out: None, baton, pass };
            crew.hands.push(hand);
            threads
                .push(thread::Builder::new().spawn_scoped(scope, || work(answerer, turn, batches, returns))?);
        }
        let dealt = deal(&mut crew).and(crew.flush().map_err(Into::into));
        drop(crew);
        let mut status = Status::DONE;
        for thread in threads {
            match thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)) {
                Ok(its_status) => status = status.max(its_status),
                Err(error) if error.kind() == ABANDONED => {}
                Err(error) => return Err(error.into()),
            }
        }
        dealt.map(|()| status)
    })
}

/// What the other threads fail with when one has failed to write. That one reports the cause.
const ABANDONED: ErrorKind = ErrorKind::Deadlock;

fn work(
    mut answerer: Answerer,
    mut turn: Turn,
    batches: Receiver<Batch>,
    returns: Returns,
) -> io::Result<Status> {
    for mut batch in batches {
        batch.answer(&mut answerer, &mut turn)?;
        turn.end()?;
        _ = returns.0.send(Some(batch));
    }
    Ok(answerer.status())
}

/// However a thread ends, the dealer must not be left waiting for it.
struct Returns(Sender<Option<Batch>>);

impl Drop for Returns {
    fn drop(&mut self) {
        _ = self.0.send(None);
    }
}

impl Crew {
    fn wait_for_a_batch(&mut self) -> io::Result<Batch> {
        self.returned += 1;
        self.spent.recv().ok().flatten().ok_or(ABANDONED.into())
    }
}

impl Desk for Crew {
    #[inline]
    fn take(&mut self, maze: &mut Maze, unit: Unit) -> io::Result<()> {
        self.filling.push(maze, unit);
        if self.filling.size >= BATCH_SIZE { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.filling.size == 0 {
            return Ok(());
        }
        let batch = mem::take(&mut self.filling);
        // Huge mazes go one at a time, so that memory does not grow with the number of cores.
        let most_in_hand = if batch.size >= HUGE { 0 } else { 2 * self.hands.len() };
        self.hands[self.dealt % self.hands.len()].send(batch).map_err(|_| ABANDONED)?;
        self.dealt += 1;
        while self.dealt - self.returned > most_in_hand {
            self.filling = self.wait_for_a_batch()?;
        }
        Ok(())
    }
}

/// A thread's way to the output.
struct Turn {
    held: Vec<u8>,
    out: Option<Output>,
    baton: Receiver<Output>,
    pass: Sender<Output>,
}

impl Turn {
    fn end(&mut self) -> io::Result<()> {
        self.flush()?;
        // After the last batch, the next thread may have gone home.
        self.out.take().into_iter().for_each(|out| _ = self.pass.send(out));
        Ok(())
    }
}

impl Write for Turn {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.held.extend_from_slice(bytes);
        if self.held.len() > MOST_HELD { self.flush() } else { Ok(()) }
    }

    /// Waits for the baton, and keeps it.
    fn flush(&mut self) -> io::Result<()> {
        let out = match &mut self.out {
            Some(out) => out,
            none => none.insert(self.baton.recv().map_err(|_| ABANDONED)?),
        };
        out.write_all(&self.held)?;
        self.held.clear();
        out.flush()
    }
}
