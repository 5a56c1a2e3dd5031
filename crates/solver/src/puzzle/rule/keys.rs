//! Keys and doors: a key is taken for good when stepped on, and its doors cannot be entered without it.

use mazekit_grid::Move;
use mazekit_level::{Item, Level};

use super::{Digit, Rule, Walker};

/// Marks a door among the locks. The limit on states leaves at most 30 bits for keys.
const DOOR: u32 = 1 << 31;
/// The bit of every key that lies nowhere.
const MISSING: u32 = 1 << 30;

pub(super) struct Keys {
    /// For each place, the bit of the key that lies there or that its door needs, or else 0.
    locks: Vec<u32>,
    held: Digit,
}

impl Keys {
    pub(super) fn new(level: &Level, memories: &mut u32) -> Option<Self> {
        let items = level.items().filter(|&(spot, _)| level.is_floor(spot));
        items.clone().find(|(_, item)| matches!(item, Item::Key(_) | Item::Door(_)))?;
        let (mut letters, mut locks) = (Vec::new(), vec![0; level.index_count()]);
        for (_, item) in items.clone() {
            match item {
                Item::Key(letter) if !letters.contains(&letter) => letters.push(letter),
                _ => {}
            }
        }
        let bit = |letter| letters.iter().position(|&key| key == letter).map_or(MISSING, |nth| 1 << nth);
        for (spot, item) in items {
            locks[level.index(spot)?] = match item {
                Item::Key(letter) => bit(letter),
                Item::Door(letter) => bit(letter) | DOOR,
                _ => 0,
            };
        }
        Some(Self { locks, held: Digit::add_to(memories, 1 << letters.len()) })
    }
}

impl Rule for Keys {
    /// A start on a key takes it, and a start in a door is free to leave.
    fn start(&self, mut walker: Walker) -> Vec<Walker> {
        self.enter(&mut walker, Move::Up);
        vec![walker]
    }

    fn enter(&self, walker: &mut Walker, _: Move) -> bool {
        match self.locks[walker.place()] {
            0 => {}
            key @ ..DOOR => self.held.set(walker, self.held.get(walker) | key),
            door => return self.held.get(walker) & door != 0,
        }
        true
    }
}
