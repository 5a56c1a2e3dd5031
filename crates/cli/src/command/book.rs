//! `maze book`.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::command::console;
use crate::command::input::InputFile;
use crate::command::output::{Output, is_terminal};
use crate::command::progress::Progress;
use crate::command::status::Status;
use crate::{Book, Medium};

const EXAMPLES: &str = "\
Examples:
  maze book --example > book.toml
  maze book book.toml -o book.pdf";

/// More than the library takes, so that it can name its limit, and little enough for an endless stream.
const MOST_BYTES: u64 = 1 << 21;

/// Make a whole puzzle book, ready to print
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The book's TOML file, or - for stdin
    #[arg(required_unless_present = "example")]
    file: Option<PathBuf>,

    /// Write the PDF to this file [default: stdout]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Print a book's file to start from
    #[arg(long, conflicts_with = "file")]
    example: bool,
}

pub(crate) fn run(Args { file, output, .. }: Args) -> Result<Status> {
    let output = output.as_deref();
    let is_pdf = output.and_then(Medium::from_path) == Some(Medium::Pdf);
    let Some(path) = file else {
        ensure!(!is_pdf, "--example prints a book's TOML file; save that, and then give it to maze book");
        let mut out = Output::create(output)?;
        out.write_all(Book::EXAMPLE.as_bytes())?;
        return out.finish().map(|()| Status::DONE);
    };
    ensure!(!is_terminal(output), "a book is a PDF; save it with -o FILE.pdf");
    ensure!(is_pdf || output.and_then(Path::extension).is_none(), "a book is a PDF; use -o FILE.pdf");
    let (InputFile { name, source }, mut text) = (InputFile::open(&path)?, Vec::new());
    source.take(MOST_BYTES).read_to_end(&mut text).with_context(|| format!("cannot read {name}"))?;
    // The files that a book names are found from its own folder.
    let folder = path.parent().filter(|_| path.is_file()).unwrap_or(Path::new(""));
    let book = Book::read(&text, &name, |named| fs::read(folder.join(named)))?;

    let (mut out, progress) = (Output::create(output)?, Progress::new("making the book"));
    let warnings = book.write(&mut out, &|share| progress.show(share))?;
    drop(progress);
    out.finish()?;
    warnings.into_iter().for_each(console::warning);
    Ok(Status::DONE)
}
