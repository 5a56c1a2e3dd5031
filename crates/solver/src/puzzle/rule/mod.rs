//! What a rule is, and how the rules of a puzzle together make one move. Each rule has a file.

mod breaking;
mod costs;
mod crossings;
mod fire;
mod keys;
mod portals;
mod slide;
mod turns;

use mazekit_grid::Move;
use mazekit_level::{Cost, Level, Rules};

use super::board::Board;
use crate::cpu::Cpu;
pub(super) use costs::Charges;
#[cfg(feature = "stats")]
pub(crate) use crossings::crossing_places;
pub(super) use fire::burning_times;

/// A route so far, as much of it as matters to the rest.
#[derive(Clone, Copy)]
pub(super) struct Walker {
    pub(super) cost: Cost,
    place: u32,
    /// What the rules remember. Each has a [`Digit`] of this number.
    memory: u32,
    /// The steps made, which are counted only for as long as a fire spreads.
    time: u32,
    /// The number of the start.
    pub(super) source: u32,
}

impl Walker {
    pub(super) fn place(&self) -> usize {
        self.place as usize
    }
}

/// One rule's part of a walker's memory: a number below `count`, kept as a multiple of `unit`.
#[derive(Clone, Copy)]
struct Digit {
    unit: u32,
    count: u32,
}

impl Digit {
    /// Makes room for another digit in a memory that had `memories` values.
    fn add_to(memories: &mut u32, count: u32) -> Self {
        Self { unit: std::mem::replace(memories, *memories * count), count }
    }

    fn get(self, walker: &Walker) -> u32 {
        walker.memory / self.unit % self.count
    }

    fn set(self, walker: &mut Walker, value: u32) {
        walker.memory = walker.memory - self.get(walker) * self.unit + value * self.unit;
    }
}

trait Rule {
    /// The ways in which a walker can begin.
    fn start(&self, walker: Walker) -> Vec<Walker> {
        vec![walker]
    }

    /// Changes a walker that has just made `step` into its place, or says that it could not have.
    fn enter(&self, walker: &mut Walker, step: Move) -> bool;

    /// The walker that is next worse off, and can do nothing that this one cannot.
    fn worse(&self, _: Walker) -> Option<Walker> {
        None
    }
}

/// The rules that are in force, in the order that they apply.
pub(super) struct RuleSet<'a> {
    board: &'a Board<'a>,
    exits: Vec<u32>,
    list: Vec<Box<dyn Rule + 'a>>,
    slides: bool,
    /// How many values a walker's memory can have.
    memories: u32,
}

impl<'a> RuleSet<'a> {
    pub(super) fn new(cpu: Cpu, level: &'a Level, rules: &Rules, board: &'a Board<'a>) -> Self {
        fn boxed<'a>(rule: Option<impl Rule + 'a>) -> Option<Box<dyn Rule + 'a>> {
            rule.map(|rule| Box::new(rule) as _)
        }
        let (mut exits, mut memories) = (Vec::new(), 1);
        board.append_exits(cpu, 0, &mut exits);
        let list = [
            boxed(breaking::Breaking::new(rules, board, &mut memories)),
            boxed(crossings::Crossings::new(level, &mut memories)),
            boxed(keys::Keys::new(level, &mut memories)),
            boxed(fire::Fire::new(cpu, level)),
            boxed(turns::Turns::new(rules, &mut memories)),
            boxed(Some(Charges::new(level, rules))),
            boxed(portals::Portals::new(level)),
        ];
        Self { board, exits, list: list.into_iter().flatten().collect(), slides: rules.slide, memories }
    }

    pub(super) fn state_count(&self) -> usize {
        self.memories as usize * self.exits.len()
    }

    pub(super) fn state(&self, walker: &Walker) -> usize {
        walker.memory as usize * self.exits.len() + walker.place()
    }

    /// More than 0. A dearer walker is still worth following if it has more, for it may outrun a fire.
    pub(super) fn time_left(&self, walker: &Walker) -> u32 {
        u32::MAX - walker.time
    }

    pub(super) fn start(&self, place: usize, source: u32) -> Vec<Walker> {
        let walker = Walker { cost: Cost::ZERO, place: place as u32, memory: 0, time: 0, source };
        let by_rule = |walkers: Vec<Walker>, rule: &dyn Rule| {
            walkers.into_iter().flat_map(|walker| rule.start(walker)).collect()
        };
        self.list.iter().map(Box::as_ref).fold(vec![walker], by_rule)
    }

    pub(super) fn worse(&self, walker: Walker) -> Option<Walker> {
        self.list.iter().find_map(|rule| rule.worse(walker))
    }

    /// The walker after a whole move, if it can be made. `on_jump` is told both ends of each portal.
    #[inline]
    pub(super) fn make_move(
        &self,
        walker: Walker,
        exit: usize,
        on_jump: &mut impl FnMut(usize, usize),
    ) -> Option<Walker> {
        let mut advance = |mut walker: Walker| {
            let entered = (self.exits[walker.place()] >> exit & 1 != 0)
                .then(|| self.board.target(walker.place(), exit))?;
            walker.place = entered as u32;
            self.list.iter().all(|rule| rule.enter(&mut walker, self.board.moves[exit])).then_some(())?;
            if walker.place() != entered {
                on_jump(entered, walker.place());
            }
            Some(walker)
        };
        if self.slides { slide::slide(walker, advance) } else { advance(walker) }
    }
}
