//! Holds an output against the right answer, byte for byte.

use std::cell::Cell;
use std::fmt;
use std::io::{self, Write};
use std::ops::ControlFlow;

use super::mismatch::Mismatch;
use super::{cause, excerpt};
use crate::chain::Components;
use crate::course::{CourseError, Exercise, Progress};

/// The first place where an output is wrong. It is shown in at most 60 lines, all safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The line of the output, from 1.
    pub line: usize,
    /// One line that names the generation or node, and the cell or chain in it.
    pub summary: String,
    /// Both outputs about that place.
    pub excerpt: String,
    /// The likely cause. It is a guess, and there is none for an output that no typical mistake explains.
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

/// The first difference between `output` and the exercise's answer, or none if they are the same bytes.
///
/// The answer is worked out only as far as the output is right.
///
/// # Errors
/// As [`Exercise::answer`] has them.
pub fn check(
    exercise: &Exercise,
    components: Components,
    output: &[u8],
    mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
) -> Result<Option<Difference>, CourseError> {
    let has_departed = Cell::new(false);
    let mut answer = Shadow {
        text: Vec::new(),
        output,
        has_departed: &has_departed,
    };
    let ending = exercise.answer(components, &mut answer, |progress| {
        if has_departed.get() {
            ControlFlow::Break(())
        } else {
            on_progress(progress)
        }
    });
    match ending {
        Err(error) if !has_departed.get() => Err(error),
        _ => Ok(compare(exercise, components, &answer.text, output)),
    }
}

/// As [`check`], against an answer that is already known, such as a `.ref` file.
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

/// Collects the answer, and notes when the output no longer follows it.
struct Shadow<'a> {
    text: Vec<u8>,
    output: &'a [u8],
    has_departed: &'a Cell<bool>,
}

impl Write for Shadow<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self
            .output
            .get(self.text.len()..)
            .is_some_and(|rest| rest.starts_with(bytes))
        {
            self.has_departed.set(true);
        }
        self.text.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
