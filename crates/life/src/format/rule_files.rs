//! Finds the rule that a name stands for, among Golly's `.rule` files and the built-in names.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use parlor_text::{Diagnostic, Line, Place, Text};
use rustc_hash::FxHashMap;

use super::appendix::Appendix;
use crate::Rule;

/// A file's path, with its bytes or the reason why they cannot be read.
type Found = (String, Result<Vec<u8>, String>);

type Find = dyn Fn(&str) -> Option<Found> + Send + Sync;

/// The rule files that a [`Reader`](super::Reader) may use. The default is none.
///
/// A file is used only for the rule that its `@RULE` line names. It replaces a built-in rule of
/// that name.
///
/// ```
/// use parlor_life::format::{Reader, RuleFiles};
///
/// let still = "@RULE Still\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n";
/// let reader = Reader::new().rule_files(RuleFiles::given([still]));
/// let pattern = reader.read(b"x = 2, y = 1, rule = Still\nAB!")?.into_pattern();
/// assert_eq!(pattern.rule().states(), 3);
/// # Ok::<(), parlor_life::Diagnostic>(())
/// ```
#[derive(Clone, Default)]
pub struct RuleFiles {
    given: Vec<Arc<Appendix>>,
    store: Option<Arc<Store>>,
}

struct Store {
    places: String,
    find: Box<Find>,
    /// The result for each name so far, so that a stream of patterns reads each file once.
    known: Mutex<FxHashMap<String, Option<Result<Rule, Diagnostic>>>>,
}

impl RuleFiles {
    /// Uses these `files`. A pattern that needs one is written with a copy of it.
    pub fn given(files: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let read = |file: &[u8]| Some(Appendix::split(Text::decode(file).ok()?.as_str())?.1);
        let given = files.into_iter().filter_map(|file| read(file.as_ref()));
        Self {
            given: given.map(Arc::new).collect(),
            store: None,
        }
    }

    /// Uses files that stay where they are. A pattern that needs one is written with only its name.
    ///
    /// `find` gets a file name such as `Codd.rule`. If there is such a file, it returns the path,
    /// with the bytes or the reason why they cannot be read. `places` says where `find` looks, for
    /// the error about a missing file.
    pub fn stored(
        places: &str,
        find: impl Fn(&str) -> Option<Found> + Send + Sync + 'static,
    ) -> Self {
        let store = Store {
            places: places.to_owned(),
            find: Box::new(find),
            known: Mutex::default(),
        };
        Self {
            given: Vec::new(),
            store: Some(Arc::new(store)),
        }
    }

    /// Returns these files and `appendix`, which is preferred to them.
    pub(super) fn with(&self, appendix: Appendix) -> Self {
        let mut all = self.clone();
        all.given.insert(0, Arc::new(appendix));
        all
    }

    /// Returns whether `rule` came from a file that stays where it is.
    pub(super) fn stores(&self, rule: &Rule) -> bool {
        rule.file().is_some() && self.find_given(&rule.to_string()).is_none()
    }

    /// Returns whether `text` is the name of one of the files.
    pub(super) fn has(&self, text: &str) -> bool {
        Rule::file_name(text).is_some_and(|name| self.find(name).is_some())
    }

    /// Returns the rule that `text` spells or names. `text` is a slice of `line`, and has no grid.
    pub(super) fn resolve(&self, line: Line<'_>, text: &str) -> Result<Rule, Diagnostic> {
        if let Some(found) = Rule::file_name(text).and_then(|name| self.find(name)) {
            return found;
        }
        text.parse::<Rule>().map_err(|error| {
            let Some(name) = error.missing_file() else {
                return line.error(text, error.to_string());
            };
            let (absence, help) = match &self.store {
                Some(store) => (
                    format!("is not in {}", store.places),
                    "put that file beside the pattern, or name its folder with ",
                ),
                None => ("was not given".to_owned(), "give that file in "),
            };
            let message = format!("{error}; {name}.rule {absence}");
            line.error(text, message).with_option(help, "rules")
        })
    }

    fn find_given(&self, name: &str) -> Option<&Appendix> {
        let given = self.given.iter().find(|file| file.name == name);
        given.map(Arc::as_ref)
    }

    fn find(&self, name: &str) -> Option<Result<Rule, Diagnostic>> {
        if let Some(file) = self.find_given(name) {
            return Some(file.rule());
        }
        let store = self.store.as_ref()?;
        let mut known = store.known.lock().unwrap_or_else(PoisonError::into_inner);
        let read = || {
            let (path, bytes) = (store.find)(&format!("{name}.rule"))?;
            let rule = read_stored(name, bytes);
            Some(rule.map_err(|error| error.in_file(&path)))
        };
        known.entry(name.to_owned()).or_insert_with(read).clone()
    }
}

/// Reads the file that was found for the rule `name`.
fn read_stored(name: &str, bytes: Result<Vec<u8>, String>) -> Result<Rule, Diagnostic> {
    let at_start = |message: String| Diagnostic::new(Place::start_of_file(), message);
    let bytes = bytes.map_err(|cause| at_start(format!("cannot read the rule file: {cause}")))?;
    let rule = Rule::from_file(&bytes)?;
    if rule.to_string() != name {
        let message =
            format!("expected the rule {name}, but this file's `@RULE` line names {rule}");
        return Err(
            at_start(message).with_help("the name of the file and of its rule must be the same")
        );
    }
    Ok(rule)
}

impl fmt::Debug for RuleFiles {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("RuleFiles").finish_non_exhaustive()
    }
}
