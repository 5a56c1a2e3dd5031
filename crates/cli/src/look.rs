//! The flags of every command that draws mazes.

use std::num::{NonZeroU8, NonZeroU16};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;
use mazekit_render::{Color, Palette, Paper};

use crate::maze_flags::one_of;
use crate::painter::Painter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureFormat {
    Svg,
    Png,
    Gif,
    Pdf,
}

impl PictureFormat {
    pub(crate) const ALL: &[Self] = &[Self::Svg, Self::Png, Self::Gif, Self::Pdf];

    /// The name in flags, which is also the file extension.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Gif => "gif",
            Self::Pdf => "pdf",
        }
    }

    pub(crate) fn from_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.iter().copied().find(|format| extension.eq_ignore_ascii_case(format.name()))
    }

    pub(crate) fn holds_several(self) -> bool {
        self == Self::Pdf
    }
}

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Drawing")]
pub(crate) struct LookArgs {
    /// Add the shortest route
    #[arg(long)]
    pub(crate) solution: bool,

    /// Colour each place by its steps from the start
    #[arg(long)]
    pub(crate) distances: bool,

    /// Play the breadth-first search, in the terminal or as a GIF
    #[arg(long)]
    pub(crate) animate: bool,

    /// Pixels for each cell or tile [default: to suit the maze]
    #[arg(long, value_name = "N")]
    pub(crate) scale: Option<NonZeroU16>,

    /// CSS colours for wall, floor, route, start or goal, as in wall=navy,route=#f80
    #[arg(long, alias = "colours", value_name = "LIST", value_parser = parse_colors)]
    colors: Vec<Colors>,

    /// A heading, in the terminal, SVG or PDF
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) title: Option<String>,

    /// PDF: add answer pages at the end
    #[arg(long)]
    pub(crate) key: bool,

    /// PDF: mazes on each page [default: 1]
    #[arg(long, value_name = "N")]
    pub(crate) per_page: Option<NonZeroU8>,

    /// PDF: the paper's size [default: a4]
    #[arg(long, ignore_case = true, value_parser = one_of(Paper::ALL, Paper::name))]
    pub(crate) paper: Option<Paper>,

    /// PDF: a TrueType or OpenType font for the title
    #[arg(long, value_name = "FILE")]
    pub(crate) font: Option<PathBuf>,
}

impl LookArgs {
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
            ("--paper", self.paper.is_some()),
            ("--font", self.font.is_some()),
        ];
        flags.into_iter().filter_map(|(flag, given)| given.then_some(flag))
    }

    /// A painter for a format, or for the terminal. Flags that would do nothing there are refused.
    pub(crate) fn painter(&self, format: Option<PictureFormat>) -> Result<Painter> {
        use PictureFormat::*;
        for flag in self.given() {
            let (formats, names): (&[_], _) = match flag {
                "--animate" => (&[None, Some(Gif)], "the terminal and GIF"),
                "--scale" => (&[Some(Svg), Some(Gif), Some(Png)], "SVG, PNG and GIF"),
                "--title" => (&[None, Some(Svg), Some(Pdf)], "the terminal, SVG and PDF"),
                "--key" | "--per-page" | "--paper" | "--font" => (&[Some(Pdf)], "PDF"),
                _ => continue,
            };
            if !formats.contains(&format) {
                let example = formats.iter().flatten().next_back().map_or("", |format| format.name());
                bail!("{flag} is for {names}; try -o maze.{example}");
            }
        }
        Painter::new(self, format)
    }

    /// Whether the route is all that is asked for, so that it can go over the maze's own picture.
    pub(crate) fn only_adds_route(&self) -> bool {
        self.solution && self.given().all(|flag| ["--solution", "--colors"].contains(&flag))
    }

    /// The usual colours, with those that were given in their place.
    pub(crate) fn palette(&self, mut usual: Palette) -> Palette {
        self.colors.iter().flatten().for_each(|&(part, color)| *part(&mut usual) = color);
        usual
    }
}

type Colors = Vec<(Part, Color)>;
type Part = fn(&mut Palette) -> &mut Color;

fn parse_colors(text: &str) -> Result<Colors> {
    // The commas in `rgb(0,0,128)` part no colours.
    let mut depth = 0_isize;
    let items = text.split(|letter| {
        depth += isize::from(letter == '(') - isize::from(letter == ')');
        letter == ',' && depth == 0
    });
    let parse = |item: &str| {
        let (name, color) = item.split_once('=').unwrap_or_default();
        let part: Part = match name.trim().to_ascii_lowercase().as_str() {
            "wall" => |palette| &mut palette.wall,
            "floor" => |palette| &mut palette.floor,
            "route" => |palette| &mut palette.route,
            "start" => |palette| &mut palette.start,
            "goal" => |palette| &mut palette.goal,
            _ => bail!("expected wall=, floor=, route=, start= or goal=, each with a colour"),
        };
        Ok((part, color.parse()?))
    };
    items.map(parse).collect()
}
