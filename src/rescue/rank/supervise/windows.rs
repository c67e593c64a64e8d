//! A process and all that descend from it, on Windows.
//!
//! The tree is ended through its head. What outlives the head cannot be found.

use std::io;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};

pub(super) fn shell(command: &str) -> Command {
    let mut shell = Command::new("cmd");
    shell.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
    shell
}

/// Dropping a family kills the head, if it still runs, and its descendants.
pub(super) struct Family {
    head: Child,
}

impl Family {
    pub(super) fn start(command: &mut Command) -> io::Result<Self> {
        command.spawn().map(|head| Self { head })
    }

    /// How the head ended, if it has.
    pub(super) fn head_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.head.try_wait()
    }

    pub(super) fn has_survivors(&self) -> bool {
        false
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        if let Ok(None) = self.head.try_wait() {
            let id = self.head.id().to_string();
            let _ = Command::new("taskkill")
                .args(["/F", "/T", "/PID", &id])
                .output();
            let _ = self.head.kill();
            let _ = self.head.wait();
        }
    }
}
