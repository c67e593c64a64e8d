//! Stands in for the sandbox on systems other than Linux, where Parlor has none.

use std::fs::Metadata;
use std::path::{Path, PathBuf};

use anyhow::bail;

use super::View;

pub(in crate::runner) fn create_namespaces() -> anyhow::Result<()> {
    bail!("Parlor has a sandbox only on Linux")
}

pub(in crate::runner) fn enter(_: &View, _: &Path) -> anyhow::Result<()> {
    create_namespaces()
}

pub(in crate::runner) fn without_signals<T>(start_thread: impl FnOnce() -> T) -> anyhow::Result<T> {
    Ok(start_thread())
}

pub(super) fn listening_sockets() -> Vec<PathBuf> {
    Vec::new()
}

pub(super) fn stamp(_: &Metadata) -> [i64; 3] {
    [0; 3]
}
