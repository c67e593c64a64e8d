//! Reads a list of patterns a block at a time, so that the list may be an endless stream.

mod entry;
mod splitter;

use std::io::{ErrorKind, Read};
use std::task::Poll;

use parlor_text::{Diagnostic, Place, Text};

pub(crate) use self::entry::Entry;
use self::splitter::Splitter;
use super::gzip::{self, GZIP_MAGIC};

const BLOCK_BYTES: usize = 1 << 16;

/// An endless list of comments must not keep the caller from checking for a stop. So `next` reads
/// at most this many blocks.
const MAX_BLOCKS_AT_ONCE: usize = 64;

/// The most bytes that are held for one pattern, or for a list that must be read whole.
const MAX_HELD_BYTES: usize = 64 << 20;

/// The patterns of a list.
pub(crate) struct Entries<'a> {
    /// `None` after the end, or after an error.
    list: Option<&'a mut dyn Read>,
    /// The bytes that the splitter has not seen yet.
    rest: Vec<u8>,
    splitter: Splitter,
}

impl<'a> Entries<'a> {
    pub(crate) fn new(list: &'a mut dyn Read) -> Self {
        Self {
            list: Some(list),
            rest: Vec::new(),
            splitter: Splitter::default(),
        }
    }

    /// Returns the next pattern, or `Pending` if reading it would block. An error is the last item.
    pub(crate) fn next(&mut self) -> Poll<Option<Result<Entry, Diagnostic>>> {
        for _ in 0..MAX_BLOCKS_AT_ONCE {
            let (None, Some(list)) = (self.splitter.entries.front(), &mut self.list) else {
                return Poll::Ready(self.splitter.entries.pop_front());
            };
            let mut block = [0; BLOCK_BYTES];
            let added = match list.read(&mut block) {
                Ok(length) => self.add(&block[..length]),
                Err(error)
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
                {
                    break;
                }
                Err(error) => Err(fault(format!("cannot read the patterns: {error}"))),
            };
            if let Err(error) = added {
                self.splitter
                    .entries
                    .push_back(Err(error.moved_down(self.splitter.lines)));
                self.list = None;
            }
        }
        Poll::Pending
    }

    /// Takes the next bytes of the list, and passes all whole lines on. An empty block is the end.
    fn add(&mut self, block: &[u8]) -> Result<(), Diagnostic> {
        let before = self.rest.len();
        self.rest.extend(block);
        // Gzip and UTF-16 cannot be cut at the byte of a line break, so such a list is read whole.
        let is_whole =
            self.rest.starts_with(GZIP_MAGIC) || self.rest.iter().take(4).any(|&byte| byte == 0);
        let length = match last_line_break(block).filter(|_| !is_whole) {
            _ if block.is_empty() => before,
            Some(at) => before + at + 1,
            None => 0,
        };
        let bytes = gzip::unpack(&self.rest[..length])?;
        (Text::decode(&bytes)?.lines()).for_each(|line| self.splitter.read(line));
        self.rest.drain(..length);
        if block.is_empty() {
            self.splitter.end_entry();
            self.list = None;
        }
        if self.rest.len() + self.splitter.entry.len() > MAX_HELD_BYTES {
            let most = MAX_HELD_BYTES >> 20;
            let message = format!(
                "the limit for one pattern, or for a list in gzip or UTF-16, is {most} MiB"
            );
            return Err(fault(message).with_help("a list of any length can be read as UTF-8 text"));
        }
        Ok(())
    }
}

/// Returns the index of the last byte that is known to end a line. A CR may be followed by an LF.
fn last_line_break(block: &[u8]) -> Option<usize> {
    (block.iter().rposition(|&byte| byte == b'\n')).or_else(|| {
        block
            .windows(2)
            .rposition(|pair| pair[0] == b'\r' && pair[1] != b'\r')
    })
}

fn fault(message: String) -> Diagnostic {
    Diagnostic::new(Place::start_of_file(), message)
}
