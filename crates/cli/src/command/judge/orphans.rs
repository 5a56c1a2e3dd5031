//! Ending the processes that left a program's group, as those under `timeout` or `setsid` do.
//!
//! Adopting orphans changes the whole process, so the library leaves it to us.

use std::fs;

use nix::sys::prctl::set_child_subreaper;
use nix::sys::signal::{Signal, kill};
use nix::sys::wait::waitpid;
use nix::unistd::Pid;

pub(super) struct Orphans {
    /// The children that a shell handed down to us, such as the `tee` of `2> >(tee log)`.
    inherited: Vec<Pid>,
}

impl Orphans {
    /// From now on, a descendant whose parent ends becomes our child.
    pub(super) fn adopt() -> Self {
        // Where this is refused, the program's group is still ended.
        let _ = set_child_subreaper(true);
        Self { inherited: children().collect() }
    }

    /// Call it between runs. Each orphan that ends hands us its own children.
    pub(super) fn end(&self) {
        let ends = |orphan| kill(orphan, Signal::SIGKILL).and_then(|()| waitpid(orphan, None)).is_ok();
        while children().any(|child| !self.inherited.contains(&child) && ends(child)) {}
    }
}

fn children() -> impl Iterator<Item = Pid> {
    let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let lists = threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    let ids = |list: String| list.split_whitespace().filter_map(|id| id.parse().ok()).collect::<Vec<_>>();
    lists.flat_map(ids).map(Pid::from_raw)
}
