//! Converts a pattern and its rule files from JavaScript.

use js_sys::{Array, Object, Reflect};
use parlor_life::format::RuleFiles;
use parlor_report::Result as Answer;
use parlor_report::input::Input;
use parlor_report::request::Request;
use wasm_bindgen::prelude::*;

use crate::js::{self, Call, Result, call};

#[wasm_bindgen(typescript_custom_section)]
const _: &str = r"export interface RuleFileOptions {
  /** Golly's `.rule` files. One is used if the pattern or the option `rule` names it. */
  rules?: Input | readonly Input[];
}";

/// Does the same as [`call`], for an operation that reads `pattern`. The option `rules` holds
/// files, so it is not part of the request.
pub(super) fn call_on_pattern<R: Request, T>(
    pattern: &JsValue,
    options: &JsValue,
    operation: impl FnOnce(&Input, &R, &mut Call) -> Answer<T>,
) -> Result<T> {
    let (key, mut options) = (JsValue::from("rules"), options.clone());
    let mut files = Vec::new();
    if let Ok(rules) = Reflect::get(&options, &key)
        && !rules.is_null_or_undefined()
    {
        for file in Array::new().concat(rules.unchecked_ref::<Array>()) {
            files.push(js::input("rule file", &file)?.bytes().to_vec());
        }
        options = Object::assign(&Object::new(), options.unchecked_ref()).into();
        Reflect::set(&options, &key, &JsValue::UNDEFINED).expect("the copy is an object");
    }
    let pattern = js::input("pattern", pattern)?.with_rule_files(RuleFiles::given(files));
    call(&[], &options, |options, call| {
        operation(&pattern, options, call)
    })
}
