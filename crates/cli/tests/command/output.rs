//! What `-o` does to descriptors, links and pipes.

use crate::Scratch;

const MAKE: &str = "maze generate --size 1x2 --seed 1";
const MAZE: &str = "1 2\n0 0\n";

#[test]
fn a_descriptor_is_written_where_it_stands() {
    let scratch = Scratch::new();
    scratch.quiet("ln -s /dev/stdout link && ln -s /dev/fd folder");
    let paths = [
        ("/dev/stdout", 1),
        ("/dev/stderr", 2),
        ("/dev/fd/1", 1),
        ("/dev/fd/7", 7),
        ("/proc/self/fd/7", 7),
        ("/proc/thread-self/fd/7", 7),
        ("link", 1),
        ("folder/7", 7),
    ];
    for (path, number) in paths {
        for (redirection, kept) in [(">>", "old\n"), (">", "")] {
            let group = format!("echo before >&{number}; {MAKE} -o {path}; echo after >&{number}");
            let log =
                scratch.quiet(&format!("echo old > log; {{ {group}; }} {number}{redirection} log; cat log"));
            assert_eq!(log, format!("{kept}before\n{MAZE}after\n"), "{path} {redirection}");
        }
    }
}

#[test]
fn a_descriptor_of_another_process_is_appended_to() {
    let script = format!("echo old > log; exec 7>> log; {MAKE} -o /proc/$$/fd/7; cat log");
    assert_eq!(Scratch::new().quiet(&script), format!("old\n{MAZE}"));
}

#[test]
fn a_descriptor_that_is_closed_or_only_for_reading_is_refused() {
    let scratch = Scratch::new();
    assert!(scratch.refused(&format!("{MAKE} -o /dev/fd/77")).contains("cannot write /dev/fd/77"));
    assert!(scratch.refused(&format!("echo old > in; {MAKE} -o /dev/stdin < in")).contains("cannot write"));
    assert_eq!(scratch.quiet("cat in"), "old\n");
}

#[test]
fn a_link_stays_and_its_file_is_made_or_replaced() {
    let scratch = Scratch::new();
    scratch.quiet("mkdir a b && ln -s ../b/second a/first && ln -s file b/second");
    let script = format!(
        "umask 022; {MAKE} -o a/first && readlink a/first b/second && stat -c %a b/file && cat b/file"
    );
    assert_eq!(scratch.quiet(&script), format!("../b/second\nfile\n644\n{MAZE}"));
    scratch.quiet("echo old > b/file; chmod 600 b/file");
    assert_eq!(scratch.quiet(&script), format!("../b/second\nfile\n600\n{MAZE}"));
}

#[test]
fn a_link_that_leads_nowhere_to_write_is_refused_and_stays() {
    let scratch = Scratch::new();
    for target in ["link", "missing/file"] {
        assert!(
            scratch.refused(&format!("ln -sfn {target} link; {MAKE} -o link")).contains("cannot write link")
        );
        assert_eq!(scratch.quiet("readlink link"), format!("{target}\n"));
    }
}

#[test]
fn every_format_ends_quietly_when_its_reader_has_gone() {
    let scratch = Scratch::new();
    for format in mazekit::FileFormat::all() {
        // The PNG is larger than every buffer, so the pipe is found closed from inside its encoder.
        let flags =
            if format.name() == "png" { "--size 1000 --scale 1 --algorithm scatter" } else { "--cells 9" };
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let script = format!("maze generate {flags} --seed 1 -f {format}");
        let ended = scratch.command(&script).stdout(writer).output().unwrap();
        assert_eq!(
            (ended.status.code(), &*String::from_utf8_lossy(&ended.stderr)),
            (Some(0), ""),
            "{format}"
        );
    }
}
