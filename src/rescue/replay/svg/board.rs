//! Draws the map, the route and the killed zombies as SVG. Coordinates are in map cells.

use std::collections::BTreeMap;
use std::io::{self, Write};

use parlor_report::rescue::replay::Scene;
use parlor_rescue::{Cell, Command, Replay, ZombieId};

use super::ground;
use super::shape::{SHAPE_SIDE, write_shape};
use super::strips::Strips;

// These sizes are in pixels.
const LARGEST_CELL: f64 = 44.0;
/// In a cell of at least this size, a killed zombie is labelled with the number of shots.
const NUMBERED_CELL: f64 = 13.0;
const SMALLEST_PERSON: f64 = 20.0;
const THINNEST_ROUTE: f64 = 3.0;

pub(super) struct Board<'a> {
    scene: &'a Scene<'a>,
    strips: Strips,
    /// The width and height of a cell, in pixels.
    scale: f64,
    /// The number of shots fired at each zombie that was killed.
    kills: BTreeMap<ZombieId, u64>,
}

impl<'a> Board<'a> {
    /// Scales the map to fit in a square whose side is `side` pixels.
    pub(super) fn new(scene: &'a Scene<'a>, side: f64) -> Self {
        let strips = Strips::new(scene.map);
        let scale = (side / strips.width().max(strips.height())).min(LARGEST_CELL);
        Self {
            scene,
            strips,
            scale,
            kills: kills(scene.replay),
        }
    }

    pub(super) fn width(&self) -> f64 {
        self.strips.width() * self.scale
    }

    pub(super) fn height(&self) -> f64 {
        self.strips.height() * self.scale
    }

    /// Returns a (shape name, label) pair for each shape that appears in this picture.
    pub(super) fn legend(&self) -> Vec<(&'static str, &'static str)> {
        let Scene { map, replay, .. } = self.scene;
        let has_immune = map
            .zombies()
            .any(|zombie| map.weaknesses(zombie).is_empty());
        let is_detailed = ground::is_detailed(map);
        let killed = if self.scale >= NUMBERED_CELL {
            "Shots to kill"
        } else {
            "Killed"
        };
        let entries = [
            (true, "rick", "Rick"),
            (true, "carl", "Carl"),
            (true, "route", "Route"),
            (is_detailed && !self.kills.is_empty(), "kill", killed),
            (
                map.zombies().len() > 0,
                if is_detailed { "zombie" } else { "horde" },
                "Zombie",
            ),
            (is_detailed && has_immune, "immune", "Cannot be hurt"),
            (true, "wall", "Wall"),
            (replay.verdict().is_err(), "stop", "Stops here"),
        ];
        entries
            .into_iter()
            .filter(|entry| entry.0)
            .map(|(_, shape, label)| (shape, label))
            .collect()
    }

    pub(super) fn write(&self, out: &mut dyn Write, left: f64, top: f64) -> anyhow::Result<()> {
        writeln!(out, r#"<defs><g id="map">"#)?;
        self.write_map(out)?;
        writeln!(out, "</g></defs>")?;
        let scale = self.scale;
        writeln!(
            out,
            r#"<g transform="translate({left:.1} {top:.1}) scale({scale})">"#
        )?;
        self.strips.write(out, "map")?;
        Ok(writeln!(out, "</g>")?)
    }

    fn write_map(&self, out: &mut dyn Write) -> anyhow::Result<()> {
        let Scene { map, replay, .. } = self.scene;
        ground::write(map, out)?;
        if ground::is_detailed(map) {
            self.write_live_zombies(out)?;
        }
        self.write_route(out)?;
        if ground::is_detailed(map) {
            self.write_kills(out)?;
        }
        let person = (SMALLEST_PERSON / self.scale).max(1.0);
        write_shape(out, "rick", centre(map.rick()), person)?;
        write_shape(out, "carl", centre(map.carl()), person)?;
        if let (Err(_), Some(last)) = (replay.verdict(), replay.frames().last()) {
            write_shape(out, "stop", centre(last.rick), person)?;
        }
        Ok(())
    }

    fn write_live_zombies(&self, out: &mut dyn Write) -> io::Result<()> {
        let map = self.scene.map;
        for zombie in map
            .zombies()
            .filter(|zombie| !self.kills.contains_key(zombie))
        {
            let shape = if map.weaknesses(zombie).is_empty() {
                "immune"
            } else {
                "zombie"
            };
            write_shape(out, shape, centre(map.zombie_cell(zombie)), 1.0)?;
        }
        Ok(())
    }

    fn write_route(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut cells: Vec<_> = self
            .scene
            .replay
            .frames()
            .iter()
            .map(|frame| frame.rick)
            .collect();
        cells.dedup();
        let width = (THINNEST_ROUTE / self.scale).max(0.25);
        write!(out, r#"<defs><polyline id="walk" points=""#)?;
        cells
            .into_iter()
            .map(centre)
            .try_for_each(|(x, y)| write!(out, "{x},{y} "))?;
        writeln!(out, r#""/></defs>"#)?;
        // Draw a wider line under the route, so that the route is easy to tell from thin walls.
        for (class, width) in [("route halo", 2.0 * width), ("route", width)] {
            writeln!(
                out,
                r##"<use href="#walk" class="{class}" stroke-width="{width:.2}"/>"##
            )?;
        }
        Ok(())
    }

    fn write_kills(&self, out: &mut dyn Write) -> io::Result<()> {
        for (&zombie, shots) in &self.kills {
            let (x, y) = centre(self.scene.map.zombie_cell(zombie));
            write_shape(out, "kill", (x, y), 1.0)?;
            if self.scale >= NUMBERED_CELL {
                // Two digits fit inside the kill marker. Longer numbers are scaled down.
                let text = shots.to_string();
                let scale = (2.0 / text.len() as f64).min(1.0) / SHAPE_SIDE;
                let place = format!("translate({x} {y}) scale({scale:.4})");
                writeln!(
                    out,
                    r#"<text y="17" class="shots" transform="{place}">{text}</text>"#
                )?;
            }
        }
        Ok(())
    }
}

fn kills(replay: &Replay) -> BTreeMap<ZombieId, u64> {
    let mut fired = BTreeMap::new();
    let mut kills = BTreeMap::new();
    for frame in replay.frames() {
        if let (Some(Command::Fire { shots, .. }), Some((zombie, energy))) =
            (frame.command, frame.hit)
        {
            let total = fired.entry(zombie).or_insert(0);
            *total += u64::from(shots);
            if energy == 0 {
                kills.entry(zombie).or_insert(*total);
            }
        }
    }
    kills
}

fn centre(cell: Cell) -> (f64, f64) {
    (f64::from(cell.column) + 0.5, f64::from(cell.row) + 0.5)
}
