//! The flags of every command that reads mazes.

use anyhow::{Context, Result};
use clap::Args;
use clap::builder::NonEmptyStringValueParser;

use crate::command::flags::choice::one_of;
use crate::{Cost, End, Format, ReadOptions, Unit};

const LEVEL: &str = "Costs, layers and items";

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

    /// Every tile is a number, the cost of entering it; inf is a wall
    #[arg(long, help_heading = LEVEL)]
    weighted: bool,

    /// Entering this symbol or number costs N, and other floor 1; repeatable
    #[arg(long, value_name = "SYMBOL=N", help_heading = LEVEL, allow_hyphen_values = true, value_parser = parse_cost)]
    cost: Vec<(String, Cost)>,

    /// Blocks of rows, an empty line apart, are floors; positions are LAYER,ROW,COL
    #[arg(long, help_heading = LEVEL)]
    layers: bool,

    /// Each of these, such as abc or a-f, is a key, and its capital is a door
    #[arg(long, value_name = "LETTERS", help_heading = LEVEL, value_parser = NonEmptyStringValueParser::new())]
    keys: Option<String>,

    /// Each of these, such as XY or A-Z, stands twice; entering one puts you on the other
    #[arg(long, value_name = "LETTERS", help_heading = LEVEL, value_parser = NonEmptyStringValueParser::new())]
    portals: Option<String>,

    /// This symbol is fire, which spreads once a step
    #[arg(long, value_name = "SYMBOL", help_heading = LEVEL, allow_hyphen_values = true)]
    fire: Option<String>,
}

impl ReadFlags {
    pub(crate) fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        (options.from, options.unit) = (self.from, self.unit);
        [options.wall, options.floor] =
            [&self.wall, &self.floor].map(|values| (!values.is_empty()).then(|| values.join("\n")));
        (options.skip_lines, options.pick) = (self.skip_lines, self.pick.clone());
        (options.starts, options.goals) = (self.start.clone(), self.goal.clone());
        (options.weighted, options.cost, options.layers) = (self.weighted, self.cost.clone(), self.layers);
        [options.keys, options.portals, options.fire] =
            [&self.keys, &self.portals, &self.fire].map(Clone::clone);
        options
    }
}

/// The last `=` parts the two, since the symbol may be one too.
fn parse_cost(text: &str) -> Result<(String, Cost)> {
    let (symbol, cost) = text.rsplit_once('=').context("expected a symbol and its cost, such as '~=5'")?;
    Ok((symbol.into(), cost.parse()?))
}
