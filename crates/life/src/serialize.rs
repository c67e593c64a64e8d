//! The `serde` feature. Each value is stored as its usual text, and checked again as it is read.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::Rule;
use crate::census::Apgcode;
use crate::chain::{Cell, Chain, Components};
use crate::course::Task;
use crate::format::Format;
use crate::pattern::{Pattern, Point, Topology};
use crate::simulation::Engine;

macro_rules! as_spelled {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    )*};
}

as_spelled!(Apgcode, Cell, Components, Engine, Point, Task, Topology);

/// Stored as its spelling, or as the text of its rule file if it has one.
impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.file() {
            Some(file) => serializer.serialize_str(file),
            None => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Rule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        if text.trim_start().starts_with("@RULE") {
            Self::from_file(text.as_bytes()).map_err(de::Error::custom)
        } else {
            text.parse().map_err(de::Error::custom)
        }
    }
}

/// Stored as a list of cells. There is no `Deserialize`, because only a search may create a chain.
impl Serialize for Chain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.cells().serialize(serializer)
    }
}

/// Stored as the text of a macrocell file, because that format loses nothing.
impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut file = Vec::new();
        Format::Macrocell
            .write(&self.clone().with_rule_file_stored(false), &mut file)
            .map_err(ser::Error::custom)?;
        serializer.serialize_str(&String::from_utf8_lossy(&file))
    }
}

/// The text of a pattern file in any format.
impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_come_back_whole_and_bad_ones_are_refused() {
        let file = "#CXRLE Pos=1,-2 Gen=7\n#N Row\nx = 3, y = 1, rule = 23/36:T9,9\n3o!";
        let saved: (Rule, Pattern) = (Rule::CONWAY, file.parse().unwrap());
        let json = serde_json::to_string(&saved).unwrap();
        assert!(json.starts_with(r#"["B3/S23","[M2]"#), "{json}");
        assert_eq!(
            serde_json::from_str::<(Rule, Pattern)>(&json).unwrap(),
            saved
        );
        assert!(serde_json::from_str::<Rule>(r#""B9""#).is_err());
    }

    #[test]
    fn a_rule_from_a_file_is_not_replaced_by_the_built_in_rule_of_that_name() {
        let file = "@RULE Flock\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n";
        let rule = Rule::from_file(file.as_bytes()).unwrap();
        let json = serde_json::to_string(&rule).unwrap();
        assert_eq!(serde_json::from_str::<Rule>(&json).unwrap(), rule);
    }
}
