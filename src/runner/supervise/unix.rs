//! A command's process and all of its descendants, on Unix. We call the first process the head.
//!
//! The head starts a process group. Its descendants inherit the group, so one signal kills them
//! all. But a descendant can leave the group, as a daemon does. On Linux we therefore also adopt
//! orphans: a process that outlives its parent becomes our own child, so we can find it and kill
//! it.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use rustix::process::{self, Pid, Signal, WaitOptions};
use wait4::{ResUse, Wait4};

pub(super) fn shell(command: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", command]);
    shell
}

pub(in crate::runner) fn quote(word: &str) -> String {
    format!("'{}'", word.replace('\'', r"'\''"))
}

/// Gives a command its own process group, so that it does not get the terminal's Ctrl-C.
pub(super) fn detach(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// A command's first process (`head`) and its descendants. Dropping this kills them all.
pub(super) struct Family {
    head: Child,
    has_ended: bool,
}

impl Family {
    pub(super) fn start(command: &mut Command) -> io::Result<Self> {
        descendants::adopt_orphans();
        Ok(Self {
            head: detach(command).spawn()?,
            has_ended: false,
        })
    }

    /// Returns the first process's exit status, if it has ended. Do not call again after `Some`.
    pub(super) fn head_ending(&mut self) -> io::Result<Option<ResUse>> {
        let ending = self.head.try_wait4()?;
        self.has_ended = ending.is_some();
        Ok(ending)
    }

    /// Returns the memory that the processes use now, in bytes. It is always 0 outside Linux.
    pub(super) fn resident_bytes(&self) -> u64 {
        descendants::resident_bytes()
    }

    /// Whether any descendant is still running. Call this after the first process has ended.
    pub(super) fn has_survivors(&self) -> bool {
        // A process that has ended still counts as a member of the group until we wait for it.
        for orphan in descendants::children() {
            let _ = process::waitpid(Some(orphan), WaitOptions::NOHANG);
        }
        process::test_kill_process_group(self.group()).is_ok()
            || !descendants::children().is_empty()
    }

    fn group(&self) -> Pid {
        Pid::from_child(&self.head)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // Ignore errors. Either the process has already ended, or we lack permission to kill it.
        let _ = process::kill_process_group(self.group(), Signal::KILL);
        if !self.has_ended && self.head.kill().is_ok() {
            let _ = self.head.wait();
        }
        // When we kill a process, we adopt its children. So we repeat until we have no children.
        loop {
            let mut killed = descendants::children();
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
mod descendants {
    use std::fs;

    use rustix::io::Errno;
    use rustix::process::{self, Pid, WaitId, WaitIdOptions};

    /// Measuring shared memory is slow. So we report only the largest process if all the others
    /// together use fewer bytes than this. That is usual for one program and its shell.
    const NEGLIGIBLE_BYTES: u64 = 4 << 20;

    /// Adopts this process's orphaned descendants. If that fails, we can still kill the group.
    pub(super) fn adopt_orphans() {
        let _ = process::set_child_subreaper(Some(process::getpid()));
    }

    pub(super) fn children() -> Vec<Pid> {
        // Listing all processes takes milliseconds, so first ask whether we have any child.
        let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if matches!(process::waitid(WaitId::All, only_look), Err(Errno::CHILD)) {
            return Vec::new();
        }
        children_of(process::getpid(), &with_parents()).collect()
    }

    /// Returns the memory of all our descendants. A page shared after `fork` is counted once.
    pub(super) fn resident_bytes() -> u64 {
        let processes = with_parents();
        let mut unvisited: Vec<_> = children_of(process::getpid(), &processes).collect();
        let mut members = Vec::new();
        while let Some(id) = unvisited.pop() {
            members.push((id, bytes(id, "status", "\nVmRSS:").unwrap_or(0)));
            unvisited.extend(children_of(id, &processes));
        }
        let largest = members.iter().map(|member| member.1).max().unwrap_or(0);
        if members.iter().map(|member| member.1).sum::<u64>() - largest < NEGLIGIBLE_BYTES {
            return largest;
        }
        // `Pss` divides each page among the processes that share it. If a process ends while we
        // sum, the others' shares grow and the sum is too high. So we sum twice and take the
        // smaller.
        let share = |&(id, _): &(Pid, u64)| {
            bytes(id, "smaps_rollup", "\nPss:").or_else(|| bytes(id, "status", "\nVmRSS:"))
        };
        let total = || members.iter().filter_map(share).sum::<u64>();
        total().min(total()).max(largest)
    }

    fn children_of(parent: Pid, processes: &[(Pid, Pid)]) -> impl Iterator<Item = Pid> {
        processes
            .iter()
            .filter(move |pair| pair.1 == parent)
            .map(|pair| pair.0)
    }

    /// Returns the id of every process, paired with the id of its parent.
    fn with_parents() -> Vec<(Pid, Pid)> {
        let folders = fs::read_dir("/proc").into_iter().flatten().flatten();
        let ids =
            folders.filter_map(|folder| Pid::from_raw(folder.file_name().to_str()?.parse().ok()?));
        ids.filter_map(|id| Some((id, parent_of(id)?))).collect()
    }

    /// Reads the parent's id from `/proc/ID/stat`, which starts with `id (name) state parent`.
    fn parent_of(id: Pid) -> Option<Pid> {
        let stat = read(id, "stat")?;
        let parent = stat.rsplit_once(')')?.1.split_whitespace().nth(1)?;
        Pid::from_raw(parent.parse().ok()?)
    }

    /// Reads the size after `label` in `/proc/ID/FILE`, and converts it from KiB to bytes.
    fn bytes(id: Pid, file: &str, label: &str) -> Option<u64> {
        let text = read(id, file)?;
        let kibibytes = text.split_once(label)?.1.split_whitespace().next()?;
        Some(kibibytes.parse::<u64>().ok()? << 10)
    }

    /// Reads `/proc/ID/FILE`. Invalid UTF-8 is replaced, because a process's name can hold any
    /// bytes.
    fn read(id: Pid, file: &str) -> Option<String> {
        let bytes = fs::read(format!("/proc/{}/{file}", id.as_raw_nonzero())).ok()?;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    }
}

#[cfg(not(target_os = "linux"))]
mod descendants {
    pub(super) fn adopt_orphans() {}

    pub(super) fn children() -> Vec<rustix::process::Pid> {
        Vec::new()
    }

    pub(super) fn resident_bytes() -> u64 {
        0
    }
}
