//! The teacher's tests: finding each `.in` file's `.ref`, and checking that the `.ref` is right.

use std::collections::HashMap;
use std::io::Cursor;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use parlor_life::chain::Components;
use parlor_life::course::grading::{self, Difference};
use parlor_life::course::{self, Exercise, Task};
use parlor_report::input::{Input, Kind};
use parlor_text::Text;

use crate::input;
use crate::message;

/// Pairs each `NAME.in` under `folder` with the `NAME.ref` in the same or the nearest folder.
pub(super) fn find(folder: &Path) -> anyhow::Result<Vec<[PathBuf; 2]>> {
    let files = input::list(folder, usize::MAX)?;
    let with = |extension: &'static str| {
        let has_extension =
            move |path: &Path| path.extension().is_some_and(|found| found == extension);
        files
            .iter()
            .filter(move |path| has_extension(path) && !path.is_dir())
    };
    let unpaired: Vec<_> = with("ref")
        .filter(|path| !path.with_extension("in").exists())
        .collect();
    let (mut tests, mut owners) = (Vec::new(), HashMap::new());
    for question in with("in") {
        let beside = question.with_extension("ref");
        let under = |folder: &Path| -> Vec<&PathBuf> {
            let is_match = |path: &&PathBuf| {
                path.starts_with(folder) && path.file_stem() == question.file_stem()
            };
            unpaired.iter().copied().filter(is_match).collect()
        };
        let nearest = match beside.exists() {
            true => Some(vec![&beside]),
            false => question
                .ancestors()
                .map(under)
                .find(|found| !found.is_empty()),
        };
        let name = question.display();
        match nearest.as_deref().unwrap_or_default() {
            [] => message::warning(format_args!("{name} has no .ref file, so it is not a test")),
            &[answer] => {
                if let Some(other) = owners.insert(answer.clone(), question) {
                    let (answer, other) = (answer.display(), other.display());
                    bail!(
                        "{answer} could be the answer to {other} or to {name}; remove one of the two"
                    );
                }
                tests.push([question.clone(), answer.clone()]);
            }
            [first, second, ..] => {
                let (first, second) = (first.display(), second.display());
                bail!("the answer to {name} could be {first} or {second}; remove one of the two");
            }
        }
    }
    ensure!(
        !tests.is_empty(),
        "{} holds no NAME.in with a NAME.ref; `parlor life gen` writes some",
        folder.display()
    );
    Ok(tests)
}

/// What a test asks, and the outputs that pass it.
pub(super) struct Key {
    exercise: Exercise,
    components: Components,
    pub(super) answer: Vec<u8>,
    /// The `.ref` file, if it differs from `answer` in encoding or white space. An output that
    /// equals this file passes too.
    variant: Option<Input>,
}

impl Key {
    /// Reads a test, and fails if its `reference` file is not the right answer.
    pub(super) fn new(
        question: &Input,
        reference: Input,
        components: Components,
    ) -> anyhow::Result<Self> {
        let exercise = question.parse(Kind::Course, course::read)?;
        let text = reference
            .parse(Kind::Course, Text::decode)?
            .as_str()
            .replace("\r\n", "\n");
        let mut answer = text.clone().into_bytes();
        // We do not check task 4. Solving it can take very long, and courses use different rules.
        let proceed = |_: &_| ControlFlow::Continue(());
        if exercise.task() != Task::Chains
            && let Some(mistake) = grading::check(&exercise, components, &answer, proceed)?
        {
            // Compute the right answer, to see whether the file differs from it only in white
            // space. If the right answer does not fit in this buffer, the file is far too short and
            // must be wrong.
            answer = vec![0; 2 * text.len() + 1024];
            let mut out = Cursor::new(&mut answer[..]);
            let is_whole = exercise.answer(components, &mut out, proceed).is_ok();
            let length = out.position() as usize;
            answer.truncate(length);
            let (wrong, test) = (reference.name(), question.name());
            ensure!(
                is_whole
                    && String::from_utf8_lossy(&answer)
                        .split_whitespace()
                        .eq(text.split_whitespace()),
                "{wrong} is wrong at line {}, {}. The test is at fault, so nothing was marked. \
                 `parlor life course {test} {wrong}` writes the right answer",
                mistake.line,
                mistake.summary
            );
            message::warning(format_args!(
                "{wrong} has wrong white space at line {}; an output passes if it is right, or if it \
                 is the same as this file",
                mistake.line
            ));
        }
        let variant = (reference.bytes() != answer).then_some(reference);
        Ok(Self {
            exercise,
            components,
            answer,
            variant,
        })
    }

    /// Returns the first mistake in a program's output, if there is one.
    pub(super) fn compare(&self, output: &[u8]) -> Option<Difference> {
        if self
            .variant
            .as_ref()
            .is_some_and(|file| file.bytes() == output)
        {
            return None;
        }
        grading::compare(&self.exercise, self.components, &self.answer, output)
    }
}
