//! Compares an output with the correct answer, byte for byte.

use std::cell::Cell;
use std::fmt;
use std::io::{self, Write};
use std::ops::ControlFlow;

use super::mismatch::Mismatch;
use super::{cause, excerpt};
use crate::chain::Components;
use crate::course::{CourseError, Exercise, Progress};

/// The first place where an output is wrong. It displays as at most 60 lines of printable text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The line of the output, from 1.
    pub line: usize,
    /// One line that names the wrong generation or tree node, and the wrong cell or chain there.
    pub summary: String,
    /// The expected and the actual output around that place.
    pub excerpt: String,
    /// A guess at the cause, or `None` if no typical mistake explains the output.
    pub cause: Option<String>,
}

impl fmt::Display for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "wrong at line {}, {}\n\n{}",
            self.line, self.summary, self.excerpt
        )?;
        self.cause
            .iter()
            .try_for_each(|cause| write!(formatter, "\n\nlikely cause: {cause}"))
    }
}

/// Returns the first difference between `output` and the exercise's answer, if there is one.
///
/// The answer is computed only up to the first difference.
///
/// # Errors
/// The same as for [`Exercise::answer`].
pub fn check(
    exercise: &Exercise,
    components: Components,
    output: &[u8],
    mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
) -> Result<Option<Difference>, CourseError> {
    let differs = Cell::new(false);
    let mut answer = ComparingWriter {
        text: Vec::new(),
        output,
        differs: &differs,
    };
    let ending = exercise.answer(components, &mut answer, |progress| {
        if differs.get() {
            ControlFlow::Break(())
        } else {
            on_progress(progress)
        }
    });
    match ending {
        Err(error) if !differs.get() => Err(error),
        _ => Ok(compare(exercise, components, &answer.text, output)),
    }
}

/// Like [`check`], but compares with an answer that is already known, such as a `.ref` file.
pub fn compare(
    exercise: &Exercise,
    components: Components,
    expected: &[u8],
    output: &[u8],
) -> Option<Difference> {
    let mismatch = Mismatch::find(exercise, expected, output)?;
    Some(Difference {
        line: mismatch.line + 1,
        summary: mismatch.summary(),
        excerpt: excerpt::draw(&mismatch),
        cause: cause::likely(exercise, components, &mismatch),
    })
}

/// Collects the answer in `text`, and sets `differs` as soon as it stops matching `output`.
struct ComparingWriter<'a> {
    text: Vec<u8>,
    output: &'a [u8],
    differs: &'a Cell<bool>,
}

impl Write for ComparingWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let rest = self.output.get(self.text.len()..);
        if !rest.is_some_and(|rest| rest.starts_with(bytes)) {
            self.differs.set(true);
        }
        self.text.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
