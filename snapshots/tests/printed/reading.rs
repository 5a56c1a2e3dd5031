//! Every kind of note and error that reading gives, and the saved files that must stay readable.

use std::path::Path;

use crate::shell::Shell;

/// Solves each file with its flags, and checks that only what `refused` promises is refused.
fn transcript(name: &str, refused: bool, files: &[(&str, &str)]) {
    let mut shell = Shell::new();
    for (flags, file) in files {
        let ran = shell.feed(format!("maze solve --print moves {flags}").trim_end(), file);
        assert!(!ran.stderr.is_empty() && (ran.status == 2) == refused, "{file}\n{}", ran.stderr);
    }
    shell.snapshot(name);
}

#[test]
fn notes() {
    let rule = "+-".repeat(16) + "+\n";
    let mouse = rule.clone() + &vec![format!("|{:31}|\n", ""); 16].join(&("+ ".repeat(16) + "+\n")) + &rule;
    transcript(
        "reading-notes",
        false,
        &[
            ("", "My maze\n0 0 0\n1 1 0\n"),
            ("", "3 2\n0 0 0\n1 1 0\n"),
            ("", "...\n##.\n\n...\n"),
            ("", "S..\n#.\n..E\n"),
            ("", "  #####\n  #S E#\n  #####\n"),
            ("", "# # # # #\n# S   E #\n# # # # #\n"),
            ("", "#.###\n#...#\n###.#\n"),
            ("", "S..\n...\n"),
            ("", "S 1 0\n0 1 E\n"),
            ("--wall 1,7", "0 1\n0 0\n"),
            ("--wall 12", "0 1 2\n0 0 0\n"),
            ("", "1 0 0\n0 0 1\n"),
            ("", "+-+-+\n|S @|\n+-+-+\n"),
            ("", "m = [[0, 0, 0], [1, 1, 0]]\nstart = (0, 1)\nend = (1, 2)\n"),
            ("", "maze = [[0, 0, 0], [1, 1, 0]]\nseen = [[0, 0, 0], [0, 0, 0]]\n"),
            ("", "0 0 1 0 1 1\n1 0 1 0 1 1\n2 0 1 1 1 0\n"),
            ("", "2\n3\n0 0 0\n1 1 0\n"),
            ("", "00000\n0S1E0\n00000\n"),
            ("", &mouse),
        ],
    );
}

#[test]
fn errors_in_sizes() {
    transcript(
        "reading-errors-sizes",
        true,
        &[
            ("", "0 5\n"),
            ("", "-2 3\n0 0 0\n"),
            ("", "40000 40000\n"),
            ("", "3 3\n0 0 0\n"),
            ("", "2 3\n0 0 0\n0 0\n"),
            ("", "1 3\n0 0 0\n1 1 0\n"),
            ("", "2\n1 2\n0 0\n"),
            ("", "1\n1 2\n0 0\n1 2\n0 0\n"),
        ],
    );
}

#[test]
fn errors_in_grids() {
    let long_line = format!("{0}\n{0}?{0}\n", ".".repeat(60));
    transcript(
        "reading-errors-grids",
        true,
        &[
            ("", ""),
            ("", "Nothing but words.\n"),
            ("--from box", "0 0\n0 0\n"),
            ("", "0 0 0\n0 0\n"),
            ("", "0 0 0\n0 2 0\n"),
            ("", "0,0,0\n0,NaN,0\n"),
            ("", "0 0 0\n000\n"),
            ("", "010\n0 0\n"),
            ("", "0..\n...\n"),
            ("", "#@.\n...\n"),
            ("", "OOO\nO O\nO O\n"),
            ("", "BBBB\nB..B\nBBBB\n"),
            ("", "0,0,0\n0,,0\n"),
            ("", "0 1 0; 0 0 0\n"),
            ("", "###\n#\t#\n"),
            ("", "###\n# #\n\n###\n"),
            ("--wall W", "W..\nsome words\nW..\n"),
            ("", "０，１，０\n０，墙，０\n"),
            ("", &long_line),
            ("", "type octile\nheight 1\nmap\n...\n"),
            ("", "type octile\nheight 1\nwidth 3\nmap\n..\n"),
            ("", "type octile\nheight 2\nwidth 3\nmap\n...\n"),
            ("", "type octile\nheight 1\nwidth 3\nmap\n...\n...\n"),
        ],
    );
}

#[test]
fn errors_in_ends() {
    transcript(
        "reading-errors-ends",
        true,
        &[
            ("--start 1,0", "...\n"),
            ("--goal 2", "...\n"),
            ("--goal far", "...\n"),
            ("--goal 1,1", "2 2\n0 0\n0 0\n1 2\n0 0\n"),
            ("--start edge", "###\n#.#\n###\n"),
            ("", ".>.>.\n"),
            ("", "S.A\n..E\n"),
            ("", "maze = [[0, 0, 0], [1, 1, 0]]\nstart_col = 1\n"),
            ("", "Start: 0, 1\n0 0 0\n1 1 0\n"),
            ("", "2 2\n0 0\n0 0\n0 0 0 1\n"),
            ("", "%%%%%\n%. .%\n%P%%%\n%%%%%\n"),
        ],
    );
}

