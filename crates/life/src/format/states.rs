//! Converts the states in a file to the states of the rule that is run.

use crate::pattern::WALL;

#[derive(Clone, Copy, Debug)]
pub(crate) struct States {
    /// The number of states of the rule that is run.
    pub(super) count: usize,
    /// In an `MCell` file, the number of states of the file's own rule. A higher state is only a
    /// colour that shows a live cell's age.
    pub(super) first_colour: Option<usize>,
    /// Whether the file's rule is a History or Super rule, and the rule that is run is not.
    pub(super) drops_marks: bool,
}

impl States {
    /// Returns whether `state` in the file is only a colour of a live cell.
    pub(super) fn is_colour(self, state: usize) -> bool {
        self.first_colour.is_some_and(|first| state >= first)
    }

    /// Returns the state to store for a cell that has `state` in the file. The error says why there
    /// is none.
    #[inline]
    pub(super) fn convert(self, state: usize) -> Result<u8, String> {
        let count = self.count;
        match state {
            0 | 1 => Ok(state as u8),
            _ if self.is_colour(state) => Ok(1),
            _ if self.drops_marks && state == usize::from(WALL) => Err(format!(
                "state {WALL} is a wall, which only History and Super rules have"
            )),
            _ if self.drops_marks => Ok(state as u8 % 2),
            _ if state < count => Ok(state as u8),
            _ => Err(format!(
                "this is state {state}, but the rule has only the states 0 to {}",
                count - 1
            )),
        }
    }
}
