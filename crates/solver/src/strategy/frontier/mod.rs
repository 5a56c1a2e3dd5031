//! Breadth-first search with no unpredictable branch, for square grids of any kind.
//!
//! Each place is a byte that lists its exits. Taking a place from the queue looks those up in a
//! table, copies three entries to the queue's tail whatever they are, and moves the tail by the
//! number that count. Neighbours are never inspected. A place can therefore be queued twice, but
//! its exits are cleared when it first comes out, so the second entry adds nothing.
//!
//! First entries come out in the same order as in the plain search, which makes the route the same.

mod board;

use std::hint::select_unpredictable;

use mazekit_grid::{Move, Order, Pos};

pub(crate) use board::Walls;
use board::{Board, END, MOVES, ORDINARY, PACKED, REACHED};

use crate::cpu::Cpu;
use crate::query::{Answer, offset};

/// A place in the low 32 bits. Above it a tag: the exits that do not turn back, in the low half of
/// a byte, and what the place's byte becomes, in the high half.
type Entry = u64;

/// What to add to a place for each entry that it queues, and how many of those there are.
#[derive(Clone, Copy, Debug, Default)]
struct Children {
    offsets: [Entry; 3],
    count: usize,
}

#[derive(Debug, Default)]
pub(crate) struct Frontier {
    board: Board,
    queue: Vec<Entry>,
    head: usize,
    tail: usize,
    /// By set of exits, for the stride and order in `prepared_for`.
    children: [Children; 16],
    prepared_for: Option<(usize, Order)>,
    starts: Vec<usize>,
    /// Every byte taken from the queue, or-ed together: `REACHED` here means a loop.
    seen: u8,
    /// Entries taken since this search began.
    pub(crate) taken: usize,
}

/// Why `run` stopped.
enum Stop {
    AtEnd(Entry),
    Exhausted,
    OutOfBudget,
}

impl Frontier {
    /// Begins a search. Starts must be floor, and come in order of preference.
    pub(crate) fn begin(
        &mut self,
        walls: Walls,
        starts: impl Iterator<Item = Pos>,
        goals: impl Iterator<Item = Pos>,
        order: Order,
    ) -> Option<Answer> {
        let plane = walls.plane();
        self.prepare(plane.stride(), order);
        self.board.reset(walls);
        (self.head, self.tail, self.seen, self.taken) = (0, 0, 0, 0);
        goals.for_each(|goal| *self.board.byte(walls, plane.index(goal)) = END);
        self.starts.clear();
        for start in starts {
            let place = plane.index(start);
            let exits = std::mem::replace(self.board.byte(walls, place), ORDINARY | REACHED);
            if exits == END {
                return Some(Answer::Found { start, goal: start });
            }
            self.starts.push(place);
            self.make_room(4);
            for exit in ranked_exits(order, exits) {
                self.queue[self.tail] = child(exit, plane.stride()).wrapping_add(place as Entry);
                self.tail += 1;
            }
        }
        None
    }

    /// Takes up to about `budget` more entries. Each move of the route is written `REPEAT` times.
    pub(crate) fn resume<const REPEAT: usize>(
        &mut self,
        cpu: Cpu,
        walls: Walls,
        budget: usize,
        moves: &mut Vec<Move>,
    ) -> Option<Answer> {
        cpu.run(
            #[inline(always)]
            || match self.run(walls, budget) {
                Stop::AtEnd(entry) => Some(self.trace::<REPEAT>(walls, entry, moves)),
                Stop::Exhausted => Some(Answer::Unreachable),
                Stop::OutOfBudget => None,
            },
        )
    }

    /// After a route is found: whether every other is more than `margin` steps longer. It may say
    /// no when the loop that it found is beside the route.
    pub(crate) fn is_alone_by(&mut self, walls: Walls, margin: usize) -> bool {
        // Each pass empties the queue as it stood, and so gets one step further.
        for _ in 0..=margin {
            let until = self.taken + self.tail - self.head;
            while self.taken < until {
                self.make_room(3 * (until - self.taken));
                if self.take(walls, until - self.taken).is_some() {
                    return false;
                }
            }
        }
        self.seen & REACHED == 0
    }

    fn prepare(&mut self, stride: usize, order: Order) {
        if self.prepared_for.replace((stride, order)) == Some((stride, order)) {
            return;
        }
        // A place with four exits is entered by one of them, so the last set never comes up.
        for (exits, children) in (0..15).zip(&mut self.children) {
            children.count = 0;
            for exit in ranked_exits(order, exits) {
                children.offsets[children.count] = child(exit, stride);
                children.count += 1;
            }
        }
    }

