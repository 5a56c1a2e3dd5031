//! Reading a problem's input, a case at a time.

use std::fmt;
use std::io::Read;

use mazekit_error::{ErrorKind, Message};
use mazekit_formats::{End, ReadError, ReadOptions, Reader, Sizes, StatedLayout};
use mazekit_grid::{Layout, Maze, Pos};
use mazekit_level::{Level, Spot};

use crate::Problem;
use crate::error::{in_file, kind_of};
use crate::problem::{CaseFraming, InputRules, SizeLine, Spacing, Target};

/// The cases of one input, from [`Problem::cases`].
///
/// It reads as a judge's own solution does: line breaks do not matter, and the problem's limits
/// and promises are not looked at. It never waits for more than the current case.
pub struct Cases<'a> {
    reader: Reader<'a>,
    /// Whether the problem takes any layout.
    is_any: bool,
    has_goals: bool,
    /// Whether the goals are the floor on the border.
    exits_at_border: bool,
}

impl Problem {
    /// Reads nothing yet. `name` stands for the source in messages, and the options' walls and
    /// ends replace the problem's.
    pub fn cases<'a>(
        &self,
        source: impl Read + 'a,
        name: impl Into<String>,
        options: ReadOptions,
    ) -> Cases<'a> {
        let (layout, has_goals) = (self.stated_layout(), !options.goals.is_empty());
        let reader = match layout {
            Some(layout) => {
                Reader::stated(source, name.into(), self.input.add_symbols(options, layout), layout)
            }
            None => Reader::new(source, name, self.options_for_any(options)),
        };
        let exits_at_border = self.input.target.is_exit() && !has_goals;
        Cases { reader, is_any: layout.is_none(), has_goals, exits_at_border }
    }

    fn stated_layout(&self) -> Option<StatedLayout> {
        let fixed_size = || Layout::square(self.limits.rows.only()?, self.limits.cols.only()?).ok();
        let sizes = match self.input.size {
            SizeLine::RowsCols => Sizes::RowsCols,
            SizeLine::ColsRows => Sizes::ColsRows,
            SizeLine::Layers => Sizes::Layers,
            SizeLine::Side => Sizes::Side,
            SizeLine::None => fixed_size().map_or(Sizes::Lines, Sizes::Fixed),
            SizeLine::Any => return None,
        };
        let input = &self.input;
        let [wall, floor] =
            [&input.wall, &input.floor].map(|symbol| symbol.as_deref().unwrap_or_default().as_bytes());
        Some(StatedLayout {
            is_counted: input.framing == CaseFraming::Counted,
            sizes,
            has_tiles: input.spacing != Spacing::None,
            is_spaced: input.spacing == Spacing::Spaced,
            has_numbers: wall.len().max(floor.len()) > 1
                || input.terrain.weights.is_some_and(|[_, most]| most > 9),
            symbols: if let (&[wall], &[floor]) = (wall, floor) { Some([wall, floor]) } else { None },
            ends: input.ends,
            has_goal: input.target == Target::Goal,
            may_repeat: [self.limits.starts, self.limits.goals].map(|count| count.most > 1),
        })
    }

    /// Names both ends, so that the general reader guesses none. The goal is moved afterwards.
    fn options_for_any(&self, mut options: ReadOptions) -> ReadOptions {
        for ends in [&mut options.starts, &mut options.goals].into_iter().filter(|ends| ends.is_empty()) {
            ends.push(End::At(Pos::default()));
        }
        if (self.input.wall.as_deref(), self.input.floor.as_deref()) != (Some("1"), Some("0"))
            && options.floor.is_none()
        {
            options.wall = options.wall.or_else(|| self.input.wall.clone());
        }
        options
    }

    /// Every case of an input.
    pub(crate) fn read_all(&self, source: impl Read, name: &str) -> Result<Vec<Level>, ReadError> {
        let (mut cases, mut level) = (self.cases(source, name, ReadOptions::default()), Level::default());
        std::iter::from_fn(|| {
            cases.read_level_into(&mut level).map(|found| found.then(|| level.clone())).transpose()
        })
        .collect()
    }
}

