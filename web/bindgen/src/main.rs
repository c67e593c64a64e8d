//! `parlor-bindgen WASM FOLDER` writes `glue.js`, `glue_bg.wasm` and `index.d.ts`.
//!
//! This replaces the `wasm-bindgen` command, which must have exactly the version used to build the
//! WASM file. This program uses the same code as a library, so `Cargo.lock` fixes the version.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, bail};
use wasm_bindgen_cli_support::Bindgen;

/// Declares `Symbol.dispose`, which the classes use and a user's `tsconfig.json` may not include.
const TYPES_HEADER: &str = "/// <reference lib=\"esnext.disposable\" />\n";

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [wasm, folder] = &arguments[..] else {
        bail!("expected a .wasm file and a folder");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("glue");
    bindgen.omit_default_module_path(false);
    bindgen
        .remove_name_section(true)
        .remove_producers_section(true);
    bindgen.web(true)?.generate(folder)?;

    // Take the types from the `bundler` target. It omits the loader, which users never call.
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).typescript(true);
    let output = bindgen.bundler(true)?.generate_output()?;
    let types = output.ts().context("no types were written")?;
    Ok(fs::write(
        folder.join("index.d.ts"),
        [TYPES_HEADER, types].concat(),
    )?)
}
