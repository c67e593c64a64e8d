//! `parlor_games._native`: the operations of `parlor-report`, for the Python code around it.
//!
//! Options arrive as text in a [`call::Call`], and reports leave as JSON. The Python code gives
//! them their types. `parlor_games/_native.pyi` declares what is here.

#![expect(
    clippy::needless_pass_by_value,
    reason = "PyO3 hands over converted arguments by value"
)]

mod call;
mod darts;
mod error;
mod life;
mod pattern;
mod rescue;
mod worker;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::darts::{Bot, LiveOdds, Scorer, Strategy, darts, darts_heat_map, heat_colours};
    #[pymodule_export]
    use crate::life::{Simulation, SoupSearch, life};
    #[pymodule_export]
    use crate::pattern::Pattern;
    #[pymodule_export]
    use crate::rescue::{rescue, rescue_terrain};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
