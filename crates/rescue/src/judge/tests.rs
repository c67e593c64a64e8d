use super::*;
use crate::fixtures::{HALLWAY, check_table};
use crate::{Command, Commands, Direction, Rejection, WeaponId};

/// The start of a plan: a queue of the two useful weapons, and a step towards the first zombie.
const OPENING: &str = "[ faca: 10, fal: 7 ]; direita";
/// The last commands of a plan. Before them, Rick must hold `fal` and have killed the first zombie.
const ENDING: &str = "direita; direita; dispara 2 direita; direita";

fn hallway() -> Map {
    Map::read(HALLWAY.as_bytes()).unwrap()
}

/// Judges `plan` on the hallway map. In `plan`, lines are separated by `; `, and the words
/// `OPENING` and `ENDING` are replaced by the constants with those names.
fn verdict(plan: &str) -> String {
    let plan = plan.replace("OPENING", OPENING).replace("ENDING", ENDING);
    match check(&hallway(), plan.replace("; ", "\n").as_bytes()) {
        Ok(score) => {
            let (steps, swaps, shots) = (score.steps(), score.swaps(), score.shots());
            format!("{} = {steps} + 2 × {swaps} + {shots}", score.total())
        }
        Err(Rejection::Invalid(why)) => format!("invalid, {why}"),
        Err(Rejection::Malformed(why)) => format!("malformed, {why}"),
    }
}

#[test]
fn a_swap_costs_two_and_a_discard_nothing() {
    let table = "
        OPENING; dispara 4 direita; troca; ENDING
            12 = 4 + 2 × 1 + 6
        OPENING; dispara 4 direita; descarta; ENDING
            10 = 4 + 2 × 0 + 6";
    check_table(table, verdict);
}

#[test]
fn a_swapped_weapon_comes_round_again() {
    let plan = "OPENING; troca; troca; dispara 4 direita; troca; ENDING";
    assert_eq!(verdict(plan), "16 = 4 + 2 × 3 + 6");
}

#[test]
fn damage_adds_up_across_bursts_and_weapons() {
    let table = "
        OPENING; dispara 1 direita; dispara 2 direita; descarta; dispara 2 direita; ENDING
            11 = 4 + 2 × 0 + 7
        OPENING; dispara 1 direita; dispara 2 direita; descarta; dispara 1 direita; ENDING
            invalid, line 7, column 1: Rick walks into a live zombie at row 2, column 3, which has 30 energy left";
    check_table(table, verdict);
}

#[test]
fn a_shot_reaches_only_the_next_cell() {
    let plan = "[ faca: 10 ]; dispara 99 direita; direita; direita";
    let expected = "invalid, line 4, column 1: Rick walks into a live zombie at row 2, column 3, which has 1000 energy left";
    assert_eq!(verdict(plan), expected);
}

#[test]
fn wasted_shots_are_legal_and_counted() {
    let waste =
        "dispara 0 cima; dispara 5 cima; dispara 4294967295 direita; dispara 4294967295 direita";
    let said = verdict(&format!("OPENING; {waste}; descarta; ENDING"));
    assert_eq!(said, "8589934601 = 4 + 2 × 0 + 8589934597");
}

#[test]
fn a_zombie_on_carl_blocks_him() {
    let plan = "OPENING; dispara 4 direita; ENDING";
    let expected = "invalid, line 7, column 1: Rick walks into a live zombie at row 2, column 5, which has 1000 energy left";
    assert_eq!(verdict(plan), expected);
}

#[test]
fn only_the_last_cell_counts() {
    let table = "
        OPENING; dispara 4 direita; descarta; ENDING; descarta; esquerda; direita
            12 = 6 + 2 × 0 + 6
        OPENING; dispara 4 direita; descarta; ENDING; esquerda
            invalid, line 9, column 1: the plan ends with Rick at row 2, column 4, but Carl is at row 2, column 5";
    check_table(table, verdict);
}

#[test]
fn walls_and_edges_stop_rick() {
    let table = "
        [fal:7]; cima
            invalid, line 2, column 1: Rick walks into the wall at row 1, column 1
        [fal:7]; esquerda
            invalid, line 2, column 1: Rick walks off the map from row 2, column 1";
    check_table(table, verdict);
}

