//! Judge problems of a million tiles, from file to answer, against plain solutions in C++.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::measure::{heading, row};
use crate::workloads::{BACKTRACKER, random_walls};
use crate::{Plan, process};

pub(super) fn run(plan: &Plan) -> Result<()> {
    heading("Rules, whole process", &["Work", "mazekit, ms", "C++, ms", "× C++"]);
    let (folder, side, cube) = (tempfile::tempdir()?, plan.sized(1001, 31), plan.sized(100, 8));
    let [rival, input, output] = ["rival", "input", "output"].map(|name| folder.path().join(name));
    process::compile("rival_rules.cpp", &rival)?;
    let rows = |maze: mazekit_grid::Maze| maze.grid().as_tiles().map(ToString::to_string).unwrap_or_default();
    let scatter = random_walls(side, side, 25, 1);
    // The runner sets out two steps ahead of a fire in the corner, so that both cross the whole grid.
    let runner =
        mazekit_solver::solve(&scatter)?.positions().nth(2).map_or(0, |pos| pos.row * (side + 1) + pos.col);
    let [maze, scatter] = [(BACKTRACKER.make)(side, 1), scatter].map(rows);
    let burning = format!("*{}S{}", &scatter[1..runner], &scatter[runner + 1..]);
    let layers = Vec::from_iter((0..cube).map(|layer| rows(random_walls(cube, cube, 25, layer as u64))));
    let fire_flags = format!("--fire * --goal {0},{0}", side - 1);
    let cases: [(_, _, &str, _); 4] = [
        ("break", "a maze", "--break 1", format!("{side} {side}\n{maze}")),
        ("break", "25% walls", "--break 1", format!("{side} {side}\n{scatter}")),
        ("fire", "25% walls", &fire_flags, format!("{side} {side}\n{burning}")),
        ("layers", "25% walls", "--layers", format!("{cube} {cube} {cube}\n{}", layers.join("\n"))),
    ];
    for (kind, name, flags, text) in cases.into_iter().filter(|case| case.0.contains(&plan.only)) {
        fs::write(&input, text)?;
        let mut commands =
            [process::maze(&format!("solve --threads 1 --print steps {flags}"))?, Command::new(&rival)];
        commands[1].arg(kind);
        let (mut best, mut answers) = ([f64::INFINITY; 2], [String::new(), String::new()]);
        for nth in [0, 1].repeat(3 * plan.repeats) {
            process::run(&mut best[nth], &mut commands[nth], Some(&input), &output)?;
            answers[nth] = fs::read_to_string(&output)?;
        }
        ensure!(answers[0] == answers[1], "the answers to {kind} differ: {answers:?}");
        row(&format!("{kind}: {name}"), &[1e3 * best[0], 1e3 * best[1], best[1] / best[0]]);
    }
    Ok(())
}
