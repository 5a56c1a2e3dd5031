//! Writes the JavaScript that calls a WebAssembly module: `xtask-bindgen MODULE FOLDER`.
//!
//! wasm-bindgen's own command must have the very version that the module was built with. Here `Cargo.lock`
//! sees to that, and nobody has to install anything.

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut words = std::env::args_os().skip(1);
    let (module, folder) = words.next().zip(words.next()).context("give a module and a folder")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("engine").web(true)?.typescript(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)
}
