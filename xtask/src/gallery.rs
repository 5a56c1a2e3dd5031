//! `cargo xtask gallery`.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

/// Each picture with its flags for `maze generate`.
const PICTURES: [(&str, &str); 13] = [
    ("square.svg", "--cells 10x10 --seed 3 --scale 20 --solution"),
    ("hex.svg", "--shape hex --cells 11x10 --seed 5 --scale 20 --solution"),
    ("triangle.svg", "--shape triangle --cells 8x13 --seed 2 --scale 20 --solution"),
    ("polar.svg", "--shape polar --rings 6 --seed 1 --scale 17 --solution"),
    ("distances.png", "--cells 18x18 --algorithm prim --seed 1 --scale 12 --distances"),
    ("tiles.png", "--size 17x17 --algorithm kruskal --seed 1 --scale 13 --solution"),
    ("cave.png", "--size 45x45 --algorithm cave --ends longest --seed 2 --scale 5 --distances --solution"),
    ("mask.svg", "--mask heart --cells 14x15 --seed 1 --scale 14 --solution --colors wall=crimson"),
    ("search.gif", "--cells 6x12 --algorithm kruskal --braid 0.3 --seed 9 --scale 36"),
    ("carve.gif", "--cells 6x12 --algorithm prim --seed 9 --scale 36 --animate=carve"),
    ("weave.svg", "--cells 9x9 --weave 0.5 --seed 1 --scale 32 --solution"),
    ("word.svg", "--mask-text MAZE --seed 1 --scale 14 --solution"),
    ("worksheet.pdf", "--cells 15x15 --count 4 --per-page 2 --key --title Sample --seed 7"),
];

/// Each picture of a rule, with its flags for `maze draw` and its rows.
const RULES: [(&str, &str, &str); 11] = [
    ("king", "--moves king", "S..#.... ...#.... ...#.##. ....#... .##....E"),
    ("octile", "--moves octile", "S..#.... ...#.... ...#.##. ....#... .##....E"),
    ("knight", "--moves knight", "S#..#... ##..#... ....#... ....#.## ....#.#E"),
    ("weighted", "--weighted", "12589753 11479832 31138621 64211112 98754311"),
    ("cost", "--cost ~=4", "S.~~~~.. ..~~~~.. .~~~~~.E ..~~.... ........"),
    ("break", "--break 1", "S.#..#.. ..#..#.. ..#..#.. ..#..#.E .....#.."),
    ("keys", "--keys ab", "S..#.b#E .#.#..#. .#.A.##B .###.... ..a#.##."),
    ("portals", "--portals TU", "S..#T.#. .#.#..#U .#T#.##. .###.U#. ...#..#E"),
    ("slide", "--slide", "S....#.. ........ ..#..... ....#.E. ......#."),
    ("turns", "--turn-cost 5 --facing R", "S..#.... .#..#... .##..#.. .###..#. .......E"),
    ("fire", "--fire *", "E..S.... .#.#.##. *#.#..#. .#.##.#. ...#...E"),
];
const LAYERS: &str = "--cells 3x5x5 --seed 4 --scale 28 --solution";

/// A child's sheet, and the pages of the example book that are shown: a spread, and some answers.
const SHEET: &str = "--mask cat --age 6 --seed 2 --no-caption --title Whiskers";
const BOOK_PAGES: [u32; 3] = [30, 31, 57];

/// The README's picture has these side by side.
const HERO: [&str; 3] = [
    "--cells 12x12 --algorithm wilson --seed 6",
    "--shape polar --rings 7 --seed 3",
    "--shape hex --cells 13x11 --algorithm wilson --seed 2",
];
/// With the floor in colour and no background, it suits light and dark pages alike.
const HERO_LOOK: &str = "--scale 20 --solution --distances --colors floor=transparent";
const HERO_GAP: u32 = 12;

pub(crate) fn run(shell: &Shell) -> Result<()> {
    let gallery = Path::new("docs/gallery");
    for (name, flags) in PICTURES {
        generate(flags, &gallery.join(name))?;
    }
    let (rules, folder) = (shell.create_dir(gallery.join("rules"))?, shell.create_temp_dir()?);
    generate(LAYERS, &rules.join("layers.svg"))?;
    for (name, flags, rows) in RULES {
        let level = folder.path().join("level.txt");
        shell.write_file(&level, rows.replace(' ', "\n"))?;
        let files = [&*level, Path::new("-o"), &rules.join(name).with_extension("svg")];
        maze("draw", &format!("{flags} --scale 28 --solution"), &files)?;
    }
    pages(shell, gallery, folder.path())?;
    Ok(shell.write_file(gallery.join("hero.svg"), hero(shell)?)?)
}

/// Makes pictures of PDF pages, which a web page cannot show as they are.
fn pages(shell: &Shell, gallery: &Path, scratch: &Path) -> Result<()> {
    let [pdf, book] = ["pages.pdf", "book.toml"].map(|name| scratch.join(name));
    let photograph = |page: u32, name: &str| {
        let (page, picture) = (page.to_string(), gallery.join(name));
        let command = cmd!(shell, "pdftoppm -png -gray -singlefile -scale-to 640 -f {page} {pdf} {picture}");
        command.run().context("the pictures of pages need Poppler's pdftoppm")
    };
    generate(SHEET, &pdf)?;
    photograph(1, "sheet")?;
    maze("book", "--example -o", &[&book])?;
    maze("book", "-o", &[&pdf, &book])?;
    BOOK_PAGES.into_iter().try_for_each(|page| photograph(page, &format!("book-{page}")))
}

fn hero(shell: &Shell) -> Result<String> {
    let folder = shell.create_temp_dir()?;
    let (file, mut panels) = (folder.path().join("panel.svg"), Vec::new());
    for flags in HERO {
        generate(&format!("{flags} {HERO_LOOK}"), &file)?;
        let svg = shell.read_file(&file)?;
        panels.push((length(&svg, "width")?, length(&svg, "height")?, svg));
    }
    let height = panels.iter().map(|&(_, height, _)| height).max().unwrap_or(0);
    let (mut left, mut body) = (0, String::new());
    for (own_width, own_height, svg) in panels {
        body += &svg.replacen("<svg", &format!(r#"<svg x="{left}" y="{}""#, (height - own_height) / 2), 1);
        left += own_width + HERO_GAP;
    }
    let width = left - HERO_GAP;
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    Ok(format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size}>\n{body}</svg>\n"))
}

fn length(svg: &str, attribute: &str) -> Result<u32> {
    let value = svg.split(&format!(" {attribute}=\"")).nth(1).and_then(|rest| rest.split('"').next());
    Ok(value.with_context(|| format!("the SVG has no {attribute}"))?.parse()?)
}

fn generate(flags: &str, file: &Path) -> Result<()> {
    maze("generate", flags, &[Path::new("-o"), file])
}

/// The `files` come after the flags, and may have spaces in their names.
fn maze(subcommand: &str, flags: &str, files: &[&Path]) -> Result<()> {
    let words = Vec::from_iter(flags.split(' ').map(OsString::from).chain(files.iter().map(OsString::from)));
    let status =
        crate::generate::command("pictures", subcommand, &words).current_dir(crate::tools::ROOT).status()?;
    ensure!(status.success(), "maze {subcommand} {flags} failed");
    Ok(())
}
