//! Help pages and usage errors.

use crate::shell::Shell;

#[test]
fn top_level() {
    let mut shell = Shell::new();
    shell.run("maze --help");
    shell.run("maze slove");
    shell.snapshot("help");
}
