//! A hash of everything that can affect a build or a run. We reuse a saved result only if its hash
//! is unchanged.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Fingerprint(String);

impl Fingerprint {
    pub(super) fn of_bytes(bytes: &[u8]) -> Self {
        Self(BASE64_STANDARD.encode(Sha256::digest(bytes)))
    }

    /// Returns the first characters, which are enough to tell the students of a class apart.
    pub(super) fn short(&self) -> String {
        self.0[..4].to_owned()
    }

    pub(super) fn of(parts: &impl Serialize) -> Self {
        Self::of_bytes(&serde_json::to_vec(parts).expect("the parts are strings and numbers"))
    }
}
