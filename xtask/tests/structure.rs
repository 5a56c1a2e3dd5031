//! The rules of `docs/architecture.md` that the compiler does not check.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const COMMAND: &str = "crates/cli/src/command";
/// The one part of the command that other front ends share: how it spells a setting.
const COMMAND_LINE: &str = "crates/cli/src/command_line.rs";

/// The name and version of each package that a build with these flags compiles.
fn packages(flags: &str) -> BTreeSet<(String, String)> {
    let words =
        ["tree", "--locked", "--edges=normal,build", "--prefix=none"].into_iter().chain(flags.split(' '));
    let tree = Command::new(env!("CARGO")).args(words).current_dir(ROOT).output().unwrap();
    assert!(tree.status.success(), "{}", String::from_utf8_lossy(&tree.stderr));
    let package = |line: &str| {
        let mut words = line.split(' ').map(String::from);
        Some((words.next()?, words.next()?))
    };
    String::from_utf8(tree.stdout).unwrap().lines().filter_map(package).collect()
}

/// Each Rust file under a folder, with its text.
fn sources(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut found = BTreeMap::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            found.insert(path.clone(), fs::read_to_string(&path).unwrap());
        }
    }
    found
}

/// The sources of the published crates.
fn published_sources() -> BTreeMap<PathBuf, String> {
    let crates = Path::new(ROOT).join("crates").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let is_published = |folder: &PathBuf| {
        !fs::read_to_string(folder.join("Cargo.toml")).unwrap().contains("publish = false")
    };
    crates.filter(is_published).flat_map(|folder| sources(&folder.join("src"))).collect()
}

#[test]
fn the_bare_library_has_none_of_the_heavy_dependencies() {
    let heavy = |flags| {
        let is_heavy =
            |name: &String| ["clap", "image", "parquet", "rayon", "rayon-core", "krilla"].contains(&&**name);
        packages(flags).into_iter().map(|(name, _)| name).filter(is_heavy).collect::<Vec<_>>()
    };
    assert_eq!(heavy("-p mazekit --no-default-features"), [""; 0]);
    assert_eq!(heavy("-p mazekit"), ["clap", "image", "krilla", "parquet", "rayon-core"]);
}

#[test]
fn the_first_run_compiles_few_packages_and_no_build_needs_a_c_compiler() {
    let first_run = packages("-p xtask");
    assert!((10..=45).contains(&first_run.len()), "{first_run:?}");
    assert!(packages("-p mazekit").iter().all(|(name, _)| name != "cc"));
}

#[test]
fn no_library_line_names_a_flag() {
    let names_flag = |line: &&str| {
        let mut pieces = line.split("--").zip(line.split("--").skip(1));
        pieces.any(|(before, after)| {
            before.ends_with([' ', '"', '`', '('])
                && after.starts_with(|next: char| next.is_lowercase() || next == '{')
        })
    };
    let is_command =
        |path: &Path| [COMMAND, COMMAND_LINE].iter().any(|it| path.starts_with(Path::new(ROOT).join(it)));
    let (command, library): (Vec<_>, Vec<_>) =
        published_sources().into_iter().partition(|(path, _)| is_command(path));
    assert!(command.iter().any(|(_, text)| text.lines().any(|line| names_flag(&line))));
    for (path, text) in library {
        assert_eq!(text.lines().find(names_flag), None, "{}", path.display());
    }
}

#[test]
fn few_items_are_hidden() {
    let hidden: usize = published_sources().values().map(|text| text.matches("#[doc(hidden)]").count()).sum();
    assert!(hidden <= 15, "{hidden} items are hidden: make some of them proper API");
}

#[test]
fn the_files_of_the_command_do_not_import_each_other_in_a_circle() {
    let folder = Path::new(ROOT).join(COMMAND);
    let module = |path: &Path| {
        let names = path.strip_prefix(&folder).unwrap().with_extension("");
        Vec::from_iter(
            names.iter().map(|name| name.to_str().unwrap().to_owned()).filter(|name| name != "mod"),
        )
    };
    let mut files: BTreeMap<Vec<String>, String> =
        sources(&folder).into_iter().map(|(path, text)| (module(&path), text)).collect();
    let modules = Vec::from_iter(files.keys().cloned());
    // Every path in these files is spelt from the crate's root, or from a module that the file declares.
    let imports = |own: &Vec<String>, text: &str| {
        assert!(!text.contains("super::"), "{own:?} should spell its paths from `crate`");
        let mut paths = Vec::new();
        for rest in text.split("crate::command::").skip(1) {
            let path = rest
                .split(|letter: char| !(letter.is_alphanumeric() || "_:".contains(letter)))
                .next()
                .unwrap();
            let list =
                rest[path.len()..].strip_prefix('{').map_or("", |list| list.split('}').next().unwrap());
            paths.extend(list.split(',').map(|last| format!("{path}{}", last.trim())));
        }
        let owner = |path: &String| {
            let names = Vec::from_iter(path.split("::").map(String::from));
            modules.iter().filter(|module| names.starts_with(module)).max_by_key(|module| module.len())
        };
        let children =
            modules.iter().filter(|module| module.split_last().is_some_and(|(_, parent)| parent == own));
        paths.iter().filter_map(owner).chain(children).cloned().collect::<Vec<_>>()
    };
    assert!(imports(&vec!["draw".into()], &files[&vec!["draw".into()]]).contains(&vec!["input".into()]));
    // Take away each file that imports none of the rest. What cannot be taken away holds a circle.
    while let Some((leaf, _)) =
        files.iter().find(|(own, text)| imports(own, text).iter().all(|other| !files.contains_key(other)))
    {
        files.remove(&leaf.clone());
    }
    assert!(files.is_empty(), "{:?}", files.keys());
}
