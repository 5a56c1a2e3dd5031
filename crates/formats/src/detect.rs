//! Tells a file's format from its content. `docs/reading.md` states these rules for users.

use mazekit_error::Message;

use crate::error::Cause;
use crate::input::{ReadFn, ReaderInput};
use crate::magic::by_magic;
use crate::settings::{FROM, PICK, SKIP_LINES, WALL};
use crate::source::Line;
use crate::symbol::counted;
use crate::tiles::meanings;
use crate::{Format, ReadError, array, digits, json, micromouse, text};

/// The text formats, the most particular first. The last stands for every plain grid.
const TEXT_FORMATS: [Format; 9] = [
    Format::Tiled,
    Format::Ros,
    Format::MovingAi,
    Format::Pyamaze,
    Format::Micromouse,
    Format::Box,
    Format::Ascii,
    Format::Array,
    Format::Matrix,
];

/// The most lines of other text that may stand before a maze. They are all held in memory until
/// the format is known.
const MOST_TITLES: usize = 1000;

/// Decides the format, and returns the function that reads it.
pub(crate) fn detect(input: &mut ReaderInput) -> Result<ReadFn, ReadError> {
    let is_wall = |symbol| input.rows.legend.is_named_wall(symbol);
    meanings::check(&input.options, is_wall).map_err(|cause| input.source.fail(cause))?;
    if input.text.stated.is_some() {
        input.source.start_decoding();
        return skip_lines(input).map(|()| text::read as ReadFn);
    }
    digits::settle(input)?;
    let binary = by_magic(&mut input.source, &input.options)?;
    match binary.filter(|_| input.options.skip_lines.is_some_and(|lines| lines > 0)) {
        Some(found) => {
            let cause = Message::from(format!("this file is {found}, and has no lines: drop ")) + SKIP_LINES;
            return Err(input.source.fail(Cause::bad_setting(cause)));
        }
        None => skip_lines(input)?,
    }
    let format = match (binary, input.options.from) {
        (Some(found), Some(given)) if found != given => {
            let cause = Message::from(format!("this file is {found}, not {given}: drop ")) + FROM;
            return Err(input.source.fail(Cause::bad_setting(cause)));
        }
        (None, Some(given @ (Format::Npy | Format::Npz | Format::Picture))) => {
            let cause = format!("this is no {given} file of a kind that is read");
            return Err(input.source.fail(Cause::bad_setting(cause)));
        }
        (Some(Format::Micromouse), _) => {
            input.format = Some(Format::Micromouse);
            return Ok(micromouse::read_binary);
        }
        (Some(found), _) => found,
        (None, given) => by_lines(input, given.as_ref().map_or(&TEXT_FORMATS, std::slice::from_ref))?,
    };
    if input.options.pick.is_some() && !format.has_parts() {
        let cause = Message::from("this file has no lists, layers or arrays to choose among: drop ") + PICK;
        return Err(input.source.fail(Cause::bad_setting(cause)));
    }
    input.format = Some(format);
    Ok(format.entry().read)
}

fn skip_lines(input: &mut ReaderInput) -> Result<(), ReadError> {
    for count in 0..input.options.skip_lines.unwrap_or(0) {
        let Some(line) = input.source.line()? else {
            let cause =
                Message::from(SKIP_LINES) + format!(" leaves nothing of its {}", counted(count, "line"));
            return Err(input.source.fail(Cause::bad_setting(cause)));
        };
        input.source.pass(line);
    }
    Ok(())
}

/// The format that claims the earliest line. What stands before that line is a title.
fn by_lines(input: &mut ReaderInput, formats: &[Format]) -> Result<Format, ReadError> {
    let Some(first) = input.source.filled_line()? else {
        return Err(input.source.fail("the input is empty"));
    };
    let mut titles = Vec::new();
    let mut next = Some(first);
    while let Some(line) = next.filter(|_| titles.len() < MOST_TITLES) {
        if let Some(offset) = memchr::memchr(0, input.source.text(line)) {
            let cause = Cause::unsupported("this is not UTF-8 text, nor a binary format that is read");
            return Err(input.source.fail_in(line, offset, cause));
        }
        if let Some(format) = claim(input, formats, line)?
            && !is_heading(input, formats, line)?
        {
            if format == Format::Matrix && formats.len() > 1 && is_comment_above_array(input, line)? {
                return Ok(Format::Array);
            }
            // The code before an array may give its size or its ends.
            if !matches!(format, Format::Array | Format::Json) || json::is_whole(input.source.text(line)) {
                titles.into_iter().for_each(|title| text::skip_heading(input, title));
            }
            return Ok(format);
        }
        titles.push(line);
        next = input.source.filled_line_after(line)?;
    }
    let cause = match formats {
        [given] => Cause::bad_setting(Message::from(format!("found no {given} maze, as ")) + FROM + " asks"),
        _ => {
            Cause::ambiguous(Message::from("found no maze: if its walls are letters, name them with ") + WALL)
        }
    };
    Err(input.source.fail_in(first, 0, cause))
}

/// The first of `formats` that can begin with this line.
fn claim(input: &mut ReaderInput, formats: &[Format], line: Line) -> Result<Option<Format>, ReadError> {
    // Costs in six columns would pass for a micromouse's list of walls.
    let is_weighted = input.options.weighted;
    for &format in formats.iter().filter(|&&format| !(is_weighted && format == Format::Micromouse)) {
        if let Some(begins) = format.entry().begins
            && begins(input, line)?
        {
            return Ok(Some(format));
        }
    }
    Ok(None)
}

/// Whether what looks like a row of walls opens a comment in source code.
fn is_comment_above_array(input: &mut ReaderInput, first: Line) -> Result<bool, ReadError> {
    if !matches!(input.source.text(first).trim_ascii_start(), [b'#' | b'/' | b'*' | b'%', ..]) {
        return Ok(false);
    }
    let (mut line, mut has_words) = (first, false);
    for count in 0..MOST_TITLES {
        let Some(next) = input.source.filled_line_after(line)?.filter(|_| has_words || count < 2) else {
            break;
        };
        if has_words && array::begins(input, next)? {
            return Ok(true);
        }
        has_words |= text::is_title(input.source.text(next), &input.rows.legend);
        line = next;
    }
    Ok(false)
}

/// Whether this is a size line above a maze of a format that has no use for one.
fn is_heading(input: &mut ReaderInput, formats: &[Format], line: Line) -> Result<bool, ReadError> {
    if let [others @ .., Format::Matrix] = formats
        && text::is_size_line(input.source.text(line))
        && let Some(next) = input.source.filled_line_after(line)?
    {
        return Ok(matches!(claim(input, others, next)?, Some(Format::Box | Format::Ascii | Format::Array)));
    }
    Ok(false)
}
