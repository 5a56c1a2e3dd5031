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
mod two_sided;

use std::hint::select_unpredictable;
use std::ops::Range;

use mazekit_grid::{Move, Order, Pos};

use children::{Children, Note, QueueEntry, step_into};
use place_bytes::{END, PACKED, PlaceBytes, REACHED};

use crate::bands::{BLANK_COLUMN, MOVES, UNPACKED, Walls, step_out};
use crate::cpu::Cpu;
use crate::query::Finding;

/// The most entries that are taken before the search checks its budget and the length of its queue.
const BATCH: usize = 256;
/// With this many entries queued, it pays to take just those, and to come back for their children.
const WIDE_QUEUE: usize = 32;

/// Why a search has stopped.
#[derive(PartialEq)]
enum Stop {
    /// The entry at the head of the queue is a goal's.
    Goal,
    Exhausted,
    /// It has used up its budget, or would leave its rows.
    Budget,
}

#[derive(Debug, Default)]
pub(crate) struct Frontier {
    places: PlaceBytes,
    children: Children,
    note: Note,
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
}

impl Frontier {
    /// Begins a search of some rows. The starts must be floor in those rows, most preferred first. It has
    /// a finding at once only if a start is also a goal.
    pub(crate) fn begin(
        &mut self,
        cpu: Cpu,
        (walls, rows): (Walls, Range<usize>),
        starts: impl Iterator<Item = Pos>,
        goals: impl Iterator<Item = Pos>,
        order: Order,
    ) -> Option<Finding> {
        let plane = walls.plane();
        self.places.reset(cpu, plane, rows);
        self.children.prepare(
            self.places.bands.offsets(),
            order,
            matches!(walls, Walls::Tiles { .. }),
            self.note,
        );
        (self.head, self.tail, self.seen, self.taken) = (0, 0, 0, 0);
        for goal in goals {
            self.places.place(goal).into_iter().for_each(|goal| *self.places.byte(walls, goal) = END);
        }
        self.starts.clear();
        for start in starts {
            let place = self.places.place(start).expect("starts are in the band");
            let byte = std::mem::replace(self.places.byte(walls, place), REACHED);
            if byte == END {
                return Some(Finding::Found { start, goal: start });
            }
            self.starts.push(place);
            self.make_room(1);
            self.tail += self.children.writer().write::<true>(
                QueueEntry::start(place),
                byte,
                &mut self.queue[self.tail..],
            );
        }
        None
    }

    /// Goes on until about `budget` entries have been taken in all, or the search would leave its
    /// rows. Each move of the route is written `REPEAT` times.
    pub(crate) fn resume<const REPEAT: usize>(
        &mut self,
        walls: Walls,
        budget: usize,
        moves: &mut Vec<Move>,
    ) -> Option<Finding> {
        match self.advance(walls, budget) {
            Stop::Goal => {
                Some(self.trace::<REPEAT>(moves)).map(|[start, goal]| Finding::Found { start, goal })
            }
            Stop::Exhausted => Some(Finding::Unreachable),
            Stop::Budget => None,
        }
    }

    /// Takes entries until it has taken `budget` in all. If it notes steps, a straight corridor can add more.
    fn advance(&mut self, walls: Walls, budget: usize) -> Stop {
        match walls {
            Walls::Tiles { .. } => self.advance_among::<true>(walls, budget),
            Walls::Cells { .. } => self.advance_among::<false>(walls, budget),
        }
    }

