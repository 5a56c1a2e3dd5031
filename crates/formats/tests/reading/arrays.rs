//! Lists in JSON and source code.

use crate::*;

#[test]
fn a_list_is_found_in_any_language() {
    let (square, curly, flat) =
        (digits("[", ", ", "],\n"), digits("{", ",", "}, // row\n"), digits("", ",", ","));
    for file in [
        format!("[{square}]"),
        format!("[{}]", digits("[", " ", "]\n ")),
        digits("[", ", ", "]\n"),
        format!("array([{}], dtype=float32)", spelled(["0.", "1."], "[", ", ", "],\n")),
        format!("import numpy as np\n# isn't [1, 1]\nm = np.array([{square}])\nprint(m[0][1])\n"),
        format!("np.array([{flat}]).reshape(5, 5)"),
        format!("m = ({})", digits("(", ",", "),")),
        format!("m = [{}];", digits("", " ", ";")),
        format!(
            "int dir[4][2] = {{{{0,1}},{{1,0}},{{0,-1}},{{-1,0}}}};\nint a[9][9] = {{\n{curly}}};\nint main() {{"
        ),
        format!("int m[5][5] = {{{flat}}}; /* [2][2] */ int x = m[1][2];"),
        format!("int m[N][N] = {{{flat}}};"),
        format!("#define R 5\nconst int C = 5;\nint m[R][C] = {{{flat}}};"),
        format!("int m[R][C] =\n{{\n{}}};", digits("", ",", ",\n")),
        format!("int[][] maze = new int[][] {{\n{}}};", digits("new int[]{", ",", "},\n")),
        format!("let grid = vec![\n{}];", digits("vec![", ",", "],\n")),
        format!("/*\n * Level\n */\nint m[5][5] = {{\n{curly}}};"),
        format!("########\n# Level\n########\nm = [\n{square}]"),
        format!("val m = arrayOf(\n{})", digits("intArrayOf(", ",", "),\n")),
        format!("$m = array(\n{});", digits("array(", ",", "),\n")),
        digits("(", ", ", ")\n"),
        format!("String m = {}\"\";", spelled([".", "#"], "\"", "", "\\n\" +\n")).replace(" +\n\"\"", ""),
        format!("rows:\n{}", spelled([".", "#"], "  - \"", "", "\"\n")),
        format!(r#"{{"id": 1, "maze": "{}"}}"#, spelled([".", "#"], "", "", "\\n")),
        format!("const m = `\n{}`;\n", spelled([".", "#"], "", "", "\n")),
        format!("maze := [5][5]int{{\n{curly}}}"),
        format!(r#"{{"width": 5, "height": 5, "data": [{flat}]}}"#),
        format!(r#"{{"name": "one", "path": [[0,0],[1,0]], "maze": [{square}]}}"#),
        format!("[{}]", spelled(["false", "true"], "[", ",", "],")),
        format!("[{}]", spelled(["'.'", "'#'"], "[", ",", "],")),
        format!("[{}]", spelled([".", "#"], "[", ", ", "], ")),
        format!("[{}]", spelled([".", "\\u2588"], "\"", "", "\",")),
        format!("m = [\n{}]", spelled([" ", "#"], "list(\"", "", "\"),\n")),
        spelled([".", "#"], "\"", "", "\",\n"),
        format!("m = \"\"\"\n{}\"\"\"\n", spelled([".", "#"], "", "", "\n")),
    ] {
        assert_eq!(read(&file, ""), classic(), "{file}");
    }
}

#[test]
fn ends_beside_the_list_are_used() {
    let grid = format!("[{}]", digits("[", ",", "],"));
    assert_eq!(ends_of(&read(format!("m = {grid}\nstart = (2, 0)\nend = (0, 4)\n"), "")), "(2,0) > (0,4)");
    assert_eq!(ends_of(&read(format!("m = {grid}\nstart, end = (2, 0), (0, 4)\n"), "")), "(2,0) > (0,4)");
    let json = format!(r#"{{"grid": {grid}, "start": {{"x": 2.0, "y": 0}}, "goal": [4, 0]}}"#);
    assert_eq!(ends_of(&read(&json, "")), "(0,2) > (4,0)");
    assert_eq!(ends_of(&read(&json, "goal=2,2")), "(0,2) > (2,2)");
}

#[test]
fn several_lists_of_one_name_are_several_mazes() {
    let grid = format!("[{}]", digits("[", ",", "],"));
    for file in
        [format!("[{grid},{grid}]"), format!("{{\"grid\":{grid}}}\n").repeat(2), format!("{grid}\n{grid}\n")]
    {
        assert_eq!(read_all(&file, "").unwrap(), [classic(), classic()], "{file}");
    }
}

#[test]
fn a_list_that_is_not_whole_is_refused() {
    for (file, expected) in [
        ("[[0,0,0],\n[0,0]]", "file:2:2: this row has 2 tiles"),
        ("[[0,0,0],[0,0", "file:1:10: this bracket is never closed"),
        ("[[0,0,0],[0,0,0],", "file:1:1: this bracket is never closed"),
        ("[[0 0 ... 0]\n [0 0 ... 0]]", "file:1:7: `...` is not one tile"),
        ("[[0,0,0],[0,null,0]]", "file:1:13: `null`"),
        ("[0,1,0,0]", "does not show its rows"),
        ("int m[3][2] = {0,1,0,0};", "2 rows, but 3 are declared"),
        (&"[".repeat(100), "nested too deeply"),
    ] {
        assert_refused(file, "", expected);
    }
}

#[test]
fn our_json_may_be_reformatted_but_not_falsified() {
    let line =
        r#"{"mazekit":1,"shape":"square","rows":1,"cols":2,"starts":[[0,1]],"goals":[],"cells":["10"]}"#;
    let pretty = "{\n \"cells\": [\"10\"], \"cols\": 2,\n \"goals\": [], \"later\": 0, \"mazekit\": 1,\n \
                  \"rows\": 1, \"shape\": \"square\", \"starts\": [[0, 1]]\n}\n";
    assert_eq!(read_all(format!("{pretty}{line}\n"), "").unwrap(), [read(line, ""), read(line, "")]);
    assert_eq!(read(format!("```json\n{line}\n```\n"), ""), read(line, ""));
    for (from, to, expected) in [
        (":1,\"shape", ":3,\"shape", "version 3"),
        ("\"10\"", "\"11\"", "cell (0,1)"),
        ("\"10\"", "\"1#\"", "cell (0,0)"),
        ("\"rows\":1", "\"rows\":30000", "the size gives 30000 rows"),
        ("[[0,1]]", "[[0,2]]", "outside"),
        ("\"cols\":2", "\"cols\":-2", "file:1:48: invalid value"),
    ] {
        assert_refused(line.replace(from, to), "", expected);
    }
}

#[test]
fn of_several_lists_that_could_be_the_maze_one_must_be_picked() {
    let (grid, other) = (format!("[{}]", digits("[", ",", "],")), "[[0,0,1],[1,0,0]]");
    for (name, rival) in [("maze1", "maze2"), ("a", "b"), ("Grid", "board")] {
        let file = format!("{rival} = {other}\n{name} = {grid}\n");
        assert_refused(&file, "", "could be the maze: name one with");
        assert_eq!(read(&file, &format!("pick={name}")), classic());
        assert_eq!(read(&file, &format!("pick={rival}")), read(other, ""));
        assert_refused(&file, "pick=level", "names no list");
    }
    assert_refused("maze = [[0,1],[0,1],[0,0]]\nother = [[0,0,0],[0,0,0]]", "", "could be the maze");
    assert_refused("0 1\n0 0\n", "pick=maze", "no lists, layers or arrays to choose among");
    let visited = format!("visited = {}", grid.replace('1', "0"));
    for beside in [&visited, "names = ['Ann', 'Lee']", "dx = [0, 0, 1, -1]", "moves = [[0,1],[1,0]]"] {
        assert_eq!(read(format!("a = {grid}\n{beside}\n"), ""), classic(), "{beside}");
    }
    assert_eq!(read(format!("key = {other}\nmaze = {grid}\n"), ""), classic());
}
