use imageproc::geometric_transformations::Projection;
use mazekit_grid::{Maze, Move, Pos, TileGrid};
use mazekit_picture::{End, Options};
use rand::SeedableRng;

use crate::drawn_maze::{DrawnMaze, Ends};
use crate::view::{Point, View};
use crate::{Kind, Random, Sample, Verdict};

/// A truth with no file, at 20 pixels a place.
fn unseen(puzzle: DrawnMaze) -> Sample {
    let view = View { projection: Projection::scale(20.0, 20.0), waves: Vec::new() };
    Sample { file: Vec::new(), options: Options::default(), puzzle, view }
}

fn judge_line(sample: &Sample, line: &[Point]) -> Verdict {
    sample.judge_route(&Vec::from_iter(line.iter().map(|&point| sample.view.in_picture(point))))
}

#[test]
fn each_fault_of_a_route_is_found() {
    let rows = ["#.#####", "#.....#", "#.###.#", "#.#...#", "#..#..#", "##.####"].map(str::as_bytes);
    let grid = TileGrid::from_fn(6, 7, |pos| rows[pos.row][pos.col] == b'#').unwrap();
    let maze = Maze::new(grid).with_ends((0, 1), (5, 2)).unwrap();
    let (start, goal) = ((1.5, 0.5), (2.5, 5.5));
    let outside = [Some((1.5, -0.5)), Some((2.5, 6.5))];
    let sample = unseen(DrawnMaze { maze, cells: None, ends: [start, goal], outside });
    let via = |points: &[Point]| judge_line(&sample, &[&[start], points, &[(2.5, 4.5), goal]].concat());
    assert_eq!(via(&[(1.5, 4.5)]), Verdict::Right);
    assert_eq!(via(&[(1.5, 1.5), (2.5, 1.5)]), Verdict::Wrong("through a wall"));
    // Two walls that touch at a corner leave no gap.
    assert_eq!(via(&[(1.5, 1.5), (5.5, 1.5), (5.5, 3.5), (3.5, 3.5)]), Verdict::Wrong("through a wall"));
    assert_eq!(
        via(&[(1.5, -0.5), (-0.5, -0.5), (-0.5, 6.5), (2.5, 6.5)]),
        Verdict::Wrong("round the outside")
    );
    assert_eq!(via(&[(1.5, 1.5), (3.5, 1.5), (1.5, 1.5), (1.5, 4.5)]), Verdict::Wrong("too long"));
    assert_eq!(judge_line(&sample, &[start, (1.5, 4.5)]), Verdict::Wrong("other ends"));
}

#[test]
fn a_line_passes_between_two_cells_only_where_no_wall_is_drawn() {
    let random = &mut Random::seed_from_u64(0);
    for puzzle in
        [DrawnMaze::square(random, (6, 7), 0.0, Ends::Openings), DrawnMaze::round(random, 7, Ends::Openings)]
    {
        let (mut sample, walls) = (unseen(puzzle.clone()), puzzle.walls());
        let layout = puzzle.maze.layout();
        for from in layout.positions() {
            for to in layout.sides(from).iter().filter_map(|&side| layout.neighbour(from, side)) {
                // A line between exact middles can be in line with a wall further out.
                let line = [from, to].map(|place| puzzle.middle(place)).map(|(x, y)| (x + 0.013, y + 0.007));
                sample.puzzle.maze.set_ends(&[from], &[to]).unwrap();
                let is_blocked = walls.iter().any(|&wall| straddles(wall, line) && straddles(line, wall));
                assert_eq!(sample.follow(&line).is_err(), is_blocked, "{from} to {to} in {layout:?}");
            }
        }
    }
}

/// Whether a piece reaches both sides of the endless line through another.
fn straddles(piece: [Point; 2], [a, b]: [Point; 2]) -> bool {
    let [one, other] = piece.map(|(x, y)| (b.0 - a.0) * (y - a.1) - (b.1 - a.1) * (x - a.0));
    one * other < 0.0
}

#[test]
fn a_maze_is_right_only_with_the_same_walls_and_ends() {
    let sample = unseen(DrawnMaze::square(&mut Random::seed_from_u64(0), (5, 5), 0.0, Ends::Corners));
    let mut maze = sample.puzzle.maze.clone();
    assert_eq!(sample.judge_maze(&maze), Verdict::Right);
    maze.set_ends(&[Pos::new(4, 4)], &[Pos::new(0, 0)]).unwrap();
    assert_eq!(sample.judge_maze(&maze), Verdict::Wrong("other ends"));
    let is_open = maze.grid().step(Pos::new(2, 2), Move::Down).is_some();
    maze.set_side_wall(Pos::new(2, 2), Move::Down, is_open).unwrap();
    assert_eq!(sample.judge_maze(&maze), Verdict::Wrong("other walls"));
}

#[test]
fn another_picture_is_wrong_and_an_error_is_refused() {
    let mut sample = Kind::CleanCells.sample(0);
    assert_eq!(sample.judge(&Kind::CleanCells.sample(1).read()), Verdict::Wrong("another size"));
    sample.options.starts = vec![End::At(Pos::new(9999, 0))];
    assert!(matches!(sample.verdict(), Verdict::Refused(_)));
}
