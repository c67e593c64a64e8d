//! Tests of `parlor rescue`.

mod check;
#[cfg(unix)]
mod class;
mod generate;
mod online;
#[cfg(unix)]
mod publish;
#[cfg(unix)]
mod rank;
mod reading;
mod reference;
mod replay;
mod solve;

use std::fs;

use crate::support::{cli, example};

/// A name that, if not escaped, is an HTML tag, a spreadsheet formula and a terminal escape code.
const HOSTILE: &str = "=1+1</script><img/src=x>\x1Bc";

fn example_map() -> String {
    example("rescue/example.txt")
}

fn example_plan() -> String {
    example("rescue/example.plan")
}

fn preset(name: &str) -> String {
    cli!("rescue gen --preset {name} --seed 1").answer()
}

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap()
}

/// Returns the example plan with one shot too few in line 10. Line 11 then walks into a zombie.
fn invalid_plan() -> String {
    read(&example_plan()).replace("dispara 7", "dispara 6")
}
