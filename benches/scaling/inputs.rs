//! Writes inputs of any size. They are streamed to disk to keep this process small, because Linux
//! includes this process's peak memory in the measured memory of its children.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const SOUP_WIDTH: usize = 2000;

fn write_file(path: &Path, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) {
    let mut file = BufWriter::new(File::create(path).expect("a temporary file"));
    write(&mut file)
        .and_then(|()| file.flush())
        .expect("room for the input");
}

/// Writes the file `input`, which holds `lines` repeated `times` times.
pub(crate) fn repeated(folder: &Path, lines: &str, times: usize) {
    write_file(&folder.join("input"), |out| {
        (0..times).try_for_each(|_| write!(out, "{lines}"))
    });
}

/// Writes the file `input`: task 1 on a grid in which half of the cells are alive.
pub(crate) fn course_soup(folder: &Path, rows: usize) {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    write_file(&folder.join("input"), |out| {
        writeln!(out, "1\n{rows} {SOUP_WIDTH}\n5")?;
        (0..rows).try_for_each(|_| {
            let row: String = (0..SOUP_WIDTH)
                .map(|_| if random.random() { 'X' } else { '+' })
                .collect();
            writeln!(out, "{row}")
        })
    });
}

/// Writes two files. `map` is a corridor full of zombies, and `plan` kills them all in order.
pub(crate) fn gauntlet(folder: &Path, zombies: usize) {
    let columns = zombies + 1;
    write_file(&folder.join("map"), |out| {
        writeln!(
            out,
            "1 {columns}\n{}\n1 1\n1 {columns}\n{zombies}",
            ".".repeat(columns)
        )?;
        (2..=columns).try_for_each(|column| writeln!(out, "1 {column} [ faca: 50, soco: 1 ]"))?;
        writeln!(out, "[ faca: 10, soco: 1 ]")
    });
    write_file(&folder.join("plan"), |out| {
        writeln!(out, "[ faca: 10 ]")?;
        (0..zombies).try_for_each(|_| writeln!(out, "dispara 2 direita\ndireita"))
    });
}
