//! Reads the scores and routes of a JSON table.

use jsonc_parser::ast::{Object, ObjectProp, Value};
use jsonc_parser::common::{Range, Ranged};

use super::fields::{self, Field};
use super::routes::{self, Row, SEPARATORS, combine, ends_route, repeated_field};
use crate::board::spelling::{is_lettered_bed, ring_named};
use crate::files::column::{NUMBER_NAMES, RING_NAMES, is_among, plain_name};
use crate::files::json::{self, scalar};
use crate::files::sheet::{whole_number, words};
use crate::files::source::Issue;
use crate::{Bed, Role};

const ROUTE: &str = r#"a route, such as "T20 D20" or ["T20", "D20"]"#;

/// The source text of a literal. The ranges of its parsed values are offsets into this text.
#[derive(Clone, Copy)]
pub(super) struct Literal<'a>(pub(super) &'a str);

/// Returns whether `value` is an object with a score as a key, or an array of rows with a score and
/// beds.
pub(super) fn is_table(value: &Value<'_>) -> bool {
    match value {
        Value::Object(object) => {
            (object.properties.iter()).any(|member| whole_number(member.name.as_str()).is_some())
        }
        Value::Array(array) => (array.elements.iter())
            .any(|row| score_in(row).is_some_and(|score| number(score).is_some()) && has_beds(row)),
        _ => false,
    }
}

impl<'a> Literal<'a> {
    pub(super) fn part(self, range: Range) -> &'a str {
        json::part(self.0, range)
    }

    pub(super) fn keyed_row(self, member: &ObjectProp<'_>) -> Result<Row<'a>, Issue<'a>> {
        self.row(member.name.as_str(), member.name.range(), |score| {
            self.routes(score, &member.value)
        })
    }

    pub(super) fn listed_row(self, row: &Value<'_>) -> Result<Row<'a>, Issue<'a>> {
        let Some((key, range)) = score_in(row).and_then(|key| Some((scalar(key)?, key.range())))
        else {
            let message = "expected a score in this record";
            return Err(Issue::new(self.part(row.range()), message));
        };
        self.row(key, range, |score| match row {
            Value::Array(pair) => self.listed_routes(score, pair.elements[1..].iter()),
            _ => self.routes(score, row),
        })
    }

    fn row(
        self,
        key: &str,
        range: Range,
        routes: impl FnOnce(u32) -> Result<Vec<Vec<Bed>>, Issue<'a>>,
    ) -> Result<Row<'a>, Issue<'a>> {
        let place = self.part(range);
        let score = routes::score(key.trim()).map_err(|issue| issue.moved_to(place))?;
        Ok(Row {
            place,
            score,
            routes: routes(score)?,
        })
    }

    fn routes(self, score: u32, value: &Value<'_>) -> Result<Vec<Vec<Bed>>, Issue<'a>> {
        let place = self.part(value.range());
        match value {
            Value::NullKeyword(_) => Ok(Vec::new()),
            Value::BooleanLit(flag) if !flag.value => Ok(Vec::new()),
            Value::Array(array) => self.listed_routes(score, array.elements.iter()),
            Value::Object(object) => self.record_routes(score, object),
            _ => {
                let text = scalar(value).filter(|text| !text.starts_with('-') || *text != place);
                let text = text.ok_or_else(|| Issue::expected(ROUTE, place))?;
                let words: Vec<_> = words(text, SEPARATORS).collect();
                routes::routes(score, &words).map_err(|issue| issue.moved_to(place))
            }
        }
    }

    /// Reads several values, which are either the darts of one route or several whole routes. A
    /// nested array is always a whole route.
    fn listed_routes<'v>(
        self,
        score: u32,
        values: impl Iterator<Item = &'v Value<'v>>,
    ) -> Result<Vec<Vec<Bed>>, Issue<'a>> {
        let (mut parts, mut is_nested) = (Vec::new(), false);
        for value in values {
            let first_word = scalar(value).and_then(|text| words(text, SEPARATORS).next());
            if first_word.is_some_and(ends_route) {
                break;
            }
            is_nested |= match value {
                Value::Object(object) => (object.properties.iter()).any(|member| {
                    matches!(member.value, Value::Array(_)) && has_beds(&member.value)
                }),
                _ => matches!(value, Value::Array(_)),
            };
            parts.extend(self.routes(score, value)?);
        }
        Ok(if is_nested {
            parts
        } else {
            combine(score, parts)
        })
    }

    fn record_routes(self, score: u32, object: &Object<'_>) -> Result<Vec<Vec<Bed>>, Issue<'a>> {
        let place = self.part(object.range);
        if let Some(bed) = bed_in_parts(object) {
            let bed = bed.ok_or_else(|| Issue::new(place, "expected a bed's number and ring"))?;
            return Ok(vec![vec![bed]]);
        }
        let roles = roles(object);
        if !roles.contains(&Role::Route) && !roles.contains(&Role::Score) {
            return Err(Issue::new(place, format!("expected {ROUTE}")));
        }
        let mut found = Vec::new();
        for wanted in [Role::Route, Role::Alternative] {
            let members = object.properties.iter().zip(&roles);
            let mut members = Vec::from_iter(members.filter(|(_, role)| **role == wanted));
            let names = Vec::from_iter(members.iter().map(|(it, _)| plain_name(it.name.as_str())));
            let fields = names.iter().zip(&members).map(|(name, (member, _))| {
                let routes = is_flat(&member.value).then(|| self.routes(score, &member.value).ok());
                (name.as_str(), routes.flatten().unwrap_or_default().concat())
            });
            if let Some(repeated) = repeated_field(score, &Vec::from_iter(fields)) {
                members.remove(repeated);
            }
            let values = members.into_iter().map(|(member, _)| &member.value);
            found.extend(self.listed_routes(score, values)?);
        }
        Ok(found)
    }
}

