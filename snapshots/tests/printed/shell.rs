//! Runs `maze` in an empty folder and keeps a transcript to compare with a snapshot.

use std::fmt::Write as _;
use std::io::Write as _;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub(crate) struct Shell {
    folder: TempDir,
    transcript: String,
}

pub(crate) struct Ran {
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    pub(crate) status: i32,
}

impl Shell {
    pub(crate) fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), transcript: String::new() }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// The process for one `maze …` command line, with all three streams piped.
    pub(crate) fn command(&self, line: &str) -> Command {
        let words = shlex::split(line).unwrap();
        assert_eq!(words[0], "maze");
        let mut command = Command::new(env!("CARGO_BIN_EXE_maze-under-test"));
        command.args(&words[1..]).current_dir(&self.folder).env("COLUMNS", "100");
        command.env("NO_COLOR", "1").env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs a command line, or several joined by ` | `.
    pub(crate) fn run(&mut self, line: &str) -> Ran {
        self.feed(line, "")
    }

    /// As `run`, with something on stdin.
    pub(crate) fn feed(&mut self, line: &str, stdin: impl AsRef<[u8]>) -> Ran {
        let (mut piped, mut stderr, mut status) = (stdin.as_ref().to_vec(), Vec::new(), 0);
        for stage in line.split(" | ") {
            let mut child = self.command(stage).spawn().unwrap();
            let mut child_stdin = child.stdin.take().unwrap();
            // A command may end without reading all of its input.
            let feeder = std::thread::spawn(move || child_stdin.write_all(&piped).ok());
            let output = child.wait_with_output().unwrap();
            feeder.join().unwrap();
            stderr.extend(output.stderr);
            (piped, status) = (output.stdout, output.status.code().unwrap());
        }
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let ran = Ran { stdout: text(&piped), stderr: text(&stderr), status };
        writeln!(self.transcript, "$ {line}").unwrap();
        self.record("< ", &text(stdin.as_ref()));
        self.record("", &ran.stdout);
        self.record("! ", &ran.stderr);
        writeln!(self.transcript, "[status {status}]\n").unwrap();
        ran
    }

    /// Adds a text file to the transcript.
    pub(crate) fn show(&mut self, name: &str) {
        writeln!(self.transcript, "$ cat {name}").unwrap();
        self.record("", &String::from_utf8(self.read(name)).unwrap());
        self.transcript.push('\n');
    }

    /// insta forgives final spaces, line ends and a missing last newline, so spell those out.
    pub(crate) fn record(&mut self, prefix: &str, text: &str) {
        for line in text.split_inclusive('\n') {
            let shown = line.trim_end_matches('\n').replace('\r', "␍").replace('\x1b', "␛");
            let end = match () {
                () if !line.ends_with('\n') => "[no newline]",
                () if shown.ends_with([' ', '\t']) => "␊",
                () => "",
            };
            writeln!(self.transcript, "{}", format!("{prefix}{shown}{end}").trim_end()).unwrap();
        }
    }

    /// Compares everything run so far with `snapshots/expected/NAME.snap`.
    pub(crate) fn snapshot(self, name: &str) {
        insta::with_settings!({
            snapshot_path => "../../expected", prepend_module_to_snapshot => false, omit_expression => true,
        }, {
            insta::assert_snapshot!(name, self.transcript);
        });
    }
}
