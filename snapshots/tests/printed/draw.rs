//! `maze draw`, and the pictures of `maze generate`.

use crate::shell::Shell;

const TILES: &str = "5 5\n0 1 0 0 0\n0 1 1 1 0\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n";
const SHAPES: [&str; 5] = [
    "--size 5x7",
    "--cells 3x4",
    "--shape hex --cells 3x4",
    "--shape triangle --cells 3x7",
    "--shape polar --rings 3",
];

fn with_tiles() -> Shell {
    let shell = Shell::new();
    shell.write("tiles.txt", TILES);
    shell
}

#[test]
fn terminal() {
    let mut shell = with_tiles();
    for flags in ["", "--solution --title 'The classic'", "--distances", "--distances --solution"] {
        shell.run(format!("maze draw tiles.txt {flags}").trim_end());
    }
    for shape in &SHAPES[1..] {
        shell.run(&format!("maze generate {shape} --seed 1 --solution"));
    }
    shell.write("ring.txt", "*****\n** **\n*****\n ***\n");
    shell.run("maze generate --mask ring.txt --seed 1 --solution");
    shell.run("maze generate --cells 2x3 --count 2 --seed 1 --distances");
    shell.snapshot("draw-terminal");
}

#[test]
fn wider_than_the_window() {
    let mut shell = Shell::new();
    for maze in ["--cells 4x30", "--size 7x61", "--cells 6x70", "--cells 40x300"] {
        shell.run(&format!("maze generate {maze} --seed 1 --format json | maze draw --solution"));
    }
    shell.snapshot("draw-wide");
}

#[test]
fn colours() {
    let mut shell = with_tiles();
    for (flags, colorterm) in
        [("--solution", ""), ("--solution --distances --colors route=black", "truecolor")]
    {
        let mut command = shell.command(&format!("maze draw tiles.txt {flags}"));
        command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").env("COLORTERM", colorterm);
        shell.record("", &String::from_utf8(command.output().unwrap().stdout).unwrap());
    }
    shell.snapshot("draw-colours");
}

#[test]
fn svg() {
    let mut shell = Shell::new();
    for shape in SHAPES {
        shell.run(&format!("maze generate {shape} --seed 1 --solution --format svg"));
    }
    let look = "--distances --scale 10 --colors 'wall=rgb(0,0,128),floor=transparent'";
    shell.run(&format!(
        "maze generate --cells 2x2 --seed 1 --format svg {look} --title '<b>A & 迷宫</b>\t]]>'"
    ));
    shell.snapshot("draw-svg");
}

#[test]
fn refusals() {
    let mut shell = with_tiles();
    shell.write("two.txt", TILES.repeat(2));
    shell.write("kept.png", "kept");
    let long = "very ".repeat(40);
    for flags in [
        "-o maze.jpg",
        "--key",
        "--scale 3",
        "--animate",
        "--animate -o maze.svg",
        "--title \u{10ffee} -o maze.png",
        "--colors wall=navvy",
        "--colors red",
        "--scale 5000 -o kept.png",
        "--scale 5000 -o maze.gif",
        "--title \u{10ffee} -o maze.pdf",
        &format!("--title '{long}' -o maze.pdf"),
        "--font tiles.txt -o maze.pdf",
        "--solution --goal 0,1",
    ] {
        shell.run(&format!("maze draw tiles.txt {flags}"));
    }
    shell.run("maze draw two.txt -o kept.png");
    shell.run("maze generate --shape hex --seed 1 --scale 3 -o kept.png");
    shell.run("maze generate --size 1x1000 --seed 1 -o maze.pdf");
    assert_eq!(shell.read("kept.png"), b"kept");
    shell.snapshot("draw-refusals");
}

#[test]
fn a_square_png_reads_back_as_the_same_maze() {
    let mut shell = Shell::new();
    let mazes = [
        "--cells 9x14",
        "--cells 12x12 --ends random --braid 0.5",
        "--size 21x31",
        "--size 20x20 --algorithm scatter",
    ];
    for (seed, maze) in mazes.iter().enumerate() {
        shell.run(&format!("maze generate {maze} --seed {seed} -o maze.json"));
        let json = String::from_utf8(shell.read("maze.json")).unwrap();
        for look in ["", "--scale 7", "--solution"] {
            shell.run(&format!("maze draw maze.json {look} -o maze.png"));
            assert_eq!(shell.run("maze convert maze.png --format json").stdout, json, "{maze} {look}");
        }
    }
}

#[test]
fn the_route_goes_over_the_picture_that_was_read() {
    let mut shell = Shell::new();
    shell.run("maze generate --cells 6x9 --seed 1 --scale 17 -o photo.png");
    shell.run("maze draw photo.png --solution -o over.png");
    shell.run("maze draw photo.png -o anew.png");
    // A PNG's width and height follow its signature and the head of its first chunk.
    let size = |name| shell.read(name)[16..24].to_vec();
    assert_eq!(size("over.png"), size("photo.png"));
    assert_ne!(size("anew.png"), size("photo.png"));
    assert_ne!(shell.read("over.png"), shell.read("photo.png"));
}

#[test]
fn a_large_svg_stays_small() {
    let mut shell = Shell::new();
    shell.run("maze generate --cells 200x200 --seed 1 -o maze.svg");
    assert!((50_000..250_000).contains(&shell.read("maze.svg").len()));
}

/// Only here do the machine's fonts come from a list that a test can replace.
#[cfg(target_os = "linux")]
#[test]
fn worksheets_need_no_font_on_the_machine() {
    let shell = Shell::new();
    shell.write("fonts.conf", "<fontconfig><dir>no-fonts</dir></fontconfig>");
    let print = |title: &str| {
        let mut command = shell.command(&format!("maze generate --seed 1 --key --title {title} -o a.pdf"));
        let ran = command.env("FONTCONFIG_FILE", shell.path("fonts.conf")).output().unwrap();
        (ran.status.code(), String::from_utf8(ran.stderr).unwrap())
    };
    assert_eq!(print("Лабиринт迷宫"), (Some(0), String::new()));
    let refusal = "error: no font has a glyph for '미' (U+BBF8); name a font that has it with --font FILE\n";
    assert_eq!(print("미로"), (Some(2), refusal.into()));
}
