//! Breadth-first search with no unpredictable branch, for square grids of any kind.
//!
//! Each place is a byte that lists its exits. Taking a place from the queue looks those up in a
//! table, copies four entries to the queue's tail whatever they are, and moves the tail by the
//! number that count. Neighbours are never inspected. A place can therefore be queued twice, but
//! its exits are cleared when it first comes out, so the second entry adds nothing.
//!
//! First entries come out in the same order as in the plain search, which makes the route the same.

mod children;
mod place_bytes;

use std::hint::select_unpredictable;
use std::ops::Range;

use mazekit_grid::{Move, Order, Pos};

use children::{Children, QueueEntry, arrival, join, split};
pub(crate) use place_bytes::Walls;
use place_bytes::{END, MOVES, ORDINARY, PACKED, PlaceBytes, REACHED};

use crate::cpu::Cpu;
use crate::query::{Finding, offset};

/// The most entries that are taken before the search checks its budget and the length of its queue.
const BATCH: usize = 256;
/// With this many entries queued, their bytes are seldom in cache, and it is quicker to fetch them
/// all before queueing any children.
const WIDE_QUEUE: usize = 1024;
/// A stand-in for [`WIDE_QUEUE`] that tests and the fuzzer can reach on small grids.
const SMALL_WIDE_QUEUE: usize = 12;

#[derive(Debug, Default)]
pub(crate) struct Frontier {
    places: PlaceBytes,
    children: Children,
    /// The entries from `head` up to `tail` are waiting. The rest is room to write into.
    queue: Vec<QueueEntry>,
    head: usize,
    tail: usize,
    starts: Vec<usize>,
    /// The bitwise or of every byte taken from the queue. If it has `REACHED`, some place was taken twice,
    /// which among cells means that there is a loop.
    seen: u8,
    /// Entries taken since this search began.
    pub(crate) taken: usize,
    /// Whether [`SMALL_WIDE_QUEUE`] is in force.
    pub(crate) has_small_limit: bool,
}

impl Frontier {
    /// Begins a search of some rows. The starts must be floor in those rows, most preferred first. It has
    /// a finding at once only if a start is also a goal.
    pub(crate) fn begin(
        &mut self,
        (walls, rows): (Walls, Range<usize>),
        starts: impl Iterator<Item = Pos>,
        goals: impl Iterator<Item = Pos>,
        order: Order,
    ) -> Option<Finding> {
        let plane = walls.plane();
        self.children.prepare(walls, order);
        self.places.reset(plane, rows);
        (self.head, self.tail, self.seen, self.taken) = (0, 0, 0, 0);
        for goal in goals {
            self.places.place(plane, goal).into_iter().for_each(|goal| *self.places.byte(walls, goal) = END);
        }
        self.starts.clear();
        for start in starts {
            let place = self.places.place(plane, start).expect("starts are in the band");
            let byte = std::mem::replace(self.places.byte(walls, place), ORDINARY | REACHED);
            if byte == END {
                return Some(Finding::Found { start, goal: start });
            }
            self.starts.push(place);
            self.make_room(1);
            self.tail += self.children.write(join(place, byte), byte, &mut self.queue[self.tail..]);
        }
        None
    }

    /// Goes on until about `budget` entries have been taken in all, or the search would leave its
    /// rows. Each move of the route is written `REPEAT` times.
    pub(crate) fn resume<const REPEAT: usize>(
        &mut self,
        cpu: Cpu,
        walls: Walls,
        budget: usize,
        moves: &mut Vec<Move>,
    ) -> Option<Finding> {
        let wide_queue = if self.has_small_limit { SMALL_WIDE_QUEUE } else { WIDE_QUEUE };
        cpu.run(
            #[inline(always)]
            || {
                while self.taken < budget {
                    let stopped = match self.tail - self.head {
                        0 => return Some(Finding::Unreachable),
                        1 => {
                            self.run_straight(walls);
                            self.take_narrow(BATCH / 4)
                        }
                        queued if queued < wide_queue => self.take_narrow(BATCH),
                        queued => self.take_wide(queued.min(BATCH)),
                    };
                    if stopped {
                        // `byte` unpacks the place if it can. One that stays packed is outside the rows.
                        match *self.places.byte(walls, split(self.queue[self.head]).0) {
                            END => return Some(self.trace::<REPEAT>(walls, moves)),
                            PACKED => break,
                            _ => {}
                        }
                    }
                }
                None
            },
        )
    }

    /// Whether every other route is more than `margin` steps longer than the one just found through cells.
    /// It goes on searching and looks for any loop, so it may say no for a loop that lies beside the
    /// route.
    pub(crate) fn has_no_rival_within(&mut self, walls: Walls, margin: usize) -> bool {
        // Each pass empties the queue as it stood, and so gets one step further.
        for _ in 0..=margin {
            if self.head == self.tail || self.seen & REACHED != 0 {
                break;
            }
            let until = self.taken + self.tail - self.head;
            while self.taken < until {
                if self.take_narrow(until - self.taken)
                    && *self.places.byte(walls, split(self.queue[self.head]).0) < ORDINARY
                {
                    return false;
                }
            }
        }
        self.seen & REACHED == 0
    }

