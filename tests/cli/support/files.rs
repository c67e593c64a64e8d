//! Input and output files for tests. Paths are strings, so that they can be passed as arguments.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

/// Returns the full path of `path`, which is relative to the repository's root.
pub(crate) fn project(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

pub(crate) fn example(path: &str) -> String {
    project(&format!("examples/{path}"))
}

pub(crate) fn reference(path: &str) -> String {
    project(&format!("tests/reference/{path}"))
}

/// A path in `../shared`, which holds the data that may not be redistributed. It must exist.
#[track_caller]
pub(crate) fn shared(path: &str) -> String {
    let path = project(&format!("../shared/{path}"));
    assert!(Path::new(&path).exists(), "{path} is missing");
    path
}

/// A folder that is removed when the test ends.
pub(crate) struct Scratch(TempDir);

impl Scratch {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// Writes the file `name`, and creates any missing parent folders. Returns the file's path.
    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        let path = self.path(name);
        fs::create_dir_all(Path::new(&path).parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    #[track_caller]
    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Returns the names of the files here, sorted.
    pub(crate) fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }
}
