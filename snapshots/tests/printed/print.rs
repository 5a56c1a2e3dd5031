//! Outlines, words, weaves, ages, animations and books.

use crate::shell::Shell;

#[test]
fn outlines_and_weaves() {
    let mut shell = Shell::new();
    shell.run("maze generate --mask Heart --age 3 --seed 1 --solution");
    shell.run("maze generate --mask-text Hi --age 3 --seed 1");
    shell.write("heart", "##\n##\n");
    shell.run("maze generate --mask heart --seed 1");
    shell.run("maze generate --cells 3x4 --weave 1 --seed 2 -o weave.json");
    shell.show("weave.json");
    for command in ["solve weave.json --print json", "stats weave.json", "draw weave.json --solution"] {
        shell.run(&format!("maze {command}"));
    }
    shell.run("maze draw weave.json --solution --scale 20 -o weave.svg");
    shell.show("weave.svg");
    shell.snapshot("print-shapes");
}

#[test]
fn refusals() {
    let mut shell = Shell::new();
    shell.write("bad.ttf", "no font");
    for flags in [
        "--mask hart",
        "--mask-text Emma --cells 20",
        "--mask-text Emma --size 30",
        "--mask-text Emma --rings 9",
        "--mask-text Emma --cells 2x20x60",
        "--mask-text ' '",
        "--mask-text Emma --font bad.ttf",
        "--title Emma --font bad.ttf -o a.png",
        "--weave 1.5",
        "--weave 1 --size 9",
        "--weave 1 --cells 2x5x5",
        "--cells 5x5 --weave 1 --min-steps 50",
        "--weave 1 -f box",
        "--weave 1 -o a.gif",
        "--age 2",
        "--paper 6x9 -o a.pdf",
        "--lang zh -o a.svg",
        "--no-caption",
        "--speed 2",
        "--speed 0 -o a.gif",
        "--animate=carve --algorithm cave -o a.gif",
        "--animate=dfs --size 3000 -o a.gif",
    ] {
        shell.run(&format!("maze generate --seed 1 {flags}"));
    }
    shell.run("maze generate --seed 1 | maze draw --animate=carve -o a.gif");
    shell.run("maze generate --seed 1 --weave 1 -f png -o weave.png");
    shell.run("maze solve weave.png");
    for crossings in [r#"["...",".+.","..."]"#, r#"["-..","...","..."]"#, r#"["..."]"#] {
        let size = r#""mazekit":2,"shape":"square","rows":3,"cols":3,"starts":[[0,0]],"goals":[[2,2]]"#;
        shell
            .feed("maze solve", format!(r#"{{{size},"cells":["332","332","110"],"crossings":{crossings}}}"#));
    }
    shell.run("maze book --example -o book.pdf");
    shell.feed("maze book - -o book.png", "[[section]]");
    shell.feed("maze book - -o book.pdf", "[[section]]\ncells = 10x10\n");
    assert!(["a.gif", "a.pdf", "a.png", "book.pdf"].iter().all(|name| !shell.path(name).exists()));
    shell.snapshot("print-refusals");
}
