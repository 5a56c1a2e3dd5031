//! What each character of an input stands for.

use crate::problem::{EndsRule, InputRules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CharRole {
    Wall,
    Floor,
    /// The start (0) or the goal (1).
    Mark(usize),
    Gap,
    Unknown,
}

pub(super) struct CharRoles([CharRole; 128]);

impl CharRoles {
    /// With `walls`, those are the walls and every other visible character but a mark is floor.
    pub(super) fn new(input: &InputRules, walls: Option<&str>) -> Self {
        let other = if walls.is_some() { CharRole::Floor } else { CharRole::Unknown };
        // DOS editors end a file with 0x1A.
        let is_gap = |byte: u8| char::from(byte).is_whitespace() || matches!(byte, b',' | 0x1A);
        let mut table = std::array::from_fn(|byte| if is_gap(byte as u8) { CharRole::Gap } else { other });
        let mut named = match walls {
            Some(walls) => {
                walls.bytes().filter(u8::is_ascii_graphic).map(|wall| (wall, CharRole::Wall)).collect()
            }
            None => vec![(input.wall, CharRole::Wall), (input.floor, CharRole::Floor)],
        };
        if let EndsRule::Marks { start, goal } = input.ends {
            named.extend([(start, CharRole::Mark(0)), (goal, CharRole::Mark(1))]);
        }
        let other_case =
            |&(byte, symbol): &(u8, _)| byte.is_ascii_alphabetic().then_some((byte ^ 32, symbol));
        for (byte, symbol) in named.iter().filter_map(other_case).chain(named.iter().copied()) {
            table[usize::from(byte)] = symbol;
        }
        Self(table)
    }

    #[inline]
    pub(super) fn of(&self, character: char) -> CharRole {
        match self.0.get(character as usize) {
            Some(&symbol) => symbol,
            None if character.is_whitespace() || character == '\u{FEFF}' => CharRole::Gap,
            None => CharRole::Unknown,
        }
    }
}

/// The problem's symbols in words, such as "`1` (wall) or `0` (floor)".
pub(super) fn listed(input: &InputRules) -> String {
    let [wall, floor] = [input.wall, input.floor].map(char::from);
    match input.ends {
        EndsRule::Marks { start, goal } => {
            let [start, goal] = [start, goal].map(char::from);
            format!("`{wall}` (wall), `{floor}` (floor), `{start}` (start) or `{goal}` (goal)")
        }
        _ => format!("`{wall}` (wall) or `{floor}` (floor)"),
    }
}
