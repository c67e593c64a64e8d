//! Reads single darts from the JSON of scoring apps.

use super::coordinates::{self, BOARD_RADII};
use super::dart::Dart;
use crate::files::json::Node;
use crate::files::source::Issue;
use crate::{Bed, Point, Ring};

pub(super) const KCAPP_DARTS: [&str; 3] = ["first_dart", "second_dart", "third_dart"];

/// A dart as an app reports it.
#[derive(Clone, Copy)]
pub(super) struct Seen<'a> {
    pub(super) scored: Dart,
    /// Where it landed, in millimetres.
    pub(super) point: Option<Point>,
    pub(super) is_bounce_out: bool,
    pub(super) text: &'a str,
}

pub(super) fn required_dart<'a>(node: Node<'a, '_>) -> Result<Seen<'a>, Issue<'a>> {
    let found = match node.scalar() {
        Some(_) => Some(Seen::new(named(node)?, node)),
        None => dart(node)?,
    };
    found.ok_or_else(|| Issue::expected("a dart with its segment", node.text()))
}

/// Reads an object that describes one dart. Returns `None` for any other value.
pub(super) fn dart<'a>(node: Node<'a, '_>) -> Result<Option<Seen<'a>>, Issue<'a>> {
    let segment = node.get("segment").filter(|it| it.scalar().is_none());
    let segment = segment.unwrap_or(node);
    let number = segment.first_of(&["segmentNumber", "number", "value", "segment"]);
    let number = number.filter(|number| number.whole_number().is_ok());
    let name = segment.first_of(&["segmentName", "sector", "segment", "bed"]);
    let name = (node.get("segment").and_then(|it| it.get("name"))).or(name);
    let scored = match (number.zip(segment.get("multiplier")), name) {
        (Some((number, multiplier)), _) => in_parts(number, multiplier)?,
        (None, Some(name)) => named(name)?,
        (None, None) => return Ok(None),
    };
    Ok(Some(Seen::new(scored, node)))
}

/// Reads the darts of a kcapp visit. A dart that was not thrown has no value.
pub(super) fn kcapp_darts<'a>(visit: Node<'a, '_>) -> Result<Vec<Seen<'a>>, Issue<'a>> {
    let mut darts = Vec::new();
    for name in KCAPP_DARTS {
        let Some(dart) = visit.get(name) else { break };
        // The API has an object for each dart, and the database has two columns.
        let parts = match visit.get(&format!("{name}_multiplier")) {
            Some(multiplier) => Some((dart, multiplier)),
            None if dart.scalar().is_some() => return Err(dart.issue("expected a multiplier too")),
            None => dart.get("value").zip(dart.get("multiplier")),
        };
        if let Some((number, multiplier)) = parts {
            darts.push(Seen::new(in_parts(number, multiplier)?, dart));
        }
    }
    Ok(darts)
}

fn in_parts<'a>(number: Node<'a, '_>, multiplier: Node<'a, '_>) -> Result<Dart, Issue<'a>> {
    if number.whole_number()? == 0 || multiplier.scalar() == Some("0") {
        return Ok(Dart::MISS);
    }
    let bed = Bed::from_parts(multiplier.parse::<Ring>()?, number.whole_number()?);
    let missing = || Issue::expected("a number that has this ring", number.text());
    bed.map(Dart::Hit).ok_or_else(missing)
}

/// Reads the name of a bed. Scolia writes `None` for a dart outside the beds.
fn named<'a>(name: Node<'a, '_>) -> Result<Dart, Issue<'a>> {
    let dart = name.scalar().and_then(|word| match word {
        "None" => Some(Dart::MISS),
        _ => Dart::spelled(word),
    });
    dart.ok_or_else(|| Issue::expected("a dart, such as T20", name.text()))
}

impl<'a> Seen<'a> {
    fn new(scored: Dart, node: Node<'a, '_>) -> Self {
        let point = |x: Option<Node<'_, '_>>, y: Option<Node<'_, '_>>| {
            let [x, y] = [x, y].map(|length| length?.scalar()?.parse::<f64>().ok());
            Some(Point { x: x?, y: y? })
        };
        let nested = (node.get("coords")).and_then(|at| point(at.get("x"), at.get("y")));
        let in_radii = nested.or_else(|| point(node.get("coordsX"), node.get("coordsY")));
        let mut pair = node.get("coordinates").into_iter().flat_map(Node::items);
        let in_millimetres = point(pair.next(), pair.next());
        Self {
            scored,
            point: (in_radii.map(|at| coordinates::scaled(at, BOARD_RADII))).or(in_millimetres),
            is_bounce_out: node.has_flag("bounceout") || node.has_flag("bouncer"),
            text: node.text(),
        }
    }
}
