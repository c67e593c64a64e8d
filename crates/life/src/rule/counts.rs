//! Birth and survival notation: `B3/S23`, with Hensel's letters or a neighbourhood's suffix.

use super::hensel::{letter_of, letters};
use super::neighbourhood::Neighbourhood;
use super::table::{Block, CENTRE, Table};

// These tables are made in advance, because a list of patterns states its rule for every pattern.
const ALIVE: Table = Table::life_like(0, u16::MAX);

/// For each count, the blocks that have so many live cells in the Moore neighbourhood.
static MOORE_COUNTS: [Table; 9] = {
    let (mut tables, mut count) = ([Table::NEVER; 9], 0);
    while count < tables.len() {
        tables[count] = Table::life_like(1 << count, 1 << count);
        count += 1;
    }
    tables
};

/// Reads a rule in lower case and without blanks. The error says why it is not supported.
pub(super) fn parse(text: &str) -> Result<(Table, Neighbourhood), String> {
    let (text, neighbourhood) = match text.as_bytes() {
        [.., b'h'] => (&text[..text.len() - 1], Neighbourhood::Hexagonal),
        [.., b'v'] => (&text[..text.len() - 1], Neighbourhood::VonNeumann),
        _ => (text, Neighbourhood::Moore),
    };
    let text = text.replace('_', "/");
    let (birth, survival) = birth_and_survival(&text).ok_or("it has no B, S or slash")?;
    let birth = conditions(birth, neighbourhood)?;
    let survival = conditions(survival, neighbourhood)?;
    Ok((birth & !ALIVE | survival & ALIVE, neighbourhood))
}

/// Returns whether the lower-case `rule` starts like `b3/s23` or `23/3`, and not like a name.
pub(super) fn resembles(rule: &str) -> bool {
    let rest = rule.trim_start_matches(['b', 's', '/']);
    rest.starts_with(|mark: char| mark.is_ascii_digit()) && rule.contains(['b', 's', '/'])
}

/// Spells the conditions for birth and for survival as Golly does: in the shortest form, with
/// Hensel's letters in alphabetical order.
pub(super) fn spell(table: &Table, neighbourhood: Neighbourhood) -> [String; 2] {
    let is_life_like = neighbourhood == Neighbourhood::Moore && table.is_life_like();
    [0, CENTRE].map(|centre| {
        let counts = 0..=neighbourhood.size();
        counts
            .filter_map(|count| {
                if is_life_like {
                    return table
                        .at_count(centre != 0, count as u8)
                        .then(|| count.to_string());
                }
                spell_count(count, neighbourhood, |block| table.get(block | centre))
            })
            .collect::<String>()
    })
}

/// Splits a rule into its birth and survival parts. With no `b` or `s`, survival comes first.
fn birth_and_survival(rule: &str) -> Option<(&str, &str)> {
    fn split_at_letter(text: &str, letter: char) -> (&str, &str) {
        let (first, second) = text.split_once(['/', letter]).unwrap_or((text, ""));
        (first, second.strip_prefix(letter).unwrap_or(second))
    }

    if let Some(rest) = rule.strip_prefix('b') {
        return Some(split_at_letter(rest, 's'));
    }
    if let Some(rest) = rule.strip_prefix('s') {
        let (survival, birth) = split_at_letter(rest, 'b');
        return Some((birth, survival));
    }
    let (first, second) = rule.split_once('/')?;
    Some(match second.strip_prefix('s') {
        Some(survival) => (first, survival),
        None => (second.strip_prefix('b').unwrap_or(second), first),
    })
}

/// Parses conditions such as `2-i34q`. Returns the table of the blocks that meet at least one.
fn conditions(mut text: &str, neighbourhood: Neighbourhood) -> Result<Table, String> {
    let (mut met, most) = (Table::NEVER, neighbourhood.size());
    while let Some(first) = text.chars().next() {
        let count = first
            .to_digit(10)
            .filter(|&count| count <= most)
            .ok_or_else(|| {
                format!(
                    "it has `{}` where a count from 0 to {most} should be",
                    first.escape_debug()
                )
            })?;
        let rest = &text[1..];
        let named;
        (named, text) = rest.split_at(
            rest.find(|next: char| next.is_ascii_digit())
                .unwrap_or(rest.len()),
        );
        if named.is_empty() && neighbourhood == Neighbourhood::Moore {
            met = met | MOORE_COUNTS[count as usize];
            continue;
        }
        if !named.chars().all(|name| "-aceijknqrtwyzomp".contains(name)) {
            let named = named.escape_debug();
            return Err(format!(
                "`{named}` is not part of the notation of any supported rule"
            ));
        }
        if neighbourhood == Neighbourhood::VonNeumann && !named.is_empty() {
            return Err("it has letters on the von Neumann neighbourhood".into());
        }
        let is_negated = named.is_empty() || named.starts_with('-');
        let named = named.strip_prefix('-').unwrap_or(named);
        if let Some(stray) = named
            .chars()
            .find(|&name| letters(neighbourhood, count).all(|(letter, _)| letter != name))
        {
            let stray = stray.escape_debug();
            return Err(format!(
                "`{stray}` is not one of Hensel's letters for a count of {count}"
            ));
        }
        let is_named = |block| {
            !named.is_empty()
                && letter_of(neighbourhood, block).is_some_and(|letter| named.contains(letter))
        };
        met = met
            | Table::from_fn(|block| {
                neighbourhood.live_in(block) == count && is_named(block) != is_negated
            });
    }
    Ok(met)
}

/// Spells `count` with its letters, such as `2-i`. Returns `None` if `lives` is false for every
/// arrangement of `count` neighbours.
fn spell_count(
    count: u32,
    neighbourhood: Neighbourhood,
    lives: impl Fn(Block) -> bool,
) -> Option<String> {
    let arrangements = || {
        let blocks = neighbourhood.blocks();
        blocks.filter(|&block| block & CENTRE == 0 && block.count_ones() == count)
    };
    if arrangements().all(&lives) {
        return Some(count.to_string());
    }
    arrangements().any(&lives).then(|| {
        let [with, without] = [true, false].map(|wanted| {
            let chosen = letters(neighbourhood, count).filter(|&(_, block)| lives(block) == wanted);
            chosen.map(|(letter, _)| letter).collect::<String>()
        });
        // In a tie, Golly avoids the minus sign. Hexagonal rules are usually written with it.
        if with.len() <= without.len() + usize::from(neighbourhood == Neighbourhood::Moore) {
            format!("{count}{with}")
        } else {
            format!("{count}-{without}")
        }
    })
}
