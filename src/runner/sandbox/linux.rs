//! Sets up the sandbox, in two processes. See `user_namespaces(7)` and `pid_namespaces(7)`.
//!
//! 1. The first process calls [`create_namespaces`], and then starts the supervisor.
//! 2. The supervisor is process 1 of the new process list. It calls [`enter`], and then starts the
//!    command. When the supervisor ends, the kernel kills every process that is left in the list.

use std::fs::{self, File, Metadata};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, symlink};
use std::path::{Path, PathBuf};

use anyhow::Context;
use nix::errno::Errno;
use nix::mount::{MntFlags, MsFlags, mount, umount2};
use nix::sched::{CloneFlags, unshare};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{SigSet, SigmaskHow};
use nix::sys::{prctl, statvfs::statvfs};
use nix::unistd;

use super::{View, WORKSPACE};

/// The folders that the command may write to, as (name in our temporary folder, path in the
/// sandbox). `files` has its own mount, so that the command cannot replace it with a link.
const WRITABLE: [(&str, &str); 4] = [
    ("own", WORKSPACE),
    ("own/files", "/sandbox/files"),
    ("own/tmp", "/tmp"),
    ("own/shm", "/dev/shm"),
];
const DEVICES: [&str; 5] = ["null", "zero", "full", "random", "urandom"];
const DEVICE_LINKS: [(&str, &str); 4] = [
    ("fd", "/proc/self/fd"),
    ("stdin", "/proc/self/fd/0"),
    ("stdout", "/proc/self/fd/1"),
    ("stderr", "/proc/self/fd/2"),
];
/// The user and group id of a command. It can be any number except 0, which is `root`.
const COMMAND_ID: u32 = 1000;
/// The most processes and threads that one command may have. This limit stops a fork bomb.
const MAX_PROCESSES: u64 = 4096;
const NONE: Option<&str> = None;

/// Makes new namespaces for the next process that we start. That process is `root` inside them.
pub(in crate::runner) fn create_namespaces() -> anyhow::Result<()> {
    close_inherited_files()?;
    become_user(0, Path::new("/proc"))
        .and_then(|()| {
            let others = CloneFlags::CLONE_NEWNS
                | CloneFlags::CLONE_NEWPID
                | CloneFlags::CLONE_NEWNET
                | CloneFlags::CLONE_NEWIPC;
            Ok(unshare(others)?)
        })
        .context("this system does not let Parlor create user namespaces")
}

/// Moves this process into the sandbox. Afterwards it sees only the paths that `view` shows and the
/// folders in `workspace`, and the processes that it starts have no privileges.
pub(in crate::runner) fn enter(view: &View, workspace: &Path) -> anyhow::Result<()> {
    // Start a new session, so that the command cannot use the teacher's terminal.
    unistd::setsid()?;
    // `become_user` must write to `/proc`, which is read-only in the sandbox. So we keep the
    // machine's `/proc` open.
    let old_proc = File::open("/proc")?;
    let root = workspace.join("root");
    build_tree(&root, view, workspace).context("cannot make the sandbox's folders")?;
    unistd::chdir(&root)?;
    unistd::pivot_root(".", ".")?;
    umount2(".", MntFlags::MNT_DETACH)?;
    make_read_only()?;

    // Only this user namespace can change the mounts. Move to a new one, so that the command cannot
    // change them.
    let old_proc_path = format!("/proc/self/fd/{}", old_proc.as_raw_fd());
    become_user(COMMAND_ID, Path::new(&old_proc_path))?;
    prctl::set_no_new_privs()?;
    // This stops the command from opening the `parlor` program or our files through `/proc/1`.
    prctl::set_dumpable(false)?;
    let limit = getrlimit(Resource::RLIMIT_NPROC)?.1.min(MAX_PROCESSES);
    setrlimit(Resource::RLIMIT_NPROC, limit, limit)?;
    // Turn off core dumps, because many systems pass them to a program outside the sandbox.
    Ok(setrlimit(Resource::RLIMIT_CORE, 0, 0)?)
}

/// Calls `start_thread` with all signals blocked, so that the new thread never receives one.
///
/// The kernel normally ignores signals that the command sends to process 1, the supervisor. But
/// while the main thread blocks signals, another thread could receive one and end the process.
pub(in crate::runner) fn without_signals<T>(start_thread: impl FnOnce() -> T) -> anyhow::Result<T> {
    let before = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let thread = start_thread();
    before.thread_set_mask()?;
    Ok(thread)
}

/// Closes every inherited file descriptor, except standard input, output and error.
fn close_inherited_files() -> anyhow::Result<()> {
    let names = fs::read_dir("/proc/self/fd")?.flatten();
    let numbers = names.filter_map(|found| found.file_name().to_str()?.parse::<RawFd>().ok());
    for number in numbers.filter(|&number| number > 2).collect::<Vec<_>>() {
        // Ignore errors: one number is the descriptor that `read_dir` used, which is closed by now.
        let _ = unistd::close(number);
    }
    Ok(())
}

/// Moves into a new user namespace, in which our user and our group have the number `id`.
fn become_user(id: u32, proc: &Path) -> anyhow::Result<()> {
    let (user, group) = (unistd::geteuid(), unistd::getegid());
    unshare(CloneFlags::CLONE_NEWUSER)?;
    fs::write(proc.join("self/setgroups"), "deny")?;
    fs::write(proc.join("self/uid_map"), format!("{id} {user} 1"))?;
    Ok(fs::write(
        proc.join("self/gid_map"),
        format!("{id} {group} 1"),
    )?)
}

