//! Problem files, inputs and outputs: nothing panics, and only a right output is accepted.
//!
//! The bytes are three texts parted by `~`: a problem's name or file, an input, and an output.
#![cfg_attr(fuzzing, no_main)]

use std::sync::LazyLock;

use mazekit_judge::{Problem, Verdict};

static BUILT_IN: LazyLock<Vec<Problem>> = LazyLock::new(|| Problem::built_in().collect());

mazekit_fuzz::target!(check, &[u8]);

fn check(bytes: &[u8]) {
    let mut texts = bytes.splitn(3, |&byte| byte == b'~');
    let [problem, input, output] = [(); 3].map(|()| texts.next().unwrap_or_default());
    let built_in = BUILT_IN.iter().find(|known| known.name().as_bytes() == problem);
    let Some(problem) = built_in.cloned().or_else(|| Problem::read(problem, "problem").ok()) else { return };
    let is_valid = problem.validate(input, "input").is_ok();
    let Ok(test) = problem.read_test(input, "input") else {
        return assert!(!is_valid, "a valid input cannot be read");
    };
    let verdict = test.check(output, "output").expect("bytes can be read");
    if built_in.is_none() {
        return;
    }

    let answer = test.answer();
    assert_eq!(test.check(&answer[..], "ours").expect("bytes can be read"), Verdict::Accepted);
    if is_valid && problem.name() != "steps-zh" {
        let again = problem.read_test(&test.input()[..], "ours").expect("we read what we write");
        assert_eq!(again.levels(), test.levels());
    }
    // A byte order mark may announce another encoding.
    if verdict == Verdict::Accepted && !output.starts_with(b"\xFF") && !output.starts_with(b"\xFE") {
        let (theirs, ours) = (lines(output), lines(&answer));
        let says = |text: &str| problem.text().contains(text);
        let is_right = match () {
            () if says("compare = \"tokens\"") => {
                theirs.join(" ").split_whitespace().eq(ours.join(" ").split_whitespace())
            }
            () if says("accept = \"any-route\"") => theirs[0] == ours[0],
            // A case that is read leniently may have two shortest routes where one is promised.
            () if says("accept = \"any-shortest\"") || problem.name() == "hj43-revised" => {
                theirs.len() == ours.len()
            }
            () => theirs == ours,
        };
        assert!(is_right, "{theirs:?} is not {ours:?}");
    }
}

fn lines(text: &[u8]) -> Vec<String> {
    let line_end = if text.contains(&b'\n') { '\n' } else { '\r' };
    let text = String::from_utf8_lossy(text);
    text.trim_start_matches('\u{FEFF}')
        .trim_end()
        .split(line_end)
        .map(|line| line.trim_end().to_owned())
        .collect()
}
