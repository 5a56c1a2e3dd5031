//! The flags that say how a route may move.

use anyhow::Result;
use clap::Args;

use crate::command::flags::choice::one_of;
use crate::{Corners, Cost, Error, Move, Moves, ReadOptions, Rules};

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Rules")]
pub(crate) struct RuleFlags {
    /// Through sides, to all eight neighbours, the same with diagonals that cost √2, or as a knight
    #[arg(long, value_name = "KIND", ignore_case = true, value_parser = one_of(Moves::ALL, Moves::name))]
    moves: Option<Moves>,

    /// Whether a diagonal needs floor on both sides, one or neither [default: clear for octile, any for king]
    #[arg(long, value_name = "RULE", ignore_case = true, value_parser = one_of(Corners::ALL, Corners::name))]
    corners: Option<Corners>,

    /// The route may enter K wall tiles
    #[arg(long = "break", value_name = "K")]
    breaks: Option<u32>,

    /// A move runs on until something stops it, and costs the tiles passed
    #[arg(long)]
    slide: bool,

    /// Each quarter turn costs N
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    turn_cost: Option<Cost>,

    /// The way the start faces [default: the first move turns for free]
    #[arg(long, value_name = "WAY", ignore_case = true, value_parser = one_of(&FACINGS, |(name, _)| name))]
    facing: Option<(&'static str, Move)>,
}

const FACINGS: [(&str, Move); 4] =
    [("U", Move::Up), ("D", Move::Down), ("L", Move::Left), ("R", Move::Right)];

impl RuleFlags {
    /// The rules, if these flags or the `options` give any.
    pub(crate) fn rules(&self, options: &ReadOptions) -> Result<Option<Rules>> {
        let mut rules = Rules::with_moves(self.moves.unwrap_or_default());
        (rules.corners, rules.breaks, rules.slide) = (self.corners, self.breaks.unwrap_or(0), self.slide);
        (rules.turn_cost, rules.facing) = (self.turn_cost, self.facing.map(|(_, way)| way));
        rules.check().map_err(Error::from)?;
        let is_given = self.moves.is_some() || self.breaks.is_some() || !rules.are_classic();
        Ok((is_given || options.makes_level()).then_some(rules))
    }
}
