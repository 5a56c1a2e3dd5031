//! Maps from robotics and games, and our own `.npz`, as the command reads them.

use crate::shell::Shell;

#[test]
fn a_ros_map_s_picture_is_found_from_its_own_folder_by_every_command() {
    let mut shell = Shell::new();
    std::fs::create_dir(shell.path("maps")).unwrap();
    shell.write("maps/lab.yaml", "image: lab.pgm\nfree_thresh: 0.196\n");
    shell.write("maps/lab.pgm", "P2 3 2 255  254 205 254  254 254 254");
    shell.write("maps/pairs", "0 0 0 2\n");
    // This one has no walls, and must not be taken for the other.
    shell.write("lab.pgm", "P2 2 1 255  254 254");
    assert_eq!(shell.run("maze solve maps/lab.yaml --print moves").stdout, "DRR\n");
    assert_eq!(shell.run("maze solve maps/lab.yaml --queries maps/pairs --print moves").stdout, "DRRU\n");
    assert_eq!(shell.run("maze convert maps/lab.yaml --format chars").stdout, "S#.\n..E\n");
    assert!(shell.run("maze stats maps/lab.yaml").stdout.contains("2x3 tiles"));
    shell.write("same.txt", "S#.\n..E\n");
    assert_eq!(shell.run("maze draw maps/lab.yaml").stdout, shell.run("maze draw same.txt").stdout);
}

#[test]
fn each_query_is_answered_on_the_terrain_of_its_start() {
    let mut shell = Shell::new();
    shell.write("lake.map", "type octile\nheight 3\nwidth 5\nmap\n.WWW.\n.W@W.\n.....\n");
    shell.write("pairs", "0 0 0 4\n1 1 1 3\n0 0 0 1\n0 1 0 0\n1 1 1 2\n1 2 1 1\n");
    let none = "no path\nno path\nno path: the goal is a wall\nno path: the start is a wall\n";
    for (style, found) in [("steps", "8\n4\n"), ("moves", "DDRRRRUU\nURRD\n")] {
        let answers = shell.run(&format!("maze solve lake.map --queries pairs --print {style}")).stdout;
        assert_eq!(answers, format!("{found}{none}"));
    }
}

#[test]
fn a_dataset_s_npz_is_solved_as_its_rows_say() {
    let mut shell = Shell::new();
    for format in ["npz", "jsonl"] {
        let flags = "--cells 4x5 --ends random --count 20 --seed 1 --split train";
        assert_eq!(shell.run(&format!("maze dataset {flags} --format {format} -o {format}")).status, 0);
    }
    let rows = String::from_utf8(shell.read("jsonl/train-00000-of-00001.jsonl")).unwrap();
    let moves = rows.lines().map(|row| row.split(r#""moves":""#).nth(1).unwrap().split('"').next().unwrap());
    let solved = shell.run("maze solve npz/train-00000-of-00001.npz --print moves");
    assert_eq!((Vec::from_iter(solved.stdout.lines()), &*solved.stderr), (Vec::from_iter(moves), ""));
}
