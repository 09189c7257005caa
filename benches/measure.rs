//! Measures time and peak memory.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The first argument of the helper process that `Process::measure_peak_megabytes` starts.
pub const PEAK_MEMORY_FLAG: &str = "--peak-memory";

/// One run: how long it took, and the first line that it printed.
pub type Run<'a> = Box<dyn Fn() -> (Duration, String) + 'a>;

pub struct Process<'a> {
    pub program: PathBuf,
    pub arguments: &'a [&'a str],
    pub input: &'a Path,
}

impl Process<'_> {
    /// From spawning to exit, with files for stdin and stdout, as in a judge.
    pub fn run(&self) -> (Duration, String) {
        let output = self.input.with_extension("out");
        // Truncating the last run's output would make some file systems write this one to disk.
        let _ = fs::remove_file(&output);
        let mut command = Command::new(&self.program);
        command.args(self.arguments).stdin(File::open(self.input).unwrap());
        command.stdout(File::create(&output).unwrap());
        let start = Instant::now();
        let status = command.status().unwrap();
        let time = start.elapsed();
        assert!(status.success(), "{command:?} failed on {}", self.input.display());
        (time, fs::read_to_string(output).unwrap().lines().next().unwrap().to_string())
    }

    /// A child's peak starts at its parent's, so a fresh, small process does the spawning.
    pub fn measure_peak_megabytes(&self) -> Option<f64> {
        let mut helper = Command::new(std::env::current_exe().unwrap());
        helper
            .arg(PEAK_MEMORY_FLAG)
            .arg(&self.program)
            .args(self.arguments)
            .stdin(File::open(self.input).unwrap());
        String::from_utf8(helper.output().unwrap().stdout).unwrap().trim().parse().ok()
    }
}

/// Runs a command, and prints its peak resident memory in MB where the system tells it.
pub fn print_peak_memory(command: &[String]) {
    Command::new(&command[0]).args(&command[1..]).stdout(Stdio::null()).status().unwrap();
    #[cfg(target_os = "linux")]
    {
        use nix::sys::resource::{UsageWho, getrusage};
        let kibibytes = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap().max_rss();
        println!("{}", kibibytes as f64 * 1024.0 / 1e6);
    }
}

/// The implementations alternate until each has used its time budget. Returns, for each, its median
/// in milliseconds and its answer.
pub fn measure_interleaved(implementations: &[&Run]) -> Vec<(f64, String)> {
    const MAX_RUN_COUNT: usize = 51;
    let mut results = vec![(Vec::new(), String::new()); implementations.len()];
    for _ in 0..MAX_RUN_COUNT {
        for (run, (times, answer)) in implementations.iter().zip(&mut results) {
            // A larger budget for the first three runs, so that one slow run is not the median.
            let time_budget = Duration::from_millis(if times.len() < 3 { 700 } else { 50 });
            if times.iter().sum::<Duration>() < time_budget {
                let time;
                (time, *answer) = run();
                times.push(time);
            }
        }
    }
    let median = |mut times: Vec<Duration>| {
        times.sort();
        times[(times.len() - 1) / 2].as_secs_f64() * 1e3
    };
    results.into_iter().map(|(times, answer)| (median(times), answer)).collect()
}
