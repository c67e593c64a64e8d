//! The functions and classes of the npm package. A cargo feature selects the game to build.
//!
//! Each function parses its options like the command's flags, calls a library, and returns the
//! report that `--json` prints. Doc comments on exported items are copied into the package.
//!
//! Arguments are `JsValue`s, because wasm-bindgen would silently turn 1.5 or -1 into a `u32`.

#![cfg(any(
    feature = "darts-site",
    feature = "life-students",
    feature = "rescue-students"
))]
#![expect(
    clippy::needless_pass_by_value,
    unreachable_pub,
    reason = "wasm-bindgen exports only what is `pub`, and hands it its arguments by value"
)]

#[cfg(feature = "darts-site")]
mod darts;
#[cfg_attr(
    not(all(feature = "darts", feature = "life")),
    allow(unused, reason = "each game uses a part")
)]
mod js;
#[cfg(feature = "life-students")]
mod life;
#[cfg(feature = "rescue-students")]
mod rescue;
