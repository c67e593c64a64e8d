//! Runs an operation for JavaScript: converts its options, and forwards its warnings and progress.

use std::ops::ControlFlow;
use std::time::Duration;

use js_sys::{Array, Function, Object, Reflect};
use parlor_report::request::Spelling::CamelCase;
use parlor_report::request::{Arguments, Request};
use parlor_report::{Observer, Warning};
use wasm_bindgen::prelude::*;
use web_time::Instant;

use super::error::{Error, Result, invalid};
use super::value::{json, spell};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = warn)]
    fn console_warn(message: &str);
}

/// Reads a request from `options` and from the `positional` arguments, and runs `operation` on it.
pub(crate) fn call<R: Request, T>(
    positional: &[(&str, &JsValue)],
    options: &JsValue,
    operation: impl FnOnce(&R, &mut Call) -> parlor_report::Result<T>,
) -> Result<T> {
    let (arguments, mut call) = Call::new(positional, options)?;
    let answer = operation(&arguments.into_request()?, &mut call);
    call.is_stopped?;
    Ok(answer?)
}

/// The caller's listeners, `onWarning`, `onNote` and `onProgress`.
#[derive(Debug)]
pub(crate) struct Call {
    on_warning: Option<Function>,
    on_note: Option<Function>,
    on_progress: Option<Function>,
    next_progress: Instant,
    /// `Ok(true)` once `onProgress` has returned `false`. `Err` holds an exception from a listener.
    is_stopped: Result<bool>,
}

impl Call {
    /// Stores the listeners, and converts the other options to text.
    fn new(positional: &[(&str, &JsValue)], options: &JsValue) -> Result<(Arguments, Self)> {
        let mut given: Vec<_> = (positional.iter())
            .map(|&(name, value)| (name.to_owned(), value.clone()))
            .collect();
        if options.is_object() && !Array::is_array(options) {
            for key in Object::keys(options.unchecked_ref::<Object>()) {
                let value = Reflect::get(options, &key).map_err(Error::Thrown)?;
                let name = key.as_string().unwrap_or_default();
                if positional.iter().any(|&(other, _)| other == name) {
                    return invalid(format!("{name} is an argument, and not an option"));
                }
                given.push((name, value));
            }
        } else if !options.is_null_or_undefined() {
            return invalid("expected the options as an object");
        }

        let mut arguments = Arguments::new(CamelCase);
        let mut call = Self {
            on_warning: None,
            on_note: None,
            on_progress: None,
            next_progress: Instant::now(),
            is_stopped: Ok(false),
        };
        for (name, value) in given {
            match (name.as_str(), value.dyn_ref::<Function>()) {
                _ if value.is_null_or_undefined() => {}
                ("onWarning", Some(listener)) => call.on_warning = Some(listener.clone()),
                ("onNote", Some(listener)) => call.on_note = Some(listener.clone()),
                ("onProgress", Some(listener)) => call.on_progress = Some(listener.clone()),
                ("onWarning" | "onNote" | "onProgress", None) => {
                    return invalid(format!("expected {name} to be a function"));
                }
                // An array becomes `a,b,c`, which is also the command's syntax for a list.
                _ => arguments.add(name, spell(&value).map_err(Error::Thrown)?),
            }
        }
        Ok((arguments, call))
    }

    fn tell(&mut self, listener: &Function, message: &str) {
        if let Err(thrown) = listener.call1(&JsValue::NULL, &message.into()) {
            self.is_stopped = Err(Error::Thrown(thrown));
        }
    }
}

impl Observer for Call {
    fn warn(&mut self, warning: Warning) {
        let message = match warning {
            Warning::File(fault) => fault.diagnostic.to_string(),
            Warning::Answer(message) => message.spell(CamelCase),
        };
        match self.on_warning.clone() {
            None => console_warn(&message),
            Some(listener) => self.tell(&listener, &message),
        }
    }

    fn note(&mut self, text: &str) {
        if let Some(listener) = self.on_note.clone() {
            self.tell(&listener, text);
        }
    }

    fn progress<P: serde::Serialize>(&mut self, progress: impl FnOnce() -> P) -> ControlFlow<()> {
        if let (Some(listener), Ok(false)) = (&self.on_progress, &self.is_stopped)
            && Instant::now() >= self.next_progress
        {
            let tell = |state| {
                listener
                    .call1(&JsValue::NULL, &state)
                    .map_err(Error::Thrown)
            };
            let reply = json(&progress()).and_then(tell);
            self.is_stopped = reply.map(|reply| reply == JsValue::FALSE);
            self.next_progress = Instant::now() + PROGRESS_INTERVAL;
        }
        match self.is_stopped {
            Ok(false) => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    }
}
