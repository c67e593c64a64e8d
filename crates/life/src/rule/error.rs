//! Why a rule was refused.

use parlor_text::{is_blank, quoted};

/// Why a rule, or the grid after its colon, was refused. It names the rule's family if it can.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rule {} is not supported: {refusal}", quoted(text))]
pub struct RuleError {
    text: String,
    refusal: Refusal,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("it is an unknown name, or a rule table that needs its .rule file")]
    UnknownName,
    #[error("it is one of von Neumann's rules, with 29 states or more, and needs a .rule file")]
    VonNeumann,
    #[error("{0}")]
    Because(String),
}

impl From<String> for Refusal {
    fn from(cause: String) -> Self {
        Self::Because(cause)
    }
}

impl From<&str> for Refusal {
    fn from(cause: &str) -> Self {
        Self::Because(cause.to_owned())
    }
}

impl RuleError {
    pub(crate) fn new(text: &str, refusal: impl Into<Refusal>) -> Self {
        Self {
            text: text.trim().to_owned(),
            refusal: refusal.into(),
        }
    }

    /// Returns `NAME` if the rule was refused only because it needs a file `NAME.rule`.
    pub fn missing_file(&self) -> Option<&str> {
        let needs_file = matches!(self.refusal, Refusal::UnknownName | Refusal::VonNeumann);
        super::Rule::file_name(&self.text).filter(|_| needs_file)
    }

    /// Returns whether the text was clearly meant as a rule, and is not just some words.
    pub(crate) fn is_about_a_rule(&self) -> bool {
        self.refusal != Refusal::UnknownName && !self.text.contains(is_blank)
    }
}
