//! Makes a maze, solves it and prints both.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let maze = mazekit_generator::Generator::tiles(11, 41).seed(7).generate(0)?;
    let route = mazekit_solver::solve(&maze)?;
    println!("{}{} steps: {route}", maze.display_with(&route), route.steps());
    Ok(())
}
