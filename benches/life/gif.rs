//! Times `parlor life run` when it writes a large GIF.

use std::path::Path;

use parlor_life::Rule;
use parlor_life::pattern::{Cells, Pattern, Point, Topology};
use tempfile::NamedTempFile;

use crate::soup::{save, soup};
use crate::support::{best_of, print_row, time};
use crate::{life_run, table};

const FRAMES: u32 = 101;

pub(crate) fn frames() {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/life");
    let soups = [256, 2000].map(|side| {
        let cells = Cells::from_grid(&soup(side), &Point::new(0, 0));
        save(&Pattern::new(cells, Rule::default(), Topology::Unbounded).expect("the soup fits"))
    });
    let rows = [
        ("Gosper's gun", (examples.join("gun.rle"), 100)),
        ("acorn", (examples.join("acorn.rle"), 5000)),
        ("256² soup", (soups[0].path().to_owned(), 100)),
        ("2000² soup", (soups[1].path().to_owned(), 100)),
    ];
    let rows = rows.map(|(name, row)| (name.to_owned(), row));
    let headings = ["GIF at 2048 pixels", "Generations", "CPU time per frame"];
    for (name, (file, generations)) in table(&headings, rows) {
        let gif = NamedTempFile::with_suffix(".gif").expect("a temporary file");
        let mut command = life_run(&file, generations);
        command.args(["--size", "2048", "--frames", &FRAMES.to_string(), "-o"]);
        let run = best_of(2, command.arg(gif.path()));
        print_row(&[&name, &generations, &time(run.cpu / FRAMES)]);
    }
}
