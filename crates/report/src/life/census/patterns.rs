//! Takes a census of the user's own patterns.

use std::io::Read;
use std::ops::ControlFlow;

use parlor_life::census::PatternSearch;
use parlor_life::format::Reader;

use super::options::SoupOptions;
use super::search::SoupSearch;
use super::watch::Watch;
use crate::input::Input;
use crate::request::Name;
use crate::{Error, Observer};

/// Why a list of patterns was not read to its end.
#[derive(Debug)]
pub struct ListError {
    /// The fault.
    pub error: Error,
    /// The census of the patterns before the fault, if there are any. A stream cannot be read
    /// again, so the user may want it.
    pub before: Option<Box<SoupSearch>>,
}

impl From<Error> for ListError {
    fn from(error: Error) -> Self {
        Self {
            error,
            before: None,
        }
    }
}

/// Takes a census of the patterns in `list`, which messages call `name`. Each pattern runs in its
/// own rule, unless `options` give one. See [`PatternSearch::run`] for a list that has to wait.
pub fn patterns(
    name: &str,
    list: &mut dyn Read,
    options: &SoupOptions,
    observer: &mut impl Observer,
) -> Result<SoupSearch, ListError> {
    let SoupOptions { search, run } = options;
    for (option, is_given) in [
        (Name("seed"), search.seed.is_some()),
        (Name("symmetry"), search.symmetry.is_some()),
        (Name("start"), search.start.is_some()),
    ] {
        if is_given {
            let message = option + " chooses soups, so it cannot be used with a list of patterns";
            return Err(Error::option(option, message).into());
        }
    }
    let reader = (search.rule.as_ref()).map(|rule| Reader::with_rule_string(&rule.to_string()));
    let search = PatternSearch {
        reader: reader
            .transpose()
            .map_err(Error::refused)?
            .unwrap_or_default(),
        keeps_each: search.each,
        count: run.count,
    };
    let mut watch = Watch::new(None, run.count, run.time_limit);
    let found = search.run(list, |census| watch.report(census, observer));
    let file = Input::new(name, Vec::new());
    file.warn(&found.warnings, observer);
    let is_empty = found.census.soups() == 0;
    let search = SoupSearch::of(found.census, found.end == Ok(ControlFlow::Continue(())));
    match found.end {
        Ok(ControlFlow::Continue(())) if is_empty && run.count != Some(0) => {
            Err(Error::refused(format!("{name} has no patterns")).into())
        }
        Ok(_) => Ok(search),
        Err(fault) => Err(ListError {
            error: file.fault(fault).into(),
            before: (!is_empty).then(|| search.into()),
        }),
    }
}