    /// Makes room at the tail for four children of each of `parents` entries.
    #[inline(always)]
    fn make_room(&mut self, parents: usize) {
        if self.tail + 4 * parents > self.queue.len() {
            self.queue.copy_within(self.head..self.tail, 0);
            (self.head, self.tail) = (0, self.tail - self.head);
            self.queue.resize(self.queue.len().max(2 * (self.tail + 4 * parents)), 0);
        }
    }

    /// Takes up to `most` entries, and says whether it stopped before one that is not ordinary.
    #[inline(always)]
    fn take_narrow(&mut self, most: usize) -> bool {
        self.make_room(most);
        let (queue, bytes) = (&mut self.queue[..], &mut self.places.bytes[..]);
        let (mut head, mut tail, mut seen) = (self.head, self.tail, self.seen);
        let last = head + most;
        while head < tail && head < last {
            let Some((parent, exits)) = claim(queue[head], bytes, &mut seen) else { break };
            tail += self.children.write(parent, exits, &mut queue[tail..tail + 4]);
            head += 1;
        }
        self.taken += head - self.head;
        (self.head, self.tail, self.seen) = (head, tail, seen);
        head < tail.min(last)
    }

    /// As `take_narrow`, for entries that are all queued already. It reads all their bytes in a first
    /// pass, so that the cache misses overlap, and queues their children in a second.
    #[inline(always)]
    fn take_wide(&mut self, count: usize) -> bool {
        self.make_room(count);
        let (queued, free) = self.queue.split_at_mut(self.tail);
        let (batch, bytes) = (&mut queued[self.head..][..count], &mut self.places.bytes[..]);
        let (mut claimed, mut seen, mut all_exits) = (0, self.seen, [0; BATCH]);
        for (entry, exits) in batch.iter_mut().zip(&mut all_exits) {
            let Some(parent) = claim(*entry, bytes, &mut seen) else { break };
            (*entry, *exits) = parent;
            claimed += 1;
        }
        let mut added = 0;
        for (&parent, &exits) in batch[..claimed].iter().zip(&all_exits) {
            added += self.children.write(parent, exits, &mut free[added..][..4]);
        }
        self.taken += claimed;
        (self.head, self.tail, self.seen) = (self.head + claimed, self.tail + added, seen);
        claimed < count
    }

    /// Moves the only queued entry to the end of a straight corridor.
    ///
    /// With one entry queued, each step has to wait for the table lookup of the one before. This loop has
    /// a predictable branch instead, so the CPU can run ahead.
    #[inline(always)]
    fn run_straight(&mut self, walls: Walls) {
        let (mut place, mut tag) = split(self.queue[self.head]);
        let exit = usize::from(tag >> 4 & 3);
        // A straight corridor has just two exits: bits 0 and 1 if it is vertical, or else bits 2 and 3.
        let (corridor, by) = (ORDINARY | 3 << (exit & 2), offset(MOVES[exit], walls.plane().stride()));
        loop {
            let byte = self.places.byte(walls, place);
            if *byte != corridor {
                break;
            }
            *byte = tag & 0xf0;
            (place, tag) = (place.wrapping_add_signed(by), arrival(exit));
            self.taken += 1;
        }
        self.queue[self.head] = join(place, tag);
    }

    /// Takes the goal's entry, and writes the route by following the recorded moves back to a start.
    #[inline(always)]
    fn trace<const REPEAT: usize>(&mut self, walls: Walls, moves: &mut Vec<Move>) -> Finding {
        let (plane, bytes) = (walls.plane(), &mut self.places.bytes[..]);
        self.starts.iter().for_each(|&start| bytes[start] = END);
        let offsets = MOVES.map(|step| offset(step, plane.stride()));
        let (goal, mut byte) = split(self.queue[self.head]);
        self.head += 1;
        let mut place = goal;
        while byte != END {
            let exit = usize::from(byte >> 4 & 3);
            moves.extend_from_slice(&[MOVES[exit]; REPEAT]);
            place = place.wrapping_add_signed(-offsets[exit]);
            byte = bytes[place];
        }
        moves.reverse();
        Finding::Found { start: self.places.pos(plane, place), goal: self.places.pos(plane, goal) }
    }
}

/// Marks an entry's place as reached, unless it already was. Returns the place as a parent, with the exits
/// to take, or `None` if its byte is not ordinary. A place reached before has no exits left.
#[inline(always)]
fn claim(entry: QueueEntry, bytes: &mut [u8], seen: &mut u8) -> Option<(QueueEntry, u8)> {
    let (place, tag) = split(entry);
    let byte = bytes[place];
    if byte < ORDINARY {
        return None;
    }
    *seen |= byte;
    bytes[place] = select_unpredictable(byte & REACHED == 0, tag & 0xf0, byte);
    Some((join(place, byte), byte & !tag))
}
