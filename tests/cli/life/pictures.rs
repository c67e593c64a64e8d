//! Tests that decode the PNG and GIF files from `life run -o`, and check their pixels.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::{assert_contains, example};

/// With `--size 480`, a small pattern's cells are 20 pixels apart, and the top margin is 13 pixels.
const SIZE: &str = "480";
const DOT: usize = 20;
const MARGIN: usize = 13;

fn draw(file: &str, flags: &str) -> Vec<u8> {
    let output = life!("run --size {SIZE} {flags}").stdin(file).output();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    output.stdout
}

pub(super) fn frame_count(gif: &[u8]) -> usize {
    let frames = gif::Decoder::new(gif).unwrap().into_iter();
    frames.map(Result::unwrap).count()
}

/// Converts the grid in a picture to rows of text, with `O` for each light (live) cell.
fn board(pixels: &[u8], palette: &[u8], width: usize, side: usize) -> Vec<String> {
    let left = (width - side * DOT) / 2;
    let is_light = |x, y| {
        palette[3 * usize::from(pixels[(MARGIN + y * DOT + 5) * width + left + x * DOT + 5])] > 128
    };
    (0..side)
        .map(|y| {
            (0..side)
                .map(|x| if is_light(x, y) { 'O' } else { '.' })
                .collect()
        })
        .collect()
}

/// Returns a PNG's pixels, palette and width.
fn decode_png(bytes: Vec<u8>) -> (Vec<u8>, Vec<u8>, usize) {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    (
        pixels,
        reader.info().palette.as_ref().unwrap().to_vec(),
        width,
    )
}

/// Returns the pixels that a viewer shows for each frame of a GIF, and the palette and width.
fn decode_gif(bytes: &[u8]) -> (Vec<Vec<u8>>, Vec<u8>, usize) {
    let mut decoder = gif::Decoder::new(bytes).unwrap();
    let palette = decoder.global_palette().unwrap().to_vec();
    let (mut shown, mut frames) = (Vec::new(), Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        shown.resize(frame.buffer.len(), 0);
        for (old, &new) in shown.iter_mut().zip(&*frame.buffer) {
            if Some(new) != frame.transparent {
                *old = new;
            }
        }
        frames.push(shown.clone());
    }
    (frames, palette, decoder.width().into())
}

#[test]
fn a_gifs_last_frame_differs_from_the_png_only_by_the_trail() {
    let (dead, trail) = ([0x22, 0x28, 0x31], [0x45, 0x3A, 0x6B]);
    // The population falls from 10 to 0, so the caption gets shorter.
    let fading = "o2bo2bo2bo2bo3$o2bo2bo2bo2bo!";
    for (file, trails) in [(fading, 10), ("x = 3, y = 1, rule = /2/3\nABA!", 0)] {
        let flags = "-g 3 --region -5,-5,20,20 --to";
        let (frames, palette, width) = decode_gif(&draw(file, &format!("{flags} gif")));
        let (still, ..) = decode_png(draw(file, &format!("{flags} png")));
        // The legend is left out, because only the GIF's legend has the trail.
        let pairs = frames[3]
            .iter()
            .zip(&still[..still.len() - 2 * MARGIN * width]);
        let colour = |&index: &u8| palette.as_chunks::<3>().0[usize::from(index)];
        let pairs = pairs.map(|(frame, still)| (colour(frame), colour(still)));
        let different = Vec::from_iter(pairs.filter(|(frame, still)| frame != still));
        assert!(
            different == vec![(trail, dead); trails * (DOT - 1).pow(2)],
            "{file}"
        );
    }
}

#[test]
fn a_png_shows_the_last_generation() {
    let (pixels, palette, width) = decode_png(draw("bo$2bo$3o!", "-g 1 --to png"));
    assert_eq!(board(&pixels, &palette, width, 3), ["O.O", ".OO", ".O."]);
}

#[test]
fn a_gif_shows_evenly_spaced_generations_in_one_window() {
    let bytes = draw("bo$2bo$3o!", "-g 8 --frames 3 --to gif");
    let (frames, palette, width) = decode_gif(&bytes);
    let boards = Vec::from_iter(frames.iter().map(|frame| board(frame, &palette, width, 5)));
    let expected = [
        [".O...", "..O..", "OOO..", ".....", "....."],
        [".....", "..O..", "...O.", ".OOO.", "....."],
        [".....", ".....", "...O.", "....O", "..OOO"],
    ];
    assert_eq!(boards, expected);
}

