//! `maze man`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Command;
use clap_mangen::Man;

use crate::command::output::Output;
use crate::command::status::Status;

const EXAMPLES: &str = "\
Examples:
  maze man | man -l -
  maze man > ~/.local/share/man/man1/maze.1";

/// Print the manual page, which covers every command
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args, maze: Command) -> Result<Status> {
    let (mut maze, mut out) = (maze.disable_help_subcommand(true), Output::stdout());
    maze.build();
    let man = Man::new(maze.clone());
    man.render_title(&mut out)?;
    man.render_name_section(&mut out)?;
    man.render_synopsis_section(&mut out)?;
    write_details(&maze, &mut out)?;
    write_subcommands(&maze, &mut out)?;
    out.finish()?;
    Ok(Status::DONE)
}

/// Each command's own page becomes a section of this one.
fn write_subcommands(parent: &Command, out: &mut impl Write) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let (man, mut page) = (Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut page)?;
        man.render_description_section(&mut page)?;
        write_details(command, &mut page)?;
        writeln!(out, ".SH \"{}\"", command.get_bin_name().unwrap_or_default().to_uppercase())?;
        out.write_all(String::from_utf8_lossy(&page).replace("\n.SH ", "\n.SS ").as_bytes())?;
        write_subcommands(command, out)?;
    }
    Ok(())
}

fn write_details(command: &Command, out: &mut impl Write) -> io::Result<()> {
    Man::new(command.clone()).render_options_section(out)?;
    let Some(examples) = command.get_after_help() else { return Ok(()) };
    let examples = examples.to_string();
    let lines = examples.lines().skip(1).map(|line| clap_mangen::roff::roman(line.trim_start()));
    let mut page = clap_mangen::roff::Roff::new();
    page.control("SH", ["EXAMPLES"]).control("nf", []);
    lines.for_each(|line| _ = page.text([line]));
    page.control("fi", []).to_writer(out)
}
