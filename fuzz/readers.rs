//! Feeds libFuzzer's inputs to one file parser. The environment variable `READER` selects it.

#![no_main]

#[path = "../tests/cli/fuzz/readers.rs"]
mod readers;

use std::env;
use std::sync::LazyLock;

static READER: LazyLock<fn(&[u8]) -> bool> =
    LazyLock::new(|| match env::var("READER").as_deref() {
        Ok("map") => readers::map,
        Ok("plan") => readers::plan,
        Ok("course") => readers::course,
        Ok("output") => readers::output,
        Ok("pattern" | "states") => readers::pattern,
        Ok("rule") => readers::rule,
        Ok("haul") => readers::haul,
        Ok("search") => readers::search,
        Ok("list") => readers::list,
        Ok("throws") => readers::throws,
        Ok("legs") => readers::legs,
        Ok("chart") => readers::chart,
        Ok("roster") => readers::roster,
        _ => panic!("set READER to the name of a folder in fuzz/seeds"),
    });

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    READER(bytes);
});