fn is_flat(value: &Value<'_>) -> bool {
    match value {
        Value::Array(array) => array.elements.iter().all(|dart| scalar(dart).is_some()),
        _ => scalar(value).is_some(),
    }
}

fn number(value: &Value<'_>) -> Option<u32> {
    whole_number(scalar(value)?)
}

fn score_in<'v>(row: &'v Value<'v>) -> Option<&'v Value<'v>> {
    match row {
        Value::Array(pair) if pair.elements.len() > 1 => pair.elements.first(),
        Value::Object(object) => {
            let member = roles(object).iter().position(|&role| role == Role::Score)?;
            Some(&object.properties[member].value)
        }
        _ => None,
    }
}

fn roles(object: &Object<'_>) -> Vec<Role> {
    let members = &object.properties;
    let names: Vec<_> = (members
        .iter()
        .map(|member| plain_name(member.name.as_str())))
    .collect();
    let fields = members.iter().zip(&names).map(|(member, name)| Field {
        name,
        has_beds: has_beds(&member.value) || is_list_of_beds(&member.value),
    });
    fields::roles(&fields.collect::<Vec<_>>())
}

fn is_list_of_beds(value: &Value<'_>) -> bool {
    let is_bed = |dart| scalar(dart).is_some_and(|word| routes::bed(word).is_ok());
    matches!(value, Value::Array(darts) if !darts.elements.is_empty() && darts.elements.iter().all(is_bed))
}

/// Returns whether a value contains something that looks like a bed. A bed that does not exist,
/// such as `T25`, counts too.
pub(super) fn has_beds(value: &Value<'_>) -> bool {
    let is_like_bed = |word: &str| {
        let number = word.strip_prefix(['S', 'D', 'T', 's', 'd', 't']);
        is_lettered_bed(word) || number.and_then(whole_number).is_some()
    };
    match value {
        Value::StringLit(text) => (words(&text.value, SEPARATORS))
            .find(|word| whole_number(word).is_none())
            .is_some_and(is_like_bed),
        Value::Array(array) => array.elements.iter().any(has_beds),
        Value::Object(object) => {
            let mut members = object.properties.iter();
            bed_in_parts(object).is_some() || members.any(|member| has_beds(&member.value))
        }
        _ => false,
    }
}

/// Reads a bed such as `{"segment": 20, "multiplier": 2}`. Returns `None` if the object has no such
/// members, and `Some(None)` if the board has no such bed.
fn bed_in_parts(object: &Object<'_>) -> Option<Option<Bed>> {
    let member = |names: &[&str]| {
        let is_named =
            |member: &&ObjectProp<'_>| is_among(&plain_name(member.name.as_str()), names);
        scalar(&object.properties.iter().find(is_named)?.value)
    };
    let ring = ring_named(member(&RING_NAMES)?)?;
    let number = member(&NUMBER_NAMES).or_else(|| member(&["value"]))?;
    Some(whole_number(number).and_then(|number| Bed::from_parts(ring, number)))
}
