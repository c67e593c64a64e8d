//! Converts one argument from JavaScript, or one result to JavaScript.

use js_sys::{JSON, Uint8Array};
use parlor_report::input::Input;
use parlor_text::Text;
use wasm_bindgen::prelude::*;

use super::error::{Error, Result, invalid};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    pub(super) fn spell(value: &JsValue) -> std::result::Result<String, JsValue>;
}

/// Converts a JavaScript value to a string. An array becomes `a,b,c`.
pub(crate) fn string(value: &JsValue) -> Result<String> {
    spell(value).map_err(Error::Thrown)
}

/// Converts `file`, a string or a `Uint8Array`, to an `Input`. `name` is the parameter's name.
pub(crate) fn input(name: &str, file: &JsValue) -> Result<Input> {
    let bytes = match (file.as_string(), file.dyn_ref::<Uint8Array>()) {
        (Some(text), _) => text.into_bytes(),
        (_, Some(bytes)) => bytes.to_vec(),
        _ => return invalid(format!("expected the {name} as a string or a Uint8Array")),
    };
    Ok(Input::new(&format!("<{name}>"), bytes))
}

/// Converts `report` to a JavaScript object, with the same content as the command's `--json`.
pub(crate) fn json(report: &impl serde::Serialize) -> Result<JsValue> {
    JSON::parse(&serde_json::to_string(report).or_else(invalid)?).map_err(Error::Thrown)
}

/// Calls `write` with a buffer, and returns the buffer as a string.
pub(crate) fn text(
    write: impl FnOnce(&mut dyn std::io::Write) -> anyhow::Result<()>,
) -> Result<String> {
    let mut written = Vec::new();
    write(&mut written).map_err(|error| {
        error
            .downcast()
            .unwrap_or_else(parlor_report::Error::refused)
    })?;
    String::from_utf8(written).or_else(invalid)
}

/// Decodes a file's bytes to text. It detects UTF-8, UTF-16 and Latin-1.
#[wasm_bindgen]
pub fn decode(#[wasm_bindgen(unchecked_param_type = "Input")] file: JsValue) -> Result<String> {
    let file = input("file", &file)?;
    let text = Text::decode(file.bytes())
        .map_err(|error| parlor_report::Error::from(file.fault(error)))?;
    Ok(text.as_str().to_owned())
}
