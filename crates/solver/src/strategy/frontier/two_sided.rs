//! A frontier search of cells on two threads, one from each end.
//!
//! The search from the goals notes each cell's distance, and now and then hands over a *wave*: all the cells at
//! one distance. Every shortest route crosses every wave. When the two searches touch, the one from the starts
//! takes as its goals the latest wave that it has not reached yet. The first of those that it gets to is on
//! the canonical route, since all are equally far from the real goals. From there the route goes on by the
//! most preferred move to a cell one step nearer.
//!
//! Which wave is taken depends on how fast the threads run, but the route does not.

use std::collections::VecDeque;
use std::hint::select_unpredictable;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;

use mazekit_grid::{Move, Order, Plane, Pos};

use super::children::{DISTANCE, DISTANCE_STEP, Note};
use super::place_bytes::{END, REACHED};
use super::{Frontier, Stop};
use crate::bands::{BAND_ROWS, BLANK_COLUMN, MOVES, Walls, step_out};
use crate::bits::bit;
use crate::query::{Finding, offset};

/// Between two waves, and between two looks at them, a search takes this many entries for each that is queued.
const ENTRIES_PER_QUEUED: usize = 24;
/// Older waves are needed only if the searches pass through each other while one thread is held up.
const WAVES_KEPT: usize = 4;

struct SideWave {
    places: Vec<usize>,
    /// The byte that the search from the goals gives them.
    byte: u8,
}

