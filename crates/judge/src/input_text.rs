//! Writing an input in exactly a problem's layout.

use mazekit_grid::Pos;
use mazekit_level::{Cost, Item, Level};

use crate::problem::{CaseFraming, EndsRule, InputRules, SizeLine, Spacing, Target};

impl InputRules {
    pub(crate) fn text(&self, levels: &[Level]) -> Vec<u8> {
        let mut text = self.opening(levels.len()).into_bytes();
        levels.iter().for_each(|level| self.write_case(level, &mut text));
        text.extend(self.closing().bytes());
        text
    }

    /// What comes before the first case.
    pub(crate) fn opening(&self, cases: usize) -> String {
        if self.framing == CaseFraming::Counted { format!("{cases}\n") } else { String::new() }
    }

    /// What comes after the last case.
    pub(crate) fn closing(&self) -> String {
        if self.framing == CaseFraming::UntilZeros { self.size_line([0; 3]) } else { String::new() }
    }

    /// The starts and the goals that the input itself gives, in the stacked maze.
    pub(crate) fn given_ends<'l>(&self, level: &'l Level) -> [&'l [Pos]; 2] {
        let maze = level.stacked();
        match self.target {
            Target::Goal => [maze.starts(), maze.goals()],
            Target::Everywhere => [maze.goals(), &[]],
            Target::Border | Target::Outside => [maze.starts(), &[]],
        }
    }

    pub(crate) fn write_case(&self, level: &Level, text: &mut Vec<u8>) {
        let ends = self.given_ends(level);
        let pairs = |origin: usize, between: &str| {
            let pair = |end: &Pos| format!("{} {}", end.row + origin, end.col + origin);
            Vec::from_iter(ends.iter().copied().flatten().map(pair)).join(between) + "\n"
        };
        let size = self.size_line([level.layers(), level.rows(), level.cols()]);
        let header = match self.ends {
            EndsRule::Header { origin } if self.are_ends_beside_size => {
                size.replace('\n', " ") + &pairs(origin, " ")
            }
            EndsRule::Header { origin } => size + &pairs(origin, "\n"),
            _ => size,
        };
        text.extend(header.bytes());
        for row in (0..level.layers() * level.rows()).filter(|_| self.spacing != Spacing::None) {
            for pos in (0..level.cols()).map(|col| Pos::new(row, col)) {
                text.extend((pos.col > 0 && self.spacing == Spacing::Spaced).then_some(b' '));
                self.write_tile(level, pos, ends, text);
            }
            let ends_layer = level.is_layered() && (row + 1).is_multiple_of(level.rows());
            text.extend_from_slice(if ends_layer { b"\n\n" } else { b"\n" });
        }
        if let EndsRule::Footer { origin } = self.ends {
            text.extend(pairs(origin, " ").bytes());
        }
    }

    fn write_tile(&self, level: &Level, pos: Pos, ends: [&[Pos]; 2], text: &mut Vec<u8>) {
        let (spot, is_end) = (level.spot(pos), ends.map(|ends| ends.binary_search(&pos).is_ok()));
        let cost = level.cost(spot);
        let special = || match level.item(spot) {
            Some(Item::Fire) => self.terrain.fire,
            Some(item) => Some(item.symbol()),
            None => self.terrain.costs.iter().find(|named| Cost::from(named.1) == cost).map(|named| named.0),
        };
        match (self.ends, &self.floor) {
            (EndsRule::Marks { start, .. }, _) if is_end[0] => text.push(start),
            (EndsRule::Marks { goal: Some(goal), .. }, _) if is_end[1] => text.push(goal),
            _ if !level.stacked().grid().is_floor(pos) => {
                text.extend(self.wall.iter().flat_map(|it| it.bytes()))
            }
            (_, None) => text.extend(itoa::Buffer::new().format(cost.to_whole().unwrap_or_default()).bytes()),
            (_, Some(floor)) => match special() {
                Some(symbol) => text.push(symbol as u8),
                None => text.extend(floor.bytes()),
            },
        }
    }

    fn size_line(&self, [layers, rows, cols]: [usize; 3]) -> String {
        match self.size {
            SizeLine::RowsCols => format!("{rows} {cols}\n"),
            SizeLine::ColsRows => format!("{cols} {rows}\n"),
            SizeLine::Layers => format!("{layers} {rows} {cols}\n"),
            SizeLine::Side => format!("{rows}\n"),
            SizeLine::None | SizeLine::Any => String::new(),
        }
    }
}
