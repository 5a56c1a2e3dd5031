//! Writing an input in exactly a problem's layout.

use mazekit_grid::{Maze, Pos};

use crate::problem::{CaseFraming, EndsRule, InputRules, SizeLine, Spacing};

impl InputRules {
    pub(crate) fn text(&self, mazes: &[Maze]) -> Vec<u8> {
        let mut text = self.opening(mazes.len()).into_bytes();
        mazes.iter().for_each(|maze| self.write_case(maze, &mut text));
        text.extend(self.closing().bytes());
        text
    }

    /// What comes before the first case.
    pub(crate) fn opening(&self, cases: usize) -> String {
        if self.framing == CaseFraming::Counted { format!("{cases}\n") } else { String::new() }
    }

    /// What comes after the last case.
    pub(crate) fn closing(&self) -> String {
        if self.framing == CaseFraming::UntilZeros { self.size_line(0, 0) } else { String::new() }
    }

    pub(crate) fn write_case(&self, maze: &Maze, text: &mut Vec<u8>) {
        let (layout, ends) = (maze.layout(), [maze.starts()[0], maze.goals()[0]]);
        text.extend(self.size_line(layout.rows(), layout.cols()).bytes());
        if let EndsRule::Header { origin } = self.ends {
            text.extend(
                ends.map(|end| format!("{} {}\n", end.row + origin, end.col + origin)).concat().bytes(),
            );
        }
        for row in 0..layout.rows() {
            for pos in (0..layout.cols()).map(|col| Pos::new(row, col)) {
                text.extend((pos.col > 0 && self.spacing == Spacing::Spaced).then_some(b' '));
                text.push(match self.ends {
                    EndsRule::Marks { start, .. } if pos == ends[0] => start,
                    EndsRule::Marks { goal, .. } if pos == ends[1] => goal,
                    _ if maze.grid().is_floor(pos) => self.floor,
                    _ => self.wall,
                });
            }
            text.push(b'\n');
        }
    }

    fn size_line(&self, rows: usize, cols: usize) -> String {
        match self.size {
            SizeLine::RowsCols => format!("{rows} {cols}\n"),
            SizeLine::ColsRows => format!("{cols} {rows}\n"),
            SizeLine::Side => format!("{rows}\n"),
            SizeLine::None | SizeLine::Any => String::new(),
        }
    }
}
