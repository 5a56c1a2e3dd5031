use std::fs;

use mazekit_dataset::{Dataset, Error, Format, Shard};
use mazekit_generator::Algorithm;
use tempfile::tempdir;

use crate::{cells, contents, dataset};

fn shard(seed: u64, nth: u32, shards: u32) -> Dataset {
    dataset(cells(6, 6).seed(seed), 30).shard(Shard::new(nth, shards).unwrap())
}

#[test]
fn a_dataset_is_never_mixed_with_or_replaced_by_another_unasked() {
    let folder = tempdir().unwrap();
    shard(1, 0, 2).write(&folder).unwrap();
    let before = contents(&folder);
    for other in [shard(1, 0, 2), shard(1, 1, 3), shard(1, 0, 1), shard(1, 1, 2).format(Format::Npz)] {
        assert!(matches!(other.write(&folder), Err(Error::Exists(_))));
    }
    for other in [shard(2, 1, 2), shard(1, 1, 2).splits("train=0.5,test=0.5".parse().unwrap())] {
        assert!(matches!(other.write(&folder), Err(Error::OtherOptions(_))));
    }
    assert_eq!(contents(&folder), before);
}

#[test]
fn shards_share_a_folder_and_a_retry_gives_the_same_bytes() {
    let folder = tempdir().unwrap();
    std::thread::scope(|scope| {
        for nth in 0..3 {
            let folder = &folder;
            scope.spawn(move || shard(1, nth, 3).write(folder).unwrap());
        }
    });
    let before = contents(&folder);
    assert_eq!(before.len(), 9);
    assert!(shard(1, 1, 3).replace(true).write(&folder).unwrap().outdated_shards.is_empty());
    assert_eq!(contents(&folder), before);
}

#[test]
fn replacing_leaves_nothing_of_the_old_dataset_and_all_else_alone() {
    let (folder, fresh) = (tempdir().unwrap(), tempdir().unwrap());
    for name in ["README.md", "train.parquet", "train-0-of-1.parquet", "train-00000-of-00001.csv"] {
        [&folder, &fresh].iter().for_each(|folder| fs::write(folder.path().join(name), "mine").unwrap());
    }
    for nth in 0..3 {
        shard(1, nth, 3).format(Format::Jsonl).splits("a=0.5,b=0.5".parse().unwrap()).write(&folder).unwrap();
    }
    shard(2, 0, 1).replace(true).write(&folder).unwrap();
    shard(2, 0, 1).write(&fresh).unwrap();
    assert_eq!(contents(&folder).len(), 4 + 3);
    assert_eq!(contents(&folder), contents(&fresh));
}

#[test]
fn replacing_shard_by_shard_says_which_are_left() {
    let folder = tempdir().unwrap();
    let second = [0, 1].map(|nth| shard(1, nth, 2).write(&folder).unwrap())[1].manifest.clone();
    let left = [0, 1].map(|nth| shard(2, nth, 2).replace(true).write(&folder).unwrap().outdated_shards);
    assert_eq!(left, [vec![second], vec![]]);
}

#[test]
fn nothing_changes_until_the_end_or_after_a_failure() {
    for &format in Format::ALL {
        let folder = tempdir().unwrap();
        shard(1, 0, 1).format(format).write(&folder).unwrap();
        let before = contents(&folder);
        let unchanged_but_for_hidden_files = |_| {
            let mut now = contents(&folder);
            now.retain(|name, _| !name.starts_with('.'));
            assert_eq!(now, before);
        };
        let too_many = dataset(cells(3, 3).algorithm(Algorithm::BinaryTree), 17).format(format).replace(true);
        assert!(too_many.write_watched(&folder, unchanged_but_for_hidden_files).is_err());
        assert_eq!(contents(&folder), before);
    }
}

#[test]
fn of_two_runs_at_once_the_later_is_refused() {
    let (folder, mut first) = (tempdir().unwrap(), None);
    let overtaken = shard(1, 0, 1).write_watched(&folder, |_| {
        first.get_or_insert_with(|| shard(2, 0, 1).write(&folder).map(|_| contents(&folder)).unwrap());
    });
    assert!(matches!(overtaken, Err(Error::Exists(_))));
    assert!(contents(&folder).iter().all(|(name, bytes)| first.as_ref().unwrap()[name] == *bytes));
}
