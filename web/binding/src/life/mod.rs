//! `parlor/life`.

#[cfg(feature = "life")]
mod algebra;
#[cfg(feature = "life-site")]
mod census;
mod check;
#[cfg(feature = "life")]
mod extras;
#[cfg(feature = "life-site")]
mod pattern;
#[cfg(feature = "life-site")]
mod simulation;
#[cfg(feature = "life-site")]
mod soup;
