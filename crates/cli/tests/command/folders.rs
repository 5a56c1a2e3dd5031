//! A folder holds its old pack or dataset, or the new one, and the user's other files.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::Scratch;

const PACK: &str = "maze judge pack hj43 --count 60 --force";

/// Makes the folders `old` and `new` with two seeds, each with a file of the user's.
fn old_and_new(command: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.quiet("mkdir old new && echo mine | tee old/notes new/notes");
    scratch.quiet(&format!("{command} --seed 1 -o old && {command} --seed 2 -o new"));
    assert_ne!(scratch.contents("old"), scratch.contents("new"));
    scratch
}

/// Signals a run as soon as it has changed the list of names, and again as soon as `first` is not the old file.
fn assert_signals_leave_old_or_new(command: &str, first: &str) {
    let scratch = old_and_new(command);
    let (old, new) = (scratch.contents("old"), scratch.contents("new"));
    let has_other_names = || fs::read_dir(scratch.path("work")).unwrap().count() != old.len();
    let has_changed_first = || fs::read(scratch.path("work").join(first)).ok() != old[first];
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        for is_due in [&has_other_names as &dyn Fn() -> bool, &has_changed_first] {
            scratch.quiet("rm -rf work && cp -r old work");
            let script = format!("exec {command} --seed 2 -o work");
            let mut child = scratch.command(&script).stdout(Stdio::null()).spawn().unwrap();
            while child.try_wait().unwrap().is_none() {
                if is_due() {
                    kill(Pid::from_raw(child.id() as i32), signal).unwrap();
                    break;
                }
            }
            let (status, left) = (child.wait().unwrap(), scratch.contents("work"));
            assert!(status.success() || status.signal() == Some(signal as i32), "{signal}: {status}");
            assert!(left == new || left == old && !status.success(), "{signal}: {:?}", left.keys());
        }
    }
}

#[test]
fn a_signal_leaves_the_old_pack_or_the_new() {
    assert_signals_leave_old_or_new(PACK, "05.in");
}

#[test]
fn a_signal_leaves_the_old_dataset_or_the_new() {
    let splits = Vec::from_iter((0..10).map(|nth| format!("s{nth}=0.1"))).join(",");
    let command = format!("maze dataset --cells 5 --count 200 --format jsonl --split {splits} --force");
    assert_signals_leave_old_or_new(&command, "manifest-00000-of-00001.json");
}

#[test]
fn a_failure_leaves_the_old_pack() {
    let scratch = old_and_new(PACK);
    for (obstacle, cause) in [
        ("mkdir old/50.out", "cannot write old/50.out: it is not a file"),
        ("ln -s 49.out old/50.out", "old/50.out and old/49.out are one file"),
        ("ln -s missing/file old/50.out", "cannot write old/50.out"),
    ] {
        scratch.quiet(&format!("rm -r old/50.out && {obstacle}"));
        let before = scratch.contents("old");
        let error = scratch.refused(&format!("{PACK} --seed 2 -o old"));
        assert!(error.contains(cause), "{error}");
        assert!(scratch.contents("old") == before, "{obstacle}");
    }
}

#[test]
fn a_file_over_the_size_limit_leaves_the_old_pack() {
    let scratch = old_and_new(PACK);
    let before = scratch.contents("old");
    assert!(scratch.refused(&format!("ulimit -f 0; {PACK} --seed 2 -o old")).contains("File too large"));
    assert!(scratch.contents("old") == before);
}

#[test]
fn a_pack_keeps_links_and_modes_and_needs_few_open_files() {
    let scratch = old_and_new(PACK);
    scratch.quiet("mv old/07.in elsewhere && ln -s ../elsewhere old/07.in && chmod 600 old/07.out");
    scratch.quiet(&format!("umask 022; rm old/08.in; ulimit -n 20; {PACK} --seed 2 -o old"));
    assert!(scratch.contents("old") == scratch.contents("new"));
    assert_eq!(
        scratch.quiet("readlink old/07.in; stat -c %a old/07.out old/08.in"),
        "../elsewhere\n600\n644\n"
    );
}

const DATASET: &str = "maze dataset --cells 5 --count 50 --format jsonl --force";

#[test]
fn a_failure_leaves_the_old_dataset() {
    let scratch = old_and_new(DATASET);
    scratch.quiet("mkdir old/zz-00000-of-00001.jsonl");
    let before = scratch.contents("old");
    assert!(scratch.refused(&format!("{DATASET} --seed 2 -o old")).contains("cannot write old/zz-"));
    assert!(scratch.contents("old") == before);
}

#[test]
fn a_dataset_file_does_not_take_the_mode_of_a_link() {
    let (scratch, file) = (old_and_new(DATASET), "old/test-00000-of-00001.jsonl");
    scratch.quiet(&format!("ln -sf notes {file}; umask 022; {DATASET} --seed 2 -o old"));
    assert_eq!(scratch.quiet(&format!("stat -c %a {file}; cat old/notes")), "644\nmine\n");
}
