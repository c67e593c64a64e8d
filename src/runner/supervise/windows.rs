//! A command's process and all of its descendants, on Windows. We call the first process the head.
//!
//! `taskkill` finds the descendants through the head, so it misses any that outlive the head.

use std::io;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};

use wait4::{ResUse, Wait4};

pub(super) fn shell(command: &str) -> Command {
    let mut shell = Command::new("cmd");
    shell.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
    shell
}

/// Quotes a path for the shell. A Windows path cannot contain a quotation mark.
pub(in crate::runner) fn quote(word: &str) -> String {
    format!("\"{word}\"")
}

/// Gives a command its own process group, so that it does not get the console's Ctrl-C.
pub(super) fn detach(command: &mut Command) -> &mut Command {
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    command.creation_flags(CREATE_NEW_PROCESS_GROUP)
}

/// A command's first process (`head`). Dropping this kills it and its descendants.
pub(super) struct Family {
    head: Child,
    has_ended: bool,
}

impl Family {
    pub(super) fn start(command: &mut Command) -> io::Result<Self> {
        command.spawn().map(|head| Self {
            head,
            has_ended: false,
        })
    }

    pub(super) fn head_ending(&mut self) -> io::Result<Option<ResUse>> {
        let ending = self.head.try_wait4()?;
        self.has_ended = ending.is_some();
        Ok(ending)
    }

    pub(super) fn resident_bytes(&self) -> u64 {
        0
    }

    pub(super) fn has_survivors(&self) -> bool {
        false
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        if !self.has_ended {
            let id = self.head.id().to_string();
            let _ = Command::new("taskkill")
                .args(["/F", "/T", "/PID", &id])
                .output();
            let _ = self.head.kill();
            let _ = self.head.wait();
        }
    }
}
