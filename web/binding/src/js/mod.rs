//! Converts values between JavaScript and the Rust libraries.

mod call;
mod error;
mod value;

#[cfg(feature = "life-site")]
pub(crate) use self::call::Call;
pub(crate) use self::call::call;
pub(crate) use self::error::{Result, invalid};
pub(crate) use self::value::{input, json, string, text};

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
