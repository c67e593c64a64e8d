//! Decides which cell states count as alive, in files that have more than two states.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum States {
    #[default]
    Two,
    /// In `LifeHistory`, 1, 3 and 5 are alive, 2 and 4 are marked dead cells, and 6 is a wall.
    History,
    /// In `MCell` files, every state above 0 is alive. The state is a colour for the cell's age.
    Colours,
}

impl States {
    /// Fails if `state` is neither a dead cell nor a live one.
    pub(super) fn is_alive(self, state: u8) -> Result<bool, &'static str> {
        match (self, state) {
            (Self::Two, 0 | 1) | (Self::History, 0..=5) => Ok(state % 2 == 1),
            (Self::Colours, _) => Ok(state > 0),
            (Self::History, 6) => Err("state 6 of LifeHistory is a wall, which changes the rule"),
            _ => Err(
                "this is a state other than dead and live, and only two-state files are supported",
            ),
        }
    }
}
