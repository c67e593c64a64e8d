//! Reads the students' site, which `--site` names.

use std::path::Path;

use anyhow::ensure;

use super::File;
use super::folder::ensure_no_hidden_tests;
use crate::input;

const ADVICE: &str = "`web/build` writes the students' site to web/dist/students";

/// Reads every file of the site in `folder`. Refuses Parlor's full site, which can solve maps.
pub(super) fn read(folder: &Path) -> anyhow::Result<Vec<File>> {
    let paths = input::list(folder, usize::MAX)?;
    ensure!(
        folder.join("index.html").is_file(),
        "--site {} has no index.html; {ADVICE}",
        folder.display()
    );
    ensure_no_hidden_tests(folder)?;
    let mut files = Vec::new();
    for path in paths {
        let name = path.display();
        // The students' site has its WebAssembly inside its pages. The full site has `.wasm` files.
        ensure!(
            path.extension().is_none_or(|extension| extension != "wasm"),
            "{name} may hold the rescue solver, so --site cannot give it to students; {ADVICE}"
        );
        ensure!(
            !path.is_symlink(),
            "{name} is a symbolic link, which --site does not follow; replace it with a copy"
        );
        if path.is_file() {
            let content = input::open(Some(&path))?.bytes().to_vec();
            files.push((path.strip_prefix(folder)?.to_owned(), content));
        }
    }
    Ok(files)
}
