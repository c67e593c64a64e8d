//! Searches soups and lists of patterns, and merges searches.

use js_sys::Array;
use parlor_report::life::census;
use wasm_bindgen::prelude::*;

use crate::js::{self, Result, call};

/// Adds up saved searches (the JSON of a census) and apgsearch's hauls. A soup that is in several
/// files counts once. If that needs soups to be searched again, `onProgress` gets their number.
#[wasm_bindgen(unchecked_return_type = "CensusReport")]
pub fn merge(
    #[wasm_bindgen(unchecked_param_type = "Input[]")] files: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "NoteOptions & ProgressOptions<number>")]
    options: JsValue,
) -> Result<JsValue> {
    let Some(files) = files.dyn_ref::<Array>() else {
        return js::invalid("expected the files as an array");
    };
    let files = (1..).zip(files.iter());
    let files = files.map(|(number, file)| js::input(&format!("file {number}"), &file));
    let files = files.collect::<Result<Vec<_>>>()?.into_iter().map(Ok);
    js::json(&call(&[], &options, |(), call| census::merge(files, call))?.answer())
}

/// A search of random patterns (soups). Each `run` adds to its counts of the objects found.
#[wasm_bindgen]
pub struct SoupSearch(census::SoupSearch);

#[wasm_bindgen]
impl SoupSearch {
    /// Makes a search with no soups yet.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "SoupSearchOptions")] options: JsValue,
    ) -> Result<Self> {
        call(&[], &options, census::SoupSearch::new).map(Self)
    }

    /// Continues a search from the JSON text of a census, or from a file that the command saved.
    pub fn restore(#[wasm_bindgen(unchecked_param_type = "Input")] json: JsValue) -> Result<Self> {
        Ok(Self(census::SoupSearch::restore(&js::input(
            "census", &json,
        )?)?))
    }

    /// Takes a census of the patterns in `list`: RLE, apgcodes, `.cells` pictures or `.sss` lines.
    /// Each runs in its own rule, unless `rule` is given. The search cannot be run further.
    #[wasm_bindgen(js_name = ofPatterns)]
    pub fn of_patterns(
        #[wasm_bindgen(unchecked_param_type = "Input")] list: JsValue,
        #[wasm_bindgen(
            unchecked_optional_param_type = "Omit<SoupOptions, 'seed' | 'symmetry' | 'start'> & NoteOptions & ProgressOptions<number>"
        )]
        options: JsValue,
    ) -> Result<Self> {
        let list = js::input("list", &list)?;
        call(&[], &options, |options, call| {
            let search = census::patterns(list.name(), &mut list.bytes(), options, call);
            search.map(Self).map_err(|fault| fault.error)
        })
    }

    /// Searches the next `count` soups, and returns the census of all the soups so far.
    #[wasm_bindgen(unchecked_return_type = "CensusReport")]
    pub fn run(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Integer")] count: JsValue,
        #[wasm_bindgen(
            unchecked_optional_param_type = "Omit<SoupRunOptions, 'count'> & NoteOptions & ProgressOptions<number>"
        )]
        options: JsValue,
    ) -> Result<JsValue> {
        call(&[("count", &count)], &options, |options, call| {
            self.0.run(options, call)
        })?;
        self.report()
    }

    /// Returns the census so far. Its JSON text is the form in which a search is saved.
    #[wasm_bindgen(unchecked_return_type = "CensusReport")]
    pub fn report(&self) -> Result<JsValue> {
        js::json(&self.0.answer())
    }

    /// Returns the census as one HTML file, with a picture of each object.
    pub fn page(&self) -> Result<String> {
        js::text(|out| self.0.answer().write_page(out))
    }

    /// Returns the census as a haul, the file that apgsearch writes.
    pub fn haul(&self) -> Result<String> {
        Ok(self.0.answer().haul()?)
    }
}
