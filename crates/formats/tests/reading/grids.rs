//! Digit matrices, spreadsheets and character mazes.

use mazekit_formats::read_mask;

use crate::*;

const ROOM: &str = "#######\n#S#   #\n# # # #\n#   #E#\n#######\n";

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn spaced(line: &str, gap: &str) -> String {
    line.chars().map(String::from).collect::<Vec<_>>().join(gap)
}

#[test]
fn a_matrix_is_the_same_in_every_spelling() {
    for between in ["", " ", "  ", ",", ", ", ";", "\t", "，", "\u{a0}", "|"] {
        for after in ["\n", "\r\n", "\r", "\r\r\n", " \n", ",\n", "\n\n", "\u{3000}\n"] {
            for heading in
                ["", "5 5\n", "5\n", "1\n5 5\n", "1\n5\n", "5X5\n", "5\n5\n", "\u{feff}", "My maze\n\n"]
            {
                for margin in ["", "   "] {
                    let file = heading.to_string() + &digits(margin, between, after);
                    assert_eq!(read(&file, ""), classic(), "{file:?}");
                }
            }
        }
    }
}

#[test]
fn tiles_may_be_any_notation_of_a_number() {
    for (tiles, between, settings) in [
        (["0.0", "1.0"], " ", ""),
        (["0.000e+00", "1.000e+00"], ",", ""),
        (["0,0", "1,0"], ";", ""),
        (["\"0\"", "\"1\""], ",", ""),
        (["False", "True"], " ", ""),
        (["０", "１"], "", ""),
        (["1", "0"], "", "wall=0"),
        (["0", "255"], " ", "wall=255"),
        (["255", "0"], " ", "wall=0"),
        (["1", "-1"], " ", "wall=-1"),
        (["", "1"], ",", ""),
        (["\" \"", "\"#\""], ",", ""),
        (["", "x"], "\t", ""),
        ([" ", "#"], "", ""),
        (["⬜", "⬛\u{fe0f}"], "", ""),
    ] {
        assert_eq!(read(spelled(tiles, "", between, "\n"), settings), classic(), "{tiles:?}");
    }
}

#[test]
fn a_grid_of_only_walls_may_be_in_any_notation() {
    for wall in ["\"1\"", "1.0", "1.000e+00", "True"] {
        for (rows, cols) in [(1, 1), (2, 1), (3, 1), (1, 3), (2, 2)] {
            let walls = Maze::new(mazekit_grid::TileGrid::from_fn(rows, cols, |_| true).unwrap());
            for between in [" ", ",", "\t"] {
                let file = (vec![wall; cols].join(between) + "\n").repeat(rows);
                assert_eq!(read(&file, ""), walls, "{file:?}");
            }
        }
    }
}

