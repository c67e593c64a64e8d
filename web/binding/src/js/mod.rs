//! Values on their way between JavaScript and the libraries.

mod call;
mod error;
mod options;
mod value;
mod warnings;
mod watch;

pub(crate) use self::call::call;
pub(crate) use self::error::{Result, invalid};
pub(crate) use self::options::Options;
pub(crate) use self::value::{bytes, input, json, parse, string, text};
pub(crate) use self::warnings::Warnings;
pub(crate) use self::watch::Watch;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