#[test]
fn empty_and_astronomic_patterns_are_drawn() {
    let gun = std::fs::read_to_string(example("life/gun.rle")).unwrap();
    for (file, generations) in [("o!", "1"), ("!", "0"), (&gun, "2^200")] {
        assert!(draw(file, &format!("-g {generations} --to png")).starts_with(b"\x89PNG"));
        assert!(
            draw(file, &format!("-g {generations} --frames 2 --to gif")).starts_with(b"GIF89a")
        );
    }
}

fn svg(file: &str, flags: &str) -> String {
    life!("run --to svg {flags}").stdin(file).answer()
}

#[test]
fn an_svg_shows_a_region_at_a_cell_size() {
    let picture = svg("bo$2bo$3o!", "--region -1,1,3,2 --cell-size 10");
    let (_, png) = picture.split_once("base64,").unwrap();
    let png = BASE64_STANDARD.decode(png.split('"').next().unwrap());
    let (pixels, palette, width) = decode_png(png.unwrap());
    let red = |x: usize, y: usize| palette[3 * usize::from(pixels[y * width + x])];
    // The board is 30 by 20 pixels. It is centred in a width of 336, and the top margin is 8.
    let (paper, dead, live) = (0x14, 0x22, 0xB4);
    assert_eq!(
        [red(152, 8), red(153, 7), red(153, 8)],
        [paper, paper, dead]
    );
    assert_eq!(
        [153, 163, 172, 173, 181, 182].map(|x| red(x, 26)),
        [dead, live, paper, live, live, paper]
    );
    assert!(picture.contains("population 5, not all in view</title>"));
}

#[test]
fn escaping_gliders_are_left_out_unless_all_is_asked_for() {
    let framed = svg("b2o$2o$bo!", "-g 1e6");
    assert!(framed.contains("not all in view") && !framed.contains("1 dot"));
    let whole = svg("b2o$2o$bo!", "-g 1e6 --region all");
    assert!(!whole.contains("not all in view") && whole.contains("1 dot = 1,024"));
}

#[test]
fn a_stride_sets_a_gifs_frames() {
    let bytes = draw("3o!", "-g 10 --stride 4 --to gif");
    assert_eq!(frame_count(&bytes), 4);
}

#[test]
fn the_time_limit_also_stops_the_drawing_and_the_report_is_of_the_last_frame() {
    let output =
        life!("run xp2_7 -g 9999 --every 1 --size 2000 --to gif --json --time-limit 1").output();
    let last = frame_count(&output.stdout) - 1;
    let report = String::from_utf8(output.stderr).unwrap();
    assert_contains(&report, &[&format!(r#""generation":"{last}""#)]);
    assert_contains(&report, &[r#""complete":false"#]);
}

#[test]
fn a_picture_that_cannot_be_drawn_is_refused_with_the_cause() {
    for (flags, cause) in [
        ("--to png --region 1,2,3", "X,Y,WIDTH,HEIGHT"),
        ("--to png --region 1,2,0,3", "at least 1"),
        ("--to svg --region 0,0,9000,1 --cell-size 1", "8,192 pixels"),
        ("--to gif -g 1e6 --every 1", "at least 101"),
        ("--region all", "for a picture"),
    ] {
        life!("run {flags}").stdin("3o!").refuses(&[cause]);
    }
}

#[test]
fn each_state_has_the_rules_colour() {
    let colours_in_a_row = |file: &str, count: usize| -> Vec<[u8; 3]> {
        let (pixels, palette, width) = decode_png(draw(file, "--to png --region 0,0,4,4"));
        let row = &pixels[(MARGIN + 5) * width + (width - 4 * DOT) / 2 + 5..];
        let colour = |x| palette.as_chunks().0[usize::from(row[x * DOT])];
        (0..count).map(colour).collect()
    };
    assert_eq!(
        colours_in_a_row("x = 3, y = 1, rule = WireWorld\nABC!", 3),
        [[0, 128, 255], [255, 255, 255], [255, 128, 0]]
    );
    // A palette has no room for 256 states, so neighbours in the gradient share a colour.
    let ends = colours_in_a_row("x = 2, y = 1, rule = /2/256\nAyO!", 2);
    assert!(ends[0] == [255, 0, 0] && ends[1][1] >= 253, "{ends:?}");
}
