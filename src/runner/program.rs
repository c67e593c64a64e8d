//! An entry, built and ready to run.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::ensure;
use parlor_text::quoted;

use super::compile::{Built, REPORTED_LOG_BYTES, build_failure, check_compiler, compile};
use super::entry::{Entry, Source};
use super::failure::Failure;
use super::fingerprint::Fingerprint;
use super::language::Recipe;
use super::settings::Settings;
use super::submission::{Submission, Upload};
use super::supervise::Proceed;
use super::{machine, tree};

const LOG: &str = "log.txt";

/// One entry after its build.
#[derive(Debug, serde::Serialize)]
pub(crate) struct Program {
    pub(crate) name: String,
    /// The name without the course site's id, so two entries can have the same one.
    #[serde(skip)]
    pub(crate) public_name: String,
    /// A short hash of the course site's id, which tells students with the same name apart.
    #[serde(skip)]
    pub(crate) public_tag: Option<String>,
    /// Whether the course site says that the entry was handed in late.
    late: bool,
    /// The start of what a failed build printed.
    pub(super) compiler_message: Option<String>,
    /// The name of the entry's folder under `--keep`.
    #[serde(skip)]
    pub(super) folder: PathBuf,
    #[serde(skip)]
    pub(super) command: Built,
    /// The folder with the built files. It is `None` for an `--entry`, which is not built.
    #[serde(skip)]
    pub(super) files: Option<PathBuf>,
    /// A hash of everything that can affect the program. If it is `None`, no run is reused.
    #[serde(skip)]
    pub(super) fingerprint: Option<Fingerprint>,
    /// A hash of the code, which is equal for duplicates.
    #[serde(skip)]
    pub(super) likeness: Option<Fingerprint>,
    /// What the teacher should know about the build, such as the files that were left out.
    #[serde(skip)]
    pub(super) notes: Vec<String>,
    #[serde(skip)]
    pub(super) uses_custom_build: bool,
}

impl Program {
    /// Builds an entry and saves the files in `folder` under `--keep`, or reuses a saved build.
    pub(super) fn build(
        entry: &Entry,
        folder: &str,
        settings: &Settings<'_>,
        proceed: Proceed<'_>,
    ) -> anyhow::Result<Self> {
        let student = entry.student.as_ref();
        let mut program = Self {
            name: entry.name.clone(),
            public_name: student.map_or(&entry.name, |one| &one.name).clone(),
            public_tag: student.map(|one| Fingerprint::of_bytes(one.id.as_bytes()).short()),
            folder: folder.into(),
            command: Ok(String::new()),
            files: None,
            fingerprint: None,
            likeness: None,
            notes: Vec::new(),
            late: student.is_some_and(|one| one.is_late),
            compiler_message: None,
            uses_custom_build: false,
        };
        program.command = match &entry.source {
            Source::Command(command) => Ok(command.clone()),
            Source::Submission(uploads) => match program.plan(uploads, settings) {
                Ok((submission, recipes)) => {
                    program.obtain(&submission, &recipes, settings, proceed)?
                }
                Err(error) if error.is::<io::Error>() => return Err(error),
                Err(error) => Err(build_failure(&format!("{error:#}"))),
            },
        };
        Ok(program)
    }

    /// Reads a submission, and chooses how to build it.
    fn plan(
        &mut self,
        uploads: &[Upload],
        settings: &Settings<'_>,
    ) -> anyhow::Result<(Submission, Vec<Recipe>)> {
        ensure!(
            !uploads.is_empty(),
            "only text or a link was handed in, and no file"
        );
        let may_copy = |root: &Path, path: &Path| settings.may_copy(root, path);
        let submission = Submission::read(uploads, may_copy, &mut self.notes)?;
        self.likeness = submission.likeness();
        let custom = settings.args.build.as_ref().map(|command| Recipe {
            build: Some(command.clone()),
            run: settings.args.exec.clone(),
            sample: None,
        });
        let recipes = Recipe::all(&submission, custom)?;
        self.uses_custom_build = (recipes.iter()).any(|one| one.build == settings.args.build);
        Ok((submission, recipes))
    }

    /// Reuses the saved build if nothing has changed. Otherwise builds the program with the first
    /// of `recipes` that works, and saves it.
    fn obtain(
        &mut self,
        submission: &Submission,
        recipes: &[Recipe],
        settings: &Settings<'_>,
        proceed: Proceed<'_>,
    ) -> anyhow::Result<Built> {
        let slot = settings.store.slot(&self.folder.join("build"));
        let files = self.files.insert(slot.folder.join("files"));
        let inputs = settings.surroundings.as_ref().map(|surroundings| {
            let timeout = settings.args.build_timeout.0;
            let first =
                Fingerprint::of(&(surroundings, submission.fingerprint(), &recipes[0], timeout));
            (recipes[1..].iter()).fold(first, |hash, recipe| Fingerprint::of(&(hash, recipe)))
        });
        // Reuse a saved build only if its inputs and its built files are unchanged. Never reuse a
        // failed build.
        let fingerprint = || {
            let parts = (inputs.as_ref()?, tree::fingerprint(files).ok()?);
            Some(Fingerprint::of(&parts))
        };
        self.fingerprint = fingerprint();
        if let Some(Ok(command)) = slot.recall::<Built>(self.fingerprint.as_ref()) {
            return Ok(Ok(command));
        }

        let (mut workspace, mut built) = compile(submission, &recipes[0], settings, proceed)?;
        let mut log = fs::read(workspace.stdout()).unwrap_or_default();
        if let (Err(failure), Some(second)) = (&built, recipes.get(1)) {
            let (other_workspace, other) = compile(submission, second, settings, proceed)?;
            log.extend(fs::read(other_workspace.stdout()).unwrap_or_default());
            if other.is_ok() {
                let [first, second] = [&recipes[0], second].map(|one| one.build.as_deref());
                let [first, second] = [first, second].map(|one| quoted(one.unwrap_or_default()));
                (self.notes).push(format!(
                    "built with {second}, because with {first} it {failure}"
                ));
                (workspace, built) = (other_workspace, other);
            }
        }
        if let (Err(_), Some(sample)) = (&built, recipes.iter().find_map(|one| one.sample)) {
            check_compiler(&Submission::of(sample), settings, proceed)?;
        }
        slot.clear()?;
        if workspace.stdout().exists() {
            fs::write(slot.folder.join(LOG), log)?;
        }
        if built.is_ok() {
            tree::copy(&workspace.path("files"), files)?;
        } else {
            let message = machine::read_start(&slot.folder.join(LOG), REPORTED_LOG_BYTES);
            self.compiler_message = Some(message).filter(|message| !message.is_empty());
        }
        self.fingerprint = fingerprint();
        slot.remember(self.fingerprint.clone(), &built)?;
        Ok(built)
    }

    pub(crate) fn failure(&self) -> Option<&Failure> {
        self.command.as_ref().err()
    }

    /// Returns the note that a table shows if the build failed.
    pub(crate) fn note(&self) -> Option<&'static str> {
        self.failure().map(|_| "did not build")
    }

    /// Returns the entry's notes for a table: whether it is late, did not build, and `other`.
    pub(crate) fn notes_with(&self, other: Option<&str>) -> String {
        let notes = [self.late.then_some("late"), self.note(), other];
        Vec::from_iter(notes.into_iter().flatten()).join("; ")
    }
}
