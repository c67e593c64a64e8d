//! The folder of a kit, or of its hidden tests.
//!
//! Tests are written to a folder only once. A later run does not even restore a missing test,
//! because the teacher may have deleted that test on purpose.

use std::fs;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use walkdir::WalkDir;

use super::File;
use crate::output::{self, Stored, real_path};

/// This file exists while the tests are being written. If a run is killed, the next run finds the
/// file, and writes all the tests again.
const UNFINISHED: &str = ".parlor-unfinished";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Kit,
    Hidden,
}

impl Role {
    /// Returns the path of the [`Record`] inside the folder.
    fn record(self) -> &'static str {
        match self {
            Self::Kit => "kit.json",
            // `rescue rank` reads each file at the top of a folder as a map, but skips subfolders.
            Self::Hidden => "about/seed.json",
        }
    }
}

/// How a folder was made.
#[derive(Debug, serde::Serialize, serde::Deserialize)]
pub(super) struct Record {
    pub(super) command: String,
    /// The seed of the hidden tests. It is text, because many JSON readers round a 64-bit number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) seed: Option<String>,
}

impl Stored for Record {
    const VERSION: u32 = 1;
}

#[derive(Debug)]
pub(super) struct Folder<'a> {
    pub(super) path: &'a Path,
    role: Role,
    /// Whether an earlier run wrote all the tests.
    pub(super) is_finished: bool,
}

impl<'a> Folder<'a> {
    /// Checks that `path` is unused, or that an earlier run of the same `command` made it.
    pub(super) fn open(path: &'a Path, role: Role, command: &str) -> anyhow::Result<Self> {
        let (name, record) = (path.display(), path.join(role.record()));
        let is_new = output::is_unused(path)?;
        let is_finished = !is_new && !path.join(UNFINISHED).exists();
        if is_finished {
            ensure!(
                record.exists(),
                "{name} holds other files, and has no {}; choose a new or empty folder",
                role.record()
            );
        }
        if record.exists() {
            let earlier = Record::load(&record)?.command;
            ensure!(
                earlier == command,
                "{name} was made by `{earlier}`, and not by `{command}`; repeat that command, or \
                 choose another folder"
            );
        }
        match role {
            Role::Kit => ensure_no_hidden_tests(path)?,
            Role::Hidden => ensure_in_no_kit(path)?,
        }
        Ok(Self {
            path,
            role,
            is_finished,
        })
    }

    /// Writes the `tests`, and the `record` of how they were made.
    pub(super) fn fill(&self, tests: &[File], record: &Record) -> anyhow::Result<()> {
        let unfinished = self.path.join(UNFINISHED);
        output::write_file(&unfinished, b"")?;
        // On a shared machine, the students may have accounts too.
        #[cfg(unix)]
        if self.role == Role::Hidden {
            let owner_only = std::os::unix::fs::PermissionsExt::from_mode(0o700);
            // Some file systems have no permissions, and refuse to set them.
            let _ = fs::set_permissions(self.path, owner_only);
        }
        record.save(&self.path.join(self.role.record()))?;
        for (name, content) in tests {
            output::write_file(&self.path.join(name), content)?;
        }
        fs::remove_file(&unfinished)
            .with_context(|| format!("cannot remove {}", unfinished.display()))
    }
}

/// Refuses a `folder` for students that holds the hidden tests of any kit, or a link to them.
pub(super) fn ensure_no_hidden_tests(folder: &Path) -> anyhow::Result<()> {
    let mut files = WalkDir::new(folder)
        .follow_links(true)
        .into_iter()
        .flatten();
    if let Some(seed) = files.find(|file| file.path().ends_with(Role::Hidden.record())) {
        bail!(
            "the students would get the tests for marking, because {} is inside {}; move those \
             tests to another folder",
            seed.path().display(),
            folder.display()
        );
    }
    Ok(())
}

/// Refuses a `hidden` folder that is inside any kit, such as the kit of the other game.
fn ensure_in_no_kit(hidden: &Path) -> anyhow::Result<()> {
    let is_kit = |folder: &&Path| Record::load(&folder.join(Role::Kit.record())).is_ok();
    if let Some(kit) = real_path(hidden)?.ancestors().find(is_kit) {
        bail!(
            "--hidden {} is inside the kit {}; choose a folder outside every kit",
            hidden.display(),
            kit.display()
        );
    }
    Ok(())
}
