//! The flags of every command that draws mazes.

use std::fs;
use std::num::{NonZeroU8, NonZeroU16};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;

use crate::render::{self, Color};
use crate::{Look, Medium, Painter, Palette, Terminal};

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Drawing")]
pub(crate) struct DrawFlags {
    /// Add the shortest route
    #[arg(long)]
    solution: bool,

    /// Colour each place by its steps from the start
    #[arg(long)]
    distances: bool,

    /// Play the breadth-first search, in the terminal or as a GIF
    #[arg(long)]
    pub(crate) animate: bool,

    /// Pixels for each cell or tile [default: to suit the maze]
    #[arg(long, value_name = "N")]
    scale: Option<NonZeroU16>,

    /// CSS colours for wall, floor, route, start or goal, as in wall=navy,route=#f80
    #[arg(long, alias = "colours", value_name = "LIST", value_parser = parse_colors)]
    colors: Vec<Colors>,

    /// A heading, in the terminal, SVG or PDF
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// PDF: add answer pages at the end
    #[arg(long)]
    key: bool,

    /// PDF: mazes on each page [default: 1]
    #[arg(long, value_name = "N")]
    per_page: Option<NonZeroU8>,

    /// PDF: the paper's size [default: a4]
    #[cfg(feature = "pdf")]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = crate::command::flags::choice::one_of(render::Paper::ALL, render::Paper::name))]
    paper: Option<render::Paper>,

    /// PDF: a TrueType or OpenType font for the title
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

impl DrawFlags {
    /// The first of these flags that was given.
    pub(crate) fn first_given(&self) -> Option<&'static str> {
        self.given().next()
    }

    fn given(&self) -> impl Iterator<Item = &'static str> {
        let flags = [
            ("--solution", self.solution),
            ("--distances", self.distances),
            ("--animate", self.animate),
            ("--scale", self.scale.is_some()),
            ("--colors", !self.colors.is_empty()),
            ("--title", self.title.is_some()),
            ("--key", self.key),
            ("--per-page", self.per_page.is_some()),
            #[cfg(feature = "pdf")]
            ("--paper", self.paper.is_some()),
            ("--font", self.font.is_some()),
        ];
        flags.into_iter().filter_map(|(flag, given)| given.then_some(flag))
    }

    /// The look that the flags ask for. A flag that would do nothing in this medium is refused.
    pub(crate) fn look(&self, medium: Medium, terminal: Terminal) -> Result<Look> {
        use Medium::*;
        for flag in self.given() {
            // The last medium of each list is the one to suggest.
            let (media, names): (&[_], _) = match flag {
                "--animate" => (&[Text, Gif], "the terminal and GIF"),
                "--scale" => (&[Svg, Gif, Png], "SVG, PNG and GIF"),
                "--title" => (&[Text, Svg, Pdf], "the terminal, SVG and PDF"),
                "--key" | "--per-page" | "--paper" | "--font" => (&[Pdf], "PDF"),
                _ => continue,
            };
            if !media.contains(&medium) {
                bail!("{flag} is for {names}; try -o maze.{}", media[media.len() - 1]);
            }
        }
        let mut palette = medium.palette();
        for (name, color) in self.colors.iter().flatten() {
            palette.color_mut(name).into_iter().for_each(|part| *part = *color);
        }
        let read_font = |path| fs::read(path).with_context(|| unreadable(path));
        Ok(Look {
            solution: self.solution,
            distances: self.distances,
            rules: Default::default(),
            palette: Some(palette),
            scale: self.scale,
            title: self.title.clone().unwrap_or_default(),
            terminal,
            key: self.key,
            per_page: self.per_page,
            #[cfg(feature = "pdf")]
            paper: self.paper.unwrap_or_default(),
            font: self.font.as_deref().map(read_font).transpose()?,
        })
    }

    /// A painter with the look of these flags. The library has only a font's bytes, so its file is named here.
    pub(crate) fn painter(&self, medium: Medium, look: &Look) -> Result<Painter> {
        Painter::new(medium, look.clone()).map_err(|error| match (error.downcast_ref(), &self.font) {
            (Some(render::Error::BadFont), Some(path)) => anyhow::Error::new(error).context(unreadable(path)),
            _ => error.into(),
        })
    }
}

fn unreadable(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

/// Each colour with the name of its part.
type Colors = Vec<(String, Color)>;

fn parse_colors(text: &str) -> Result<Colors> {
    // A comma inside brackets, as in `rgb(0,0,128)`, does not end a colour.
    let mut depth = 0_isize;
    let items = text.split(|letter| {
        depth += isize::from(letter == '(') - isize::from(letter == ')');
        letter == ',' && depth == 0
    });
    let parse = |item: &str| {
        let (name, color) = item.split_once('=').unwrap_or_default();
        if Palette::default().color_mut(name.trim()).is_none() {
            bail!("expected wall=, floor=, route=, start= or goal=, each with a colour");
        }
        Ok((name.trim().into(), color.parse()?))
    };
    items.map(parse).collect()
}
