//! Writes a maze as a line drawing, with four characters by two lines for each cell.

use std::io::{self, Write};

use mazekit_grid::{Maze, Move, Pos};

use super::glyph::LIGHT;
use crate::write::{WriteError, WriteOptions};

/// The characters that one format draws with.
struct GlyphSet {
    /// A post for each set of arms.
    posts: [char; 16],
    across: &'static str,
    upright: char,
    /// What fills a place that is no part of the maze.
    fill: Option<(char, &'static str)>,
    goal: &'static str,
}

const ASCII: GlyphSet =
    GlyphSet { posts: ['+'; 16], across: "---", upright: '|', fill: Some(('#', "###")), goal: " E " };
const BOX: GlyphSet =
    GlyphSet {
        posts: LIGHT, across: "───", upright: '│', fill: Some(('░', "░░░")), goal: " E "
    };
const MOUSE: GlyphSet = GlyphSet { posts: ['o'; 16], fill: None, goal: " G ", ..ASCII };

pub(crate) fn write_ascii(
    maze: &Maze,
    options: WriteOptions,
    out: &mut dyn Write,
) -> Result<bool, WriteError> {
    with_gaps(&ASCII, maze, options, out)
}

pub(crate) fn write_box(maze: &Maze, options: WriteOptions, out: &mut dyn Write) -> Result<bool, WriteError> {
    with_gaps(&BOX, maze, options, out)
}

pub(crate) fn write_micromouse(
    maze: &Maze,
    _: WriteOptions,
    out: &mut dyn Write,
) -> Result<bool, WriteError> {
    DrawingWriter { glyphs: &MOUSE, maze, gaps: [None; 2], marked: true }.write(out)?;
    Ok(can_mark_ends(maze))
}

/// Draws a maze with its gaps in the outer wall. Ends in the first and last corners get no letters.
fn with_gaps(
    glyphs: &GlyphSet,
    maze: &Maze,
    options: WriteOptions,
    out: &mut dyn Write,
) -> Result<bool, WriteError> {
    if options.index > Some(0) {
        out.write_all(b"\n")?;
    }
    let gaps =
        maze.gaps().map(|gap| gap.filter(|&(cell, side)| maze.layout().neighbour(cell, side).is_none()));
    let marked = maze.starts() != [Pos::default()] || maze.goals() != [maze.layout().last()];
    DrawingWriter { glyphs, maze, gaps, marked }.write(out)?;
    Ok(!marked || can_mark_ends(maze))
}

fn can_mark_ends(maze: &Maze) -> bool {
    !maze.goals().is_empty() && maze.starts().iter().chain(maze.goals()).all(|&end| maze.grid().is_floor(end))
}

/// One maze, and how to draw it.
struct DrawingWriter<'a> {
    glyphs: &'a GlyphSet,
    maze: &'a Maze,
    gaps: [Option<(Pos, Move)>; 2],
    marked: bool,
}

/// What stands between two places.
#[derive(Clone, Copy, PartialEq)]
enum Boundary {
    Open,
    Wall,
    Filled,
}

impl DrawingWriter<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (glyphs, layout) = (self.glyphs, self.maze.layout());
        let (fill, filling) = glyphs.fill.unwrap_or((' ', "   "));
        let (mut text, mut above, mut beside) =
            (String::new(), vec![Boundary::Open; layout.cols() + 1], Vec::new());
        for row in 0..=layout.rows() {
            beside.clear();
            beside.extend((0..=layout.cols()).map(|col| self.side(Pos::new(row, col), Move::Left)));
            let mut left = Boundary::Open;
            for col in 0..=layout.cols() {
                let right = self.side(Pos::new(row, col), Move::Up);
                let sides = [above[col], beside[col], left, right];
                // The sides are in the order of the bits `UP`, `DOWN`, `LEFT` and `RIGHT`.
                let arms =
                    sides.iter().rev().fold(0, |arms, &side| 2 * arms + usize::from(side == Boundary::Wall));
                text.push(if sides == [Boundary::Filled; 4] { fill } else { glyphs.posts[arms] });
                text.push_str(["   ", glyphs.across, filling][right as usize]);
                left = right;
            }
            end_line(&mut text, out)?;
            if row < layout.rows() {
                for (col, &side) in beside.iter().enumerate() {
                    text.push([' ', glyphs.upright, fill][side as usize]);
                    text.push_str(self.inside(Pos::new(row, col), filling));
                }
                end_line(&mut text, out)?;
            }
            std::mem::swap(&mut above, &mut beside);
        }
        Ok(())
    }

    /// The top or left side of `pos`, which may lie one place past the last row or column.
    fn side(&self, pos: Pos, side: Move) -> Boundary {
        let (grid, layout) = (self.maze.grid(), self.maze.layout());
        let (other, back) = match side {
            Move::Up => (Pos::new(pos.row.wrapping_sub(1), pos.col), Move::Down),
            _ => (Pos::new(pos.row, pos.col.wrapping_sub(1)), Move::Right),
        };
        match (layout.contains(pos), layout.contains(other)) {
            (false, false) => Boundary::Open,
            (true, true) if grid.step(pos, side).is_some() => Boundary::Open,
            (true, true) if self.glyphs.fill.is_some() && !grid.is_floor(pos) && !grid.is_floor(other) => {
                Boundary::Filled
            }
            (true, false) if self.gaps.contains(&Some((pos, side))) => Boundary::Open,
            (false, true) if self.gaps.contains(&Some((other, back))) => Boundary::Open,
            _ => Boundary::Wall,
        }
    }

    fn inside(&self, pos: Pos, filling: &'static str) -> &'static str {
        let is_among = |ends: &[Pos]| self.marked && ends.binary_search(&pos).is_ok();
        match (is_among(self.maze.starts()), is_among(self.maze.goals())) {
            _ if !self.maze.layout().contains(pos) => "",
            _ if !self.maze.grid().is_floor(pos) => filling,
            (true, true) => "S G",
            (true, false) => " S ",
            (false, true) => self.glyphs.goal,
            (false, false) => "   ",
        }
    }
}

fn end_line(text: &mut String, out: &mut dyn Write) -> io::Result<()> {
    text.truncate(text.trim_end().len());
    text.push('\n');
    out.write_all(text.as_bytes())?;
    text.clear();
    Ok(())
}
