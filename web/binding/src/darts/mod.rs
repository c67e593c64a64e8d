//! `parlor/darts`: a function for each `parlor darts` command, and what a scoring app needs.

#[cfg(feature = "darts")]
mod extras;
mod objects;
mod scorer;

use js_sys::{Reflect, Uint8ClampedArray};
use parlor_report::darts::heat::{FULL_DETAIL_RADIUS, Heat};
use parlor_report::darts::{self, card};
use wasm_bindgen::prelude::*;

use crate::js::{self, Result, call};

/// Makes the checkout chart: an object that maps each score to the darts that finish it. The
/// default spread of throws (σ) is 15 mm.
#[wasm_bindgen(unchecked_return_type = "Record<string, string[]>")]
pub fn chart(
    #[wasm_bindgen(unchecked_optional_param_type = "ChartOptions")] options: JsValue,
) -> Result<JsValue> {
    js::json(&call(&[], &options, |options, _| darts::chart(options))?)
}

/// Converts between σ, averages and the share of doubles. With `doubles`, also says what to practise.
#[wasm_bindgen(unchecked_return_type = "SkillReport")]
pub fn skill(
    #[wasm_bindgen(unchecked_param_type = "ConversionOptions")] options: JsValue,
) -> Result<JsValue> {
    js::json(&call(&[], &options, |options, _| darts::skill(options))?)
}

/// Finds your chance to win a leg or a match, and the head start that gives both players an equal
/// chance. For repeated calls during a match, `LiveOdds` is faster.
#[wasm_bindgen(unchecked_return_type = "OddsReport")]
pub fn odds(
    #[wasm_bindgen(unchecked_param_type = "OddsOptions")] options: JsValue,
) -> Result<JsValue> {
    js::json(&call(&[], &options, |options, _| darts::odds(options))?)
}

/// Estimates a player's skill from whole legs, practice darts or a tally.
#[wasm_bindgen(unchecked_return_type = "FitReport")]
pub fn fit(
    #[wasm_bindgen(unchecked_param_type = "Input")] darts: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "FitOptions & WarningOptions")] options: JsValue,
) -> Result<JsValue> {
    let file = js::input("darts", &darts)?;
    js::json(&call(&[], &options, |options, call| {
        darts::fit(&file, options, call)
    })?)
}

/// Finds the point to aim at that gives the highest average score.
#[wasm_bindgen(unchecked_return_type = "AimReport")]
pub fn aim(
    #[wasm_bindgen(unchecked_param_type = "AimOptions")] options: JsValue,
) -> Result<JsValue> {
    js::json(&call(&[], &options, |options, _| darts::aim(options))?)
}

/// Draws a heat map: for each point that the player could aim at, the average score of one dart.
#[wasm_bindgen(js_name = heatMap, unchecked_return_type = "HeatMap")]
pub fn heat_map(
    #[wasm_bindgen(unchecked_param_type = "AimOptions")] options: JsValue,
) -> Result<JsValue> {
    for_canvas(&call(&[], &options, |options, _| darts::heat_map(options))?)
}

#[wasm_bindgen(typescript_custom_section)]
const _: &str = "export interface HeatMap extends HeatImage {
  /** Red, green, blue and alpha, for `new ImageData(pixels, side)`. The best aims are the brightest. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
}";

fn for_canvas(heat: &Heat) -> Result<JsValue> {
    let image = heat.image(FULL_DETAIL_RADIUS);
    let (object, pixels) = (js::json(&image)?, image.rgba());
    let pixels = Uint8ClampedArray::from(pixels.as_flattened());
    Reflect::set(&object, &"pixels".into(), &pixels).expect("an image is an object");
    Ok(object)
}

/// Draws the board as SVG, in millimetres. Each area has its name, such as `T20`, in `data-bed`.
#[wasm_bindgen]
pub fn board(
    #[wasm_bindgen(unchecked_optional_param_type = "BoardOptions")] options: JsValue,
) -> Result<String> {
    call(&[], &options, |options, _| Ok(card::board(options)))
}
