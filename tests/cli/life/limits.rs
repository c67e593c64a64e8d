//! Tests each limit on input size, with the process's memory capped.

use super::gzipped;

#[track_caller]
fn check(file: impl AsRef<[u8]>, cause: &str) {
    check_flags(file, "", cause);
}

#[track_caller]
fn check_flags(file: impl AsRef<[u8]>, flags: &str, cause: &str) {
    life!("run {flags}")
        .stdin(file)
        .memory_capped()
        .refuses(&[cause]);
}

/// Returns a macrocell file of a square that is `2^level` cells wide. Every cell is alive.
fn solid_square(level: u32) -> String {
    let branches = (4..=level).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3));
    format!(
        "[M2]\n{}\n{}",
        "********$".repeat(8),
        branches.collect::<String>()
    )
}

#[test]
fn a_small_file_cannot_claim_too_much() {
    check(
        "x = 2000000000, y = 2000000000\no!",
        "a width from 0 to 1000000000",
    );
    check(
        "x = 1, y = 1, rule = B3/S23:T100000,100000\no!",
        "too large",
    );
    check(
        "12345678901234567890123o!",
        "a run length from 1 to 1000000000",
    );
    check("999999999o!", "524288 blocks");
    check(
        "#Life 1.06\n0 12345678901234567890123\n",
        "a y coordinate from",
    );
    check(
        format!("#CXRLE Pos=0,{}\no!", "1".repeat(306)),
        "at most 305 digits",
    );
    check("[M2]\n4 1 1 1 1\n", "node 1 refers to itself");
    check(solid_square(1025), "level from 1 to 1024");
}

#[test]
fn flags_have_limits() {
    check_flags("o!", "-g 2^1001", "at most 2^1000");
    check_flags("o!", "--threads 1025", "--threads");
    check_flags("o!", "--to png --size 100000", "--size");
    check_flags("o!", "--to gif --frames 100000", "--frames");
}

#[test]
fn a_format_refuses_what_it_cannot_hold() {
    for (level, format, measure) in [
        (30, "rle", "width"),
        (16, "rle", "number of live 64 by 64 blocks"),
        (13, "life106", "population"),
        (15, "cells", "area"),
        (21, "course", "width"),
    ] {
        check_flags(
            solid_square(level),
            &format!("--to {format}"),
            &format!("its {measure} is over the limit"),
        );
    }
}

#[test]
#[ignore = "fills hundreds of megabytes, which is slow in a debug build"]
fn a_large_file_is_refused_at_its_limit() {
    let packed = gzipped(&[b'b'; 1 << 20]).repeat(4096);
    check(packed, "more than the limit of 256 MiB");
    check("1000000o$".repeat(10_000), "524288 blocks");
    check("33000000o$".repeat(100), "524288 blocks");
    check("o64$".repeat((1 << 19) + 1), "524288 blocks");
    check(
        format!("[M2]\n{}", "$\n".repeat((1 << 24) + 1)),
        "16777216 nodes",
    );
}
