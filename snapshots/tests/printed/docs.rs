//! Runs every `console` block of the manual, so that what it shows stays true, and those of
//! `snapshots/released`, so that what a release printed stays the same.
//!
//! A page's commands run in order in one empty folder. The lines after a `$ ` command must be its
//! stdout and stderr, where `…` stands for any lines. A command shown alone only has to succeed.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

#[derive(Debug, Default, PartialEq)]
struct Example {
    command: String,
    shown: Vec<String>,
}

fn examples(page: &str) -> Vec<Example> {
    let (mut examples, mut in_console) = (Vec::<Example>::new(), false);
    for line in page.lines() {
        if line.starts_with("```") {
            in_console = line == "```console";
        } else if in_console && let Some(command) = line.strip_prefix("$ ") {
            examples.push(Example { command: command.into(), shown: Vec::new() });
        } else if in_console {
            let last = examples.last_mut().expect("a console block begins with a command");
            if last.command.ends_with('\\') {
                last.command += &format!("\n{line}");
            } else {
                last.shown.push(line.trim_end().into());
            }
        }
    }
    examples
}

fn fits(shown: &[String], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        [any, rest @ ..] if any.trim() == "…" => {
            (0..=printed.len()).any(|skip| fits(rest, &printed[skip..]))
        }
        [line, rest @ ..] => {
            printed.first().is_some_and(|first| first.trim_end() == line) && fits(rest, &printed[1..])
        }
    }
}

/// What is wrong with a page's first example that fails.
fn fault(examples: &[Example], search_path: &str) -> Option<String> {
    let folder = TempDir::new().unwrap();
    examples.iter().find_map(|Example { command, shown }| {
        let mut sh = Command::new("sh");
        sh.arg("-c").arg(format!("exec 2>&1\n{command}")).current_dir(&folder);
        let ran = sh.env("PATH", search_path).env("NO_COLOR", "1").env("COLUMNS", "100").output().unwrap();
        let printed = String::from_utf8_lossy(&ran.stdout);
        let is_right = if shown.is_empty() {
            ran.status.success()
        } else {
            fits(shown, &printed.lines().collect::<Vec<_>>())
        };
        (!is_right).then(|| {
            format!("$ {command}\n--- shown\n{}\n--- printed ({})\n{printed}", shown.join("\n"), ran.status)
        })
    })
}

#[test]
fn every_command_prints_what_is_shown() {
    let bin = TempDir::new().unwrap();
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_maze-under-test"), bin.path().join("maze")).unwrap();
    let search_path = format!("{}:{}", bin.path().display(), std::env::var("PATH").unwrap());
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let (mut faults, mut count) = (Vec::new(), 0);
    for entry in [root.clone(), root.join("docs"), root.join("snapshots/released")]
        .iter()
        .flat_map(|folder| folder.read_dir().unwrap())
    {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "md") {
            let examples = examples(&fs::read_to_string(&path).unwrap());
            count += examples.len();
            faults.extend(fault(&examples, &search_path).map(|fault| format!("{}\n{fault}", path.display())));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(count > 0, "no example was found");
}

#[test]
fn a_stale_example_is_caught() {
    let verdict =
        |block: &str| fault(&examples(&format!("```console\n{block}\n```")), &std::env::var("PATH").unwrap());
    assert_eq!(verdict("$ printf '1\\n2\\n3\\n' \\\n  > a\n$ cat a\n1\n…"), None);
    for stale in ["$ echo 1\n2", "$ echo 1; echo 2\n1", "$ echo 1\n…\n2", "$ false"] {
        assert!(verdict(stale).is_some(), "{stale}");
    }
}
