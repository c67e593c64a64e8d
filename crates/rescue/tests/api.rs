//! Tests of the public API: building maps, reading plans, and converting values to and from text.

use parlor_rescue::contest::Record;
use parlor_rescue::generate::{Generated, Preset, Recipe};
use parlor_rescue::solve::{Solution, SolveError, Solver};
use parlor_rescue::{
    Cell, Command, Direction, Map, MapBuilder, Plan, PlanText, Rejection, Replay, Violation, judge,
};

// Fails to compile if one of these types cannot be shared between threads.
const _: () = {
    const fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<(Map, MapBuilder, Plan, PlanText, Replay, Rejection)>();
    is_send_and_sync::<(Solver, Solution, SolveError, Recipe, Generated, Record)>();
};

fn at(row: u32, column: u32) -> Cell {
    Cell { row, column }
}

fn small_map() -> Map {
    let text = Recipe::from(Preset::Small).generate(1).unwrap().to_string();
    text.parse().unwrap()
}

#[test]
fn a_built_map_is_the_one_that_its_file_gives() {
    let mut builder = MapBuilder::new(2, 3);
    builder.rick(at(1, 0)).wall(at(1, 1));
    builder
        .zombie(at(0, 1), [("ar:15", 3), ("pá", 9)])
        .weapon("pá", 7)
        .weapon("ar:15", -1);
    let file = "2 3\n...\n.#.\n2 1\n2 3\n1\n1 2 [ ar:15: 3, pá: 9 ]\n[ pá: 7, ar:15: -1 ]";
    assert_eq!(builder.build().unwrap(), file.parse().unwrap());
}

#[test]
fn a_bad_map_is_not_built() {
    let check = |spoil: fn(&mut MapBuilder) -> &mut MapBuilder, expected: &str| {
        let result = spoil(MapBuilder::new(2, 3).weapon("a", 1)).build();
        let error = result.unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
    };
    check(
        |map| map.wall(at(0, 3)),
        "row 1, column 4, counted from 1, is off",
    );
    check(|map| map.carl(at(u32::MAX, 0)), "is off the 2 × 3 map");
    check(|map| map.wall(at(0, 0)), "expected Rick on the floor");
    check(
        |map| map.zombie(at(0, 0), [("a", 1)]),
        "a zombie is on Rick",
    );
    check(|map| map.weapon("a", 2), "two values");
    check(|map| map.weapon("b: 1, c", 2), "no space, bracket or comma");
    check(|map| map.zombie(at(0, 1), [("", 1)]), "expected a name");
    for (rows, columns) in [(0, 3), (u32::MAX, u32::MAX), (1, 1)] {
        assert!(MapBuilder::new(rows, columns).build().is_err());
    }
}

#[test]
fn a_displayed_map_reads_back_as_the_same_game() {
    let odd = "1 3\n...\n1 1\n1 3\n2\n1 2 [ a: 999, b: 5, c: 2, d: 1 ]\n1 3 [ b: 1 ]\n\
        [ a: 7, b: -1, c: 9223372036854775807 ]";
    for map in [small_map(), odd.parse().unwrap()] {
        assert_eq!(map.to_string().parse(), Ok(map));
    }
}

#[test]
fn a_plan_is_read_without_being_played() {
    let map = small_map();
    let solution = Solver::new().effort(0.0).solve(&map).unwrap();
    let text = solution.plan().text(&map);
    assert_eq!(&Plan::read(&map, text.as_bytes()).unwrap(), solution.plan());

    let queue = text.lines().next().unwrap();
    let read = |commands: &str| {
        let file = format!("\u{FEFF}{queue}\r\n\r\n{commands}");
        Plan::read(&map, file.as_bytes())
    };
    let into_a_wall = read("CIMA\r\ntroca").unwrap();
    let commands = [Command::Step(Direction::Up), Command::Swap];
    assert!(into_a_wall.commands().iter().eq(&commands));
    assert_eq!(
        judge(&map, &into_a_wall),
        Err(Violation::IntoWall(at(0, 1)))
    );
    let malformed = read("troca\npula").unwrap_err();
    assert_eq!(malformed.diagnostic().place().line(), 4);
    let unknown_weapon = Plan::read(&map, b"[ x: 1 ]");
    assert!(matches!(unknown_weapon, Err(Rejection::Invalid(_))));
}

#[test]
fn a_command_is_parsed_as_it_is_displayed() {
    for direction in Direction::ALL {
        let (step, shots) = (Command::Step(direction), 7);
        let fire = Command::Fire { shots, direction };
        for command in [step, fire, Command::Swap, Command::Discard] {
            assert_eq!(command.to_string().parse(), Ok(command));
        }
    }
    for bad in ["", "up", "cima baixo", "cima\nbaixo"] {
        assert!(bad.parse::<Command>().is_err());
    }
}

#[cfg(feature = "serde")]
#[test]
fn serde_keeps_maps_and_plans_and_validates_what_it_reads() {
    use serde_json::{from_value, json, to_value};

    let map = small_map();
    assert_eq!(from_value::<Map>(to_value(&map).unwrap()).unwrap(), map);
    assert!(from_value::<Map>(json!("1 1\n#\n1 1")).is_err());

    let solution = Solver::new().effort(0.0).solve(&map).unwrap();
    let value = to_value(&solution).unwrap();
    let plan: Plan = from_value(value["plan"].clone()).unwrap();
    assert_eq!(&plan, solution.plan());
    assert_eq!(
        value["plan"]["commands"],
        to_value(Vec::from_iter(plan.commands())).unwrap()
    );
    assert_eq!(value["score"]["shots"], solution.score().shots());
    let records = value["stats"].as_array().unwrap();
    for (record, stats) in records.iter().zip(solution.stats()) {
        assert_eq!(record["method"], stats.method.to_string());
    }
}
