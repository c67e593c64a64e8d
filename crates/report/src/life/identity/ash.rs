//! The separate objects of a pattern, as JSON and as text.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use parlor_life::Rule;
use parlor_life::census::{Identity, Object};
use serde::Serialize;

use super::{Row, counts, names};

/// The text lists this many places for each kind of object and direction. The JSON lists all.
const MAX_PLACES: usize = 8;

/// The separate objects of a pattern that settles or repeats. The keys are null for other patterns,
/// and for a huge one.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct IdentityAsh {
    /// The count of each object, by apgcode.
    ash: Option<BTreeMap<String, u64>>,
    /// The common names of the well-known objects in `ash`, by apgcode.
    names: Option<BTreeMap<String, String>>,
    /// Each object of `ash`, in reading order. The places are those in generation `lifespan`, or in
    /// generation 0 if the pattern repeats.
    objects: Option<Vec<PlacedObject>>,
}

/// One still life, oscillator or spaceship in a pattern.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct PlacedObject {
    apgcode: String,
    /// The left column of the object's bounding box, as a decimal string, since it may be huge.
    left: String,
    /// The top row of the object's bounding box, as a decimal string.
    top: String,
    period: u32,
    /// How many cells the object moves to the right and down in one period.
    displacement: [i32; 2],
    /// A spaceship's direction, such as `south-east`. North is up.
    direction: Option<String>,
}

impl From<&Object> for PlacedObject {
    fn from(object: &Object) -> Self {
        Self {
            apgcode: object.apgcode.to_string(),
            left: object.top_left.x().to_string(),
            top: object.top_left.y().to_string(),
            period: object.motion.period(),
            displacement: object.motion.displacement().into(),
            direction: object.motion.direction(),
        }
    }
}

impl IdentityAsh {
    pub(super) fn new(identity: &Identity, rule: &Rule) -> Self {
        let ash = identity.ash();
        Self {
            ash: ash.as_ref().map(counts),
            names: ash.map(|ash| names(ash.keys(), rule)),
            objects: (identity.objects()).map(|all| all.iter().map(PlacedObject::from).collect()),
        }
    }

    pub(super) fn is_one_object(&self) -> bool {
        self.objects.as_ref().is_some_and(|all| all.len() == 1)
    }

    /// Returns the rows of the text, with the commonest objects first.
    pub(super) fn rows(&self) -> Option<[Row; 2]> {
        let (mut kinds, names) = (Vec::from_iter(self.ash.as_ref()?), self.names.as_ref()?);
        kinds.sort_by_key(|&(_, count)| Reverse(count));
        let width = kinds.first()?.1.to_string().len();
        let mut groups = BTreeMap::<_, BTreeMap<_, Vec<_>>>::new();
        for object in self.objects.as_ref()? {
            let of_kind = groups.entry(&object.apgcode).or_default();
            of_kind.entry(&object.direction).or_default().push(object);
        }
        let (mut ash, mut places) = (Vec::new(), Vec::new());
        for (code, count) in kinds {
            ash.push(match names.get(code) {
                Some(name) => format!("{count:>width$} {name} ({code})"),
                None => format!("{count:>width$} {code}"),
            });
            let label = names.get(code).unwrap_or(code);
            places.extend(groups[code].values().map(|group| list_places(label, group)));
        }
        Some(
            [("ash", ash), ("places", places)]
                .map(|(label, lines)| (label, Some(lines.join("\n")))),
        )
    }
}

/// Lists the places of `objects`, which are of one kind and have one direction.
fn list_places(label: &str, objects: &[&PlacedObject]) -> String {
    let mut line = match &objects[0].direction {
        Some(direction) => format!("{label} going {direction}:"),
        None => format!("{label}:"),
    };
    let listed = objects.iter().take(MAX_PLACES);
    line.extend(listed.map(|object| format!(" ({}, {})", object.left, object.top)));
    match objects.len().saturating_sub(MAX_PLACES) {
        0 => line,
        more => format!("{line} and {more} more"),
    }
}