#[test]
fn text_around_a_matrix_is_skipped() {
    for title in [
        "# my maze",
        "Maze\n----",
        "-----",
        "P1",
        "From [1, 1] to [5, 5]",
        "Maze\n====",
        "```",
        "迷宫",
        "sep=,",
        "5 x 5 maze",
        "\tMy maze",
    ] {
        assert_eq!(read(format!("{title}\n{}\nThe end\n", digits("", ",", "\n")), ""), classic());
    }
    for header in
        ["0,1,2,3,4", "a,b,c,d,e", "A,B,C,D,E", "c0,c1,c2,c3,c4", "V1,V2,V3,V4,V5", r#""V1","V2","V3""#]
    {
        assert_eq!(read(format!("{header}\n{}", digits("", ",", "\n")), ""), classic());
    }
    let indexed: String =
        digits("", ",", "\n").lines().enumerate().map(|(row, line)| format!("{row},{line}\n")).collect();
    assert_eq!(read(format!(",0,1,2,3,4\n{indexed}"), ""), classic());
    assert_eq!(read(format!("  0 1 2 3 4\n{}", indexed.replace(',', " ")), ""), classic());
}

#[test]
fn a_row_with_a_bad_tile_is_never_taken_for_a_title() {
    let rows = digits("", ",", "\n");
    for bad in ["?", "inf", "#DIV/0!", "about 0", "7", "01", "0.5"] {
        assert_refused(format!("0,{bad},0,0,0\n{rows}"), "", "file:1:3: ");
        assert_refused(format!("{rows}0,{bad},0,0,0\n"), "", "file:6:3: ");
    }
}

#[test]
fn the_first_lines_tell_rows_from_sizes() {
    for (file, tiles) in [
        ("0", ".\n"),
        ("0 0", "..\n"),
        ("1 1\n0\n", ".\n"),
        ("1 1\n0 0\n", "##\n..\n"),
        ("1\n0\n", ".\n"),
        ("1\n0\n0\n", "#\n.\n.\n"),
        ("10\n01\n", "#.\n.#\n"),
        ("2\n10\n01\n", "#.\n.#\n"),
        ("2 2 0 1 0 0\n", ".#\n..\n"),
        ("2 2\n0100\n0 0\nanything\n", ".#\n..\n"),
        ("2 2\n0100\n-1 -1\n", ".#\n..\n"),
        ("2\n3\n011\n000\n", ".##\n...\n"),
        ("3\n2\n011\n000\n", ".##\n...\n"),
        ("#   # #\n#     #\n# #   #\n", "#.##\n#..#\n##.#\n"),
        ("#.#\n#.#\n---\n", "#.#\n#.#\n"),
        ("| one | two |\n|---|---|\n| 0 | 1 |\n| 0 | 0 |\n", ".#\n..\n"),
        ("3 2\n0 1 1\n0 0 0\n", ".##\n...\n"),
        ("4 2\n0110\n0000\n", ".##.\n....\n"),
        ("1 111\n1   1\n", "#.###\n#...#\n"),
        ("11111\n1   1\n", "#####\n#...#\n"),
        ("3 4\n####\n#\n####\n", "####\n#...\n####\n"),
        ("###\n   \n###\n", "###\n...\n###\n"),
        ("##\n#  #\n#\n", "##..\n#..#\n#...\n"),
    ] {
        assert_eq!(read(file, "").grid().as_tiles().unwrap().to_string(), tiles, "{file:?}");
    }
}

#[test]
fn a_character_maze_is_the_same_in_every_spelling() {
    let room = read(ROOM, "");
    assert_eq!(ends_of(&room), "(1,1) > (3,5)");
    let layouts: [fn(&str) -> String; 8] = [
        |line| line.into(),
        |line| format!("    {line}"),
        |line| format!("\t{line}"),
        |line| format!("{line}  \r"),
        |line| format!("{line}\n"),
        |line| spaced(line, " "),
        |line| spaced(line, ","),
        |line| line.to_lowercase(),
    ];
    for (wall, floor) in [("#", " "), ("█", " "), ("+", "-"), ("X", "."), ("@", "O")] {
        for layout in layouts {
            for heading in ["", "5 7\n", "7 5\n", "Level one\n"] {
                let rows = each_line(ROOM, |line| {
                    layout(&line.replace(' ', "_")).replace('_', floor).replace('#', wall)
                });
                assert_eq!(read(format!("{heading}{rows}"), ""), room, "{heading}{rows}");
            }
        }
    }
    assert_eq!(read(format!("Level one\n{}Good luck\n", ROOM.replace('#', "W")), "wall=W"), room);
}

#[test]
fn a_long_row_among_short_ones_widens_them() {
    let maze = read(format!("# #\n{}#\n#\n", " ".repeat(129)), "");
    let expected = format!("#.#{0}\n..{0}#\n#..{0}\n", ".".repeat(127));
    assert_eq!(maze.grid().as_tiles().unwrap().to_string(), expected);
}

#[test]
fn what_is_bad_or_ambiguous_is_refused_at_its_place() {
    for (file, expected) in [
        ("", "file: the input is empty"),
        ("0 0 0\n0 0\n", "file:2:4: this row has 2 tiles"),
        ("000\n00\n000\n", "file:2:3: this row has 2 tiles"),
        ("2 3\n0 0 0\n000\n", "file:3:1: `000` is not one tile"),
        ("010\n0 0\n", "file:2:2: a maze's digits are all spaced or all packed"),
        ("2 3\n...\n..\n", "file:3:3: this line has 2 tiles"),
        ("3 3\n0 0 0\n", "file:3:1: the input ends after 1 of the 3 rows"),
        ("1 3\n0 0 0\n1 1 0\n", "file:3:1: expected a size line"),
        ("2\n1 2\n0 0\n", "promises 2 mazes"),
        ("1\n1 2\n0 0\n1 2\n0 0\n", "file:4:1: the first line promises 1 maze"),
        ("40000 40000\n", "file:1:1: a maze holds at most"),
        ("OOO\nO O\nO O\n", "there are no walls, unless `O` or a blank"),
        ("BBBB\nB..B\nBBBB\n", "`B` is too common"),
        ("S...\n.H.H\n", "file:2:2: unknown symbol `H`"),
        ("S...\nHHHG\n", "file:2:1: unknown symbol `H`"),
        ("0,,1\n0,,0\n", "file:1:3: this field is empty"),
        ("0 1 0; 0 0 0", "file:1:6: this `;`"),
        ("#@.\n...\n", "file:1:2: both `#` and `@`"),
        ("000\n0 0\n", "file:2:2: `0` and a blank"),
        ("###\n# #\n\n###\n", "file:3:1: this empty line"),
        ("#.#\nsome words\n#.#\n", "file:2:2: unknown symbol `o`"),
    ] {
        assert_refused(file, "", expected);
    }
    assert_refused(b"#.#\n#\xdb#\n", "wall=#", "file:2:2: this is not UTF-8");
}

#[test]
fn moving_ai_letters_are_terrain() {
    let map = "type octile\nwidth 4\nheight 2\nmap\n.GS@\nOTW.\n";
    let maze = read(map, "");
    assert_eq!(maze.grid().as_tiles().unwrap().to_string(), "...#\n###.\n");
    assert_eq!(ends_of(&maze), "(0,0) > (1,3)");
    assert_eq!(read(map, "wall=@O").grid().as_tiles().unwrap().to_string(), "...#\n#...\n");
    assert_refused(map.replace('W', ""), "", "file:6:4: this row has 3 tiles");
    assert_refused(map.replace('W', "E"), "", "file:6:3: unknown symbol");
    assert_refused(map.replace('2', "3"), "", "ends after 2 rows");
}

#[test]
fn a_mask_is_a_silhouette_or_a_floor() {
    for file in [" #\n###\n", "\n o\r\nooo\r\n\n", "X.X\n...\n", "1 0 1\n0 0 0\n"] {
        assert_eq!(read_mask(file.as_bytes(), "file").unwrap().to_string(), "#.#\n...\n", "{file:?}");
    }
    assert_eq!(read_mask(&b"00\n00\n"[..], "file").unwrap().to_string(), "..\n..\n");
}

#[test]
fn packed_rows_too_long_to_be_a_number_are_rows() {
    let zeros = "0".repeat(398);
    for rows in [format!("01{zeros}\n00{zeros}\n"), format!("1E{}\nS0{zeros}\n", "10".repeat(199))] {
        for file in [format!("2 400\n{rows}"), rows] {
            assert_eq!(read(file, "").layout().cols(), 400);
        }
    }
}
