//! `serde` support for types that are stored as text, or that must be validated when they are read.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Bed, Game, Route, Rules, Sigma, Skill, Spread};

impl Serialize for Bed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Bed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(D::Error::custom)
    }
}

impl Serialize for Route {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.beds().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Route {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let beds = Vec::deserialize(deserializer)?;
        if beds.is_empty() {
            return Err(D::Error::invalid_length(0, &"one bed or more"));
        }
        Ok(Self::new(beds))
    }
}

impl<'de> Deserialize<'de> for Sigma {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Sigma(f64);
        Self::new(Sigma::deserialize(deserializer)?.0).map_err(D::Error::custom)
    }
}

impl<'de> Deserialize<'de> for Spread {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Spread {
            horizontal: Sigma,
            vertical: Sigma,
            correlation: f64,
        }
        let raw = Spread::deserialize(deserializer)?;
        Self::new(raw.horizontal, raw.vertical, raw.correlation).map_err(D::Error::custom)
    }
}

impl<'de> Deserialize<'de> for Skill {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Skill {
            along: Sigma,
            across: Sigma,
            doubles: Option<Sigma>,
        }
        let raw = Skill::deserialize(deserializer)?;
        let skill = Self::new(raw.along, raw.across).map_err(D::Error::custom)?;
        Ok(raw.doubles.map_or(skill, |sigma| skill.with_doubles(sigma)))
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Game {
            rules: Rules,
            start: u32,
        }
        let Game { rules, start } = Game::deserialize(deserializer)?;
        Self::new(start, rules).map_err(D::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;

    use super::*;

    #[track_caller]
    fn check<T: Serialize + DeserializeOwned>(good: &str, bad: &str) {
        let value: T = serde_json::from_str(good).unwrap();
        assert_eq!(serde_json::to_string(&value).unwrap(), good);
        assert!(serde_json::from_str::<T>(bad).is_err(), "{bad}");
    }

    #[test]
    fn values_read_back_and_impossible_ones_are_refused() {
        check::<Bed>(r#""T20""#, r#""T25""#);
        check::<Route>(r#"["T20","D25"]"#, "[]");
        check::<Sigma>("27.5", "0.0");
        let spread = r#"{"horizontal":9.0,"vertical":12.0,"correlation":0.5}"#;
        check::<Spread>(spread, &spread.replace("0.5", "1.0"));
        let skill = r#"{"along":9.0,"across":7.0,"doubles":12.0}"#;
        check::<Skill>(skill, &skill.replace("12.0", "0.0"));
        check::<Skill>(r#"{"along":9.0,"across":7.0}"#, r#"{"along":9.0}"#);
        let rules = r#"{"in_rule":"straight","out_rule":"double","fat_bull":false}"#;
        let game = |start| format!(r#"{{"rules":{rules},"start":{start}}}"#);
        check::<Game>(&game(501), &game(1));
    }
}
