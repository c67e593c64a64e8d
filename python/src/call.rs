//! One call from Python: its options and files, and the ways to run an operation with them.

use std::fmt::Display;
use std::sync::{Arc, Mutex, PoisonError};

use parlor_life::format::RuleFiles;
use parlor_report::input::Input;
use parlor_report::request::{Arguments, MAX_THREADS, Name, Request, Spelling, whole_number};
use parlor_report::{Error, Result as Answer};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use serde::Serialize;

use crate::error::{Result, UnknownOptionError};
use crate::worker::{self, Relay};

/// `parlor_games._call.Call`.
#[derive(FromPyObject)]
pub(crate) struct Call<'py>(
    /// Each option's name, and its value as text.
    Bound<'py, pyo3::types::PyDict>,
    /// The number of threads, as text.
    Option<String>,
    /// The function that receives progress, as JSON.
    Option<Bound<'py, PyAny>>,
);

/// `parlor_games._call.File`: a name, the file's bytes, and the rule files that it may use.
#[derive(FromPyObject)]
pub(crate) struct File(String, PyBackedBytes, Vec<PyBackedBytes>);

impl From<File> for Input {
    fn from(File(name, bytes, rules): File) -> Self {
        Self::new(&name, bytes.to_vec()).with_rule_files(RuleFiles::given(rules))
    }
}

impl<'py> Call<'py> {
    pub(crate) fn py(&self) -> Python<'py> {
        self.0.py()
    }

    /// Reads the options.
    pub(crate) fn request<R: Request>(&self) -> Result<R> {
        let mut arguments = Arguments::new(Spelling::Python);
        for (name, value) in &self.0 {
            arguments.add(name.extract()?, value.extract()?);
        }
        let request = R::read(&mut arguments)?;
        match arguments.refuse_unknown() {
            Ok(()) => Ok(request),
            Err(error) => Err(UnknownOptionError::new_err(error.spell(Spelling::Python)).into()),
        }
    }

    /// Reads the options, and runs `operation` without the GIL.
    pub(crate) fn run<R: Request + Send + 'static, T: Send + 'static>(
        &self,
        operation: impl FnOnce(&R, &mut Relay) -> Answer<T> + Send + 'static,
    ) -> Result<T> {
        let (request, threads) = (self.request()?, self.1.as_deref().map(threads).transpose()?);
        let work = move |relay: &mut Relay| operation(&request, relay);
        Ok(worker::run(self.py(), threads, self.2.as_ref(), work)??)
    }

    /// Does the same as [`run`](Self::run), and returns the answer as JSON.
    pub(crate) fn json<R: Request + Send + 'static, T: Serialize>(
        &self,
        operation: impl FnOnce(&R, &mut Relay) -> Answer<T> + Send + 'static,
    ) -> Result<String> {
        self.run(|request, relay| json(&operation(request, relay)?))
    }

    /// Does the same as [`run`](Self::run), for an operation that changes `object`.
    pub(crate) fn on<O: Send + 'static, R: Request + Send + 'static, T: Send + 'static>(
        &self,
        object: &Shared<O>,
        operation: impl FnOnce(&mut O, &R, &mut Relay) -> Answer<T> + Send + 'static,
    ) -> Result<T> {
        let object = Arc::clone(&object.0);
        self.run(move |request, relay| {
            operation(
                &mut object.lock().unwrap_or_else(PoisonError::into_inner),
                request,
                relay,
            )
        })
    }
}

/// An object that a worker may still be using for a moment after Ctrl-C has ended the call.
pub(crate) struct Shared<T>(Arc<Mutex<T>>);

impl<T> From<T> for Shared<T> {
    fn from(object: T) -> Self {
        Self(Arc::new(Mutex::new(object)))
    }
}

fn threads(text: &str) -> Answer<usize> {
    let refusal = |reason| Error::invalid_value(Name("threads"), text, &reason);
    whole_number(text, 1..=MAX_THREADS).map_err(refusal)
}

pub(crate) fn json(answer: &impl Serialize) -> Answer<String> {
    serde_json::to_string(answer).map_err(Error::refused)
}

/// Calls `write` with a buffer, and returns the buffer as a string.
pub(crate) fn text<E: Display>(
    write: impl FnOnce(&mut Vec<u8>) -> std::result::Result<(), E>,
) -> Answer<String> {
    let mut written = Vec::new();
    write(&mut written).map_err(Error::refused)?;
    String::from_utf8(written).map_err(Error::refused)
}

/// Converts the files of an operation that takes `N` of them.
pub(crate) fn inputs<const N: usize>(files: Vec<File>) -> [Input; N] {
    let inputs = Vec::from_iter(files.into_iter().map(Input::from));
    inputs.try_into().expect("the Python code passes each file")
}