/// Builds the sandbox's file tree in the folder `root`, by mounting each visible path there.
fn build_tree(root: &Path, view: &View, workspace: &Path) -> anyhow::Result<()> {
    let inside = |path: &Path| root.join(path.strip_prefix("/").unwrap_or(path));
    mount(NONE, "/", NONE, MsFlags::MS_REC | MsFlags::MS_PRIVATE, NONE)?;
    mount_new("tmpfs", root)?;
    for (name, place) in WRITABLE {
        bind(&workspace.join(name), &inside(place.as_ref()))?;
    }
    // To hide a file, we mount the unreadable file `cover` over it. To hide a folder, we mount an
    // empty file system over it.
    let cover = workspace.join("cover");
    File::options()
        .write(true)
        .create_new(true)
        .mode(0o0)
        .open(&cover)?;
    for (path, is_shown) in view.boundaries() {
        match (is_shown, inside(path)) {
            (true, place) => bind(path, &place)?,
            (false, place) if place.is_dir() => mount_new("tmpfs", &place)?,
            (false, place) if place.exists() => bind(&cover, &place)?,
            _ => {}
        }
    }
    for device in DEVICES.map(|name| Path::new("/dev").join(name)) {
        bind(&device, &inside(&device))?;
    }
    mount_new("proc", &root.join("proc"))?;

    let device_links =
        DEVICE_LINKS.map(|(name, target)| (Path::new("/dev").join(name), target.into()));
    for (name, target) in view.links.clone().into_iter().chain(device_links) {
        // Skip a link inside a folder that is mounted from the real machine. The link already
        // exists there, and we must not write to that folder.
        if !name.ancestors().skip(1).any(|folder| view.shows(folder)) {
            let place = inside(&name);
            fs::create_dir_all(place.parent().unwrap_or(root))?;
            let _ = symlink(target, place);
        }
    }
    Ok(())
}

fn mount_new(kind: &str, place: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(place)?;
    let flags = MsFlags::MS_NOSUID | MsFlags::MS_NODEV | MsFlags::MS_NOEXEC;
    mount(Some(kind), place, Some(kind), flags, NONE)
        .with_context(|| format!("cannot mount a new {kind}"))
}

/// Makes the file or folder `source` appear at `place` too.
fn bind(source: &Path, place: &Path) -> anyhow::Result<()> {
    if source.is_dir() {
        fs::create_dir_all(place)?;
    } else if !place.exists() {
        fs::create_dir_all(place.parent().unwrap_or(place))?;
        File::create(place)?;
    }
    mount(
        Some(source),
        place,
        NONE,
        MsFlags::MS_BIND | MsFlags::MS_REC,
        NONE,
    )
    .with_context(|| format!("cannot mount {}", source.display()))
}

/// Makes every mount read-only, except for those in `WRITABLE`.
fn make_read_only() -> anyhow::Result<()> {
    let table = fs::read_to_string("/proc/self/mounts")?;
    let mut places: Vec<_> = (table.lines())
        .filter_map(|line| line.split(' ').nth(1))
        .collect();
    // Remove each writable path from the list only one time. `--allow /tmp` can mount the same path
    // again, and that second mount must become read-only.
    for (_, own) in WRITABLE {
        if let Some(index) = places.iter().position(|&place| place == own) {
            places.remove(index);
        }
    }
    for place in places {
        let escapes = [
            (r"\040", " "),
            (r"\011", "\t"),
            (r"\012", "\n"),
            (r"\134", r"\"),
        ];
        let place = (escapes.iter()).fold(place.to_owned(), |place, (code, text)| {
            place.replace(code, text)
        });
        // A remount must repeat these flags if the mount has them, or the kernel refuses it.
        let kept = MsFlags::MS_NOSUID | MsFlags::MS_NODEV | MsFlags::MS_NOEXEC;
        let changed = statvfs(&*place).and_then(|status| {
            let flags = MsFlags::from_bits_truncate(status.flags().bits()) & kept;
            let change = MsFlags::MS_REMOUNT | MsFlags::MS_BIND | MsFlags::MS_RDONLY;
            mount(NONE, &*place, NONE, flags | change, NONE)
        });
        match changed {
            // We cannot reach this mount, so the command cannot reach it either.
            Err(Errno::ENOENT | Errno::EACCES) => {}
            changed => changed.with_context(|| format!("cannot make {place} read-only"))?,
        }
    }
    Ok(())
}

/// Returns the paths of this machine's Unix sockets. They must be hidden, because a program can
/// connect to a socket even on a read-only mount.
pub(super) fn listening_sockets() -> Vec<PathBuf> {
    let table = fs::read("/proc/net/unix").unwrap_or_default();
    let table = String::from_utf8_lossy(&table);
    let paths = table.lines().filter_map(|line| line.split_once(" /"));
    paths.map(|(_, path)| Path::new("/").join(path)).collect()
}

/// Returns a file's size and `ctime`. We use `ctime` because programs can set `mtime` to any value.
pub(super) fn stamp(file: &Metadata) -> [i64; 3] {
    [file.size().cast_signed(), file.ctime(), file.ctime_nsec()]
}
