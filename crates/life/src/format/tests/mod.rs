mod reading;
mod refusals;
mod soups;
mod states;
mod writing;

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
