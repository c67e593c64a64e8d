//! The errors that the exported functions throw to JavaScript.

use std::fmt::Display;

use js_sys::Reflect;
use parlor_report::request::Name;
use parlor_report::request::Spelling::CamelCase;
use wasm_bindgen::JsValue;

pub(crate) type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    /// An error from our code.
    Ours(parlor_report::Error),
    /// An exception from the caller's JavaScript code. We throw it again unchanged.
    Thrown(JsValue),
}

/// Returns an error that has only a message.
pub(crate) fn invalid<T>(message: impl Display) -> Result<T> {
    Err(parlor_report::Error::refused(message).into())
}

impl From<parlor_report::Error> for Error {
    fn from(error: parlor_report::Error) -> Self {
        Self::Ours(error)
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        match error {
            Error::Ours(error) => to_js(&error).into(),
            Error::Thrown(value) => value,
        }
    }
}

/// Converts `error` to a JavaScript `ParlorError`, which `types.d.ts` describes.
fn to_js(error: &parlor_report::Error) -> js_sys::Error {
    let thrown = js_sys::Error::new(&error.spell(CamelCase));
    let set = |name: &str, value: JsValue| {
        Reflect::set(&thrown, &name.into(), &value).expect("an Error is an object");
    };
    match error {
        parlor_report::Error::Option { name, .. } => set("option", name.spell(CamelCase).into()),
        parlor_report::Error::File(fault) => {
            let place = fault.diagnostic.place();
            thrown.set_message(&fault.diagnostic.to_string());
            set("line", place.line().into());
            set("column", place.column().into());
            set("excerpt", place.excerpt().into());
            set("help", fault.help(CamelCase).into());
            if let Some((_, option)) = fault.diagnostic.option() {
                set("option", Name(option).spell(CamelCase).into());
            }
        }
        parlor_report::Error::Refused(_) | parlor_report::Error::LimitReached(_) => {}
    }
    thrown
}
