//! Finds Rust and Python, which are often installed in the home folder.
//!
//! The `rustc` or `python3` on `PATH` may be only a small launcher, from rustup or pyenv. Its
//! folder can also hold `parlor`, so the sandbox must not show that folder. We ask `rustc` and
//! `python3` where they are really installed, and show those folders instead.

use std::path::{Path, PathBuf};
use std::process::Command;

/// The parts of a Rust or Python installation that entries may read. We do not show the whole
/// installation folder, because it can be the teacher's home folder or the course's folder.
const PARTS: &[&str] = &["bin", "include", "lib", "lib64", "libexec", "pyvenv.cfg"];

const ASK_PYTHON: &str = r"import site, sys
print(sys.executable, sys.prefix, sys.base_prefix, site.getusersitepackages(), sep='\n')";

#[derive(Default)]
pub(super) struct Toolchains {
    /// What the sandbox must show. Some of these paths may not exist.
    pub(super) paths: Vec<PathBuf>,
    /// Pairs of a variable, such as `PATH`, and a folder to add to that variable.
    pub(super) search_paths: Vec<(&'static str, PathBuf)>,
}

impl Toolchains {
    pub(super) fn find() -> Self {
        let mut found = Self::default();
        if let [sysroot] = &ask("rustc", &["--print", "sysroot"])[..] {
            found.add_installation(sysroot);
            found.search_paths.push(("PATH", sysroot.join("bin")));
        }
        if let [program, prefix, base, packages] = &ask("python3", &["-I", "-c", ASK_PYTHON])[..] {
            // If `prefix` is a virtual environment, `base` is the Python that it was created from.
            found.add_installation(prefix);
            found.add_installation(base);
            found.paths.push(packages.clone());
            found.search_paths.extend([
                ("PATH", program.parent().unwrap_or(program).to_owned()),
                ("PYTHONPATH", packages.clone()),
            ]);
        }
        found
    }

    fn add_installation(&mut self, top: &Path) {
        self.paths.extend(PARTS.iter().map(|part| top.join(part)));
    }
}

/// Runs `program`, and reads each line that it prints as a path. A missing program gives no paths.
fn ask(program: &str, arguments: &[&str]) -> Vec<PathBuf> {
    let output = Command::new(program).args(arguments).output();
    let printed = output.map(|output| output.stdout).unwrap_or_default();
    let text = String::from_utf8_lossy(&printed);
    text.lines().map(PathBuf::from).collect()
}
