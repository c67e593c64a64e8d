//! `parlor/life`.

mod census;
mod course;
mod simulation;