#[test]
fn errors_in_drawings() {
    transcript(
        "reading-errors-drawings",
        true,
        &[
            ("", "+--+--+\n|    |\n+--+--+\n"),
            ("", "+--+--+\n|     |\n+- +--+\n"),
            ("", "+--+--+\n|  |  |\n+  +  +\n|     |\n"),
            ("", "+---+\n|S#E|\n+---+\n"),
            ("", "+--+\n|  |\n+--+\n\n0 0 0\n"),
            ("", "0 0 1 0 1 1\n1 0 1 0 1 0\n2 0 1 1 1 0\n3 0 1 1\n"),
            ("", "0 0 1 0 1 1\n1 0 1 0 1 0\n2 0 1 1 1 0\n2 0 1 1 1 0\n"),
            ("", "cell,E,W,N,S\n\"(1, 2)\",0,0,0,0\n"),
            ("", "cell,E,W,N,S\n\"(1, 1)\",0,0\n"),
        ],
    );
}

#[test]
fn errors_in_lists() {
    let ours =
        r#"{"mazekit":1,"shape":"square","rows":1,"cols":2,"starts":[[0,0]],"goals":[],"cells":["10"]}"#;
    transcript(
        "reading-errors-lists",
        true,
        &[
            ("", "[[0, 0, 0],\n [0, 0]]\n"),
            ("", "[[0, 0, 0],\n [0, 0, 0],\n"),
            ("", "[0, 1, 0, 0]\n"),
            ("", "easy = [[0, 1, 0], [0, 0, 0]]\nhard = [[0, 0, 1], [1, 0, 0]]\n"),
            ("--pick tough", "easy = [[0, 1, 0], [0, 0, 0]]\nhard = [[0, 0, 1], [1, 0, 0]]\n"),
            ("", "int maze[3][2] = {0, 1, 0, 0};\n"),
            ("", "m = [[0, 0, 0], [0, 0, 0]]\nstart = (0, 0)\nstart = (1, 0)\n"),
            ("", &"[".repeat(70)),
            ("", &ours.replace("kit\":1", "kit\":3")),
            ("", &ours.replace("square", "round")),
            ("", &ours.replace("\"10\"", "\"11\"")),
            ("", &ours.replace("\"10\"", "\"1\"")),
            ("", &ours.replace("\"goals\":[],", "")),
        ],
    );
}

#[test]
fn errors_in_binary_files() {
    let npy = |header: &str| [b"\x93NUMPY\x01\x00", &[header.len() as u8, 0][..], header.as_bytes()].concat();
    let mut shell = Shell::new();
    for (name, file) in [
        ("maze.xlsx", b"PK\x03\x04".to_vec()),
        ("maze.txt.gz", b"\x1f\x8b\x08\x00".to_vec()),
        ("maze.pdf", b"%PDF-1.7".to_vec()),
        ("maze.svg", b"<svg/>".to_vec()),
        ("program", b"\x7fELF\x02\x00".to_vec()),
        ("dos.txt", b"#.#\n#\xdb#\n".to_vec()),
        ("short.maz", vec![14; 200]),
        ("damaged.npy", npy("{'descr'")),
        ("flat.npy", npy("{'descr': '|u1', 'fortran_order': False, 'shape': (4,)}")),
        ("objects.npy", npy("{'descr': '|O', 'fortran_order': False, 'shape': (2, 2)}")),
        ("short.npy", npy("{'descr': '|u1', 'fortran_order': False, 'shape': (2, 2)}")),
    ] {
        shell.write(name, file);
        assert_eq!(shell.run(&format!("maze solve {name}")).status, 2);
    }
    shell.run("maze solve short.npy --from csv");
    shell.run("maze solve dos.txt --from npy");
    shell.run("maze solve .");
    shell.snapshot("reading-errors-binary");
}

/// Earlier releases wrote these files. Add to them, but never change one or what it is read as.
#[test]
fn saved_files_are_read_as_they_always_were() {
    let releases = Path::new(env!("CARGO_MANIFEST_DIR")).join("saved").read_dir().unwrap();
    for release in releases.map(Result::unwrap) {
        let mut files = Vec::from_iter(release.path().read_dir().unwrap().map(|file| file.unwrap().path()));
        files.sort();
        let mut shell = Shell::new();
        for path in files {
            let name = path.file_name().unwrap().to_str().unwrap();
            shell.write(name, std::fs::read(&path).unwrap());
            assert_eq!(shell.run(&format!("maze convert {name} --format json")).status, 0, "{name}");
            let status = i32::from(name.starts_with("start-in-wall"));
            assert_eq!(shell.run(&format!("maze solve {name} --print moves")).status, status, "{name}");
        }
        shell.snapshot(&format!("saved-{}", release.file_name().display()));
    }
}
