//! Lists the pictures that are not read right, and saves them with their flags.
//!
//! `cargo run --release -p mazekit-test-pictures --example failures -- FOLDER [SEEDS] [KIND]`
//!
//! Only the kinds whose name contains `KIND` are tried. Beside each picture is a `.txt` file of its flags.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use mazekit_test_pictures::{Kind, Verdict};

fn main() -> Result<(), Box<dyn Error>> {
    let mut words = env::args().skip(1);
    let folder = PathBuf::from(words.next().ok_or("give FOLDER [SEEDS] [KIND]")?);
    let count = words.next().map_or(Ok(200), |word| word.parse())?;
    let only = words.next().unwrap_or_default();
    fs::create_dir_all(&folder)?;
    for (kind, name) in Kind::ALL.into_iter().filter(|(_, name)| name.contains(&only)) {
        let mut right = count;
        for (seed, verdict) in
            (0..).zip(kind.verdicts(0..count)).filter(|(_, verdict)| *verdict != Verdict::Right)
        {
            let sample = kind.sample(seed);
            let path = folder.join(format!("{name}-{seed}.{}", sample.extension()));
            let flags = sample.flags().join(" ");
            fs::write(&path, &sample.file)?;
            fs::write(path.with_extension("txt"), format!("{flags}\n"))?;
            let summary = sample.read().map_or(String::new(), |reading| format!(", read as {reading}"));
            println!("{} {flags}: {verdict:?}{summary}", path.display());
            right -= 1;
        }
        println!("{name}: {right} of {count} right");
    }
    Ok(())
}
