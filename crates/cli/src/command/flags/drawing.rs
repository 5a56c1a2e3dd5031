//! The flags of every command that draws mazes.

use std::fs;
use std::num::{NonZeroU8, NonZeroU16};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;

use crate::command::flags::choice::one_of;
use crate::render::{self, Color, Speed};
use crate::{Animation, Look, Medium, Palette, Spec, Terminal};

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Drawing")]
pub(crate) struct DrawFlags {
    /// Add the shortest route
    #[arg(long)]
    solution: bool,

    /// Colour each place by its steps from the start
    #[arg(long)]
    distances: bool,

    /// Play a search or the generator, in the terminal or as a GIF; alone it is bfs
    #[arg(long, value_name = "WHAT", num_args = 0..=1, require_equals = true, default_missing_value = "bfs")]
    #[arg(ignore_case = true, value_parser = one_of(Animation::ALL, Animation::name))]
    pub(crate) animate: Option<Animation>,

    /// Play it so many times as fast, from 0.1 to 10 [default: 1]
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    speed: Option<Speed>,

    /// Pixels for each cell or tile [default: to suit the maze]
    #[arg(long, value_name = "N")]
    scale: Option<NonZeroU16>,

    /// CSS colours for wall, floor, route, start or goal, as in wall=navy,route=#f80
    #[arg(long, alias = "colours", value_name = "LIST", value_parser = parse_colors)]
    colors: Vec<Colors>,

    /// A heading
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// PDF: add answer pages at the end
    #[arg(long)]
    key: bool,

    /// PDF: mazes on each page [default: 1]
    #[arg(long, value_name = "N")]
    per_page: Option<NonZeroU8>,

    /// PDF: a4, letter, a3, a5, legal, or any width and height, as in 6x9in or 297x210mm [default: a4]
    #[cfg(feature = "pdf")]
    #[arg(long, value_name = "SIZE")]
    paper: Option<render::PageSize>,

    /// PDF: the language of the words on a page [default: en]
    #[cfg(feature = "pdf")]
    #[arg(long, ignore_case = true, value_parser = one_of(render::Language::ALL, render::Language::name))]
    lang: Option<render::Language>,

    /// PDF: leave off the command that is printed under a generated maze
    #[arg(long)]
    pub(crate) no_caption: bool,

    /// A TrueType or OpenType font, for the title of a PDF, PNG or GIF and for a maze in the shape of a word
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,

    /// The age that the mazes are made for.
    #[arg(skip)]
    age: Option<u8>,

    /// Whether the mazes are words, which have a use for the font in any format.
    #[arg(skip)]
    has_words: bool,
}

impl DrawFlags {
    /// Shares what bears on both the mazes and their drawings: the font one way, and the age the other.
    pub(crate) fn share_with(&mut self, spec: &mut Spec) -> Result<()> {
        (self.age, self.has_words) = (spec.age, spec.mask_text.is_some());
        spec.font = if self.has_words { self.read_font()? } else { None };
        Ok(())
    }

    fn read_font(&self) -> Result<Option<Vec<u8>>> {
        self.font.as_deref().map(|path| fs::read(path).with_context(|| unreadable(path))).transpose()
    }

    /// The first of these flags that was given.
    pub(crate) fn first_given(&self) -> Option<&'static str> {
        self.given().next()
    }

    fn given(&self) -> impl Iterator<Item = &'static str> {
        let flags = [
            ("--solution", self.solution),
            ("--distances", self.distances),
            ("--animate", self.animate.is_some()),
            ("--speed", self.speed.is_some()),
            ("--scale", self.scale.is_some()),
            ("--colors", !self.colors.is_empty()),
            ("--title", self.title.is_some()),
            ("--key", self.key),
            ("--per-page", self.per_page.is_some()),
            #[cfg(feature = "pdf")]
            ("--paper", self.paper.is_some()),
            #[cfg(feature = "pdf")]
            ("--lang", self.lang.is_some()),
            ("--no-caption", self.no_caption),
            ("--font", self.font.is_some() && !self.has_words),
        ];
        flags.into_iter().filter_map(|(flag, given)| given.then_some(flag))
    }

    /// The look that the flags ask for. A flag that would do nothing in this medium is refused.
    pub(crate) fn look(&self, medium: Medium, terminal: Terminal) -> Result<Look> {
        use Medium::*;
        for flag in self.given() {
            // The last medium of each list is the one to suggest.
            let (media, names): (&[_], _) = match flag {
                "--speed" if self.animate.is_none() => (&[Gif], "--animate and GIF"),
                "--animate" | "--speed" => (&[Text, Gif], "the terminal and GIF"),
                "--scale" => (&[Svg, Gif, Png], "SVG, PNG and GIF"),
                "--font" => (&[Png, Gif, Pdf], "PNG, GIF and PDF"),
                "--key" | "--per-page" | "--paper" | "--lang" | "--no-caption" => (&[Pdf], "PDF"),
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
        Ok(Look {
            solution: self.solution,
            distances: self.distances,
            rules: Default::default(),
            palette: Some(palette),
            scale: self.scale,
            title: self.title.clone().unwrap_or_default(),
            age: self.age,
            animation: self.animate.unwrap_or_default(),
            speed: self.speed.unwrap_or_default(),
            terminal,
            key: self.key,
            per_page: self.per_page,
            #[cfg(feature = "pdf")]
            paper: self.paper.unwrap_or_default(),
            #[cfg(feature = "pdf")]
            language: self.lang.unwrap_or_default(),
            font: self.read_font()?,
        })
    }

    /// The library has only a font's bytes, so its file is named here if it is to blame for an error.
    pub(crate) fn name_font(&self, error: impl Into<anyhow::Error>) -> anyhow::Error {
        let error = error.into();
        match (error.downcast_ref().and_then(crate::Error::downcast_ref), &self.font) {
            (Some(render::Error::BadFont), Some(path)) => error.context(unreadable(path)),
            _ => error,
        }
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
