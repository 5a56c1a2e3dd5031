//! Line drawings, and lists of walls.

use crate::*;

const PLUS: &str = "+--+--+--+\n|  |     |\n+  +  +  +\n|     |  |\n+--+--+--+\n";

#[test]
fn a_drawing_is_the_same_in_every_style() {
    let maze = read(PLUS, "");
    assert_eq!(format!("{:?}", maze.grid().as_cells().unwrap()), "CellGrid square 2x3\nD DR DL\nUR UL U\n");
    for file in [
        &PLUS.replace('\n', "\r\n"),
        &PLUS.replace('\n', "\n\n"),
        &format!("Title\n2 3\n  {}\nThe end\n", PLUS.replace('\n', "\n  ")),
        &PLUS.replace('+', "*"),
        ".--.--.--.\n|  |     |\n:  :  :  :\n|     |  |\n:--:--:--:\n",
        "+-+-+-+\n| |   |\n+ + + +\n|   | |\n+-+-+-+\n",
        "+ - + - + - +\n|   |       |\n+   +   +   +\n|       |   |\n+ - + - + - +\n",
        "+-----------+\n|   |       |\n|   +   +   |\n|       |   |\n+-----------+\n",
        "+--+--+--+\n|  |     |\n|  |     |\n+  +  +  +\n|     |  |\n|     |  |\n+--+--+--+\n",
        "┌─┬───┐\n│ │   │\n│ │ │ │\n│   │ │\n└───┴─┘\n",
        "┏━┳━━━┓\n┃ ╹ ╻ ┃\n┗━━━┻━┛\n",
        "╭┬─╮\n│╵╷│\n╰─┴╯\n",
        "╔═══╦═══════╗\n║   ║       ║\n║   ║   ║   ║\n║       ║   ║\n╚═══════╩═══╝\n",
        " _ _ _\n| |   |\n|_ _|_|\n",
        &PLUS.replace('-', "─").replace('|', "│"),
        &PLUS.replace('-', "="),
        &PLUS.replace('-', "_"),
        &format!("\t{}", PLUS.replace('\n', "\n\t")),
        "┼──┼──┼──┼\n│  │     │\n┼  ┼  ┼  ┼\n│     │  │\n┼──┼──┼──┼\n",
        " ___ ___ ___\n|   |       |\n|   |       |\n|       |   |\n|___ ___|___|\n",
        "__________\n|  |     |\n|_____|__|\n",
    ] {
        assert_eq!(read(file, ""), maze, "{file}");
    }
}

#[test]
fn drawings_may_follow_one_another() {
    for between in ["", "\n", "\nThe next\n"] {
        assert_eq!(read_all(format!("{PLUS}{between}{PLUS}"), "").unwrap(), [read(PLUS, ""), read(PLUS, "")]);
    }
}

#[test]
fn an_end_is_the_cell_behind_its_gap_or_mark() {
    for (file, settings, ends) in [
        ("+-+ +\n|   |\n+ + +\n    |\n+-+-+\n", "", "(0,1) > (1,0)"),
        ("+-+ +\n|   |\n+ + +\n    |\n+-+-+\n", "start=0,0 goal=edge", "(0,0) > (0,1) (1,0)"),
        ("+ + + +\n|     |\n+ + + +\n|     |\n+ +-+-+\n", "", "(0,1) > (1,0)"),
        ("   E\n+-+ +\n|   |\n+ + +\n|   |\n+ +-+\n S\n", "", "(1,0) > (0,1)"),
        ("┌───┐\n│   ⇨\n│ ╷ │\n⇨ │ │\n└─┴─┘\n", "", "(1,0) > (0,1)"),
        ("       +-+-+\n       |     Exit\n       + + +\nIn --> | | |\n       +-+-+\n", "", "(1,0) > (0,1)"),
        ("+-+-+\n|g|@|\n+-+-+\n", "start=@", "(0,1) > (0,0)"),
        (" _ _\n|   |\n ___ \n", "", "(1,0) > (1,1)"),
        (&PLUS.replace('+', "o"), "", "(1,0) > (0,1) (1,1)"),
        (PLUS, "from=micromouse", "(1,0) > (0,1) (1,1)"),
    ] {
        assert_eq!(ends_of(&read(file, settings)), ends, "{file}");
    }
}

#[test]
fn named_walls_make_lines_tiles() {
    assert_eq!(read("+-+\n| |\n+-+\n", "wall=+-|").grid().as_tiles().unwrap().to_string(), "###\n#.#\n###\n");
}

#[test]
fn a_crooked_drawing_is_refused() {
    for (file, expected) in [
        ("+--+--+\n|  |  |\n+  +  +\n|    |\n+--+--+\n", "file:4:6: this is out of line"),
        ("+--+--+\n|  |  |\n+  + +\n|     |\n+--+--+\n", "file:3:6: this is out of line"),
        ("+--+--+\n|  |  |\n+- +  +\n|     |\n+--+--+\n", "file:3:2: this is half a wall"),
        ("_ _ _\n| |   |\n|_ _|_|\n", "file:1:1: this is out of line"),
        ("+---+\n|S#E|\n+---+\n", "file:2:3: these lines seem to frame"),
        ("+-+-+\n|0|1|\n+-+-+\n", "file:1:1: these lines seem to frame"),
        ("+--+--+\n|  |  |\n+  +  +\n|     |\n", "file:4:1: the drawing ends here"),
    ] {
        assert_refused(file, "", expected);
    }
}

#[test]
fn lists_of_walls_give_the_same_cells() {
    let num = "0 0 0 0 1 1\n0 1 1 1 0 1\n1 0 0 1 1 0\n1 1 1 0 0 1\n2 0 0 1 1 1\n2 1 1 1 0 0\n";
    assert_eq!(read(num, ""), read(PLUS, "from=micromouse"));
    assert_refused(num.replace("2 1 1 1 0 0\n", ""), "", "cell X 2 Y 1 is missing");
    assert_refused(format!("{num}2 1 1 1 0 0\n"), "", "cell X 2 Y 1 is listed twice");
    let pyamaze = "  cell  ,E,W,N,S\n\"(1, 1)\",0,0,0,1\n\"(2, 1)\",1,0,1,0\n\"(1, 2)\",1,0,0,1\n\
                   \"(2, 2)\",0,1,1,0\n\"(1, 3)\",0,1,0,1\n\"(2, 3)\",0,0,1,0\n";
    assert_eq!(read(pyamaze, ""), read(PLUS, "start=1,2 goal=0,0"));
    assert_eq!(
        read("cell,S,N,W,E,note\n\"(1, 1)\",0,0,0,1.0,a\n\"(1, 2)\",0,0,1,0,b\n", "").grid(),
        read("+-+-+\n|   |\n+-+-+\n", "").grid()
    );
    assert!(read("0 0 0 0 1 1\n0 1 0 1 0 1\n0 0 0 0 0 0\n", "").grid().as_tiles().is_some());
}
