//! Identifies patterns, and searches soups.

use parlor_report::life::{census, identify};
use wasm_bindgen::prelude::*;

use super::pattern::call_on_pattern;
use crate::js::{self, Result, call};

/// Says whether a pattern is a still life, an oscillator or a spaceship, or whether it dies, settles or grows.
/// `onProgress` gets the generation reached.
#[wasm_bindgen(unchecked_return_type = "IdentityReport")]
pub fn identify(
    #[wasm_bindgen(unchecked_param_type = "Input")] pattern: JsValue,
    #[wasm_bindgen(
        unchecked_optional_param_type = "IdentifyOptions & RuleFileOptions & ProgressOptions<number>"
    )]
    options: JsValue,
) -> Result<JsValue> {
    js::json(&call_on_pattern(&pattern, &options, identify::identify)?)
}

/// A search of random patterns (soups). Each `run` adds to its counts of the objects found.
#[wasm_bindgen]
pub struct SoupSearch(census::SoupSearch);

#[wasm_bindgen]
impl SoupSearch {
    /// Makes a search with no soups yet.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "SoupSearchOptions")] options: JsValue,
    ) -> Result<Self> {
        call(&[], &options, |options, _| {
            Ok(Self(census::SoupSearch::new(options)))
        })
    }

    /// Continues a search from the JSON text of a `run` or `soup` result. The list of results for
    /// single soups (`each`) is not restored.
    pub fn restore(#[wasm_bindgen(unchecked_param_type = "string")] json: JsValue) -> Result<Self> {
        Ok(Self(census::SoupSearch::restore(&js::input(
            "census", &json,
        )?)?))
    }

    /// Searches the next `count` soups, and returns the census of all the soups so far.
    #[wasm_bindgen(unchecked_return_type = "CensusReport")]
    pub fn run(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Integer")] count: JsValue,
        #[wasm_bindgen(
            unchecked_optional_param_type = "Omit<SoupRunOptions, 'count'> & ProgressOptions<number>"
        )]
        options: JsValue,
    ) -> Result<JsValue> {
        call(&[("count", &count)], &options, |options, call| {
            self.0.run(options, call);
            Ok(())
        })?;
        js::json(&self.0)
    }

    /// Returns the census as one HTML file, with a picture of each object.
    pub fn page(&self) -> Result<String> {
        js::text(|out| self.0.write_page(out))
    }
}
