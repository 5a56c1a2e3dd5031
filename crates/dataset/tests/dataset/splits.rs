use std::collections::{HashMap, HashSet};

use mazekit_dataset::Splits;
use mazekit_generator::{Algorithm, Ends, Generator};
use mazekit_grid::{Pos, TileGrid};

use crate::{cells, dataset, rows_of};

fn splits(text: &str) -> Splits {
    text.parse().unwrap()
}

/// The least of a square grid's eight images.
fn layout_of(tiles: &TileGrid, border: usize) -> String {
    let side = tiles.rows() - 2 * border;
    let image = |symmetry: u8| {
        let flip = |at: usize, bit: u8| border + if symmetry & bit == 0 { at } else { side - 1 - at };
        TileGrid::from_fn(side, side, |Pos { row, col }| {
            let (row, col) = if symmetry & 4 == 0 { (row, col) } else { (col, row) };
            !tiles.is_floor(Pos::new(flip(row, 1), flip(col, 2)))
        })
    };
    (0..8).map(|symmetry| image(symmetry).unwrap().to_string()).min().unwrap()
}

#[test]
fn no_layout_is_in_two_splits_whatever_the_seed_ends_or_unit() {
    let mut homes = HashMap::new();
    for (generator, border) in [
        (cells(3, 3).seed(1), 1),
        (cells(3, 3).seed(2).ends(Ends::Random), 1),
        (Generator::tiles(5, 5).seed(3).ends(Ends::Longest), 0),
    ] {
        let halves = splits("train=0.5,test=0.5");
        for row in rows_of(dataset(generator.algorithm(Algorithm::Wilson), 192).splits(halves)) {
            let home = homes.entry(layout_of(&row.tiles(), border)).or_insert(row.split.clone());
            assert_eq!(*home, row.split);
        }
    }
    assert_eq!(homes.len(), 28);
    assert_eq!(homes.values().collect::<HashSet<_>>().len(), 2);
}

#[test]
fn splits_get_their_shares_and_can_be_asked_directly() {
    let three = splits("train=0.7,validation=0.2,test=0.1");
    let rows = rows_of(dataset(cells(6, 7), 3000).splits(three.clone()));
    for (name, expected) in [("train", 2100), ("validation", 600), ("test", 300)] {
        let count = rows.iter().filter(|row| row.split == name).count();
        assert!(count.abs_diff(expected) < 90, "{name}: {count}");
    }
    for row in &rows[..100] {
        assert_eq!(three.name_for(cells(6, 7).generate(row.index).unwrap().grid()), Some(&*row.split));
    }
}

#[test]
fn spellings_of_one_split_agree() {
    for text in
        ["test=0.1,train=0.9", " train = .90 , test = 0.1, ", "train=90,test=10", "train=90%,test=10%"]
    {
        assert_eq!(splits(text), Splits::default(), "{text}");
    }
    assert_eq!(splits("train").to_string(), "train=1");
    assert_eq!(splits(&Splits::default().to_string()), Splits::default());
}

#[test]
fn bad_splits_are_refused() {
    for text in
        ["", "0.9", "a=0.9", "a=1,b=0", "a=2,b=-1", "a=nan", "a=.5,A=.5", "../a=1", "a-b=1", "=1", "a,b"]
    {
        assert!(text.parse::<Splits>().is_err(), "{text}");
    }
    assert!(Splits::new((0..100).map(|nth| (format!("s{nth}"), 1.0))).is_err());
}

/// The values come from the Python in the docs. A change here would leak old test sets.
#[test]
fn keys_and_hashes_are_kept_for_good() {
    let wide =
        [[0, 0, 0, 1, 0, 0, 0, 0, 0, 1], [1, 1, 0, 1, 0, 1, 1, 1, 0, 0], [0, 0, 0, 0, 0, 0, 0, 1, 1, 0]];
    for (tiles, key) in [
        (TileGrid::from_matrix(&[[0]]), 0.833_219_345),
        (TileGrid::from_matrix(&[[0, 1, 1], [0, 0, 0]]), 0.884_883_732),
        (TileGrid::from_matrix(&wide), 0.988_872_523),
    ] {
        let sliver = Splits::new([("a", key), ("b", 1e-9), ("c", 1.0 - key - 1e-9)]).unwrap();
        assert_eq!(sliver.name_for(&tiles.unwrap().into()), Some("b"), "{key}");
    }
    assert_eq!(rows_of(dataset(cells(1, 1), 1))[0].hash, "2209dc1ac9031cb0089fbd019a1fa065");
}
