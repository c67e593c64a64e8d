//! Reads an input of any length, and never waits long for it.

use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Context;

use super::{STDIN_NAME, is_standard_stream, stdin};

const BLOCK_BYTES: usize = 1 << 16;
const BLOCKS_AHEAD: usize = 4;
const LONGEST_WAIT: Duration = Duration::from_millis(20);

/// A file or a pipe that another thread reads. If no bytes come for a moment, `read` fails with
/// [`ErrorKind::WouldBlock`]. The caller can then show results and obey a signal, even if the
/// program that fills the pipe is slow.
pub(crate) struct Stream {
    blocks: Receiver<io::Result<Vec<u8>>>,
    block: Cursor<Vec<u8>>,
}

impl Stream {
    /// Opens a file, or standard input for `-`. Also returns the input's name for messages.
    pub(crate) fn open(path: &Path) -> anyhow::Result<(String, Self)> {
        if is_standard_stream(path) {
            return Ok((STDIN_NAME.to_owned(), Self::of(Box::new(stdin()))));
        }
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        Ok((name, Self::of(Box::new(file))))
    }

    fn of(mut source: Box<dyn Read + Send>) -> Self {
        let (sender, blocks) = mpsc::sync_channel(BLOCKS_AHEAD);
        thread::spawn(move || {
            let mut buffer = vec![0; BLOCK_BYTES];
            loop {
                let block = source
                    .read(&mut buffer)
                    .map(|length| buffer[..length].to_vec());
                if block.as_ref().is_ok_and(Vec::is_empty) || sender.send(block).is_err() {
                    return;
                }
            }
        });
        let block = Cursor::default();
        Self { blocks, block }
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.block.position() == self.block.get_ref().len() as u64 {
            match self.blocks.recv_timeout(LONGEST_WAIT) {
                Ok(block) => self.block = Cursor::new(block?),
                Err(RecvTimeoutError::Timeout) => return Err(ErrorKind::WouldBlock.into()),
                Err(RecvTimeoutError::Disconnected) => {}
            }
        }
        self.block.read(buffer)
    }
}
