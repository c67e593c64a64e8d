//! Finds Rust and Python, which are often installed in the home folder.
//!
//! The `rustc` or `python3` on `PATH` may be only a launcher (rustup's proxy, pyenv's shim) that lies
//! among the user's own programs. So we ask each one where the real installation is, and show only that.

use std::path::{Path, PathBuf};
use std::process::Command;

/// The parts of an installation that are shown. Its top folder is not, because that can be the home
/// folder or a course's folder.
const PARTS: &[&str] = &["bin", "include", "lib", "lib64", "libexec", "pyvenv.cfg"];

const ASK_PYTHON: &str = r"import site, sys
print(sys.executable, sys.prefix, sys.base_prefix, site.getusersitepackages(), sep='\n')";

#[derive(Default)]
pub(super) struct Toolchains {
    /// What the sandbox must show. Some of these paths may not exist.
    pub(super) paths: Vec<PathBuf>,
    /// Folders to add to a search path, each with the name of that variable.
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
            // In a virtual environment, `base` is the installation that it was made from.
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

/// The paths that a program prints, one on each line. There are none if it is not installed.
fn ask(program: &str, arguments: &[&str]) -> Vec<PathBuf> {
    let output = Command::new(program).args(arguments).output();
    let printed = output.map(|output| output.stdout).unwrap_or_default();
    let text = String::from_utf8_lossy(&printed);
    text.lines().map(PathBuf::from).collect()
}
