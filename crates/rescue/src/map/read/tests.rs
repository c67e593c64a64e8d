use crate::fixtures::{HALLWAY, check_table};
use crate::limits::MAX_WEAPONS;
use crate::{Cell, Map, Tile};

/// Reads the hallway map after replacing the first `old` in its text with `new`.
fn edited(old: &str, new: &str) -> Result<Map, String> {
    assert!(HALLWAY.contains(old));
    Map::read(HALLWAY.replacen(old, new, 1).as_bytes()).map_err(|error| error.to_string())
}

/// Edits the hallway map, and returns the error from reading it. `edit` has the form `old => new`,
/// in which `\n` stands for a newline.
fn refusal(edit: &str) -> String {
    let edit = edit.replace(r"\n", "\n");
    let (old, new) = edit.split_once(" => ").unwrap();
    edited(old, new).unwrap_err()
}

/// The first zombie's weaknesses, as name, damage and shots.
fn weaknesses(map: &Map) -> Vec<(&str, u32, u32)> {
    let weaknesses = map.weaknesses(map.zombies().next().unwrap()).iter();
    weaknesses
        .map(|w| (map.arsenal()[w.weapon()].name(), w.damage(), w.shots()))
        .collect()
}

fn warnings(map: &Map) -> Vec<String> {
    map.warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn a_map_holds_what_its_file_says() {
    let map = Map::read(HALLWAY.as_bytes()).unwrap();
    let cell = |row, column| Cell { row, column };
    assert_eq!((map.rows(), map.columns()), (3, 6));
    assert_eq!((map.rick(), map.carl()), (cell(1, 0), cell(1, 4)));
    assert_eq!(
        [cell(0, 1), cell(1, 1), cell(1, 6)].map(|c| map.tile(c)),
        [Tile::Wall, Tile::Floor, Tile::Wall]
    );
    let zombie = map.zombies().next().unwrap();
    assert_eq!(
        (map.tile(cell(1, 2)), map.zombie_cell(zombie)),
        (Tile::Zombie(zombie), cell(1, 2))
    );
    assert_eq!(weaknesses(&map), [("faca", 300, 4), ("fal", 70, 15)]);
    assert!(map.warnings().is_empty());
}

#[test]
fn layout_does_not_change_a_map() {
    let clean = Map::read(HALLWAY.as_bytes());
    let edits = [
        ("\n", " \r\n\r\n\t"),
        ("\n", "\r"),
        (" ", "\u{A0}\t"),
        (": ", ":"),
        ("#", " # "),
        (",", " ,"),
    ];
    for (old, new) in edits {
        let map = Map::read(HALLWAY.replace(old, new).as_bytes());
        assert_eq!(map, clean, "{new:?}");
    }
}

#[test]
fn only_positive_impacts_and_forces_of_real_weapons_hurt() {
    for list in [
        "[]",
        "[ faca: 0 ]",
        "[ faca: -5 ]",
        "[ pena: -5 ]",
        "[ pena: 5 ]",
        "[ arco: 9 ]",
    ] {
        let map = edited("[ fal: 10, faca: 30 ]", list).unwrap();
        assert_eq!(weaknesses(&map), [], "{list}");
    }
}

#[test]
fn huge_values_kill_in_one_shot() {
    let map = edited("faca: 30", "faca: 9223372036854775807").unwrap();
    assert_eq!(weaknesses(&map)[0], ("faca", 1000, 1));
    let map = edited("faca: 10", "faca: 9223372036854775807").unwrap();
    assert_eq!(weaknesses(&map)[0], ("faca", 1000, 1));
}

#[test]
fn a_name_may_repeat_only_with_the_same_value() {
    let clean = edited("", "");
    assert_eq!(edited("faca: 30", "faca: 30, fal: 10"), clean);
    assert_eq!(edited("fal: 7", "fal: 7, faca: 10"), clean);
    let table = "
        faca: 30 => fal: 30
            line 8, column 16: `fal` has two values in one list, 10 and 30 (line 8, column 7: the first is here)
        fal: 7 => faca: 7
            line 10, column 13: `faca` has two values in one list, 10 and 7 (line 10, column 3: the first is here)";
    check_table(table, refusal);
}

#[test]
fn a_zombie_in_a_wall_is_ignored_with_a_warning() {
    let map = edited("2 3 [", "1 3 [").unwrap();
    assert_eq!(
        warnings(&map),
        ["line 8, column 1: the zombie at row 1, column 3 is inside a wall, and is ignored"]
    );
    assert_eq!(weaknesses(&map), [("fal", 700, 2)]);

    let in_walls = "1 1 [ faca: 1 ]\n".repeat(50);
    let map = edited("\n2\n", &format!("\n52\n{in_walls}")).unwrap();
    assert_eq!((map.zombies().len(), map.warnings().len()), (2, 3));
    assert_eq!(
        map.warnings()[2].help(),
        Some("the map has 47 more like this")
    );
}

#[test]
fn a_weakness_in_another_letter_case_does_nothing_and_is_warned_of() {
    let map = edited("faca: 30", "Faca: 30").unwrap();
    assert_eq!(weaknesses(&map), [("fal", 70, 15)]);
    assert_eq!(
        warnings(&map),
        [
            "line 8, column 16: the weakness `Faca` does nothing: it differs from the weapon `faca` in letter case"
        ]
    );
}

#[test]
fn rows_must_match_the_size() {
    let check = |old, new, size, fault| {
        let note = format!("(line 1, column 1: the size is given as {size}, rows first)");
        assert_eq!(edited(old, new), Err(format!("{fault} {note}")));
    };
    let short = "line 3, column 6: this row is too short: expected 6 cells, found 5";
    check(".....#", "....#", "3 × 6", short);
    let long = "line 3, column 7: this row is too long: expected 6 cells, found 8";
    check(".....#", ".......#", "3 × 6", long);
    let too_few = "line 5, column 1: expected row 4 of 4, made of `#` and `.`, found `2`";
    check("3 6", "4 6", "4 × 6", too_few);
    let too_many = "line 4, column 1: expected Rick's row and column, found one more row of cells";
    check("3 6", "2 6", "2 × 6", too_many);
    let stray = "line 3, column 3: expected `#` for wall or `.` for floor, found `é`";
    assert_eq!(refusal(".....# => ..é..#"), stray);
}

#[test]
fn zombies_must_match_their_count() {
    let table = r"
        \n2\n => \n3\n
            line 10, column 1: expected zombie 3 of 3, found the arsenal (line 7, column 1: the number of zombies is given as 3)
        \n2\n => \n1\n
            line 9, column 1: expected the arsenal, found one more zombie (line 7, column 1: the number of zombies is given as 1)";
    check_table(table, refusal);
}

#[test]
fn everyone_needs_a_cell_of_their_own() {
    let table = r"
        2 5 [ => 2 3 [
            line 9, column 1: two zombies are at row 2, column 3 (line 8, column 1: the first is here)
        2 3 [ => 2 1 [
            line 8, column 1: a zombie is on Rick, at row 2, column 1 (line 5, column 1: Rick starts here)
        2 3 [ => 2 7 [
            line 8, column 3: expected a column from 1 to 6, found `7`
        2 1\n => 0 1\n
            line 5, column 1: expected a row from 1 to 3, found `0`
        2 1\n => 1 1\n
            line 5, column 1: expected Rick on the floor, but row 1, column 1 is a wall
        2 5\n => 2 6\n
            line 6, column 1: expected Carl on the floor, but row 2, column 6 is a wall";
    check_table(table, refusal);
}

#[test]
fn the_arsenal_ends_the_map_and_is_not_empty() {
    let table = r"
        [ faca: 10, fal: 7, pena: -2 ] => [ ]
            line 10, column 1: expected a weapon, but the arsenal is empty
        -2 ]\n => -2 ]\ncima
            line 11, column 1: expected the end of the file after the arsenal, found `cima`";
    check_table(table, refusal);
}

#[test]
fn a_map_cut_off_anywhere_is_refused() {
    let whole = HALLWAY.trim_end().as_bytes();
    for length in 0..whole.len() {
        assert!(Map::read(&whole[..length]).is_err(), "{length} bytes");
    }
}

#[test]
fn limits_are_refused_by_name() {
    let table = r"
        3 6 => 20000 20000
            line 1, column 1: 20000 × 20000 cells are past the limit of 200000000
        3 6 => 2000000000 2000000000
            line 1, column 1: expected the number of rows from 1 to 200000000, found `2000000000`
        \n2\n => \n20000001\n
            line 7, column 1: expected the number of zombies from 0 to 20000000, found `20000001`";
    check_table(table, refusal);

    let names: String = (0..MAX_WEAPONS)
        .map(|number| format!("{number}:1,"))
        .collect();
    let error = edited("pena: -2", &names).unwrap_err();
    assert!(
        error.ends_with("the map is past the limit of 1000000 weapon names"),
        "{error}"
    );
}
