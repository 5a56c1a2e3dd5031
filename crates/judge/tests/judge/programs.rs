//! Programs that misbehave, written for `sh`.

use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use mazekit_judge::{Error, Fault, Problem, Stress, Verdict};

use crate::edited;

fn script(text: &str) -> Stress {
    Stress::new("sh").args(["-c", text]).count(1).time_limit(Duration::from_secs(600))
}

/// The fault, the output and the stderr on the smallest maze.
fn failure(stress: Stress) -> (Fault, Vec<u8>, Vec<u8>) {
    let problem = Problem::load("acwing844").unwrap();
    let failure = stress.run(&problem).unwrap().failure.expect("it fails");
    (failure.fault, failure.stdout, failure.stderr)
}

fn wait_until(condition: impl Fn() -> bool) {
    let holds = |_| condition() || (thread::sleep(Duration::from_millis(10)), false).1;
    assert!((0..6000).any(holds), "it never happened");
}

/// Waits for the end of the process whose id a script wrote down.
fn has_ended(note: &Path) {
    let id = std::fs::read_to_string(note).unwrap();
    wait_until(|| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", id.trim()]).output().unwrap().stdout;
        matches!(state.trim_ascii().first(), None | Some(b'Z'))
    });
}

#[test]
fn the_four_kinds_of_failure_are_told_apart() {
    assert!(matches!(failure(script("echo 7")).0, Fault::Answer(Verdict::Wrong(_))));
    assert!(matches!(failure(script("echo 0; exit 3")).0, Fault::Crash(status) if status.code() == Some(3)));
    assert!(matches!(failure(script("kill -TERM $$")).0, Fault::Crash(status) if status.code().is_none()));
    let brief = Duration::from_millis(50);
    assert_eq!(failure(script("exec >&- 2>&-; sleep 600").time_limit(brief)).0, Fault::TimeOut(brief));
    let (fault, stdout, _) = failure(script("yes"));
    assert!(matches!(fault, Fault::EndlessOutput(cap) if cap < 2 << 20) && stdout.len() < 2 << 20);
}

#[test]
fn much_stderr_is_no_fault_and_both_its_ends_are_kept() {
    let (fault, _, stderr) =
        failure(script("echo first >&2; yes | head -c 3000000 >&2; echo last >&2; echo 7"));
    assert!(matches!(fault, Fault::Answer(_)) && stderr.len() < 9000);
    assert!(stderr.starts_with(b"first\n") && stderr.ends_with(b"last\n"));
}

#[test]
fn a_program_need_not_read_its_input() {
    let large = edited("luogu-b3625", &[("1, 100", "500, 500"), ("1, 100", "500, 500")]).unwrap();
    assert_eq!(script("echo Yes").run(&large).unwrap().passed, 1);
}

#[test]
fn arguments_meet_no_shell() {
    assert_eq!(failure(Stress::new("echo").args(["$HOME; *"]).count(1)).1, b"$HOME; *\n");
    let missing = Stress::new("echo 0").run(&Problem::load("hj43").unwrap()).map(drop);
    assert!(matches!(missing, Err(Error::Run(..))));
}

#[test]
fn a_child_left_behind_is_ended() {
    let note = tempfile::NamedTempFile::new().unwrap();
    let stress = script("sleep 600 & echo $! > \"$0\"; echo 0").args([note.path()]);
    assert_eq!(stress.run(&Problem::load("acwing844").unwrap()).unwrap().passed, 1);
    has_ended(note.path());
}

#[test]
fn stopping_ends_the_program_and_its_children() {
    let (note, stop) = (tempfile::NamedTempFile::new().unwrap(), AtomicBool::new(false));
    let stress = script("trap '' INT TERM; sleep 600 & echo $! > \"$0\"; wait").args([note.path()]);
    let problem = Problem::load("hj43").unwrap();
    thread::scope(|scope| {
        let run = scope.spawn(|| stress.run_watched(&problem, &stop, |_| {}).map(drop));
        wait_until(|| note.as_file().metadata().unwrap().len() > 0);
        stop.store(true, Ordering::Relaxed);
        assert!(matches!(run.join().unwrap(), Err(Error::Interrupted)));
    });
    has_ended(note.path());
}

#[test]
fn the_problem_s_time_limit_holds_unless_another_is_given() {
    let problem = edited("boj1261", &[("[limits]", "[limits]\nseconds = 0.05")]).unwrap();
    let fault = |stress: Stress| stress.args(["600"]).count(1).run(&problem).unwrap().failure.unwrap().fault;
    assert_eq!(fault(Stress::new("sleep")), Fault::TimeOut(Duration::from_millis(50)));
    let brief = Duration::from_millis(20);
    assert_eq!(fault(Stress::new("sleep").time_limit(brief)), Fault::TimeOut(brief));
}
