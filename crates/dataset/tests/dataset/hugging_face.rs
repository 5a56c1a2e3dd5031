//! The list of splits for `load_dataset`. `xtask/python` gives it to the real package.

use std::fs;
use std::path::Path;

use mazekit_dataset::{Dataset, Format, Shard};
use tempfile::tempdir;

use crate::{cells, dataset};

const NAME: &str = ".huggingface.yaml";

fn with_splits(splits: &str, seed: u64) -> Dataset {
    dataset(cells(6, 6).seed(seed), 30).splits(splits.parse().unwrap()).replace(true)
}

fn list_after(dataset: Dataset, folder: impl AsRef<Path>) -> Option<String> {
    dataset.write(&folder).unwrap();
    fs::read_to_string(folder.as_ref().join(NAME)).ok()
}

#[test]
fn splits_that_would_be_guessed_wrongly_are_listed() {
    let list =
        list_after(with_splits("train=50,train_holdout=30,1=10,All=10", 1), tempdir().unwrap()).unwrap();
    let expected = r#"
  - split: "1"
    path: "1-*-of-00001.parquet"
  - split: "All_"
    path: "All-*-of-00001.parquet"
  - split: "train"
    path: "train-*-of-00001.parquet"
  - split: "train_holdout"
    path: "train_holdout-*-of-00001.parquet"
"#;
    assert_eq!(list.split_once("data_files:").unwrap().1, expected);
}

#[test]
fn a_lone_split_named_all_is_listed_as_train() {
    let list = list_after(with_splits("all", 1), tempdir().unwrap()).unwrap();
    assert!(list.ends_with("- split: \"train\"\n    path: \"all-*-of-00001.parquet\"\n"), "{list}");
}

#[test]
fn a_list_goes_when_it_is_not_needed() {
    let (folder, unusual) = (tempdir().unwrap(), with_splits("Train=50,Test=50", 1));
    let usual = with_splits("train=80,validation=10,test=10", 1);
    for plain in [usual, with_splits("train", 1), unusual.clone().format(Format::Npz)] {
        assert!(list_after(unusual.clone(), &folder).is_some());
        assert_eq!(list_after(plain, &folder), None);
    }
}

#[test]
fn the_list_changes_whenever_the_rows_do() {
    let shard = |seed, nth| with_splits("a=50,b=50", seed).shard(Shard::new(nth, 2).unwrap());
    let (shared, own) = (tempdir().unwrap(), tempdir().unwrap());
    let runs = [(1, 0, &shared), (1, 1, &shared), (2, 0, &shared), (2, 1, &shared), (1, 1, &own)];
    let lists = runs.map(|(seed, nth, folder)| list_after(shard(seed, nth), folder).unwrap());
    assert_eq!(std::collections::BTreeSet::from(lists.clone()).len(), runs.len());
    assert_eq!(list_after(shard(2, 0), &shared).unwrap(), lists[3]);
}

#[test]
fn shards_that_end_together_leave_the_same_list_as_in_turn() {
    let shard = |nth| with_splits("a=50,b=50", 1).shard(Shard::new(nth, 6).unwrap()).replace(false);
    let (in_turn, together) = (tempdir().unwrap(), tempdir().unwrap());
    let lists = Vec::from_iter((0..6).map(|nth| list_after(shard(nth), &in_turn)));
    std::thread::scope(|scope| {
        for nth in 0..6 {
            let together = &together;
            scope.spawn(move || shard(nth).write(together).unwrap());
        }
    });
    assert_eq!(fs::read_to_string(together.path().join(NAME)).ok(), lists[5]);
    assert_eq!(crate::contents(&together), crate::contents(&in_turn));
}

#[test]
fn a_list_of_the_users_own_stays() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(NAME), "license: mit\n").unwrap();
    for splits in ["a=50,b=50", "train"] {
        assert_eq!(list_after(with_splits(splits, 1), &folder).unwrap(), "license: mit\n");
    }
}
