//! Moving AI's `.map`: a header of four lines, then a character a tile.

mod water;

use std::io::Write;

use mazekit_grid::{Layout, Maze};

use crate::ReadError;
use crate::input::ReaderInput;
use crate::source::{Line, Source};
use crate::symbol::{Symbol, counted, number, words};
use crate::text::Spelling;
use crate::tiles::Alphabet;
use crate::write::{Tiled, WriteError, WriteOptions};

pub(crate) fn begins(input: &mut ReaderInput, line: Line) -> Result<bool, ReadError> {
    let mut words = words(input.source.text(line));
    Ok(["type", "octile"].iter().all(|wanted| words.next().is_some_and(|word| is(word.1, wanted))))
}

fn is(word: &[u8], wanted: &str) -> bool {
    word.eq_ignore_ascii_case(wanted.as_bytes())
}

pub(crate) fn read(input: &mut ReaderInput, maze: &mut Maze) -> Result<bool, ReadError> {
    if input.count > 0 {
        return Ok(false);
    }
    // Where the caller names the walls or the floor, or gives `W` a meaning, it is a symbol like any other.
    let has_meaning = input.rows.legend.meanings_of(water::WATER.into()).next().is_some();
    let (has_terrain, mut water) = (!input.options.names_tiles() && !has_meaning, None);
    let ReaderInput { source, rows, .. } = input;
    let size = header(source)?;
    let (walls, floors) =
        (['@', 'O', 'T', water::WATER].map(Symbol::Char), ['.', 'G', 'S'].map(Symbol::Char));
    rows.legend = rows.legend.clone().with_terrain(&walls, &floors);
    let spelling = Spelling::Columns { margin: Some(0), step: 1 };
    maze.refill_tiles(|tiles| {
        while let Some(line) = source.filled_line()? {
            let text = source.text(line);
            if rows.count() == size.rows() {
                return Err(source.fail_in(
                    line,
                    0,
                    format_args!("the height is {}, but here is another row", size.rows()),
                ));
            }
            spelling.read(text, rows).map_err(|(offset, cause)| source.fail_in(line, offset, cause))?;
            if rows.len() != size.cols() {
                let cause =
                    format!("this row has {}, but the width is {}", counted(rows.len(), "tile"), size.cols());
                return Err(source.fail_in(line, spelling.offset_of(text, size.cols()), cause));
            }
            if has_terrain {
                water::add_row(&mut water, text, rows.count(), size.cols())
                    .map_err(|error| source.fail(error))?;
            }
            rows.keep(size.cols(), tiles).map_err(|error| source.fail(error))?;
            source.pass(line);
        }
        Ok(())
    })?;
    if rows.count() < size.rows() {
        let found = counted(rows.count(), "row");
        return Err(source
            .fail_at_end(format_args!("the input ends after {found}, but the height is {}", size.rows())));
    }
    let hints = input.finish_rows(maze)?;
    match water {
        Some(water) if input.wants_ends => water::finish(input, maze, &hints, water),
        _ => {
            input.water = water;
            input.finish(maze, &hints)
        }
    }
}

/// Passes the header, whose height and width may come in either order.
fn header(source: &mut Source) -> Result<Layout, ReadError> {
    const EXPECTED: &str = "expected `height ROWS`, `width COLS` and then `map`";
    let (mut rows, mut cols) = (None, None);
    while let Some(line) = source.filled_line()? {
        let mut words = words(source.text(line)).map(|(_, word)| word);
        let (key, value) = (words.next().unwrap_or_default(), words.next().and_then(number));
        drop(words);
        match (key, value, rows.zip(cols)) {
            (key, None, _) if is(key, "type") => {}
            (key, Some(side), _) if is(key, "height") => rows = Some(side),
            (key, Some(side), _) if is(key, "width") => cols = Some(side),
            (key, None, Some((rows, cols))) if is(key, "map") => {
                let size = Layout::square(rows, cols).map_err(|error| source.fail_in(line, 0, error));
                source.pass(line);
                return size;
            }
            _ => return Err(source.fail_in(line, 0, EXPECTED)),
        }
        source.pass(line);
    }
    Err(source.fail_at_end(EXPECTED))
}

pub(crate) fn write(maze: &Maze, _: WriteOptions, out: &mut dyn Write) -> Result<bool, WriteError> {
    let tiled = Tiled::new(maze, Maze::to_walled_tiles)?;
    let tiles = tiled.tiles();
    write!(out, "type octile\nheight {}\nwidth {}\nmap\n", tiles.rows(), tiles.cols())?;
    Alphabet { wall: b'@', floor: b'.', gap: None }.write_rows(tiles.floor(), &[], b"\n", out)?;
    Ok(tiled.keeps_ends(Vec::new()))
}
