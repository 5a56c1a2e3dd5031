//! `tests/saved/` holds a dataset of each format as version 1 wrote it, and in `columns/` as version 2 did.
//! Those files never change.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use mazekit_dataset::{Column, Format};
use mazekit_generator::Ends;
use parquet::file::reader::{FileReader, SerializedFileReader};
use serde_json::Value;
use sha2::{Digest, Sha256};
use tempfile::tempdir;

use crate::{cells, contents, dataset};

fn parquet_content(path: &Path) -> String {
    let reader = SerializedFileReader::new(File::open(path).unwrap()).unwrap();
    let schema = format!("{:?}", reader.metadata().file_metadata().schema());
    reader.into_iter().fold(schema, |text, row| format!("{text}\n{}", row.unwrap()))
}

fn npz_content(path: &Path) -> String {
    let mut archive = zip::ZipArchive::new(File::open(path).unwrap()).unwrap();
    let count = archive.len();
    let array = |nth| {
        let (mut array, mut bytes) = (archive.by_index(nth).unwrap(), Vec::new());
        array.read_to_end(&mut bytes).unwrap();
        format!("{} {}\n", array.name_raw().escape_ascii(), bytes.escape_ascii())
    };
    (0..count).map(array).collect()
}

/// Checks each file's length and checksum, which may change with a compression library.
fn manifest_content(text: &[u8], files: &BTreeMap<String, Vec<u8>>) -> String {
    let mut manifest: Value = serde_json::from_slice(text).unwrap();
    for entry in manifest["files"].as_array_mut().unwrap() {
        let bytes = &files[entry["name"].as_str().unwrap()];
        assert_eq!(entry["bytes"].take(), bytes.len());
        assert_eq!(entry["sha256"].take(), hex::encode(Sha256::digest(bytes)));
    }
    manifest.to_string()
}

/// What each file says, however it is compressed.
fn content(folder: &Path) -> Vec<(String, String)> {
    let files = contents(folder);
    let read = |(name, bytes): (&String, &Vec<u8>)| {
        let text = match name.rsplit('.').next() {
            Some("parquet") => parquet_content(&folder.join(name)),
            Some("npz") => npz_content(&folder.join(name)),
            Some("json") => manifest_content(bytes, &files),
            _ => String::from_utf8(bytes.clone()).unwrap(),
        };
        (name.clone(), text)
    };
    files.iter().map(read).collect()
}

/// `maze dataset --cells 3x4 --braid 0.5 --ends random --seed 1 --count 6 --split train=0.5,test=0.5`, and
/// the same with `--columns distance,optimal`.
#[test]
fn every_format_is_written_as_it_was_saved() {
    let dataset = dataset(cells(3, 4).braid(0.5).ends(Ends::Random).seed(1), 6);
    let dataset = dataset.splits("train=0.5,test=0.5".parse().unwrap());
    let with_columns = [Format::Parquet, Format::Jsonl, Format::Npz];
    for (saved, formats, columns) in
        [("saved", Format::ALL, &[][..]), ("saved/columns", &with_columns, Column::ALL)]
    {
        for &format in formats {
            let folder = tempdir().unwrap();
            dataset.clone().format(format).columns(columns).write(&folder).unwrap();
            let saved = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(saved).join(format.name());
            assert_eq!(content(folder.path()), content(&saved));
        }
    }
}
