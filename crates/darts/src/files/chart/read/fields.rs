//! Decides which fields hold the score and the route. A field is a spreadsheet's column, or a
//! member of a JSON record.

use crate::Role;
use crate::files::column::{is_among, is_nth_dart};

/// The possible names of a score field, in two groups. The second group is tried only if no field
/// matches the first, because some charts use those names for the route.
const SCORES: [&[&str]; 2] = [
    &["score", "point", "remaining", "left", "remainingscore"],
    &[
        "checkout", "finish", "out", "total", "target", "number", "value", "required",
    ],
];

/// The names of fields that never hold the route, even if they mention beds.
const REMARKS: [&str; 14] = [
    "chance",
    "probability",
    "setup",
    "note",
    "comment",
    "remark",
    "description",
    "tip",
    "tag",
    "count",
    "id",
    "index",
    "leave",
    "finishingdouble",
];

/// The names of fields that describe a route. They are read only if no other field has the route.
const CAPTIONS: [&str; 9] = [
    "desc", "caption", "label", "text", "display", "title", "hint", "summary", "name",
];

/// A field whose name begins with one of these prefixes holds an alternative route.
const ALTERNATIVES: [&str; 3] = ["alt", "secondary", "backup"];

pub(super) struct Field<'a> {
    pub(super) name: &'a str,
    /// Whether the field holds a bed that is written with a letter, such as `T20`.
    pub(super) has_beds: bool,
}

pub(super) fn is_known(name: &str) -> bool {
    let groups = [SCORES[0], SCORES[1], &REMARKS, &["route", "dart"]];
    is_nth_dart(name) || groups.iter().any(|group| is_among(name, group))
}

/// Returns the role of each field. If a chart is printed in several blocks side by side, several
/// fields get the role of score.
pub(super) fn roles(fields: &[Field<'_>]) -> Vec<Role> {
    let is_score = |field: &Field<'_>, group| is_among(field.name, group) && !field.has_beds;
    let score_name = (SCORES.iter())
        .find_map(|group| fields.iter().find(|field| is_score(field, group)))
        .map(|field| field.name);
    let is_route = |field: &Field<'_>| is_among(field.name, &["route"]);
    let has_route = fields.iter().any(is_route);
    let is_caption = |field: &Field<'_>| is_among(field.name, &CAPTIONS);
    let has_other_beds = fields
        .iter()
        .any(|field| field.has_beds && !is_caption(field));
    let role = |field: &Field<'_>| match field.name {
        name if Some(name) == score_name => Role::Score,
        name if is_among(name, &REMARKS) => Role::Skipped,
        _ if has_other_beds && is_caption(field) => Role::Skipped,
        name if ALTERNATIVES.iter().any(|start| name.starts_with(start)) => Role::Alternative,
        _ if is_route(field) => Role::Route,
        name if has_route && name.contains("route") && field.has_beds => Role::Alternative,
        name if !has_route && (field.has_beds || is_nth_dart(name)) => Role::Route,
        _ => Role::Skipped,
    };
    let mut roles: Vec<_> = fields.iter().map(role).collect();
    // When a route spans several columns, a spreadsheet often names only the first of them.
    for column in 1..roles.len() {
        if fields[column].name.is_empty() && roles[column - 1] != Role::Score {
            roles[column] = roles[column - 1];
        }
    }
    roles
}
