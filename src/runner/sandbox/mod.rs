//! The sandbox in which submissions are built and run.
//!
//! It is made of Linux namespaces. A command in the sandbox gets its own file tree, process list
//! and network. This module chooses which files and environment variables the command gets, and
//! `linux.rs` creates the sandbox.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "unsupported.rs")]
pub(super) mod system;
mod toolchain;
mod view;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, ensure};

use self::toolchain::Toolchains;
pub(super) use self::view::View;
use super::secrets::{Secrets, python_packages_in};
use super::store::Store;
use crate::message;

/// Where a command's workspace appears inside the sandbox. The path is the same for the build and
/// for each run, so an absolute path that a build records stays valid.
pub(super) const WORKSPACE: &str = "/sandbox";

const SYSTEM_FOLDERS: &[&str] = &[
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/opt",
    "/nix/store",
];
/// The sandbox shows a file or folder in `/etc` only if its name starts with one of these. They are
/// what compilers and runtimes need. Other files in `/etc` can hold passwords.
const SYSTEM_SETTINGS: &[&str] = &[
    "alternatives",
    "clang",
    "crypto-policies",
    "fpc",
    "group",
    "java",
    "ld-musl",
    "ld.so",
    "localtime",
    "mono",
    "nsswitch.conf",
    "os-release",
    "passwd",
    "perl",
    "php",
    "python",
];
/// Variables that `make` and the compilers read. They are passed on unchanged.
const BUILD_VARIABLES: &[&str] = &[
    "CC", "CFLAGS", "CPPFLAGS", "CXX", "CXXFLAGS", "LDFLAGS", "LDLIBS",
];
/// Environment variables that list folders. Entries can read those folders, except for `PATH`'s.
const SEARCH_PATHS: &[&str] = &[
    "PATH",
    "CLASSPATH",
    "CPATH",
    "JAVA_HOME",
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "PYTHONPATH",
];

/// The files and the environment variables that a command in the sandbox gets.
#[derive(Debug)]
pub(super) struct Sandbox {
    pub(super) view: View,
    pub(super) variables: BTreeMap<String, String>,
}

impl Sandbox {
    /// Lets entries read the system's folders, Rust, Python, the search paths and the `allowed`
    /// paths. Any `secrets` inside those stay hidden, unless `allowed` has the secret's exact path.
    pub(super) fn new(allowed: &[PathBuf], secrets: &Secrets) -> anyhow::Result<Self> {
        let toolchains = Toolchains::find();
        let mut view = View::default();
        // Most machines have only some of these paths.
        let paths = system_paths().chain(toolchains.paths);
        let shown: BTreeSet<_> = paths.flat_map(|path| view.show(&path)).collect();
        let packages = Vec::from_iter(shown.iter().flat_map(|path| python_packages_in(path)));
        let sockets = system::listening_sockets();
        for path in secrets.paths().iter().chain(&packages).chain(&sockets) {
            view.hide(path);
        }
        // Searching all the system's folders for more secrets would be slow. We search only next to
        // the known secrets, in case the course is in a folder such as `/opt`.
        let parents = secrets.paths().iter().filter_map(|path| path.parent());
        let shown_parents = parents.filter(|parent| view.shows(parent));
        let mut searched: BTreeSet<_> = shown_parents.map(Path::to_owned).collect();
        let libraries = SEARCH_PATHS.iter().filter(|&&name| name != "PATH");
        for folder in libraries.flat_map(|name| listed_in(name)) {
            let is_secret = secrets.cover(&folder) || folder.ancestors().any(Store::is_at);
            if !is_secret && !view.shows(&folder) && folder.parent().is_some() {
                searched.insert(view.show(&folder)?);
            }
        }
        let mut allowed_paths = Vec::new();
        for path in allowed {
            let real = view.show(path);
            let real = real.with_context(|| format!("cannot allow {}", path.display()))?;
            ensure!(
                real.parent().is_some(),
                "--allow cannot open the whole file system; use --no-sandbox for that"
            );
            allowed_paths.push(real);
        }
        for folder in allowed_paths.iter().chain(&searched) {
            for path in secrets.find_in(folder) {
                if !allowed_paths.contains(&path) {
                    view.hide(&path);
                }
            }
        }
        let is_in_allowed = |path: &Path| allowed_paths.iter().any(|top| path.starts_with(top));
        for path in view.hidden_paths().filter(|path| is_in_allowed(path)) {
            message::note(format_args!(
                "{} stays hidden from the entries; to show it, give its own path to --allow",
                path.display()
            ));
        }
        let variables = variables(&view, &toolchains.search_paths);
        Ok(Self { view, variables })
    }
}

fn system_paths() -> impl Iterator<Item = PathBuf> {
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten();
    let needed = settings.filter(|found| {
        let name = found.file_name().to_string_lossy().into_owned();
        SYSTEM_SETTINGS.iter().any(|start| name.starts_with(start))
    });
    let folders = SYSTEM_FOLDERS.iter().map(PathBuf::from);
    folders.chain(needed.map(|found| found.path()))
}

/// Returns the real paths of the folders in the variable `name`. Leaves out `.` in `CLASSPATH`,
/// because there it means the entry's own folder.
fn listed_in(name: &str) -> Vec<PathBuf> {
    let mut folders = Vec::from_iter(env::split_paths(&env::var_os(name).unwrap_or_default()));
    folders.retain(|folder| name != "CLASSPATH" || folder != Path::new("."));
    folders.iter().flat_map(fs::canonicalize).collect()
}

/// Returns the sandbox's environment variables. Each item of `additions` names a variable, such as
/// `PATH`, and a folder to put at the start of that variable.
fn variables(view: &View, additions: &[(&str, PathBuf)]) -> BTreeMap<String, String> {
    let temporary = format!("{WORKSPACE}/tmp");
    let fixed = [
        ("HOME", &*temporary),
        ("TMPDIR", &temporary),
        ("LANG", "C.UTF-8"),
        // The sandbox has no network. Without this, Cargo would try to connect several times.
        ("CARGO_NET_OFFLINE", "true"),
    ];
    let fixed = fixed.map(|(name, value)| (name, Some(value.to_owned())));
    let inherited = BUILD_VARIABLES
        .iter()
        .map(|&name| (name, env::var(name).ok()));
    let search_paths = SEARCH_PATHS.iter().map(|&name| {
        let mut folders = listed_in(name);
        for (_, folder) in additions.iter().filter(|addition| addition.0 == name) {
            let real = folder.canonicalize().unwrap_or_default();
            if !folders.contains(&real) {
                folders.insert(0, real);
            }
        }
        folders.retain(|folder| view.shows_part_of(folder));
        if name == "CLASSPATH" && !folders.is_empty() {
            folders.push(".".into());
        }
        let joined = env::join_paths(&folders).ok();
        let value = joined.and_then(|value| value.into_string().ok());
        (name, value.filter(|value| !value.is_empty()))
    });
    let all = fixed.into_iter().chain(inherited).chain(search_paths);
    all.filter_map(|(name, value)| Some((name.to_owned(), value?)))
        .collect()
}
