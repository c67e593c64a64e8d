//! A process and all that descend from it, on Unix.
//!
//! The head starts a process group, which its descendants inherit and one signal ends. A
//! descendant can leave the group, as a daemon does. On Linux we therefore also adopt orphans, so
//! whatever outlives the head becomes our own child, where it can be found and ended.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};

use rustix::process::{self, Pid, Signal, WaitOptions};

pub(super) fn shell(command: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", command]);
    shell
}

/// Dropping a family kills every member.
pub(super) struct Family {
    head: Child,
    /// Children that we had before, which a shell can leave to the program it starts.
    strangers: Vec<Pid>,
}

impl Family {
    pub(super) fn start(command: &mut Command) -> io::Result<Self> {
        orphans::adopt();
        let strangers = orphans::our_children();
        Ok(Self {
            head: command.process_group(0).spawn()?,
            strangers,
        })
    }

    /// How the head ended, if it has.
    pub(super) fn head_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.head.try_wait()
    }

    /// Whether any member still runs, once the head has ended.
    pub(super) fn has_survivors(&self) -> bool {
        // Collecting the dead comes first, since until then they count as members of the group.
        for orphan in self.adopted() {
            let _ = process::waitpid(Some(orphan), WaitOptions::NOHANG);
        }
        process::test_kill_process_group(self.group()).is_ok() || !self.adopted().is_empty()
    }

    fn group(&self) -> Pid {
        Pid::from_child(&self.head)
    }

    fn adopted(&self) -> Vec<Pid> {
        let mut children = orphans::our_children();
        children.retain(|child| !self.strangers.contains(child));
        children
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // A signal fails if its target is already gone, or is not ours to end. Neither has a remedy.
        let _ = process::kill_process_group(self.group(), Signal::KILL);
        if self.head.kill().is_ok() {
            let _ = self.head.wait();
        }
        // Each death hands us the next generation.
        loop {
            let mut killed = self.adopted();
            killed.retain(|&orphan| process::kill_process(orphan, Signal::KILL).is_ok());
            if killed.is_empty() {
                break;
            }
            for orphan in killed {
                let _ = process::waitpid(Some(orphan), WaitOptions::empty());
            }
        }
    }
}

#[cfg(target_os = "linux")]
mod orphans {
    use std::fs;

    use rustix::process::{self, Pid};

    /// Where this is refused, the process group is still ended.
    pub(super) fn adopt() {
        let _ = process::set_child_subreaper(Some(process::getpid()));
    }

    pub(super) fn our_children() -> Vec<Pid> {
        let folders = fs::read_dir("/proc").into_iter().flatten().flatten();
        let ids = folders.filter_map(|folder| folder.file_name().to_str()?.parse().ok());
        let ours = ids.filter(|&id| parent_of(id) == Some(std::process::id()));
        ours.filter_map(Pid::from_raw).collect()
    }

    /// The file reads `id (name) state parent …`, and the name may hold any bytes.
    fn parent_of(id: i32) -> Option<u32> {
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        stat.rsplit_once(')')?
            .1
            .split_whitespace()
            .nth(1)?
            .parse()
            .ok()
    }
}

#[cfg(not(target_os = "linux"))]
mod orphans {
    pub(super) fn adopt() {}

    pub(super) fn our_children() -> Vec<rustix::process::Pid> {
        Vec::new()
    }
}
