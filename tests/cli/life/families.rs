//! Compares seeded random rules of each many-state family with `bgolly`.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::collections::{GOLLY_RULES, check_with_rules, random_rule};
use crate::support::Scratch;

/// Makes a rule. Returns its name, its number of states, and the text of its file if it has one.
type MakeRule = fn(&mut ChaCha8Rng) -> (String, u8, Option<String>);

/// Checks `count` rules on each of the unbounded plane, a torus and a bounded plane.
fn check_random_rules(count: usize, make_rule: MakeRule) {
    let (scratch, mut random) = (Scratch::new(), ChaCha8Rng::seed_from_u64(29));
    for grid in ["", ":TW,H", ":PW,H"].repeat(count) {
        let (rule, states, file) = make_rule(&mut random);
        let rules = match file {
            Some(text) => {
                (scratch.write(&format!("{rule}.rule"), text)).replace(&format!("{rule}.rule"), "")
            }
            None => GOLLY_RULES.to_owned(),
        };
        let [width, height] = [(); 2].map(|()| random.random_range(30..150_usize));
        let grid = (grid.replace('W', &width.to_string())).replace('H', &height.to_string());
        let mut cell = |_| match random.random_range(0..5) {
            0 | 1 => '.',
            2 | 3 => 'A',
            _ => char::from(b'@' + random.random_range(1..states.min(25))),
        };
        let rows: Vec<String> = (0..height)
            .map(|_| (0..width).map(&mut cell).collect())
            .collect();
        let rows = rows.join("$\n");
        let text = format!("x = {width}, y = {height}, rule = {rule}{grid}\n{rows}!\n");
        let soup = scratch.write("soup.rle", text);
        let engines = match grid.as_str() {
            "" if !rule.starts_with("R1") => ["tiles", "hashlife"],
            "" => ["tiles", "auto"],
            _ => ["tiles", "dense"],
        };
        let flags = format!("--engine {}", engines[width % 2]);
        let generations = random.random_range(1..20).to_string();
        check_with_rules(&rules, &soup, &soup, &generations, &flags);
    }
}

#[test]
#[ignore = "needs Golly"]
fn random_generations_rules_give_bgollys_cells() {
    check_random_rules(15, |random| {
        let states = *[3, 4, 5, 9, 17, 255].choose(random).unwrap();
        loop {
            let rule = random_rule(random);
            let suffix = &rule[rule.trim_end_matches(['H', 'V']).len()..];
            let text = match rule
                .strip_prefix('B')
                .and_then(|rule| rule.split_once("/S"))
            {
                Some((birth, survival)) => {
                    format!(
                        "{}/{birth}/{states}{suffix}",
                        survival.trim_end_matches(suffix)
                    )
                }
                None => format!("{rule}/{states}"),
            };
            // This leaves out B0 and Wolfram's rules, which Golly refuses too.
            if text.parse::<parlor_life::Rule>().is_ok() {
                return (text, states, None);
            }
        }
    });
}

#[test]
#[ignore = "needs Golly"]
fn random_larger_than_life_rules_give_bgollys_cells() {
    check_random_rules(20, |random| {
        let range = *[1, 2, 3, 4, 5, 7, 8, 10, 14].choose(random).unwrap();
        let states = *[0, 0, 3, 12].choose(random).unwrap();
        let size = 2 * range * (range + 1);
        let [survival, birth] = [(); 2].map(|()| {
            let least = random.random_range(size / 4..=size * 2 / 3);
            format!("{least}..{}", random.random_range(least..=size))
        });
        let (middle, shape) = (
            random.random_range(0..2),
            ["M", "N", "C"].choose(random).unwrap(),
        );
        let rule = format!("R{range},C{states},M{middle},S{survival},B{birth},N{shape}");
        (rule, states.max(2), None)
    });
}

#[test]
#[ignore = "needs Golly"]
fn life_history_gives_the_cells_of_gollys_rule_file() {
    check_random_rules(4, |_| ("LifeHistory".to_owned(), 7, None));
}

#[test]
#[ignore = "needs Golly"]
fn random_tables_give_bgollys_cells() {
    const KINDS: [(&str, usize, &str); 4] = [
        (
            "vonNeumann",
            4,
            "none rotate4 rotate4reflect reflect_horizontal permute",
        ),
        (
            "Moore",
            8,
            "none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal permute",
        ),
        (
            "hexagonal",
            6,
            "none rotate2 rotate3 rotate6 rotate6reflect permute",
        ),
        ("oneDimensional", 2, "none reflect permute"),
    ];
    check_random_rules(40, |random| {
        let (neighbourhood, size, symmetries) = KINDS.choose(random).unwrap();
        let symmetry = *Vec::from_iter(symmetries.split(' '))
            .choose(random)
            .unwrap();
        let states = random.random_range(3..7);
        let mut file = format!(
            "@RULE Table\n@TABLE\nn_states:{states}\nneighborhood:{neighbourhood}\n\
             symmetries:{symmetry}\nvar z={{2,1}}\nvar a={{1,0}}\nvar b={{0,z}}\nvar C={{b}}\n\
             var d={{a}}\nvar e={{a}}\nvar f={{b,{}}}\n",
            states - 1
        );
        for _ in 0..random.random_range(5..30) {
            let words = ["0", "1", "z", "a", "b", "C", "d", "e", "f"];
            let mut inputs: Vec<_> = (0..=*size)
                .map(|_| *words.choose(random).unwrap())
                .collect();
            // One cell is never in state 0, so that empty space stays empty.
            inputs[random.random_range(0..=*size)] = ["1", "z"].choose(random).unwrap();
            let output = match random.random() {
                true => random.random_range(0..states).to_string(),
                false => (*inputs.choose(random).unwrap()).to_owned(),
            };
            file += &format!("{},{output}\n", inputs.join(","));
        }
        ("Table".to_owned(), states, Some(file))
    });
}

#[test]
#[ignore = "needs Golly"]
fn random_trees_give_bgollys_cells() {
    const WIDTH: usize = 12;
    check_random_rules(8, |random| {
        let (states, neighbours) = (random.random_range(2..20), 4 << random.random_range(0..2));
        let mut file = format!(
            "@RULE Tree\n@TREE\nnum_states={states}\nnum_neighbors={neighbours}\nnum_nodes={}\n",
            WIDTH * neighbours + 1
        );
        for node in 0..=WIDTH * neighbours {
            let children = match node / WIDTH {
                0 => 0..usize::from(states),
                level => (level - 1) * WIDTH..level * WIDTH,
            };
            file += &(node / WIDTH + 1).to_string();
            for state in 0..states {
                // The first node of each level is for empty space, which must stay empty.
                let child = match (node % WIDTH, state) {
                    (0, 0) => children.start,
                    _ => random.random_range(children.clone()),
                };
                file += &format!(" {child}");
            }
            file += "\n";
        }
        ("Tree".to_owned(), states, Some(file))
    });
}
