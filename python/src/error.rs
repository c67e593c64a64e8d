//! Turns an operation's error into one of the exceptions of `parlor_games._errors`.

use parlor_life::pattern::PatternError;
use parlor_life::simulation::SimulationError;
use parlor_report::Error as Ours;
use parlor_report::request::Name;
use parlor_report::request::Spelling::Python;
use pyo3::{PyErr, import_exception};

import_exception!(parlor_games._errors, InputError);
import_exception!(parlor_games._errors, LimitError);
import_exception!(parlor_games._errors, OptionError);
import_exception!(parlor_games._errors, RequestError);
import_exception!(parlor_games._errors, UnknownOptionError);

pub(crate) type Result<T> = std::result::Result<T, Exception>;

/// A Python exception, which `?` can make from any of our errors.
pub(crate) struct Exception(PyErr);

impl From<Exception> for PyErr {
    fn from(Exception(raised): Exception) -> Self {
        raised
    }
}

impl From<PyErr> for Exception {
    fn from(raised: PyErr) -> Self {
        Self(raised)
    }
}

impl From<Ours> for Exception {
    fn from(error: Ours) -> Self {
        let message = error.spell(Python);
        Self(match error {
            Ours::Option { name, .. } => OptionError::new_err((message, name.spell(Python))),
            Ours::File(fault) => {
                let (place, option) = (fault.diagnostic.place(), fault.diagnostic.option());
                InputError::new_err((
                    message,
                    place.line(),
                    place.column(),
                    place.excerpt().to_owned(),
                    fault.help(Python),
                    option.map(|(_, name)| Name(name).spell(Python)),
                ))
            }
            Ours::Refused(_) => RequestError::new_err(message),
            Ours::LimitReached(_) => LimitError::new_err(message),
        })
    }
}

impl From<PatternError> for Exception {
    fn from(error: PatternError) -> Self {
        Ours::from(error).into()
    }
}

impl From<SimulationError> for Exception {
    fn from(error: SimulationError) -> Self {
        Ours::from(error).into()
    }
}
