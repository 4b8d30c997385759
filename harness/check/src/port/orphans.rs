//! Processes that a port started and that left its process group, as a daemon does. Only Linux can find them.

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::process::{
        Pid, Signal, WaitOptions, child_subreaper, getpid, kill_process, set_child_subreaper, waitpid,
    };

    /// From now on, a descendant whose parent ends becomes our child.
    pub fn adopt() {
        let _ = set_child_subreaper(Some(getpid()));
    }

    /// Ends the adopted processes, and then those that they leave to us.
    pub fn end_all() {
        const GENERATIONS: usize = 100;
        if !child_subreaper().is_ok_and(|setting| setting.is_some()) {
            return;
        }
        for children in
            std::iter::repeat_with(children).take(GENERATIONS).take_while(|found| !found.is_empty())
        {
            for child in children.into_iter().filter(|child| kill_process(*child, Signal::KILL).is_ok()) {
                let _ = waitpid(Some(child), WaitOptions::empty());
            }
        }
    }

    /// Those in our own group were not started by a port: a shell that ran `exec` can leave us such children.
    fn children() -> Vec<Pid> {
        let (us, our_group) = (getpid().as_raw_pid(), rustix::process::getpgrp().as_raw_pid());
        let if_ours = |entry: fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let stat = fs::read_to_string(entry.path().join("stat")).ok()?;
            // The name, in brackets, may hold anything. After it come the state, the parent and the group.
            let mut numbers =
                stat.rsplit_once(')')?.1.split_whitespace().skip(1).map(|field| field.parse::<i32>().ok());
            (numbers.next()?? == us && numbers.next()?? != our_group).then_some(pid)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(if_ours).collect()
    }
}

#[cfg(target_os = "linux")]
pub use linux::{adopt, end_all};

#[cfg(not(target_os = "linux"))]
pub fn adopt() {}

#[cfg(not(target_os = "linux"))]
pub fn end_all() {}
