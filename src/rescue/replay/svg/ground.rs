//! Draws the floor and walls. A small map is drawn as SVG paths. A large map is an embedded bitmap
//! with one pixel for each cell, and that bitmap also shows the zombies.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use parlor_report::rescue::replay::Terrain;
use parlor_rescue::Map;

/// On a map with more cells than this, zombies are too small and too many to draw as shapes.
const MAX_DETAILED_CELLS: u32 = 80 * 80;

/// Red, green, blue and opacity for each [`Terrain`]. Floor cells are transparent, so that the same
/// bitmap works in the light theme and in the dark theme.
const PALETTE: [[u8; 4]; 4] = [
    [0, 0, 0, 0],
    [0x50, 0x5A, 0x6A, 0xFF],
    [0, 0x9E, 0x73, 0x59],
    [0x50, 0x5A, 0x6A, 0xFF],
];

pub(super) fn is_detailed(map: &Map) -> bool {
    map.rows() * map.columns() <= MAX_DETAILED_CELLS
}

pub(super) fn write(map: &Map, out: &mut dyn Write) -> anyhow::Result<()> {
    let size = format!(r#"width="{}" height="{}""#, map.columns(), map.rows());
    writeln!(out, r#"<rect {size} class="floor"/>"#)?;
    if is_detailed(map) {
        write_walls(map, out)?;
    } else {
        let bitmap = BASE64_STANDARD.encode(bitmap(map)?);
        writeln!(
            out,
            r#"<image {size} href="data:image/png;base64,{bitmap}"/>"#
        )?;
    }
    Ok(())
}

/// Draws all walls as one SVG path. Adjacent wall cells in a row share one rectangle.
fn write_walls(map: &Map, out: &mut dyn Write) -> io::Result<()> {
    write!(out, r#"<path class="wall" d=""#)?;
    for row in 0..map.rows() {
        let cells: Vec<_> = Terrain::of_row(map, row).collect();
        let mut column = 0;
        for run in cells.chunk_by(PartialEq::eq) {
            let length = run.len();
            if run[0] == Terrain::Wall {
                write!(out, "M{column} {row}h{length}v1h-{length}z")?;
            }
            column += length;
        }
    }
    writeln!(out, r#""/>"#)
}

fn bitmap(map: &Map) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, map.columns(), map.rows());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_palette(
        PALETTE
            .map(|[red, green, blue, _]| [red, green, blue])
            .concat(),
    );
    encoder.set_trns(PALETTE.map(|[.., opacity]| opacity).to_vec());
    let pixels: Vec<_> = Terrain::of_map(map).map(|terrain| terrain as u8).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(bytes)
}
