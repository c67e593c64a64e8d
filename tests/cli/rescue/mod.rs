//! Tests of `parlor rescue`.

mod check;
#[cfg(unix)]
mod class;
mod generate;
mod online;
#[cfg(unix)]
mod rank;
mod reading;
mod reference;
mod replay;
mod solve;

use std::fs;

use crate::support::{cli, example};

/// A name that would be a tag in a page, a formula in a spreadsheet and a command in a terminal.
const HOSTILE: &str = "=1+1</script><img/src=x>\x1Bc";

fn example_map() -> String {
    example("rescue/example.txt")
}

fn example_plan() -> String {
    example("rescue/example.plan")
}

/// The text of a generated map.
fn preset(name: &str) -> String {
    cli!("rescue gen --preset {name} --seed 1").answer()
}

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap()
}

/// The example plan, one shot short at line 10, so that line 11 walks into a live zombie.
fn invalid_plan() -> String {
    read(&example_plan()).replace("dispara 7", "dispara 6")
}