impl InputRules {
    /// The options, with all of the problem's symbols that its layout cannot hold.
    fn add_symbols(&self, mut options: ReadOptions, layout: StatedLayout) -> ReadOptions {
        if layout.symbols.is_none() && options.wall.is_none() && options.floor.is_none() {
            (options.wall, options.floor) = (self.wall.clone(), self.floor.clone());
        }
        let terrain = &self.terrain;
        // A space keeps a `-` between two letters from being read as a range.
        let list = |letters: &[char]| {
            (!letters.is_empty()).then(|| letters.iter().flat_map(|&it| [it, ' ']).collect())
        };
        (options.keys, options.portals, options.fire) =
            (list(&terrain.keys), list(&terrain.portals), terrain.fire.map(String::from));
        options.cost = terrain.costs.iter().map(|&(symbol, cost)| (symbol.into(), cost.into())).collect();
        (options.weighted, options.layers) = (terrain.weights.is_some(), self.size == SizeLine::Layers);
        options
    }
}

/// Makes every floor tile on the rim of a layer a goal.
pub(crate) fn exit_at_border(level: &mut Level) {
    let is_exit = |spot: &Spot| is_on_rim(level, *spot) && level.is_floor(*spot);
    let (starts, exits) = (Vec::from_iter(level.starts()), Vec::from_iter(level.spots().filter(is_exit)));
    level.set_ends(&starts, &exits).expect("the ends are the level's own spots");
}

pub(crate) fn is_on_rim(level: &Level, spot: Spot) -> bool {
    [0, level.rows() - 1].contains(&spot.row) || [0, level.cols() - 1].contains(&spot.col)
}

impl Cases<'_> {
    /// Reads the next case of a [classic](Problem::is_classic) problem into `maze`, reusing its memory, or returns false after the last.
    ///
    /// # Errors
    /// If the source fails, holds no case, or does not have the problem's layout.
    #[inline]
    pub fn read_into(&mut self, maze: &mut Maze) -> Result<bool, ReadError> {
        match self.is_any {
            true => read_any(&mut self.reader, maze, !self.has_goals),
            false => self.reader.read_into(maze),
        }
    }

    /// As [`Cases::read_into`], for any problem. Where the answer comes from the distances, the level's goals are
    /// its sources.
    ///
    /// # Errors
    /// As [`Cases::read_into`].
    #[inline]
    pub fn read_level_into(&mut self, level: &mut Level) -> Result<bool, ReadError> {
        if self.is_any {
            return self.read_into(level.make_plain());
        }
        let found = self.reader.read_level_into(level)?;
        // With no goal of its own, a maze comes with its starts for goals, and may have none.
        if found && self.exits_at_border && level.goals().next().is_some() {
            exit_at_border(level);
        }
        Ok(found)
    }

    /// The next guess about the layout that has not been told yet.
    #[inline]
    pub fn take_note(&mut self) -> Option<String> {
        self.take_message().map(|note| note.to_string())
    }

    /// As [`Cases::take_note`], with the settings that the note names kept apart for the caller to
    /// spell. Both take from the same queue.
    #[inline]
    pub fn take_message(&mut self) -> Option<Message> {
        self.reader.take_message()
    }

    /// The source's name.
    pub fn name(&self) -> &str {
        self.reader.name()
    }
}

impl fmt::Debug for Cases<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cases").field("name", &self.name()).finish_non_exhaustive()
    }
}

fn read_any(reader: &mut Reader, maze: &mut Maze, ends_in_corner: bool) -> Result<bool, ReadError> {
    if !reader.read_into(maze)? {
        return Ok(false);
    }
    if maze.grid().as_tiles().is_none() {
        return Err(in_file(
            ErrorKind::Unsupported,
            reader.name(),
            "this maze has thin walls, and the problem takes a matrix",
        ));
    }
    if ends_in_corner {
        let (starts, corner) = (maze.starts().to_vec(), maze.layout().last());
        maze.set_ends(&starts, &[corner]).map_err(|error| in_file(kind_of(error), reader.name(), error))?;
    }
    Ok(true)
}
