//! The grid that a chain is sought in, from a file of any format.

use anyhow::Context;
use parlor_life::format::Reader;
use parlor_life::pattern::{Pattern, Point, Topology};
use parlor_life::{Edges, Grid};
use parlor_report::input::{Input, Kind};

use crate::message;
use crate::terminal::Terminal;

/// The file's bounded grid, or else the box of its live cells.
pub(super) fn read(input: &Input) -> anyhow::Result<Grid> {
    let reading = input.parse(Kind::Pattern, |bytes| Reader::new().read(bytes))?;
    input.warn(reading.warnings(), &mut Terminal::default());
    let pattern = reading.into_pattern();
    let grid = pattern
        .to_grid()
        .with_context(|| format!("cannot search {}", input.name()))?;
    say_what_the_grid_drops(&pattern);
    Ok(grid)
}

fn say_what_the_grid_drops(pattern: &Pattern) {
    let topology = pattern.topology();
    match topology.edges() {
        Edges::Dead => {}
        Edges::Wrapped => {
            message::warning("this grid is a torus, but a chain does not cross its edges");
        }
        _ => message::warning("this grid's edges are joined, but a chain does not cross them"),
    }
    if !matches!(topology, Topology::Bounded(_))
        && let Some(live) = pattern.extent()
        && *live.top_left() != Point::default()
    {
        let (x, y) = (live.top_left().x(), live.top_left().y());
        message::note(format_args!(
            "rows and columns count from the top left of the live cells, at x = {x}, y = {y}"
        ));
    }
}
