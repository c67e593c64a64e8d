//! JSON files that Parlor writes for itself, and reads again in a later run.

use std::path::Path;

use anyhow::{Context, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::write_file;
use crate::input;

/// The content of a stored file. The file also has the key `version`.
pub(crate) trait Stored: Serialize + DeserializeOwned {
    /// The version of the format.
    const VERSION: u32;

    /// Reads the file at `path`. Refuses a file of another version.
    fn load(path: &Path) -> anyhow::Result<Self> {
        let file = input::open(Some(path))?;
        let text = parlor_text::Text::decode(file.bytes());
        let read = || {
            let text = text?;
            let Versioned { version, .. } = serde_json::from_str::<Versioned<Any>>(text.as_str())?;
            ensure!(
                version == Self::VERSION,
                "it has version {version}, and this release of Parlor reads only version {}",
                Self::VERSION
            );
            Ok(serde_json::from_str(text.as_str())?)
        };
        read().with_context(|| format!("cannot use {}", path.display()))
    }

    /// Replaces the file at `path` atomically.
    fn save(&self, path: &Path) -> anyhow::Result<()> {
        let versioned = Versioned {
            version: Self::VERSION,
            content: self,
        };
        let json = serde_json::to_string_pretty(&versioned)? + "\n";
        write_file(path, json.as_bytes())
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// Content that is not looked at.
#[derive(Deserialize)]
struct Any {}
