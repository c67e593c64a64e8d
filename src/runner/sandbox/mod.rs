//! The sandbox in which submissions are built and run.
//!
//! It is made of Linux namespaces. A command in it gets its own file tree, process list and network,
//! so what we do not put there does not exist for the command. This module decides what goes in, and
//! `linux` sets it up.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "unsupported.rs")]
pub(super) mod system;
mod toolchain;
mod view;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, ensure};

use self::toolchain::Toolchains;
pub(super) use self::view::View;
use super::secrets::Secrets;
use crate::message;

/// Where a command's workspace appears inside the sandbox. The path is the same for the build and for
/// each run, so an absolute path that a build records stays valid.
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
/// The names in `/etc` that compilers and runtimes need start with one of these. The rest of `/etc` is
/// left out, because it can hold passwords.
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
/// Variables that list folders. They are passed on with only the folders that the sandbox shows.
const SEARCH_PATHS: &[&str] = &[
    "PATH",
    "CLASSPATH",
    "CPATH",
    "JAVA_HOME",
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "PYTHONPATH",
];

/// All that a confined command gets from this machine.
#[derive(Debug)]
pub(super) struct Sandbox {
    pub(super) view: View,
    /// The command's whole environment.
    pub(super) variables: BTreeMap<String, String>,
}

impl Sandbox {
    /// Shows the system, the toolchains and the `allowed` paths, but not the `secrets` inside them. A
    /// secret is shown only if `allowed` names the secret itself.
    pub(super) fn new(allowed: &[PathBuf], secrets: &Secrets) -> anyhow::Result<Self> {
        let toolchains = Toolchains::find();
        let mut view = View::default();
        for path in system_paths().chain(toolchains.paths) {
            // Most machines have only some of these paths.
            let _ = view.show(&path);
        }
        for path in secrets.paths().iter().chain(&system::listening_sockets()) {
            view.hide(path);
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
        for folder in &allowed_paths {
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

/// The environment in the sandbox. `additions` are folders to put first in the named search paths.
fn variables(view: &View, additions: &[(&str, PathBuf)]) -> BTreeMap<String, String> {
    let temporary = format!("{WORKSPACE}/tmp");
    let fixed = [
        ("HOME", &*temporary),
        ("TMPDIR", &temporary),
        ("LANG", "C.UTF-8"),
        // Otherwise Cargo tries the network several times before it gives up.
        ("CARGO_NET_OFFLINE", "true"),
    ];
    let fixed = fixed.map(|(name, value)| (name, Some(value.to_owned())));
    let inherited = BUILD_VARIABLES
        .iter()
        .map(|&name| (name, env::var(name).ok()));
    let search_paths = SEARCH_PATHS.iter().map(|&name| {
        let mut folders: Vec<_> =
            env::split_paths(&env::var_os(name).unwrap_or_default()).collect();
        for (_, folder) in additions.iter().filter(|addition| addition.0 == name) {
            if !folders.contains(folder) {
                folders.insert(0, folder.clone());
            }
        }
        folders.retain(|folder| folder.is_absolute() && view.shows(folder));
        let joined = env::join_paths(&folders).ok();
        let value = joined.and_then(|value| value.into_string().ok());
        (name, value.filter(|value| !value.is_empty()))
    });
    let all = fixed.into_iter().chain(inherited).chain(search_paths);
    all.filter_map(|(name, value)| Some((name.to_owned(), value?)))
        .collect()
}