#[test]
fn empty_hands_can_do_nothing_but_walk() {
    for command in ["troca", "descarta", "dispara 0 cima"] {
        let said = verdict(&format!("[fal:7]; descarta; direita; {command}"));
        assert_eq!(said, "invalid, line 4, column 1: Rick has no weapon left");
    }
}

#[test]
fn the_queue_is_drawn_from_the_arsenal() {
    let table = "
        [ ]
            invalid, line 1, column 1: the queue needs at least one weapon, even if none is fired
        [ FAL: 7 ]
            invalid, line 1, column 3: the arsenal has no `FAL`
        [ fal: 8 ]
            invalid, line 1, column 3: `fal` has force 7 in the arsenal, not 8
        [ fal: 7, fal: 7 ]
            invalid, line 1, column 11: the queue holds `fal` twice (line 1, column 3: the first is here)";
    check_table(table, verdict);
}

#[test]
fn letter_case_and_blanks_do_not_matter() {
    let plan = "; OPENING; ; \tDISPARA\u{A0} 4 Direita ; Descarta; ENDING";
    assert_eq!(verdict(plan), "10 = 4 + 2 × 0 + 6");
}

#[test]
fn a_malformed_line_says_what_was_expected() {
    let empty = "malformed, line 1, column 1: expected the weapon queue, but the file is empty";
    assert_eq!(verdict(""), empty);
    let table = "
        cima
            malformed, line 1, column 1: expected the weapon queue, found `cima`
        [fal:7]; pula
            malformed, line 2, column 1: expected a command, found `pula`
        [fal:7]; troca 2
            malformed, line 2, column 7: expected the end of the line, found `2`
        [fal:7]; dispara 2
            malformed, line 2, column 10: expected cima, baixo, esquerda or direita, found the end of the line
        [fal:7]; dispara 4294967296 cima
            malformed, line 2, column 9: expected a number of shots from 0 to 4294967295, found `4294967296`";
    check_table(table, verdict);
}

#[test]
fn the_first_bad_line_is_reported_whatever_its_kind() {
    let plan = "[fal:7]; cima; pula";
    let expected = "invalid, line 2, column 1: Rick walks into the wall at row 1, column 1";
    assert_eq!(verdict(plan), expected);
}

#[test]
fn a_plan_built_in_code_meets_the_same_rules() {
    let verdict = |queue: &[usize]| {
        let queue = queue.iter().copied().map(WeaponId::new).collect();
        let commands = Commands::from_iter([Command::Discard, Command::Swap]);
        judge(&hallway(), &Plan::new(queue, commands))
    };
    assert_eq!(verdict(&[]), Err(Violation::EmptyQueue));
    assert_eq!(verdict(&[3]), Err(Violation::UnknownWeapon));
    assert_eq!(
        verdict(&[1, 1]),
        Err(Violation::RepeatedWeapon("fal".into()))
    );
    assert_eq!(verdict(&[1]), Err(Violation::Unarmed));
}

#[test]
fn a_plan_for_a_latin1_map_keeps_the_bytes_of_its_names() {
    // The map is Latin-1, but the bytes `\xC3\xA1` are also valid UTF-8. So the second plan, which
    // has only that name, is decoded as UTF-8.
    let map = Map::read(b"1 2\n..\n1 1\n1 2\n0\n[ lan\xE7a: 1, p\xC3\xA1: 2 ]").unwrap();
    let written: [&[u8]; 2] = [
        b"[ lan\xE7a: 1 ]\ndireita\n",
        b"[ p\xC3\xA1: 2 ]\ndireita\n",
    ];
    for (weapon, expected) in map.arsenal().ids().zip(written) {
        let step = Commands::from_iter([Command::Step(Direction::Right)]);
        let plan = Plan::new(vec![weapon], step);
        let mut bytes = Vec::new();
        plan.write(&map, &mut bytes).unwrap();
        assert_eq!(bytes, expected);
        for file in [bytes, plan.text(&map).into_bytes()] {
            assert_eq!(check(&map, &file), Ok(Score::new(1, 0, 0)));
        }
    }
}
