//! The objects that keep a solved game between calls.

use parlor_report::darts;
use wasm_bindgen::prelude::*;

use super::for_canvas;
use crate::js::{self, Result, call};

/// One player's strategy for one game. The first call solves the game, so later calls are quick.
#[wasm_bindgen]
pub struct Strategy(darts::Strategy);

#[wasm_bindgen]
impl Strategy {
    /// Makes a strategy for a skill. The game is double-out 501, unless the options give another.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "RouteOptions")] options: JsValue,
    ) -> Result<Self> {
        call(&[], &options, |options, _| darts::Strategy::new(options)).map(Self)
    }

    /// Says where to aim now, to end the leg soonest.
    #[wasm_bindgen(unchecked_return_type = "AdviceReport")]
    pub fn advise(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] score: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "PositionOptions")] position: JsValue,
    ) -> Result<JsValue> {
        js::json(&self.advice(&score, &position)?)
    }

    /// Finds the best darts to finish `score` or, if that is impossible, to prepare the next turn.
    #[wasm_bindgen(unchecked_return_type = "CheckoutReport")]
    pub fn checkout(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] score: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "PositionOptions")] position: JsValue,
    ) -> Result<JsValue> {
        js::json(&call(&[("score", &score)], &position, |at, _| {
            self.0.checkout(at)
        })?)
    }

    /// Draws a heat map. Each point shows the expected turns to finish if the next dart aims there.
    #[wasm_bindgen(js_name = heatMap, unchecked_return_type = "HeatMap")]
    pub fn heat_map(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] score: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "PositionOptions")] position: JsValue,
    ) -> Result<JsValue> {
        for_canvas(&self.advice(&score, &position)?.heat())
    }

    fn advice(&self, score: &JsValue, position: &JsValue) -> Result<darts::AdviceReport> {
        call(&[("score", score)], position, |at, _| self.0.advise(at))
    }
}

/// A computer opponent. It aims where `advise` would, and throws with a given skill.
#[wasm_bindgen]
pub struct Bot(darts::Bot);

#[wasm_bindgen]
impl Bot {
    /// Solves the game for a player of the given skill.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "BotOptions")] options: JsValue,
    ) -> Result<Self> {
        call(&[], &options, |options, _| darts::Bot::new(options)).map(Self)
    }

    /// Plays one turn of up to three darts. `score` is the bot's remaining score.
    #[wasm_bindgen(js_name = playTurn, unchecked_return_type = "BotTurn")]
    pub fn play_turn(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] score: JsValue,
    ) -> Result<JsValue> {
        js::json(&call(&[("score", &score)], &JsValue::NULL, |at, _| {
            self.0.play_turn(at)
        })?)
    }
}

/// The odds between two players. Make it once for a match, and ask it after every dart.
#[wasm_bindgen]
pub struct LiveOdds(darts::LiveOdds);

#[wasm_bindgen]
impl LiveOdds {
    /// Solves the match for you and an opponent.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "PairingOptions")] options: JsValue,
    ) -> Result<Self> {
        call(&[], &options, |options, _| darts::LiveOdds::new(options)).map(Self)
    }

    /// Gives your chances to win the leg and the match. By default, the match has not begun.
    #[wasm_bindgen(unchecked_return_type = "Chances")]
    pub fn at(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "StateOptions")] state: JsValue,
    ) -> Result<JsValue> {
        js::json(&call(&[], &state, |state, _| self.0.at(state))?)
    }
}