    fn advance_among<const IS_TILES: bool>(&mut self, walls: Walls, budget: usize) -> Stop {
        self.places.cpu.run(
            #[inline(always)]
            || {
                while self.taken < budget {
                    let most = BATCH.min(budget - self.taken);
                    let stopped = match self.tail - self.head {
                        0 => return Stop::Exhausted,
                        1 if self.note == Note::Step => {
                            self.run_straight(walls);
                            self.take_narrow::<IS_TILES>(BATCH / 4)
                        }
                        1..WIDE_QUEUE => self.take_narrow::<IS_TILES>(most),
                        queued => self.take_wide::<IS_TILES>(queued.min(most)),
                    };
                    if stopped {
                        // `byte` unpacks the place if it can. One that stays packed is outside the rows.
                        match *self.places.byte(walls, self.queue[self.head].place()) {
                            END => return Stop::Goal,
                            PACKED => break,
                            _ => {}
                        }
                    }
                }
                Stop::Budget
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
                if self.take_narrow::<false>(until - self.taken)
                    && *self.places.byte(walls, self.queue[self.head].place()) < UNPACKED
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
            self.queue.resize(self.queue.len().max(2 * (self.tail + 4 * parents)), QueueEntry::default());
        }
    }

    /// Takes up to `most` entries, and says whether it stopped before one that is not ordinary.
    #[inline(always)]
    fn take_narrow<const IS_TILES: bool>(&mut self, most: usize) -> bool {
        self.make_room(most);
        let (queue, bytes) = (&mut self.queue[..], &mut self.places.bytes[..]);
        let (mut head, mut tail, mut seen) = (self.head, self.tail, self.seen);
        let (last, children) = (head + most, self.children.writer());
        while head < tail && head < last {
            let entry = queue[head];
            let Some(byte) = claim(entry, bytes, &mut seen) else { break };
            children.write::<IS_TILES>(entry, byte, &mut queue[tail..tail + 4]);
            // The next entry waits for this count, and a table would take longer to give it.
            tail += entry.children(byte);
            head += 1;
        }
        self.taken += head - self.head;
        (self.head, self.tail, self.seen) = (head, tail, seen);
        head < tail.min(last)
    }

    /// As `take_narrow`, for entries that are all queued already. No entry then waits for those before it.
    #[inline(always)]
    fn take_wide<const IS_TILES: bool>(&mut self, count: usize) -> bool {
        self.make_room(BATCH + 1);
        let (queued, free) = self.queue.split_at_mut(self.tail);
        let (free, bytes) = (&mut free[..4 * (BATCH + 1)], &mut self.places.bytes[..]);
        let (mut claimed, mut added, mut seen, children) = (0, 0, self.seen, self.children.writer());
        for &entry in &queued[self.head..][..count] {
            let Some(byte) = claim(entry, bytes, &mut seen) else { break };
            // The `%` changes nothing, but spares a bounds check.
            added += children.write::<IS_TILES>(entry, byte, &mut free[added % (4 * BATCH)..]);
            claimed += 1;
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
        let (mut entry, offsets) = (self.queue[self.head], self.places.bands.offsets());
        let (mut place, exit) = (entry.place(), step_into(entry.reached_byte()) % 4);
        // A straight corridor has just two exits: bits 0 and 1 if it is vertical, or else bits 2 and 3.
        let corridor = BLANK_COLUMN.map(|blank| blank | 3 << (exit & 2));
        let steps = corridor.map(|byte| step_out(byte, exit));
        let mut row = place % corridor.len();
        loop {
            let byte = self.places.byte(walls, place);
            if *byte != corridor[row] {
                break;
            }
            *byte = entry.reached_byte();
            place = place.wrapping_add_signed(offsets[steps[row] % 8]);
            entry = QueueEntry::arrival(place, steps[row]);
            row = row.wrapping_add_signed(offsets[exit]) % corridor.len();
            self.taken += 1;
        }
        self.queue[self.head] = entry;
    }

    /// Takes the goal's entry, and writes the route by following the recorded moves back to a start. Gives
    /// its two ends.
    fn trace<const REPEAT: usize>(&mut self, moves: &mut Vec<Move>) -> [Pos; 2] {
        let (offsets, bytes, goal) =
            (self.places.bands.offsets(), &mut self.places.bytes[..], self.queue[self.head]);
        self.starts.iter().for_each(|&start| bytes[start] = END);
        self.head += 1;
        let (mut place, mut byte) = (goal.place(), goal.reached_byte());
        while byte != END {
            let step = step_into(byte);
            moves.extend_from_slice(&[MOVES[step % 4]; REPEAT]);
            place = place.wrapping_add_signed(-offsets[step]);
            byte = bytes[place];
        }
        moves.reverse();
        [place, goal.place()].map(|end| self.places.pos(end))
    }
}

/// Marks an entry's place as reached, unless it already was. Returns the byte that it had, or `None` for
/// `PACKED` and `END`. A place reached before has no exits left.
#[inline(always)]
fn claim(entry: QueueEntry, bytes: &mut [u8], seen: &mut u8) -> Option<u8> {
    let byte = bytes[entry.place()];
    if byte < UNPACKED {
        return None;
    }
    *seen |= byte;
    bytes[entry.place()] = select_unpredictable(byte & REACHED == 0, entry.reached_byte(), byte);
    Some(byte)
}
