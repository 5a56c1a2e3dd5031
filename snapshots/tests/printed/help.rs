//! Help pages, usage errors, completions and the manual page.

use crate::shell::Shell;

/// Two screens.
const MOST_LINES: usize = 100;

/// Every command under `path`, found by reading the help as a user would.
fn visit(shell: &mut Shell, path: &str, found: &mut Vec<(String, String)>) {
    let page = shell.run(&format!("{path} --help")).stdout;
    found.push((path.into(), page.clone()));
    let listed = page.lines().skip_while(|&line| line != "Commands:").skip(1);
    for line in listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   ")) {
        let name = line.split_whitespace().next().unwrap();
        if name != "help" {
            visit(shell, &format!("{path} {name}"), found);
        }
    }
}

fn pages(shell: &mut Shell) -> Vec<(String, String)> {
    let mut found = Vec::new();
    visit(shell, "maze", &mut found);
    assert!(found.iter().any(|(path, _)| path == "maze judge stress"));
    found
}

#[test]
fn every_page_is_short_and_has_an_example() {
    let mut shell = Shell::new();
    for (path, page) in pages(&mut shell) {
        assert!(page.lines().count() <= MOST_LINES, "{path} --help is too long");
        assert!(page.contains("\nExample"), "{path} --help has no example");
    }
    shell.snapshot("help");
}

#[test]
fn usage_errors() {
    let mut shell = Shell::new();
    for line in ["maze slove", "maze solve --prnt steps", "maze solve --threads 0", "maze completions dos"] {
        assert_eq!(shell.run(line).status, 2);
    }
    shell.snapshot("usage_errors");
}

#[test]
fn the_manual_and_the_completions_know_every_command() {
    let mut shell = Shell::new();
    let (manual, script) = (shell.run("maze man").stdout, shell.run("maze completions bash").stdout);
    for (path, _) in &pages(&mut shell)[1..] {
        assert!(manual.contains(&format!(".SH \"{}\"", path.to_uppercase())), "{path}");
        assert!(script.contains(&format!(",{})", path.rsplit(' ').next().unwrap())), "{path}");
    }
}
