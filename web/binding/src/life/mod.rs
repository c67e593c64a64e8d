//! `parlor/life`.

#[cfg(feature = "life")]
mod algebra;
mod census;
mod check;
#[cfg(feature = "life")]
mod extras;
mod pattern;
mod simulation;
mod soup;
