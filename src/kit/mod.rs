//! Writes a kit for students, and the hidden tests for marking, for `rescue kit` and `life kit`.
//!
//! The public tests come from fixed seeds, and the hidden tests from a seed that the operating
//! system picks. So the kit is the same whatever the hidden tests are, and says nothing about them.

mod folder;
mod site;
mod statement;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use self::folder::{Folder, Record, Role};
pub(crate) use self::statement::{Language, Statement};
use crate::message;
use crate::outcome::Outcome;
use crate::output::{self, real_path};

/// The folder in the kit that holds the students' site.
const SITE: &str = "site";

// This has no doc comment, because clap would show it in place of each command's description.
#[derive(Debug, clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// The folder for the kit, which you give to the students
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,

    /// Also write tests for marking, and their random seed, to this folder; it must be outside the
    /// kit
    #[arg(long, value_name = "DIR")]
    hidden: Option<PathBuf>,

    /// Copy the students' site from this folder into the kit; web/build writes that site to
    /// web/dist/students
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
}

/// A file's path inside its folder, and the file's content.
pub(crate) type File = (PathBuf, Vec<u8>);

/// What one game puts in a kit.
pub(crate) struct Kit<'a> {
    /// The command, with every flag that changes the statement or the tests.
    pub(crate) command: String,
    pub(crate) statement: Statement<'a>,
    /// The public tests.
    pub(crate) tests: Vec<File>,
    /// Makes the hidden tests from a seed.
    pub(crate) hidden_tests: &'a dyn Fn(u64) -> anyhow::Result<Vec<File>>,
}

impl Kit<'_> {
    /// Writes the kit and the hidden tests. Checks every folder before it writes the first file.
    pub(crate) fn write(&self, args: &Args) -> anyhow::Result<Outcome> {
        if let Some(hidden) = &args.hidden {
            ensure_apart(&args.output, hidden)?;
        }
        let kit = Folder::open(&args.output, Role::Kit, &self.command)?;
        let open_hidden = |path| Folder::open(path, Role::Hidden, &self.command);
        let hidden = args.hidden.as_deref().map(open_hidden).transpose()?;
        let site = args.site.as_deref().map(site::read).transpose()?;

        if !kit.is_finished {
            kit.fill(&self.tests, &self.record(None))?;
        }
        for (name, content) in site.unwrap_or_default() {
            write_unless_edited(&args.output.join(SITE).join(name), &content, None)?;
        }
        self.write_statement(&args.output)?;
        match hidden {
            Some(folder) if folder.is_finished => message::note(format_args!(
                "{} already holds tests for marking, so it is unchanged",
                folder.path.display()
            )),
            Some(folder) => {
                let seed = getrandom::u64().context("cannot get a random seed")?;
                folder.fill(&(self.hidden_tests)(seed)?, &self.record(Some(seed)))?;
            }
            None => {}
        }
        Ok(Outcome::Answer)
    }

    fn record(&self, seed: Option<u64>) -> Record {
        Record {
            command: self.command.clone(),
            seed: seed.map(|seed| seed.to_string()),
        }
    }

    /// Writes the statement in each language. It links to the students' site if the kit has that.
    fn write_statement(&self, kit: &Path) -> anyhow::Result<()> {
        let has_site = kit.join(SITE).is_dir();
        for language in &self.statement.languages {
            let page = self.statement.page(language, has_site)?;
            let outdated = self.statement.page(language, !has_site)?;
            write_unless_edited(&kit.join(language.file), &page, Some(&outdated))?;
        }
        Ok(())
    }
}

/// Refuses `kit` and `hidden` if one of these folders is inside the other.
fn ensure_apart(kit: &Path, hidden: &Path) -> anyhow::Result<()> {
    let (real_kit, real_hidden) = (real_path(kit)?, real_path(hidden)?);
    let (kit, hidden) = (kit.display(), hidden.display());
    ensure!(
        !real_hidden.starts_with(&real_kit),
        "--hidden {hidden} is inside the kit {kit}, so the students would get the tests for \
         marking; choose a folder outside the kit"
    );
    ensure!(
        !real_kit.starts_with(&real_hidden),
        "the kit {kit} is inside --hidden {hidden}, so its tests would be used for marking; choose \
         two separate folders"
    );
    Ok(())
}

/// Writes `content` to `path`, if that file is missing or holds `outdated`. Any other content may be
/// the teacher's work, so it is kept.
fn write_unless_edited(path: &Path, content: &[u8], outdated: Option<&[u8]>) -> anyhow::Result<()> {
    let found = fs::read(path).ok();
    if !path.exists() || outdated.is_some() && found.as_deref() == outdated {
        return output::write_file(path, content);
    }
    if found.as_deref() != Some(content) {
        message::note(format_args!(
            "kept your version of {}; to get a new copy, delete the file and run this command again",
            path.display()
        ));
    }
    Ok(())
}
