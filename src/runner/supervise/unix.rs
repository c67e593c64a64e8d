//! A process and all that descend from it, on Unix.
//!
//! The head starts a process group, which its descendants inherit and one signal ends. A
//! descendant can leave the group, as a daemon does. On Linux we therefore also adopt orphans, so
//! whatever outlives the head becomes our own child, where it can be found and ended.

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

/// A word as the shell must be given it.
pub(in crate::runner) fn quote(word: &str) -> String {
    format!("'{}'", word.replace('\'', r"'\''"))
}

/// Keeps the terminal's signals from a command.
pub(super) fn detach(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// Dropping a family kills every member.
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

    /// How the head ended, if it has. It tells only once.
    pub(super) fn head_ending(&mut self) -> io::Result<Option<ResUse>> {
        let ending = self.head.try_wait4()?;
        self.has_ended = ending.is_some();
        Ok(ending)
    }

    /// The memory that the members now fill together, in bytes. Only Linux tells.
    pub(super) fn resident_bytes(&self) -> u64 {
        descendants::resident_bytes()
    }

    /// Whether any member still runs, once the head has ended.
    pub(super) fn has_survivors(&self) -> bool {
        // Collecting the dead comes first, since until then they count as members of the group.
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
        // A signal fails if its target is already gone, or is not ours to end. Neither has a remedy.
        let _ = process::kill_process_group(self.group(), Signal::KILL);
        if !self.has_ended && self.head.kill().is_ok() {
            let _ = self.head.wait();
        }
        // Each death hands us the next generation.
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

    use rustix::process::{self, Pid};

    /// Where this is refused, the process group is still ended.
    pub(super) fn adopt_orphans() {
        let _ = process::set_child_subreaper(Some(process::getpid()));
    }

    pub(super) fn children() -> Vec<Pid> {
        children_of(process::getpid(), &with_parents()).collect()
    }

    /// A page that several of the processes share, as they do after `fork`, is counted once.
    pub(super) fn resident_bytes() -> u64 {
        let processes = with_parents();
        let mut unvisited: Vec<_> = children_of(process::getpid(), &processes).collect();
        let mut members = Vec::new();
        while let Some(id) = unvisited.pop() {
            members.push((id, bytes(id, "status", "\nVmRSS:").unwrap_or(0)));
            unvisited.extend(children_of(id, &processes));
        }
        let largest = members.iter().map(|member| member.1).max().unwrap_or(0);
        if members.len() == 1 {
            return largest;
        }
        // The proportional set size (Pss) divides each page among the processes that share it. A process
        // that ends while we add up changes the shares of the others, so we add up twice.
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

    /// Every process, with its parent.
    fn with_parents() -> Vec<(Pid, Pid)> {
        let folders = fs::read_dir("/proc").into_iter().flatten().flatten();
        let ids =
            folders.filter_map(|folder| Pid::from_raw(folder.file_name().to_str()?.parse().ok()?));
        ids.filter_map(|id| Some((id, parent_of(id)?))).collect()
    }

    /// The file reads `id (name) state parent …`.
    fn parent_of(id: Pid) -> Option<Pid> {
        let stat = read(id, "stat")?;
        let parent = stat.rsplit_once(')')?.1.split_whitespace().nth(1)?;
        Pid::from_raw(parent.parse().ok()?)
    }

    /// The size that follows `label` in one of a process's files.
    fn bytes(id: Pid, file: &str, label: &str) -> Option<u64> {
        let text = read(id, file)?;
        let kibibytes = text.split_once(label)?.1.split_whitespace().next()?;
        Some(kibibytes.parse::<u64>().ok()? << 10)
    }

    /// A process's name may hold any bytes.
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
