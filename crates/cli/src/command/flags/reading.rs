//! The flags of every command that reads mazes.

use clap::Args;
use clap::builder::NonEmptyStringValueParser;

use crate::command::flags::choice::one_of;
use crate::{End, Format, ReadOptions, Unit};

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Reading")]
pub(crate) struct ReadFlags {
    /// The input's format, if the content does not tell
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = one_of(Format::ALL, Format::name))]
    from: Option<Format>,

    /// These symbols, or numbers such as 12,35, are walls, and all others floor; repeatable
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    wall: Vec<String>,

    /// These symbols or numbers and the ends are floor, and all others walls; repeatable
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    floor: Vec<String>,

    /// Start at ROW,COL (from 0) or at a symbol or number of the file; repeatable
    #[arg(long, value_name = "WHERE", allow_hyphen_values = true)]
    start: Vec<End>,

    /// End at ROW,COL, at a symbol or number, or at the nearest `edge`; repeatable
    #[arg(long, value_name = "WHERE", allow_hyphen_values = true)]
    goal: Vec<End>,

    /// What a picture's positions and steps count [default: the coarsest that fits]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = one_of(Unit::ALL, Unit::name))]
    unit: Option<Unit>,

    /// Leave out the first N lines of a text
    #[arg(long, value_name = "N")]
    skip_lines: Option<usize>,

    /// The list, layer or array to read, in a file that has several
    #[arg(long, value_name = "NAME")]
    pick: Option<String>,
}

impl ReadFlags {
    pub(crate) fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        (options.from, options.unit) = (self.from, self.unit);
        [options.wall, options.floor] =
            [&self.wall, &self.floor].map(|values| (!values.is_empty()).then(|| values.join("\n")));
        (options.skip_lines, options.pick) = (self.skip_lines, self.pick.clone());
        (options.starts, options.goals) = (self.start.clone(), self.goal.clone());
        options
    }
}
