//! Everything that the card's script looks up.

use std::collections::{BTreeMap, HashMap};

use parlor_darts::{Advice, Bed, Coach, Game};
use serde::Serialize;

use crate::darts::wording;

#[derive(Serialize)]
pub(super) struct Playbook {
    start: u32,
    lowest: u32,
    beds: BTreeMap<String, BedFacts>,
    /// What is said. Thousands of positions share each of these.
    phrases: Vec<String>,
    /// By `turn start,score,darts`. Where no bust is possible, the turn start is the score.
    advice: BTreeMap<String, Entry>,
}

#[derive(Serialize)]
struct BedFacts {
    points: u32,
    opens: bool,
    finishes: bool,
}

/// The aim's x and y, the phrases for the aim and for its reason, and the expected turns.
#[derive(Serialize)]
struct Entry(f64, f64, usize, usize, f64);

impl Playbook {
    pub(super) fn new(game: Game, coach: &Coach) -> Self {
        let rules = game.rules();
        let facts = |bed: Bed| BedFacts {
            points: bed.points(),
            opens: rules.in_rule().allows(bed),
            finishes: rules.out_rule().allows(bed),
        };
        let (mut phrases, mut indices) = (Vec::new(), HashMap::new());
        let mut index_of = |phrase: String| {
            *indices.entry(phrase).or_insert_with_key(|phrase: &String| {
                phrases.push(phrase.clone());
                phrases.len() - 1
            })
        };
        let mut entry = |advice: &Advice| {
            Entry(
                wording::millimetres(advice.aim().x),
                wording::millimetres(advice.aim().y),
                index_of(wording::instruction(advice.aim(), rules)),
                index_of(wording::surprise(advice).unwrap_or_default().to_owned()),
                (100.0 * advice.expected_turns()).round() / 100.0,
            )
        };
        let advice = coach.playbook().map(|(position, advice)| {
            let key = format!(
                "{},{},{}",
                position.turn_start(),
                position.score(),
                position.darts()
            );
            (key, entry(&advice))
        });
        Self {
            start: game.start(),
            lowest: rules.lowest_score(),
            beds: Bed::all()
                .map(|bed| (bed.to_string(), facts(rules.counts_as(bed))))
                .collect(),
            advice: advice.collect(),
            phrases,
        }
    }
}