impl Frontier {
    /// Goes on to the end as [`resume`](Self::resume) does, while `back` searches from the goals on another
    /// thread. This search must have begun with all the rows. Each takes at least `round` entries between waves.
    pub(crate) fn resume_with<const REPEAT: usize>(
        &mut self,
        (back, round): (&mut Self, usize),
        [right, down]: &[Plane; 2],
        (goals, order): (impl Iterator<Item = Pos>, Order),
        moves: &mut Vec<Move>,
    ) -> Option<Finding> {
        let walls = Walls::Cells { right, down };
        let starts = self.starts.iter().map(|&start| self.places.pos(start));
        back.note = Note::Distance;
        back.begin(self.places.cpu, (walls, 0..right.rows()), goals, starts, order);
        thread::scope(|scope| {
            let ((wave_sender, waves), (meeting_sender, meeting)) = (mpsc::channel(), mpsc::channel());
            let helper = thread::Builder::new().spawn_scoped(scope, move || {
                back.send_waves(walls, round, wave_sender);
                meeting.recv().map(|(place, byte)| back.descend::<REPEAT>([right, down], order, place, byte))
            });
            let Ok(helper) = helper else { return self.resume::<REPEAT>(walls, usize::MAX, moves) };
            let Some(byte) = self.meet(walls, round, waves) else { return Some(Finding::Unreachable) };
            _ = meeting_sender.send((self.queue[self.head].place(), byte));
            let [start, _] = self.trace::<REPEAT>(moves);
            let (rest, goal) = helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).ok()?;
            moves.extend_from_slice(&rest);
            Some(Finding::Found { start, goal })
        })
    }

    /// Searches up to a place of a wave, or else to a goal, and gives its byte in the other search.
    fn meet(&mut self, walls: Walls, round: usize, incoming: Receiver<SideWave>) -> Option<u8> {
        let mut waves = VecDeque::new();
        let is_ahead = |this: &Self, wave: &SideWave| {
            let bytes = &this.places.bytes[..];
            wave.places.iter().fold(0, |all, &place| all | bytes[place]) & REACHED == 0
        };
        while waves.back().is_none_or(|wave| is_ahead(self, wave)) {
            match incoming.try_recv() {
                // The goals are shut in.
                Ok(wave) if wave.places.is_empty() => return None,
                Ok(wave) => {
                    waves.drain(..(waves.len() + 1).saturating_sub(WAVES_KEPT));
                    waves.push_back(wave);
                }
                Err(TryRecvError::Disconnected) => break,
                Err(TryRecvError::Empty) => match self.advance(walls, self.round_end(round)) {
                    Stop::Budget => {}
                    stop => return (stop == Stop::Goal).then_some(REACHED),
                },
            }
        }
        drop(incoming);
        let wave = waves.into_iter().rfind(|wave| is_ahead(self, wave));
        wave.iter().flat_map(|wave| &wave.places).for_each(|&place| *self.places.byte(walls, place) = END);
        (self.advance(walls, usize::MAX) == Stop::Goal).then(|| wave.map_or(REACHED, |wave| wave.byte))
    }

    /// The upper limit matters only to tests, whose tiny rounds must stay tiny.
    fn round_end(&self, round: usize) -> usize {
        self.taken + round.max(ENTRIES_PER_QUEUED * (self.tail - self.head)).min(round.saturating_mul(round))
    }

    /// Searches until it gets to a start, has nowhere to go, or is no longer listened to.
    fn send_waves(&mut self, walls: Walls, round: usize, waves: Sender<SideWave>) {
        while self.advance(walls, self.round_end(round)) != Stop::Goal {
            // The queue holds the end of one wave and the beginning of the next.
            let queued = &self.queue[self.head..self.tail];
            let older = queued
                .partition_point(|entry| (entry.reached_byte() ^ queued[0].reached_byte()) & DISTANCE == 0);
            if self.advance(walls, self.taken + older) == Stop::Goal {
                return;
            }
            let queued = &self.queue[self.head..self.tail];
            let places = queued
                .iter()
                .map(|entry| entry.place())
                .filter(|&place| self.places.bytes[place] & REACHED == 0);
            let wave = SideWave {
                places: places.collect(),
                byte: queued.first().map_or(0, |entry| entry.reached_byte()),
            };
            if waves.send(wave).is_err() || queued.is_empty() {
                return;
            }
        }
    }

    /// The canonical moves from a place with this byte to the nearest goal, and that goal.
    fn descend<const REPEAT: usize>(
        &self,
        [right, down]: [&Plane; 2],
        order: Order,
        mut place: usize,
        mut byte: u8,
    ) -> (Vec<Move>, Pos) {
        let (bytes, offsets, stride) = (&self.places.bytes[..], self.places.bands.offsets(), right.stride());
        let exits = order.moves().map(|step| MOVES.iter().position(|&other| other == step).unwrap_or(0));
        // For each move, most preferred first: how it changes a place in each row of a band, and an index into
        // the planes, and then where its passage is stored.
        let place_offsets = BLANK_COLUMN.map(|blank| exits.map(|exit| offsets[step_out(blank, exit)]));
        let index_offsets = order.moves().map(|step| offset(step, stride));
        let passages = exits.map(|exit| [down, right][exit / 2].words());
        let (mut index, mut moves) = (right.index(self.places.pos(place)), Vec::new());
        loop {
            byte = (byte | 0x40) - DISTANCE_STEP;
            // Which move leads nearer is as good as random, so it is chosen without a branch.
            let (mut best, mut next) = (exits.len(), place);
            for rank in (0..exits.len()).rev() {
                let beside = place.wrapping_add_signed(place_offsets[place % BAND_ROWS][rank]);
                let is_open = bit(passages[rank], index.wrapping_add_signed(index_offsets[rank].min(0)));
                let is_nearer = (bytes[beside.min(bytes.len() - 1)] ^ byte) & (REACHED | DISTANCE) == 0;
                (best, next) = select_unpredictable(is_open & is_nearer, (rank, beside), (best, next));
            }
            let Some(&step) = order.moves().get(best) else { return (moves, self.places.pos(place)) };
            moves.extend_from_slice(&[step; REPEAT]);
            (place, index) = (next, index.wrapping_add_signed(index_offsets[best]));
        }
    }
}
