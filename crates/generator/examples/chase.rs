//! A game loop: every turn, each monster asks one `Router` for its way to the player.
//!
//! The router keeps its memory, so the loop allocates nothing once it is warm.

use std::error::Error;

use mazekit_generator::Generator;
use mazekit_grid::{Layout, Pos};
use mazekit_solver::Router;

fn main() -> Result<(), Box<dyn Error>> {
    let level = Generator::cells(Layout::square(60, 60)?).braid(0.2).seed(1).generate(0)?;
    let escape = mazekit_solver::solve(&level)?;
    let mut monsters = [Pos::new(0, 59), Pos::new(59, 0), Pos::new(30, 30)];

    let mut router = Router::new(level.grid());
    // While the level loads, so that no turn has to pause for the index.
    router.prepare();

    for (turn, player) in escape.positions().enumerate() {
        for monster in &mut monsters {
            let way = router.route(*monster, player)?;
            *monster = way.positions().nth(1).unwrap_or(player);
        }
        if monsters.contains(&player) {
            println!("Caught at {player} on turn {turn} of {}.", escape.steps());
            return Ok(());
        }
    }
    println!("Escaped in {} turns.", escape.steps());
    Ok(())
}
