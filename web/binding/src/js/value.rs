//! Single arguments and results.

use std::fmt::Display;

use js_sys::{JSON, Uint8Array};
use parlor_report::input::Input;
use parlor_text::{Text, quoted};
use wasm_bindgen::prelude::*;

use super::error::{Error, Result, invalid};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    pub(super) fn spell(value: &JsValue) -> std::result::Result<String, JsValue>;
}

/// Reads a value from its spelling, as the command reads a flag. An array is spelled with commas.
pub(crate) fn parse<T, E: Display>(
    name: &str,
    value: &JsValue,
    parser: impl FnOnce(&str) -> std::result::Result<T, E>,
) -> Result<T> {
    let text = spell(value).map_err(Error::Thrown)?;
    parser(&text).or_else(|error| refuse(name, &text, &error))
}

fn refuse<T>(name: &str, text: &str, error: &dyn Display) -> Result<T> {
    invalid(format!(
        "invalid value {} for {name}: {error}",
        quoted(text)
    ))
}

/// A value as text. JavaScript writes an array with commas.
pub(crate) fn string(value: &JsValue) -> Result<String> {
    spell(value).map_err(Error::Thrown)
}

/// A file, given as text or as bytes.
pub(crate) fn bytes(name: &str, input: &JsValue) -> Result<Vec<u8>> {
    match (input.as_string(), input.dyn_ref::<Uint8Array>()) {
        (Some(text), _) => Ok(text.into_bytes()),
        (_, Some(bytes)) => Ok(bytes.to_vec()),
        _ => invalid(format!("expected {name} as a string or a Uint8Array")),
    }
}

/// The file in the parameter called `name`.
pub(crate) fn input(name: &str, file: &JsValue) -> Result<Input> {
    Ok(Input::new(
        &format!("<{name}>"),
        bytes(&format!("the {name}"), file)?,
    ))
}

/// The object that the command's `--json` would give.
pub(crate) fn json(report: &impl serde::Serialize) -> Result<JsValue> {
    JSON::parse(&serde_json::to_string(report)?).map_err(Error::Thrown)
}

/// What the command would write to a file.
pub(crate) fn text(
    write: impl FnOnce(&mut dyn std::io::Write) -> anyhow::Result<()>,
) -> Result<String> {
    let mut written = Vec::new();
    write(&mut written)?;
    Ok(String::from_utf8(written)?)
}

/// The text of a file, in whichever of UTF-8, UTF-16 and Latin-1 it was saved.
#[wasm_bindgen]
pub fn decode(#[wasm_bindgen(unchecked_param_type = "Input")] file: JsValue) -> Result<String> {
    Ok(Text::decode(&bytes("the file", &file)?)?
        .as_str()
        .to_owned())
}
