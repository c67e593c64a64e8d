//! The benchmark's maps. A Python script makes them. If Python is missing, `rescue gen` is used.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use parlor_rescue::Map;
use tempfile::TempDir;

use crate::support::parlor;

/// The families that have no preset in `rescue gen`.
const PYTHON_ONLY: [&str; 2] = ["long", "mixed"];

pub(crate) struct Maps(TempDir);

impl Maps {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Returns the path of a map such as `hall-2`. Returns `None` if the map needs Python, and
    /// Python is not installed.
    pub(crate) fn path(&self, name: &str) -> Option<PathBuf> {
        let (family, seed) = name.split_once('-').unwrap();
        let path = self.0.path().join(name);
        if !path.exists() {
            let mut command = python("maps.py", &[family, seed]).or_else(|| {
                let args = ["rescue", "gen", "--preset", family, "--seed", seed];
                (!PYTHON_ONLY.contains(&family)).then(|| parlor(&args))
            })?;
            // Write the map directly to the file. A buffer would raise this process's peak memory,
            // and Linux would include that peak in the measured memory of the solver.
            command.stdout(File::create(&path).unwrap());
            assert!(command.status().unwrap().success());
        }
        Some(path)
    }

    pub(crate) fn read(&self, name: &str) -> Option<Map> {
        Some(Map::read(&fs::read(self.path(name)?).unwrap()).unwrap())
    }
}

/// Builds a command for a script in `tests/reference/rescue`. Returns `None` without Python.
pub(crate) fn python(script: &str, args: &[&str]) -> Option<Command> {
    Command::new("python3").arg("--version").output().ok()?;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/reference/rescue");
    let mut command = Command::new("python3");
    command.arg(folder.join(script)).args(args);
    Some(command)
}
