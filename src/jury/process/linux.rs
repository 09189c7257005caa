//! Measures the processes of a session through /proc. See proc_pid_stat(5).

use super::execution::Sample;
use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{Pid, Signal, kill_process};
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

/// A process cannot touch another gigabyte in this time.
pub const SAMPLING_INTERVAL: Duration = Duration::from_millis(25);

struct Stat {
    is_runnable: bool,
    /// Of the process, and of the children that it has waited for.
    cpu_ticks: u64,
    resident_pages: u64,
}

pub fn take_sample(session: Pid) -> io::Result<Sample> {
    let mut sample = Sample::default();
    for pid in list_members(session)? {
        // Any process or thread may have exited since it was listed.
        let directory = Path::new("/proc").join(pid.to_string());
        let Some(process) = read_stat(&directory) else { continue };
        let entries = fs::read_dir(directory.join("task")).into_iter().flatten().flatten();
        let threads: Vec<Stat> = entries.filter_map(|entry| read_stat(&entry.path())).collect();
        // Each live thread reports the whole process; the main thread may have exited.
        let resident_pages = threads.iter().map(|thread| thread.resident_pages).max().unwrap_or(0);
        sample.is_runnable |= threads.iter().any(|thread| thread.is_runnable);
        sample.usage.memory_bytes += resident_pages * page_size() as u64;
        sample.usage.cpu_time +=
            Duration::from_secs(process.cpu_ticks) / clock_ticks_per_second() as u32;
    }
    Ok(sample)
}

pub fn kill_members(session: Pid) -> io::Result<()> {
    for pid in list_members(session)? {
        let _ = kill_process(pid, Signal::KILL);
    }
    Ok(())
}

fn list_members(session: Pid) -> io::Result<Vec<Pid>> {
    let entries = fs::read_dir("/proc")?.flatten();
    let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    // SAFETY: getsid takes any number. rustix's wrapper cannot return the 0 of a kernel thread.
    let members = pids.filter(|&pid| unsafe { libc::getsid(pid) } == session.as_raw_pid());
    Ok(members.filter_map(Pid::from_raw).collect())
}

fn read_stat(directory: &Path) -> Option<Stat> {
    let bytes = fs::read(directory.join("stat")).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    // Field 2 is the command's name, in parentheses, and may hold anything.
    let fields: Vec<&str> = text.rsplit_once(')')?.1.split_whitespace().collect();
    let parse_field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    Some(Stat {
        is_runnable: *fields.first()? == "R",
        cpu_ticks: (14..=17).map(parse_field).sum::<Option<u64>>()?,
        resident_pages: parse_field(24)?,
    })
}