    #[inline(always)]
    fn make_room(&mut self, entries: usize) {
        if self.tail + entries + 3 > self.queue.len() {
            self.queue.copy_within(self.head..self.tail, 0);
            (self.head, self.tail) = (0, self.tail - self.head);
            self.queue.resize(self.queue.len().max(2 * (self.tail + entries + 3)), 0);
        }
    }

    #[inline(always)]
    fn run(&mut self, walls: Walls, budget: usize) -> Stop {
        let until = self.taken.saturating_add(budget);
        while self.taken < until {
            let batch = match self.tail - self.head {
                0 => return Stop::Exhausted,
                1 => {
                    self.run_straight(walls);
                    64
                }
                _ => 256,
            };
            self.make_room(3 * batch);
            if let Some(entry) = self.take(walls, batch) {
                return Stop::AtEnd(entry);
            }
        }
        Stop::OutOfBudget
    }

    /// The hot loop. It stops after `most` entries, to unpack a block, or at an end.
    #[inline(always)]
    fn take(&mut self, walls: Walls, most: usize) -> Option<Entry> {
        let (queue, bytes) = (&mut self.queue[..], &mut self.board.bytes[..]);
        let (mut head, mut tail, mut seen) = (self.head, self.tail, self.seen);
        let last = head + most;
        let mut rare = None;
        while head < tail && head < last {
            let entry = queue[head];
            let (place, tag) = split(entry);
            let byte = bytes[place];
            if byte < ORDINARY {
                rare = Some(entry);
                break;
            }
            head += 1;
            seen |= byte;
            bytes[place] = select_unpredictable(byte & REACHED == 0, tag & 0xf0, byte);
            let children = &self.children[usize::from(byte & tag & 0xf)];
            queue[tail..tail + 3]
                .copy_from_slice(&children.offsets.map(|by| by.wrapping_add(place as Entry)));
            tail += children.count;
        }
        self.taken += head - self.head;
        (self.head, self.tail, self.seen) = (head, tail, seen);
        let at_end = *self.board.byte(walls, split(rare?).0) == END;
        self.head += usize::from(at_end);
        rare.filter(|_| at_end)
    }

    /// With one entry queued, each step waits for the last. Down a straight corridor the CPU can
    /// guess its way ahead instead.
    #[inline(always)]
    fn run_straight(&mut self, walls: Walls) {
        let (mut place, tag) = split(self.queue[self.head]);
        let exit = usize::from(tag >> 4 & 3);
        let (corridor, by) = (ORDINARY | 3 << (exit & 2), offset(MOVES[exit], walls.plane().stride()));
        loop {
            let byte = self.board.byte(walls, place);
            if *byte != corridor {
                break;
            }
            *byte = tag & 0xf0;
            place = place.wrapping_add_signed(by);
            self.taken += 1;
        }
        self.queue[self.head] = Entry::from(tag) << 32 | place as Entry;
    }

    #[inline(always)]
    fn trace<const REPEAT: usize>(&mut self, walls: Walls, last: Entry, moves: &mut Vec<Move>) -> Answer {
        let (plane, bytes) = (walls.plane(), &mut self.board.bytes[..]);
        self.starts.iter().for_each(|&start| bytes[start] = END);
        let offsets = MOVES.map(|step| offset(step, plane.stride()));
        let (goal, mut byte) = split(last);
        let mut place = goal;
        while byte != END {
            debug_assert_ne!(byte, PACKED);
            let exit = usize::from(byte >> 4 & 3);
            moves.extend_from_slice(&[MOVES[exit]; REPEAT]);
            place = place.wrapping_add_signed(-offsets[exit]);
            byte = bytes[place];
        }
        moves.reverse();
        Answer::Found { start: plane.pos(place), goal: plane.pos(goal) }
    }
}

#[inline(always)]
fn split(entry: Entry) -> (usize, u8) {
    (entry as u32 as usize, (entry >> 32) as u8)
}

/// The bit numbers of a byte's exits, most preferred first.
fn ranked_exits(order: Order, exits: u8) -> impl Iterator<Item = usize> {
    let numbers = order.moves().into_iter().filter_map(|step| MOVES.iter().position(|&other| other == step));
    numbers.filter(move |exit| exits >> exit & 1 != 0)
}

/// What to add to a place to get the entry for its neighbour through an exit.
fn child(exit: usize, stride: usize) -> Entry {
    let tag = ORDINARY | REACHED | (exit as u8) << 4 | 0xf ^ 1 << (exit ^ 1);
    (Entry::from(tag) << 32).wrapping_add_signed(offset(MOVES[exit], stride) as i64)
}
