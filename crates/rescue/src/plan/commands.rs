//! A plan's commands, stored with run-length encoding.

use std::iter;
use std::ops::Index;

use super::Command;

/// The commands of a [`Plan`](super::Plan), which can be indexed and iterated like a slice.
///
/// Equal commands in a row are stored once, so a plan with millions of swaps takes little memory.
/// Indexing is a binary search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Commands {
    /// For each run of equal commands: the command, and the index just after the run's end.
    runs: Vec<(Command, usize)>,
}

impl Commands {
    /// The number of commands.
    pub fn len(&self) -> usize {
        self.runs.last().map_or(0, |&(_, end)| end)
    }

    /// Whether there are no commands.
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// The commands in order.
    pub fn iter(&self) -> impl Iterator<Item = &Command> {
        let runs = self.counted_runs();
        runs.flat_map(|(command, count)| iter::repeat_n(command, count))
    }

    /// Adds a command at the end.
    pub fn push(&mut self, command: Command) {
        match self.runs.last_mut() {
            Some((last, end)) if *last == command => *end += 1,
            _ => self.runs.push((command, self.len() + 1)),
        }
    }

    /// Calls `write` with each command's line of text. A repeated command is formatted only once.
    pub(super) fn for_each_line<E>(
        &self,
        mut write: impl FnMut(&str) -> Result<(), E>,
    ) -> Result<(), E> {
        self.counted_runs().try_for_each(|(command, count)| {
            iter::repeat_n(format!("{command}\n").as_str(), count).try_for_each(&mut write)
        })
    }

    fn counted_runs(&self) -> impl Iterator<Item = (&Command, usize)> {
        let starts = iter::once(0).chain(self.runs.iter().map(|&(_, end)| end));
        iter::zip(&self.runs, starts).map(|((command, end), start)| (command, end - start))
    }
}

impl Index<usize> for Commands {
    type Output = Command;

    fn index(&self, index: usize) -> &Command {
        assert!(index < self.len(), "the plan has no command {index}");
        &self.runs[self.runs.partition_point(|&(_, end)| end <= index)].0
    }
}

impl<'a> IntoIterator for &'a Commands {
    type Item = &'a Command;
    type IntoIter = Box<dyn Iterator<Item = &'a Command> + Send + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}

impl FromIterator<Command> for Commands {
    fn from_iter<I: IntoIterator<Item = Command>>(commands: I) -> Self {
        let mut all = Self::default();
        commands.into_iter().for_each(|command| all.push(command));
        all
    }
}

/// Serialises as a plain list of commands.
#[cfg(feature = "serde")]
impl serde::Serialize for Commands {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeSeq;
        let mut list = serializer.serialize_seq(Some(self.len()))?;
        self.iter()
            .try_for_each(|one| list.serialize_element(one))?;
        list.end()
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Commands {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::from_iter)
    }
}

#[cfg(test)]
mod tests {
    use super::Command::{Discard, Swap};
    use super::*;

    #[test]
    fn repeats_are_stored_once_and_indexed_as_in_a_list() {
        let list = [Swap, Swap, Swap, Discard, Swap, Swap];
        let commands = Commands::from_iter(list);
        assert_eq!((commands.runs.len(), commands.len()), (3, 6));
        assert!(commands.iter().eq(&list));
        assert!((0..6).all(|index| commands[index] == list[index]));
    }
}
