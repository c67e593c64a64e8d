//! A simple entry for the rescue contest. It takes a shortest way to Carl, and shoots each zombie on that
//! way with the weapon that hurts it most. Its plans are valid, but far from the best.

use std::collections::{HashMap, VecDeque};

const STEPS: [(&str, i64, i64); 4] = [
    ("cima", -1, 0),
    ("baixo", 1, 0),
    ("esquerda", 0, -1),
    ("direita", 0, 1),
];
const ENERGY: i64 = 1000;

/// Parses the row and the column at the start of a line.
fn pair(line: &str) -> (i64, i64) {
    let mut numbers = line.split(' ').map(|word| word.parse().unwrap());
    (numbers.next().unwrap(), numbers.next().unwrap())
}

/// Parses the list at the end of a line, such as `[ faca: 10, arco: 8 ]`, into names and numbers.
fn list(line: &str) -> Vec<(&str, i64)> {
    let items = line.split(['[', ']']).nth(1).unwrap().split(',');
    let pairs = items.filter_map(|item| item.rsplit_once(':'));
    pairs
        .map(|(name, number)| (name.trim(), number.trim().parse().unwrap()))
        .collect()
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let lines: Vec<&str> = text.lines().collect();
    let (grid, rest) = lines[1..].split_at(pair(lines[0]).0 as usize);
    let (rick, carl) = (pair(rest[0]), pair(rest[1]));
    let (queue, zombies) = rest[3..].split_last().unwrap();
    let zombies: HashMap<_, _> = zombies
        .iter()
        .map(|line| (pair(line), list(line)))
        .collect();
    let arsenal = list(queue);

    // Breadth-first search. Each cell in `open` comes with the plan so far and the weapon in Rick's hand.
    let mut floor: Vec<Vec<bool>> = grid
        .iter()
        .map(|row| row.chars().map(|cell| cell == '.').collect())
        .collect();
    let mut open = VecDeque::from([(rick, format!("{queue}\n"), 0)]);
    while let Some((cell, plan, held)) = open.pop_front() {
        if cell == carl {
            return print!("{plan}");
        }
        for (direction, down, right) in STEPS {
            let next = (cell.0 + down, cell.1 + right);
            let is_new = floor
                .get_mut((next.0 - 1) as usize)
                .and_then(|row| row.get_mut((next.1 - 1) as usize));
            if !is_new.is_some_and(std::mem::take) {
                continue;
            }
            let (mut plan, mut held) = (plan.clone(), held);
            if let Some(weaknesses) = zombies.get(&next) {
                let damages = weaknesses.iter().filter_map(|(name, impact)| {
                    let weapon = arsenal.iter().position(|weapon| weapon.0 == *name)?;
                    Some((impact * arsenal[weapon].1, weapon))
                });
                let Some((damage @ 1.., weapon)) = damages.max() else {
                    continue;
                };
                plan += &"troca\n".repeat((weapon + arsenal.len() - held) % arsenal.len());
                plan += &format!("dispara {} {direction}\n", (ENERGY + damage - 1) / damage);
                held = weapon;
            }
            open.push_back((next, format!("{plan}{direction}\n"), held));
        }
    }
}
