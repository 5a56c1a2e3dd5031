use mazekit::{
    Answer, Answerer, Batch, Error, Format, Maze, Order, Pos, Problem, ReadOptions, Solver, Style, TileGrid,
    Unit, WriteOptions, read, solve_many,
};

use crate::spec;

/// Small mazes of both outcomes, with larger ones among them so that jobs end in different places.
fn mixed_mazes() -> Vec<Maze> {
    let run = |json, count| Batch::new(&spec(json).series().unwrap(), 0..count).collect().unwrap();
    let small = run(r#"{"size": 7, "algorithm": "scatter"}"#, 2500);
    let cut = run(r#"{"size": 6, "require": "unsolvable"}"#, 30);
    [&small[..], &run(r#"{"size": 401}"#, 3), &cut, &small[..9]].concat()
}

/// A corridor that winds through every other row, so that its route is too long to write ahead.
fn winding() -> Maze {
    let is_wall = |pos: Pos| pos.row % 2 == 1 && pos.col != if pos.row % 4 == 1 { 800 } else { 0 };
    Maze::new(TileGrid::from_fn(801, 801, is_wall).unwrap())
}

fn file_of(mazes: &[Maze]) -> Vec<u8> {
    let mut file = Vec::new();
    for (position, maze) in (0..).zip(mazes) {
        mazekit::write(maze, Format::Matrix, WriteOptions::one_of_several(position), &mut file).unwrap();
    }
    file
}

fn answers(answerer: Answerer, files: &[&[u8]]) -> (Result<bool, Error>, String) {
    let mut out = Vec::new();
    let outcome = answerer.answer_files(&mut out, |stream| {
        files.iter().try_for_each(|&file| stream.read(file, "cases.in", ReadOptions::default(), drop))
    });
    (outcome, String::from_utf8(out).unwrap())
}

#[test]
fn many_mazes_get_the_routes_that_each_gets_alone() {
    let (mazes, order) = (mixed_mazes(), "RULD".parse::<Order>().unwrap());
    let expected = Vec::from_iter(mazes.iter().map(|maze| Solver::with_order(order).solve(maze).cloned()));
    for threads in [1, 2, 5] {
        assert!(solve_many(&mazes, order, threads) == expected, "{threads} threads");
    }
    assert_eq!(solve_many(&[], order, 2), []);
}

#[test]
fn files_are_answered_in_order_on_any_number_of_threads() {
    let mut mazes = mixed_mazes();
    mazes.insert(1000, winding());
    assert!(mazekit::solve(&winding()).unwrap().steps() > 1 << 18);
    let line = |maze: &Maze| Answer::new(maze, Unit::Tiles, Solver::new().solve(maze)).to_json() + "\n";
    let expected = String::from_iter(mazes.iter().map(line));
    let (first, second) = (file_of(&mazes[..1200]), file_of(&mazes[1200..]));
    for threads in [1, 2, 5] {
        let answerer = Answerer::new(Style::Json).threads(threads);
        let (outcome, text) = answers(answerer, &[&first, &second]);
        assert!(!outcome.unwrap() && text == expected, "{threads} threads");
        assert!(answers(answerer, &[&first]).0.unwrap());

        let (outcome, text) = answers(answerer, &[&first, b"2 2\n0 0\n0 ?\n", &second]);
        assert_eq!(outcome.unwrap_err().location().unwrap().to_string(), "cases.in:3:3");
        assert!(text.lines().eq(expected.lines().take(1200)), "{threads} threads");
    }
}

#[test]
fn an_answer_that_leaves_its_line_open_is_parted_from_the_next_on_any_number_of_threads() {
    let text = Problem::load("hj43").unwrap().text().replace(r#""{path}\n""#, r#""{steps}""#);
    let problem = Problem::read(text.as_bytes(), "open.toml").unwrap();
    for threads in [1, 4] {
        let (outcome, text) =
            answers(Answerer::for_problem(&problem).threads(threads), &[&b"1 2\n0 0\n".repeat(9000)]);
        assert!(outcome.unwrap() && text == ["1"; 9000].join("\n"), "{threads} threads");
    }
}

#[test]
fn queries_are_answered_in_each_style() {
    let grid = TileGrid::from_matrix(&[[0, 0], [1, 0]]).unwrap().into();
    let pairs = [(Pos::new(0, 0), Pos::new(1, 1)), (Pos::new(0, 0), Pos::new(1, 0))];
    for (style, first) in [(Style::Steps, "2"), (Style::Moves, "RD"), (Style::Path, "(0,0)\n(0,1)\n(1,1)")] {
        let mut out = Vec::new();
        assert!(!Answerer::new(style).answer_queries(&grid, Unit::Tiles, &pairs, &mut out).unwrap());
        assert_eq!(String::from_utf8(out).unwrap(), format!("{first}\nno path: the goal is a wall\n"));
    }
}

#[test]
fn reading_bytes_gives_each_maze_with_its_unit_and_notes() {
    let mazes = read(b"Level one\n2 2\n0 1\n0 0\n1 2\n0 0\n", "levels", ReadOptions::default()).unwrap();
    let told =
        Vec::from_iter(mazes.iter().map(|read| (read.maze.layout().rows(), read.unit, read.notes.len())));
    assert_eq!(told, [(2, Unit::Tiles, 1), (1, Unit::Tiles, 0)]);
    assert!(mazes[0].notes[0].to_string().contains("`Level one`"));
    assert_eq!(
        read(b"+  +--+\n|     |\n+--+  +\n", "drawn", ReadOptions::default()).unwrap()[0].unit,
        Unit::Cells
    );
}
