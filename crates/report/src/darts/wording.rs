//! How beds, chances and skills are written, in text, JSON and pictures.

use parlor_darts::{Bed, Column, MatchFormat, Point, Role, Route, Rule, Rules, Sigma, Skill};
use parlor_text::quoted;

use crate::noun::counted;

/// Returns the name of `bed`, or `miss` if it is `None` (off the board).
pub(super) fn bed(bed: Option<Bed>) -> String {
    bed.map_or_else(|| "miss".to_owned(), |bed| bed.to_string())
}

pub(super) fn beds(route: &Route) -> Vec<String> {
    route.beds().iter().map(Bed::to_string).collect()
}

/// Formats `chance` as a percentage with one decimal, or with two decimals if it is below 1%.
pub(super) fn percent(chance: f64) -> String {
    let decimals = if chance < 0.00995 { 2 } else { 1 };
    format!("{:.decimals$}%", 100.0 * chance)
}

/// The smallest chance that is shown. A smaller chance would be printed as 0.00%.
pub(super) const LEAST_PERCENT: f64 = 5e-5;

pub(super) fn darts(count: u32) -> String {
    counted(count, "dart")
}

/// Rounds a length to one decimal. Adding 0.0 turns -0 into 0.
pub(super) fn millimetres(length: f64) -> f64 {
    (10.0 * length).round() / 10.0 + 0.0
}

/// Formats the scatter (σ) of `skill`, such as "27" or "9.3 along by 6.9 across".
pub(super) fn sigmas(skill: Skill) -> String {
    let [along, across] =
        [skill.along(), skill.across()].map(|sigma| millimetres(sigma.millimetres()));
    if skill.is_round() {
        along.to_string()
    } else {
        format!("{along} along by {across} across")
    }
}

pub(super) fn skill(skill: Skill) -> String {
    let unit = if skill.is_round() { " mm" } else { "" };
    let at_doubles = |sigma: Sigma| format!(" ({} at doubles)", sigmas(sigma.into()));
    let at_doubles = skill.doubles().map(at_doubles).unwrap_or_default();
    format!("σ {}{unit}{at_doubles}", sigmas(skill))
}

pub(super) fn exact_aim(words: &str, Point { x, y }: Point) -> String {
    let (x, y) = (millimetres(x), millimetres(y));
    format!("The exact aim is {words} (x {x} mm, y {y} mm).")
}

pub(super) fn expected_turns(turns: f64) -> String {
    format!("Expect {turns:.2} turns to end the leg, counting this one.")
}

/// The rules in words, such as "double-in, double-out". Straight-in is not mentioned.
pub(super) fn rules(rules: Rules) -> String {
    let opening = (rules.in_rule() != Rule::Straight).then(|| format!("{}-in", rules.in_rule()));
    let finish = Some(format!("{}-out", rules.out_rule()));
    let bull = rules.has_fat_bull().then(|| "fat bull".to_owned());
    [opening, finish, bull]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", ")
}

/// The format in words, such as "first to 3 legs". Returns `None` for a match of one leg.
pub(super) fn format(format: MatchFormat) -> Option<String> {
    let legs = counted(format.legs(), "leg");
    match (format.sets(), format.legs()) {
        (1, 1) => None,
        _ if format.plays_every_leg() => Some(format!("{legs} long")),
        (1, _) => Some(format!("first to {legs}")),
        (sets, _) => Some(format!("first to {sets} sets, each first to {legs}")),
    }
}

/// Describes how each column of a file was read. Returns `None` if the file has no header.
pub(super) fn columns(columns: &[Column]) -> Option<String> {
    let mut roles: Vec<Role> = Vec::new();
    for column in columns {
        if !roles.contains(&column.role) {
            roles.push(column.role);
        }
    }
    roles.sort_by_key(|&role| role == Role::Skipped);
    let part = |&role: &Role| {
        let named = columns.iter().filter(|column| column.role == role);
        let names = named.map(|column| match column.name.as_str() {
            "" => "an unnamed one".to_owned(),
            name => quoted(name),
        });
        let link = if role == Role::Skipped { "" } else { "as " };
        format!("{} {link}{role}", names.collect::<Vec<_>>().join(", "))
    };
    let parts: Vec<_> = roles.iter().map(part).collect();
    (!parts.is_empty()).then(|| format!("columns: {}", parts.join("; ")))
}
