//! Measures the process group of a session's leader through `ps`, on macOS and the BSDs.

use super::execution::Sample;
use rustix::process::Pid;
use std::io;
use std::process::Command;
use std::time::Duration;

/// Each sample costs a process.
pub const SAMPLING_INTERVAL: Duration = Duration::from_millis(250);

pub fn take_sample(session: Pid) -> io::Result<Sample> {
    let mut ps = Command::new("/bin/ps");
    ps.args(["-A", "-o", "pgid=", "-o", "state=", "-o", "time=", "-o", "rss="]).env("LC_ALL", "C");
    let mut sample = Sample::default();
    for line in String::from_utf8_lossy(&ps.output()?.stdout).lines() {
        if let [group, state, time, kibibytes] = line.split_whitespace().collect::<Vec<_>>()[..]
            && group.parse() == Ok(session.as_raw_pid())
        {
            // The time is [hours:]minutes:seconds, where the seconds may have a fraction.
            let parts = time.split(':').filter_map(|part| part.parse::<f64>().ok());
            let seconds = parts.fold(0.0, |total, part| 60.0 * total + part);
            sample.is_runnable |= state.starts_with('R');
            sample.usage.cpu_time += Duration::from_secs_f64(seconds);
            sample.usage.memory_bytes += 1024 * kibibytes.parse().unwrap_or(0);
        }
    }
    Ok(sample)
}
