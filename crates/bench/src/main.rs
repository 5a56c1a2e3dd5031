//! Measures mazekit against tuned baselines and its peers. Run it with `cargo xtask bench`.

mod book;
mod files;
mod first_query;
mod generating;
mod measure;
mod octile;
mod octile_rivals;
mod peers;
mod pictures;
mod process;
mod queries;
mod reading;
mod rules;
mod scale;
mod small_cases;
mod solving;
mod strategies;
mod tuned;
mod workloads;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};

use workloads::Workload;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Table {
    // These three are first, because a child's peak memory is never reported as less than its parent's.
    Scale,
    Book,
    Pictures,
    Large,
    Medium,
    Files,
    Ends,
    Maps,
    Strategies,
    Queries,
    Rules,
    Octile,
    Small,
    Reading,
    Generating,
}

/// Print the performance tables as Markdown, checking every route
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Plan {
    /// The tables to print [default: all]
    tables: Vec<Table>,
    /// Tiny sizes: the routes are checked, but the times mean nothing
    #[arg(long)]
    quick: bool,
    /// Only the workloads whose name contains this
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
    /// A tile maze of your own for the `maps` table, such as a Moving AI map; repeatable
    #[arg(long = "map", value_name = "FILE")]
    maps: Vec<PathBuf>,
    /// A folder of Moving AI maps for the `octile` table, each with its `.map.scen` if it has one
    #[arg(long, value_name = "FOLDER")]
    map_folder: Option<PathBuf>,
    /// Leave out the peer crates, which take most of the time
    #[arg(long)]
    no_peers: bool,
    /// Seeds to average over
    #[arg(long, value_name = "N", default_value_t = 3)]
    seeds: u64,
    /// Runs to take the fastest of
    #[arg(long, value_name = "N", default_value_t = 5)]
    repeats: usize,
    /// Only write the photograph of the `pictures` table
    #[arg(long, value_name = "FILE", hide = true)]
    save_photograph: Option<PathBuf>,
    /// Only time one query on this maze
    #[arg(long, value_name = "FILE", hide = true)]
    first_query: Option<PathBuf>,
    /// What that query is
    #[arg(long, num_args = 2..=3, hide = true)]
    numbers: Vec<usize>,
}

impl Plan {
    fn seeds(&self) -> std::ops::Range<u64> {
        0..self.seeds
    }

    fn workloads(&self) -> impl Iterator<Item = Workload> {
        workloads::ALL.into_iter().filter(|workload| workload.name.contains(&self.only))
    }

    /// The size to use in place of a full one.
    fn sized(&self, full: usize, quick: usize) -> usize {
        if self.quick { quick } else { full }
    }
}

fn main() -> Result<()> {
    let plan = Plan::parse();
    if let Some(file) = &plan.save_photograph {
        return pictures::save_photograph(&plan, file);
    } else if let Some(file) = &plan.first_query {
        return first_query::run(file, &plan.numbers);
    }
    let (large, medium) = (plan.sized(4001, 301), plan.sized(1001, 141));
    for table in
        Table::value_variants().iter().filter(|table| plan.tables.is_empty() || plan.tables.contains(table))
    {
        match table {
            Table::Large => solving::corners(&plan, large)?,
            Table::Medium => solving::corners(&plan, medium)?,
            Table::Files => files::run(&plan, large)?,
            Table::Ends => solving::other_queries(&plan, large),
            Table::Queries => {
                queries::prepared(&plan, large);
                queries::unprepared(&plan, medium);
            }
            Table::Strategies => strategies::run(&plan, medium),
            Table::Maps => solving::maps(&plan)?,
            Table::Rules => rules::run(&plan, [medium, large])?,
            Table::Octile => octile::run(&plan)?,
            Table::Scale => scale::run(&plan)?,
            Table::Book => book::run(&plan)?,
            Table::Pictures => pictures::run(&plan)?,
            Table::Small => small_cases::run(&plan)?,
            Table::Reading => reading::run(&plan, large)?,
            Table::Generating => generating::run(&plan)?,
        }
    }
    Ok(())
}
