//! The object that keeps the score of a match.

use js_sys::Array;
use parlor_report::darts;
use wasm_bindgen::prelude::*;

use crate::js::{self, Result, call, invalid};

/// The score sheet of a match: legs and sets, darts or totals, undo, and statistics.
#[wasm_bindgen]
pub struct Scorer(darts::Scorer);

#[wasm_bindgen]
impl Scorer {
    /// Starts a match between the players with these `names`. By default it is one leg of
    /// double-out 501.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "readonly string[]")] names: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ScorerOptions")] options: JsValue,
    ) -> Result<Self> {
        let list = names.dyn_ref::<Array>();
        let names = list.and_then(|list| Option::from_iter(list.iter().map(|it| it.as_string())));
        let Some::<Vec<String>>(names) = names else {
            return invalid("expected the players' names as an array of strings");
        };
        call(&[], &options, |options, _| {
            darts::Scorer::new(&names, options)
        })
        .map(Self)
    }

    /// Continues a match from the text that `save` returned, in this or any earlier release.
    pub fn restore(#[wasm_bindgen(unchecked_param_type = "Input")] saved: JsValue) -> Result<Self> {
        Ok(Self(darts::Scorer::restore(&js::input("match", &saved)?)?))
    }

    /// Returns the match as one line of JSON. `stats` and `fit` read one or more such lines.
    pub fn save(&self) -> String {
        self.0.save()
    }

    /// Scores the next dart, such as `T20` or `miss`.
    pub fn dart(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] bed: JsValue,
    ) -> Result<()> {
        call(&[("bed", &bed)], &JsValue::NULL, |options, _| {
            self.0.dart(options)
        })
    }

    /// Scores a whole turn. It throws if no darts can make this total, and then changes nothing.
    pub fn total(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number | \"bust\"")] points: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "TotalOptions")] options: JsValue,
    ) -> Result<()> {
        call(&[("points", &points)], &options, |options, _| {
            self.0.total(options)
        })
    }

    /// Lists the possible options for `total`. Ask the player only if there are several.
    #[wasm_bindgen(unchecked_return_type = "TotalChoice[]")]
    pub fn choices(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number | \"bust\"")] points: JsValue,
    ) -> Result<JsValue> {
        js::json(&call(
            &[("points", &points)],
            &JsValue::NULL,
            |options, _| self.0.choices(options),
        )?)
    }

    /// Takes back the last dart or total, even if it ended a leg. Returns false if there is none.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// The scores, the turns and the statistics. Each read makes a new object.
    #[wasm_bindgen(getter, unchecked_return_type = "ScorerState")]
    pub fn state(&self) -> Result<JsValue> {
        js::json(&self.0.state())
    }
}
