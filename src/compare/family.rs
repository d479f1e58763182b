//! A program's processes, down to those that have left its group or lost their parent.

use std::{
    io,
    process::{Child, Command, ExitStatus},
};

/// Dropping it kills them all.
pub(super) struct Family {
    head: Child,
    /// Children that this process had before: a shell leaves one behind for `>(command)`.
    strangers: Vec<u32>,
}

impl Family {
    pub(super) fn start(mut command: Command) -> io::Result<Self> {
        let strangers = children();
        #[cfg(target_os = "linux")]
        {
            // Orphans then come to this process, where they can be found.
            rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
            // Ctrl-C is for this process alone, or it would pass for a crash.
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
        }
        Ok(Self { head: command.spawn()?, strangers })
    }

    /// How the first process ended, if it has.
    pub(super) fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.head.try_wait()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let _ = self.head.kill().and_then(|()| self.head.wait());
        // Each death hands the next generation to this process.
        let generation = || children().into_iter().filter(|child| !self.strangers.contains(child));
        while generation().filter(|&child| kill_and_wait(child).is_some()).count() > 0 {}
    }
}

fn children() -> Vec<u32> {
    let own = std::process::id().to_string();
    let if_child = |entry: io::Result<std::fs::DirEntry>| {
        let pid: u32 = entry.ok()?.file_name().to_str()?.parse().ok()?;
        let fields = std::fs::read(format!("/proc/{pid}/stat")).ok()?;
        // The name, which may hold anything, is followed by the state and the parent.
        let parent = fields.rsplit(|&byte| byte == b')').next()?.split(|&byte| byte == b' ').nth(2);
        (parent? == own.as_bytes()).then_some(pid)
    };
    std::fs::read_dir("/proc").into_iter().flatten().filter_map(if_child).collect()
}

/// A child keeps its number until it is waited for, so no other process can be hit.
#[cfg(target_os = "linux")]
fn kill_and_wait(child: u32) -> Option<()> {
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
    let child = Pid::from_raw(child as i32)?;
    kill_process(child, Signal::KILL).ok()?;
    rustix::io::retry_on_intr(|| waitpid(Some(child), WaitOptions::empty())).ok().map(drop)
}

#[cfg(not(target_os = "linux"))]
fn kill_and_wait(_: u32) -> Option<()> {
    None
}
