//! Any options are either refused or give the maze that they promise, as petgraph sees it.
#![cfg_attr(fuzzing, no_main)]

use arbitrary::{Arbitrary, Result, Unstructured};
use mazekit_generator::{Algorithm, Ends, Generator};
use mazekit_grid::{Layout, Maze, Order, Shape, TileGrid};
use mazekit_oracle::{canonical_route, components, is_tree};
use mazekit_wishes::{Series, Wishes};

#[derive(Debug)]
struct Request {
    generator: Generator,
    index: u64,
}

impl Arbitrary<'_> for Request {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        // One side may span several words of a bit plane.
        let (short, long, shape) =
            (u.int_in_range(0..=14)?, u.int_in_range(0..=140)?, *u.choose(Shape::ALL)?);
        let (rows, cols) =
            if shape != Shape::Polar && u.arbitrary()? { (long, short) } else { (short, long) };
        let mut generator = match Layout::new(shape, rows, cols) {
            Ok(layout) if u.arbitrary()? => Generator::cells(layout),
            _ => Generator::tiles(rows, cols),
        };
        generator = generator.algorithm(*u.choose(Algorithm::ALL)?).ends(*u.choose(Ends::ALL)?);
        generator = generator.solvable(!u.arbitrary::<bool>()?);
        for set_share in [Generator::braid, Generator::density] {
            generator = match u.arbitrary()? {
                0..128_u8 => generator,
                percent @ 128..255 => set_share(generator, (f64::from(percent - 128) / 100.0).min(1.0)),
                255 => set_share(generator, u.arbitrary()?),
            };
        }
        let (seed, index) = u.arbitrary()?;
        if u.arbitrary()? {
            let (rows, cols) = (u.int_in_range(1..=16)?, u.int_in_range(1..=16)?);
            let mask = TileGrid::from_fn(rows, cols, |_| u.arbitrary().is_ok_and(|byte: u8| byte > 200));
            generator = generator.mask(mask.unwrap());
        }
        Ok(Self { generator: generator.seed(seed), index })
    }
}

fn steps(maze: &Maze) -> Option<usize> {
    canonical_route(maze, Order::default()).map(|route| route.steps())
}

fn check(Request { generator, index }: Request) {
    let made = generator.generate(index);
    assert_eq!(made.as_ref().err(), generator.check().err().as_ref());
    let Ok(maze) = made else { return };
    let (grid, settings) = (maze.grid(), generator.options());
    let (&[start], &[goal]) = (maze.starts(), maze.goals()) else { panic!("not two ends: {maze:?}") };
    let floor = maze.layout().positions().filter(|&pos| grid.is_floor(pos)).count();

    assert_eq!(generator.generate(index).as_ref(), Ok(&maze));
    assert_eq!(generator.layout(), Ok(maze.layout()));
    assert!(grid.is_floor(start) && grid.is_floor(goal) && (start != goal || floor == 1), "{maze:?}");
    assert_eq!(steps(&maze).is_some(), settings.solvable, "{maze:?}");
    assert!(!generator.makes_trees() || is_tree(grid), "{maze:?}");
    if settings.solvable && !matches!(settings.algorithm, Algorithm::Scatter | Algorithm::Cave) {
        assert_eq!(components(grid), 1, "{maze:?}");
    }

    // Wishes that the first candidate meets are neither refused nor answered with another maze.
    if let Some(steps) = steps(&maze) {
        let wishes = Wishes::new().min_steps(steps).max_steps(steps).unique(is_tree(grid));
        assert_eq!(Series::new(generator, wishes).unwrap().generate(index).unwrap(), maze);
    }
}

mazekit_fuzz::target!(check, Request);
