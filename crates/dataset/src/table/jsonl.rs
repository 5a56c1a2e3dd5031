//! JSON Lines: one object a row.

use std::io::{self, Write};

use super::{Table, push_number};
use crate::Column;
use crate::row::Row;
use crate::staged::StagedFile;

pub(crate) struct Jsonl(StagedFile);

impl Table for Jsonl {
    fn new(file: StagedFile, _: [usize; 2], _: &[Column]) -> io::Result<Self> {
        Ok(Self(file))
    }

    /// Every string is digits or move letters, so nothing needs escaping.
    fn encode(row: &Row<'_>, line: &mut Vec<u8>) {
        line.extend(br#"{"index":"#);
        push_number(line, row.index);
        line.extend(br#","hash":""#);
        row.push_hash(line);
        line.extend(br#"","grid":[""#);
        for nth in 0..row.tiles.rows() {
            if nth > 0 {
                line.extend(br#"",""#);
            }
            row.push_grid_line(nth, line);
        }
        for (opening, end) in [r#""],"start":["#, r#"],"goal":["#].into_iter().zip(row.ends()) {
            line.extend(opening.as_bytes());
            push_number(line, end.row);
            line.push(b',');
            push_number(line, end.col);
        }
        if let Some(moves) = row.moves {
            line.extend(br#"],"steps":"#);
            push_number(line, moves.len());
            line.extend(br#","moves":""#);
            line.extend(row.letters());
            line.push(b'"');
        } else {
            line.extend(br#"],"steps":null,"moves":null"#);
        }
        for (column, numbers) in &row.columns {
            line.extend([",\"", column.name(), "\":["].iter().flat_map(|text| text.bytes()));
            for numbers in numbers.chunks(row.tiles.cols()) {
                line.push(b'[');
                for &number in numbers {
                    push_number(line, number);
                    line.push(b',');
                }
                close_list(line);
                line.push(b',');
            }
            close_list(line);
        }
        line.extend(b"}\n");
    }

    fn push(&mut self, line: &[u8]) -> io::Result<()> {
        self.0.write_all(line)
    }

    fn finish(self, _: &dyn Fn(f64)) -> io::Result<StagedFile> {
        Ok(self.0)
    }
}

/// Ends a list in place of the comma after its last item.
fn close_list(line: &mut Vec<u8>) {
    line.pop();
    line.push(b']');
}
