//! Decides whether walls named as `23` are that number, or the digits `2` and `3`.

use mazekit_error::ErrorKind;
use mazekit_grid::Maze;

use crate::input::ReaderInput;
use crate::{ReadError, Reader};

/// Reads ahead with the number alone until a tile is that number or the tiles prove to be packed. If
/// no tile is that number, its digits are meant.
pub(crate) fn settle(input: &mut ReaderInput) -> Result<(), ReadError> {
    let legend = &mut input.rows.legend;
    if legend.is_trial || legend.lone_numbers().is_empty() {
        return Ok(());
    }
    let name = input.source.name().to_owned();
    let mut trial = Reader::new(input.source.look_ahead(), name, input.options.clone());
    (trial.input.rows.legend.is_trial, trial.input.wants_ends) = (true, false);
    let mut maze = Maze::default();
    let are_parted = loop {
        match trial.read_stacked(&mut maze) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            Err(error) if error.kind() == ErrorKind::Io => return Err(error),
            Ok(true) if !trial.input.text.is_packed => {}
            _ => break trial.input.count > 0 && !trial.input.text.is_packed,
        }
    };
    // Nobody lists a digit twice, so `100` is a number even where no tile has it.
    let repeats_a_digit = |number: &i64| {
        let digits = number.to_string();
        digits.chars().any(|digit| digits.matches(digit).count() > 1)
    };
    if !(are_parted && (legend.is_weighted || legend.lone_numbers().iter().any(repeats_a_digit))) {
        if let (true, [number, ..]) = (are_parted, legend.lone_numbers()) {
            input.notes.say("digits", || format!("no tile is {number}, so it stands for each of its digits"));
        }
        legend.split_lone_numbers();
    }
    Ok(())
}
