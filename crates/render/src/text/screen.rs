//! A grid of characters, each of which knows what lies there: a wall, an end, the route or floor.
//!
//! It holds no colours, so it is laid out once and can then be printed at any state of a search.

use std::ops::{Index, IndexMut};

use crate::Color;
use crate::heat::Timing;

/// A line and a column.
pub(super) type ScreenPos = (usize, usize);

/// The route's mark where it has no line of its own, and wherever there is no colour.
pub(super) const DOT: char = '•';
/// What follows a door's letter, so that door E is not taken for the goal.
pub(super) const HALF_SHUT: char = '▌';

/// Everything that could be shown at one position of the screen.
#[derive(Clone, Copy, Default)]
pub(super) struct Character {
    pub(super) wall: Option<char>,
    /// `S` for a start or `E` for a goal.
    pub(super) end: Option<char>,
    pub(super) sign: Option<Sign>,
    pub(super) route: Option<RouteMark>,
    /// The digit or the shade of the floor's cost.
    pub(super) cost: Option<char>,
    /// The steps from the start to the floor here, and when they show.
    pub(super) timing: Option<Timing>,
    pub(super) label: Label,
}

/// What a character shows of its steps, besides their colour.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Label {
    /// A shading character, if the terminal has no colour.
    #[default]
    Shade,
    /// Nothing, so that a number beside it stays readable.
    Blank,
    /// The digit for this power of ten.
    Digit(u8),
}

/// An item, stairs or a broken wall.
#[derive(Clone, Copy)]
pub(super) struct Sign {
    pub(super) glyph: char,
    /// An item's colour. Other signs have the route's if it passes there, and otherwise the text's.
    pub(super) color: Option<Color>,
}

/// A piece of the route.
#[derive(Clone, Copy)]
pub(super) struct RouteMark {
    /// The glyph to show in the route's colour. With `None`, that colour goes behind the character's wall
    /// or number instead.
    pub(super) glyph: Option<char>,
    /// What to show if the terminal has no colour.
    pub(super) plain: char,
    /// The steps from the start, which say when this piece appears as the route is traced back.
    pub(super) steps: u32,
}

pub(super) struct Screen {
    characters: Vec<Character>,
    columns: usize,
    pub(super) is_shrunk: bool,
}

impl Screen {
    pub(super) fn new(lines: usize, columns: usize) -> Self {
        Self { characters: vec![Character::default(); lines * columns], columns, is_shrunk: false }
    }

    /// Puts a letter on each end, in place of any number. Starts come last, and so cover goals.
    pub(super) fn mark_ends<I: Iterator<Item = ScreenPos>>(&mut self, starts: I, goals: I) {
        for (at, letter) in goals.map(|at| (at, 'E')).chain(starts.map(|at| (at, 'S'))) {
            self[at].end = Some(letter);
            self.is_shrunk |= self[at].sign.is_some();
            self.blank_number(at);
        }
    }

    /// Takes away the number round a place's middle, since a part of one would be misread.
    pub(super) fn blank_number(&mut self, (line, middle): ScreenPos) {
        if self[(line, middle)].label != Label::Shade {
            (middle - 1..=middle + 1).for_each(|column| self[(line, column)].label = Label::Blank);
        }
    }

    /// Records the steps to a place in its three characters. They show as a number if `numbers` gives
    /// the largest that there can be.
    pub(super) fn label(
        &mut self,
        (line, middle): ScreenPos,
        timing: Option<Timing>,
        numbers: Option<usize>,
    ) {
        let labels = match numbers {
            Some(..100) => [Label::Digit(1), Label::Digit(0), Label::Blank],
            Some(_) => [Label::Digit(2), Label::Digit(1), Label::Digit(0)],
            None => [Label::Shade; 3],
        };
        for (column, label) in (middle - 1..).zip(labels) {
            let character = &mut self[(line, column)];
            (character.timing, character.label) = (timing, label);
        }
    }

    /// Turns the route into a band of colour behind the numbers, which a line would strike out.
    pub(super) fn put_route_behind_numbers(&mut self) {
        for nth in 0..self.characters.len() {
            let Some(mark) = self.characters[nth].route else { continue };
            self.characters[nth].route = Some(RouteMark { glyph: None, ..mark });
            if mark.plain == DOT {
                for beside in [nth.wrapping_sub(1), nth + 1] {
                    if let Some(character) = self
                        .characters
                        .get_mut(beside)
                        .filter(|character| character.wall.is_none() && character.label != Label::Shade)
                    {
                        character.route.get_or_insert(RouteMark { glyph: None, plain: ' ', ..mark });
                    }
                }
            }
        }
    }

    /// Puts a thin line round the screen, which takes two more lines and two more columns.
    pub(super) fn framed(self) -> Self {
        let (bottom, right) = (self.characters.len() / self.columns + 1, self.columns + 1);
        let mut framed = Self { is_shrunk: self.is_shrunk, ..Self::new(bottom + 1, right + 1) };
        for (line, column) in (0..=bottom).flat_map(|line| (0..=right).map(move |column| (line, column))) {
            // This is 0 on the first edge, 1 inside and 2 on the last edge.
            let third = |at: usize, last: usize| usize::from(at > 0) + usize::from(at == last);
            framed[(line, column)] = match (third(line, bottom), third(column, right)) {
                (1, 1) => self[(line - 1, column - 1)],
                (down, across) => {
                    let wall = [['┌', '─', '┐'], ['│', ' ', '│'], ['└', '─', '┘']][down][across];
                    Character { wall: Some(wall), ..Character::default() }
                }
            };
        }
        framed
    }

    /// Sets screens in a row, each under its heading and `pitch` columns after the last.
    pub(super) fn side_by_side(screens: &[(String, Self)], pitch: usize) -> Self {
        let lines = screens.iter().map(|(_, screen)| screen.lines().count()).max().unwrap_or(0);
        let mut row = Self::new(1 + lines, pitch * screens.len());
        for ((heading, screen), left) in screens.iter().zip((0..).step_by(pitch)) {
            row.is_shrunk |= screen.is_shrunk;
            for (column, glyph) in (left..).zip(heading.chars()) {
                row[(0, column)].sign = Some(Sign { glyph, color: None });
            }
            for (line, characters) in (1..).zip(screen.lines()) {
                row.characters[line * row.columns + left..][..characters.len()].copy_from_slice(characters);
            }
        }
        row
    }

    pub(super) fn columns(&self) -> usize {
        self.columns
    }

    /// The characters of each line, from the top.
    pub(super) fn lines(&self) -> impl Iterator<Item = &[Character]> {
        self.characters.chunks(self.columns)
    }
}

impl Index<ScreenPos> for Screen {
    type Output = Character;

    fn index(&self, (line, column): ScreenPos) -> &Character {
        &self.characters[line * self.columns + column]
    }
}

impl IndexMut<ScreenPos> for Screen {
    fn index_mut(&mut self, (line, column): ScreenPos) -> &mut Character {
        &mut self.characters[line * self.columns + column]
    }
}
