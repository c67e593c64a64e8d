//! The operations of `parlor_games.rescue`.

use std::borrow::Cow;

use parlor_report::rescue::{check, generate, replay, solve, summarize};
use pyo3::prelude::*;

use crate::call::{Call, File, inputs, json, text};
use crate::error::Result;

/// Runs the operation `name` on `files`, and returns its answer as JSON.
#[pyfunction]
pub(crate) fn rescue(name: &str, files: Vec<File>, call: Call) -> Result<String> {
    match name {
        "gen" => call.json(|options, _| Ok(generate(options)?.to_string())),
        "solve" => {
            let [map] = inputs(files);
            call.json(move |options, relay| solve(&map, options, relay))
        }
        "check" => {
            let [map, plan] = inputs(files);
            call.json(move |(), relay| check(&map, &plan, relay))
        }
        "replay" => {
            let [map, plan] = inputs(files);
            call.json(move |options, relay| {
                let recording = replay::replay(&map, &plan, options, relay)?;
                text(|out| replay::page::write(&recording.scene(), out))
            })
        }
        _ => unreachable!("there is no operation {name}"),
    }
}

/// Returns the JSON that describes `map`, and its cells.
#[pyfunction]
pub(crate) fn rescue_terrain(map: File, call: Call) -> Result<(String, Cow<'static, [u8]>)> {
    let map = map.into();
    call.run(move |(), relay| {
        let (report, terrain) = summarize(&map, relay)?;
        Ok((json(&report)?, terrain.into()))
    })
}
