use std::collections::HashSet;

use mazekit_dataset::{Column, Error, Format, Shard};
use mazekit_generator::{Algorithm, Ends, Generator};
use mazekit_grid::{Maze, Order, TileGrid};
use tempfile::tempdir;

use crate::{Row, cells, contents, dataset, rows_of};

fn distinct(rows: &[Row]) -> usize {
    rows.iter().map(|row| &row.hash).collect::<HashSet<_>>().len()
}

#[test]
fn a_row_is_the_generators_maze_with_petgraphs_route() {
    let ring = TileGrid::from_matrix(&[[1, 0, 0], [0, 1, 0], [0, 0, 0]]).unwrap();
    for generator in [
        cells(10, 10),
        cells(3, 33).braid(0.5).ends(Ends::Random),
        cells(4, 4).braid(0.8).algorithm(Algorithm::Wilson).ends(Ends::Random),
        cells(9, 9).mask(ring).ends(Ends::Longest),
        cells(5, 5).solvable(false),
        Generator::tiles(10, 64),
        Generator::tiles(9, 70).algorithm(Algorithm::Scatter),
    ] {
        let rows = rows_of(dataset(generator.clone(), 20).skip(5));
        assert_eq!(rows.len(), 20);
        for row in rows {
            let maze = Maze::new(row.tiles()).with_ends(row.start, row.goal).unwrap();
            assert!(row.index >= 5);
            assert_eq!(maze, generator.generate(row.index).unwrap().to_walled_tiles().unwrap());
            let route = mazekit_oracle::canonical_route(&maze, Order::default());
            assert_eq!((row.steps, row.moves), route.map(|route| (route.steps(), route.to_string())).unzip());
        }
    }
}

#[test]
fn further_columns_hold_petgraphs_steps_and_every_move_that_lessens_them() {
    for generator in [
        cells(4, 5).braid(1.0).ends(Ends::Random),
        cells(3, 3).solvable(false),
        Generator::tiles(6, 9).algorithm(Algorithm::Scatter),
    ] {
        let dataset = dataset(generator, 8);
        let rows = rows_of(dataset.clone().columns(&[Column::Optimal, Column::Distance, Column::Optimal]));
        for (row, usual) in rows.into_iter().zip(rows_of(dataset)) {
            assert_eq!(Row { distance: None, optimal: None, ..row.clone() }, usual);
            let steps = |from: (usize, usize)| {
                let maze = Maze::new(row.tiles()).with_ends(from, row.goal).ok()?;
                Some(mazekit_oracle::canonical_route(&maze, Order::default())?.steps() as i32)
            };
            let (distance, optimal) = (row.distance.as_ref().unwrap(), row.optimal.as_ref().unwrap());
            for (y, x) in row.tiles().layout().positions().map(|pos| (pos.row, pos.col)) {
                let (own, around) =
                    (steps((y, x)), [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)]);
                let is_nearer = |next| own.is_some_and(|own| steps(next) == Some(own - 1));
                let bits =
                    around.into_iter().zip([1, 2, 4, 8]).map(|(next, bit)| bit * u8::from(is_nearer(next)));
                assert_eq!(
                    (distance[y][x], optimal[y][x]),
                    (own.unwrap_or(-1), bits.sum()),
                    "{y},{x} of {row:?}"
                );
            }
        }
    }
}

#[test]
fn ends_in_one_cell_may_share_a_gap() {
    let top_middle = TileGrid::from_matrix(&[[1, 0, 1], [1, 1, 1]]).unwrap();
    for (generator, moves) in [(cells(1, 1), "DD"), (cells(2, 3).mask(top_middle), "")] {
        assert_eq!(rows_of(dataset(generator, 1))[0].moves.as_deref(), Some(moves));
    }
}

#[test]
fn every_maze_of_a_size_can_be_collected_and_no_more() {
    let generator = cells(3, 3).algorithm(Algorithm::Wilson).ends(Ends::Random);
    let rows = rows_of(dataset(generator.clone(), 192));
    assert_eq!((rows.len(), distinct(&rows)), (192, 192));
    assert_eq!(rows_of(dataset(generator.clone(), 150)), rows[..150]);

    for generator in [generator, Generator::tiles(5, 5)] {
        let outcome = dataset(generator, 193).write(tempdir().unwrap());
        assert!(matches!(outcome, Err(Error::TooFewExist { exist: 192, .. })), "{outcome:?}");
    }
    let outcome = dataset(cells(3, 3).algorithm(Algorithm::BinaryTree), 17).write(tempdir().unwrap());
    assert!(matches!(outcome, Err(Error::TooFewFound { found: 16, .. })), "{outcome:?}");
}

#[test]
fn threads_change_no_byte() {
    for &format in Format::ALL {
        let [one, five] = [1, 5].map(|threads| {
            let (folder, pool) =
                (tempdir().unwrap(), rayon_core::ThreadPoolBuilder::new().num_threads(threads));
            let dataset = dataset(cells(4, 4).algorithm(Algorithm::Kruskal), 4000).format(format);
            assert!(pool.build().unwrap().install(|| dataset.write(&folder)).unwrap().repeats > 0);
            contents(folder)
        });
        assert!(one == five, "{format}");
    }
}

fn sharded(generator: &Generator, count: u64, shards: u32) -> Vec<Vec<Row>> {
    let shard = |nth| dataset(generator.clone(), count).shard(Shard::new(nth, shards).unwrap());
    (0..shards).map(shard).map(rows_of).collect()
}

#[test]
fn shards_together_equal_the_single_run() {
    for (count, shards) in [(100, 7), (3, 5)] {
        assert_eq!(sharded(&cells(8, 8), count, shards).concat(), rows_of(dataset(cells(8, 8), count)));
    }
}

#[test]
fn shards_replace_their_own_repeats_with_numbers_no_other_takes() {
    let shards = sharded(&cells(3, 3).algorithm(Algorithm::Wilson), 150, 3);
    assert!(shards.iter().all(|rows| rows.len() == 50 && distinct(rows) == 50));
    let rows = shards.concat();
    assert_eq!(rows.iter().map(|row| row.index).collect::<HashSet<_>>().len(), 150);
    assert!(distinct(&rows) < 150);
    assert_eq!(rows.iter().map(|row| (&row.hash, &row.split)).collect::<HashSet<_>>().len(), distinct(&rows));
}

#[test]
fn progress_rises_to_the_whole() {
    for &format in Format::ALL {
        let mut shares = Vec::new();
        let dataset = dataset(cells(6, 6), 100).format(format);
        dataset.write_watched(tempdir().unwrap(), |share| shares.push(share)).unwrap();
        assert!(shares.is_sorted() && shares[0] < 0.1 && shares[shares.len() - 1] > 0.999, "{shares:?}");
    }
}
