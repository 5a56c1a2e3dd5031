//! Queue entries, and the one step that both queues share: taking an entry's place and making its children.
//!
//! A cell's low byte is its exits. Its high byte is its weight until the place is taken, and then the exit
//! that led into it. Every move can be undone, so a place that can be entered has exits until it is taken.

use std::hint::select_unpredictable;

use crate::puzzle::board::Board;

/// The cell of a goal.
pub(super) const END: u16 = 0xff00;
/// The cell of a start that has been left.
const START: u16 = 0x0800;

const PLACE_BITS: u32 = 30;
const EXIT_MASK: u64 = 7 << PLACE_BITS;
/// What one more of distance adds to an entry.
pub(super) const ONE_STEP: u64 = 8 << PLACE_BITS;
pub(super) const MOST_DISTANCE: u32 = (u64::MAX / ONE_STEP) as u32;

/// From the highest bits down: the distance of the place that a move leaves, its exit, and where it leads.
#[derive(Clone, Copy, Default)]
pub(super) struct QueuedMove(u64);

impl QueuedMove {
    #[inline(always)]
    pub(super) fn place(self) -> usize {
        self.0 as usize % (1 << PLACE_BITS)
    }

    #[inline(always)]
    pub(super) fn exit(self) -> usize {
        (self.0 >> PLACE_BITS) as usize % 8
    }

    #[inline(always)]
    pub(super) fn distance_before(self) -> u32 {
        (self.0 / ONE_STEP) as u32
    }
}

/// The exit that led into a place that has been taken, unless it is a start.
pub(super) fn exit_into(cell: u16) -> Option<usize> {
    (cell != START).then_some(usize::from(cell >> 8))
}

/// A move into a place.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub(crate) place: usize,
    /// The move, as its index in the board.
    pub(crate) exit: usize,
    /// The distance and the exit mean nothing unless this is the place's first arrival.
    pub(crate) is_first: bool,
    pub(crate) distance: u32,
}

/// What to add to a place's entry to make its children's.
pub(super) struct ChildTable<const WIDTH: usize> {
    /// This and `counts` are indexed by the set of exits to take.
    children: Box<[[u64; WIDTH]; 256]>,
    counts: [u8; 256],
    /// For each exit, those that are worth taking next.
    useful_after: [u8; 8],
}

impl<const WIDTH: usize> ChildTable<WIDTH> {
    pub(super) fn new(board: &Board) -> Self {
        let mut table =
            Self { children: Box::new([[0; WIDTH]; 256]), counts: [0; 256], useful_after: [0; 8] };
        for (exit, &offset) in board.offsets.iter().enumerate() {
            table.useful_after[exit] = !board.useless_after(exit) as u8;
            // Each set whose last exit is this one is an earlier set and one more child.
            for earlier in 0..1 << exit {
                let (mut children, count) = (table.children[earlier], table.counts[earlier]);
                children[usize::from(count)] =
                    ((exit as u64) << PLACE_BITS).wrapping_add_signed(offset as i64);
                (table.children[earlier | 1 << exit], table.counts[earlier | 1 << exit]) =
                    (children, count + 1);
            }
        }
        table
    }

    /// Writes `WIDTH` entries, and returns how many of them count.
    #[inline(always)]
    fn write(&self, parent: u64, exits: u8, room: &mut [QueuedMove]) -> usize {
        let children = self.children[usize::from(exits)].map(|child| QueuedMove(parent.wrapping_add(child)));
        room[..WIDTH].copy_from_slice(&children);
        self.counts[usize::from(exits)].into()
    }
}

/// A place that has been taken from the queue, and is ready to have its children written.
pub(super) struct Taken {
    parent: QueuedMove,
    exits: u8,
}

impl Taken {
    #[inline(always)]
    pub(super) fn distance(&self) -> u32 {
        self.parent.distance_before()
    }
}

/// The cells of one search, with the visitor that sees each arrival.
pub(super) struct Cells<'a, const WIDTH: usize, Visit> {
    cells: &'a mut [u16],
    table: &'a ChildTable<WIDTH>,
    visit: Visit,
}

impl<'a, const WIDTH: usize, Visit: FnMut(Arrival) -> bool> Cells<'a, WIDTH, Visit> {
    pub(super) fn new(cells: &'a mut [u16], table: &'a ChildTable<WIDTH>, visit: Visit) -> Self {
        Self { cells, table, visit }
    }

    pub(super) fn leave_start(&mut self, start: usize, queue: &mut Vec<QueuedMove>) {
        let (exits, mut room) = (std::mem::replace(&mut self.cells[start], START), [QueuedMove(0); WIDTH]);
        let count = self.table.write(start as u64, exits as u8, &mut room);
        queue.extend_from_slice(&room[..count]);
    }

    /// Takes an entry's place, unless it is a goal. `gain` says what a weight adds to an entry.
    #[inline(always)]
    pub(super) fn take(&mut self, entry: QueuedMove, gain: impl Fn(u8) -> u64) -> Option<Taken> {
        let (place, exit) = (entry.place(), entry.exit());
        let cell = Some(self.cells[place]).filter(|&cell| cell != END)?;
        let [exits, weight] = cell.to_le_bytes();
        let is_first = exits != 0;
        self.cells[place] = select_unpredictable(is_first, (exit as u16) << 8, cell);
        let parent = QueuedMove((entry.0 & !EXIT_MASK).wrapping_add(gain(weight)));
        let goes_on = (self.visit)(Arrival { place, exit, is_first, distance: parent.distance_before() });
        Some(Taken { parent, exits: exits & self.table.useful_after[exit] & if goes_on { 0xff } else { 0 } })
    }

    /// Whether the visitor lets a move into a goal, at this distance.
    pub(super) fn admits(&mut self, entry: QueuedMove, distance: u32) -> bool {
        (self.visit)(Arrival { place: entry.place(), exit: entry.exit(), is_first: true, distance })
    }

    /// Writes `WIDTH` entries, and returns how many of them count.
    #[inline(always)]
    pub(super) fn write_children(&self, taken: Taken, room: &mut [QueuedMove]) -> usize {
        self.table.write(taken.parent.0, taken.exits, room)
    }
}
