//! The codes that a census counts. They are Catagolue's.

use std::fmt;
use std::sync::Arc;

use crate::Rule;
use crate::apgcode::Apgcode;

/// One entry of a census: an object, a kind of growth, or a class of unusual soups.
///
/// ```
/// use parlor_life::census::{Code, Kind};
///
/// let engine: Code = "yl144_1_16_afb5f3db909e60548f086e22ee3353ac".parse()?;
/// assert_eq!((engine.kind(), engine.period()), (Kind::Growth, Some(144)));
/// # Ok::<(), parlor_life::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(Arc<str>);

/// What a [`Code`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// `xs4_33`, for example.
    StillLife,
    /// `xp2_7`, for example.
    Oscillator,
    /// `xq4_153`, for example.
    Spaceship,
    /// A `yl` code of linear growth, or a `zz_` class of other growth.
    Growth,
    /// A class of whole soups, such as `methuselah_25k`.
    Soup,
}

/// Each way that a code can start. Only apgsearch writes `ov_` (oversized) and `PATHOLOGICAL`.
const PREFIXES: [(&str, Kind); 12] = [
    ("xs", Kind::StillLife),
    ("xp", Kind::Oscillator),
    ("xq", Kind::Spaceship),
    ("ov_s", Kind::StillLife),
    ("ov_p", Kind::Oscillator),
    ("ov_q", Kind::Spaceship),
    ("yl", Kind::Growth),
    ("zz_", Kind::Growth),
    ("methuselah_", Kind::Soup),
    ("messless_", Kind::Soup),
    ("megasized_", Kind::Soup),
    ("PATHOLOGICAL", Kind::Soup),
];

/// The growing patterns that soups without symmetry make in Conway's rule.
const GROWTH_NAMES: [(&str, &str); 2] = [
    (
        "yl144_1_16_afb5f3db909e60548f086e22ee3353ac",
        "block-laying switch engine",
    ),
    (
        "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326",
        "glider-producing switch engine",
    ),
];

impl Code {
    /// `text` must be a valid code.
    pub(in crate::census) fn new(text: &str) -> Self {
        Self(text.into())
    }

    /// Returns the code that `text` spells, if it is one.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let is_word = (text.bytes()).all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let (prefix, _) = prefix_of(text).filter(|_| is_word)?;
        if prefix.starts_with('x') {
            text.parse::<Apgcode>().ok().as_ref().map(Self::from)
        } else {
            Some(Self::new(text))
        }
    }

    /// Returns the code as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns what the code stands for.
    pub fn kind(&self) -> Kind {
        prefix_of(&self.0).expect("a code has a prefix").1
    }

    /// Returns the period of an oscillator, a spaceship or a linear growth.
    pub fn period(&self) -> Option<u32> {
        let (prefix, kind) = prefix_of(&self.0)?;
        let number = self.0[prefix.len()..].split('_').next()?.parse().ok();
        number.filter(|_| kind != Kind::StillLife && kind != Kind::Soup)
    }

    /// Returns the code as an [`Apgcode`], if it holds an object's cells.
    pub fn apgcode(&self) -> Option<Apgcode> {
        let (prefix, cells) = self.0.split_once('_')?;
        prefix.starts_with('x').then(|| Apgcode::new(prefix, cells))
    }

    /// Returns the common name that applies in `rule`, if there is one.
    pub fn name(&self, rule: &Rule) -> Option<&'static str> {
        match GROWTH_NAMES.iter().find(|(code, _)| *code == self.as_str()) {
            Some((_, name)) => (*rule == Rule::CONWAY).then_some(name),
            None => self.apgcode()?.name(rule),
        }
    }
}

fn prefix_of(text: &str) -> Option<(&'static str, Kind)> {
    PREFIXES
        .into_iter()
        .find(|(prefix, _)| text.starts_with(prefix))
}

impl From<&Apgcode> for Code {
    fn from(code: &Apgcode) -> Self {
        Self::new(code.as_str())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.0)
    }
}
