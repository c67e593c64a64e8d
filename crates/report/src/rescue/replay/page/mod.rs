//! Writes the HTML page that animates a plan.
//!
//! The page's script has no game rules. It only draws the map and the recorded states (frames). A
//! cell is stored as `row × columns + column`, and a weapon as its index in `Data::arsenal`.

use std::io::Write;

use parlor_rescue::{Cell, Command, Frame, Map, Replay, Weakness};
use parlor_text::{Place, printable};

use super::scene::Scene;
use super::terrain::Terrain;
use crate::page::Page;

const SCRIPT: &str = concat!(
    include_str!("story.js"),
    include_str!("camera.js"),
    include_str!("sprites.js"),
    include_str!("board.js"),
    include_str!("panels.js"),
    include_str!("player.js"),
    include_str!("controls.js"),
);

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Data {
    title: String,
    rows: u32,
    columns: u32,
    /// One digit for each cell, row by row: the number of its `Terrain`.
    terrain: String,
    carl: u32,
    full_energy: u32,
    /// The name and the force of each weapon.
    arsenal: Vec<(String, String)>,
    zombie_cells: Vec<u32>,
    /// For each zombie, and each of its weaknesses: the weapon and its damage.
    weaknesses: Vec<Vec<[u32; 2]>>,
    /// Indices into `arsenal`. The weapon queue of each frame is a range of this list.
    weapons: Vec<usize>,
    frames: Vec<FrameData>,
    verdict: String,
    /// Whether the verdict is shown as a failure.
    failed: bool,
    /// The number and text of the line that was rejected.
    bad_line: Option<(usize, String)>,
    /// The cell that Rick tried to enter or to fire at in the rejected line.
    bad_cell: Option<u32>,
}

#[derive(serde::Serialize)]
struct FrameData {
    line: usize,
    command: Option<String>,
    rick: u32,
    /// The total, steps, swaps and shots.
    score: [u64; 4],
    queue: [usize; 2],
    /// The cell that was fired at.
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<u32>,
    /// The remaining energy of the zombie in the `target` cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    energy: Option<u32>,
}

/// Writes the page.
pub fn write(scene: &Scene<'_>, out: &mut dyn Write) -> anyhow::Result<()> {
    write_data(scene, &data(scene), out)
}

/// Writes the page for a contestant's program that failed. `reason` says why it failed. The plan
/// that it printed can still be valid.
pub fn write_failed(scene: &Scene<'_>, reason: &str, out: &mut dyn Write) -> anyhow::Result<()> {
    let data = Data {
        verdict: format!(
            "Failed: {}. This is the plan that it printed.",
            printable(reason)
        ),
        failed: true,
        ..data(scene)
    };
    write_data(scene, &data, out)
}

fn write_data(scene: &Scene<'_>, data: &Data, out: &mut dyn Write) -> anyhow::Result<()> {
    let page = Page {
        title: &format!("{}: replay", scene.title),
        style: include_str!("style.css"),
        body: include_str!("body.html"),
    };
    page.write_scripted(out, data, SCRIPT)
}

fn data(scene @ &Scene { title, map, replay }: &Scene<'_>) -> Data {
    let arsenal = map.arsenal().weapons().iter();
    let weaknesses = |zombie| {
        map.weaknesses(zombie)
            .iter()
            .copied()
            .map(weakness)
            .collect()
    };
    let bad_line = replay
        .verdict()
        .err()
        .map(|rejection| rejection.diagnostic().place());
    Data {
        title: printable(title).into(),
        rows: map.rows(),
        columns: map.columns(),
        terrain: Terrain::of_map(map)
            .map(|terrain| char::from(b'0' + terrain as u8))
            .collect(),
        carl: index(map, map.carl()),
        full_energy: parlor_rescue::ENERGY,
        arsenal: arsenal
            .map(|weapon| (printable(weapon.name()).into(), weapon.force().to_string()))
            .collect(),
        zombie_cells: map
            .zombies()
            .map(|zombie| index(map, map.zombie_cell(zombie)))
            .collect(),
        weaknesses: map.zombies().map(weaknesses).collect(),
        weapons: replay
            .weapons()
            .iter()
            .map(|weapon| weapon.index())
            .collect(),
        frames: replay
            .frames()
            .iter()
            .map(|frame| frame_data(map, frame))
            .collect(),
        verdict: scene.verdict(),
        failed: bad_line.is_some(),
        bad_line: bad_line.map(|place| (place.line(), place.excerpt().trim().to_owned())),
        bad_cell: bad_line.and_then(|place| bad_cell(map, replay, place)),
    }
}

fn bad_cell(map: &Map, replay: &Replay, bad_line: &Place) -> Option<u32> {
    // A plan can be rejected only because it ends away from Carl. Its last line was then a legal
    // command, so there is no cell to mark.
    let last = replay
        .frames()
        .last()
        .filter(|last| last.line < bad_line.line())?;
    let (Command::Step(direction) | Command::Fire { direction, .. }) =
        bad_line.excerpt().parse().ok()?
    else {
        return None;
    };
    Some(index(map, map.neighbour(last.rick, direction)?))
}

fn weakness(weakness: Weakness) -> [u32; 2] {
    [weakness.weapon().index() as u32, weakness.damage()]
}

fn frame_data(map: &Map, frame @ Frame { score, queue, .. }: &Frame) -> FrameData {
    let target = match frame.command {
        Some(Command::Fire { direction, .. }) => map.neighbour(frame.rick, direction),
        _ => None,
    };
    FrameData {
        line: frame.line,
        command: frame.command.map(|command| command.to_string()),
        rick: index(map, frame.rick),
        score: [score.total(), score.steps(), score.swaps(), score.shots()],
        queue: [queue.start, queue.end],
        target: target.map(|cell| index(map, cell)),
        energy: frame.hit.map(|(_, energy)| energy),
    }
}

fn index(map: &Map, cell: Cell) -> u32 {
    cell.row * map.columns() + cell.column
}
