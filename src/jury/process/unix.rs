//! On Unix a process tree is a session, which also holds the process groups that wrappers create.

use super::capture::{Capture, READ_BUFFER_BYTES};
use super::execution::{Execution, Sample, Termination, Usage};
use super::interrupt::PENDING_SIGNAL;
use super::session;
use crate::limits::STACK_LIMIT;
use libc::{SIG_DFL, SIG_IGN, SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, c_int, sighandler_t};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Pid, Resource, Rlimit, Signal};
use rustix::process::{getrlimit, kill_process_group, setrlimit, setsid};
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};
use wait4::{ResUse, Wait4};

pub use session::SAMPLING_INTERVAL;

pub fn initialize() {
    extern "C" fn record_signal(signal: c_int) {
        PENDING_SIGNAL.store(signal, Ordering::Relaxed);
    }
    // SAFETY: the handler only stores to an atomic.
    unsafe {
        // With SIGCHLD ignored, the kernel would discard each child's status.
        libc::signal(SIGCHLD, SIG_DFL);
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            if libc::signal(signal, SIG_IGN) != SIG_IGN {
                libc::signal(signal, record_signal as *const () as sighandler_t);
            }
        }
    }
    // A child's peak memory starts at jury's size at the fork. A fixed threshold makes glibc
    // unmap the generators' buffers when they are freed.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: no other thread is allocating.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10);
    }
}

pub fn exit_with_signal(signal: c_int) {
    // SAFETY: this restores the default action, and no handler runs.
    unsafe {
        libc::signal(signal, SIG_DFL);
        libc::raise(signal);
    }
}

pub struct ProcessTree {
    root: Child,
    exit: Option<ResUse>,
    /// stdout and stderr, until each reaches EOF.
    pipes: [Option<OwnedFd>; 2],
    captures: [Capture; 2],
}

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        // This also makes the spawn a fork. After vfork, the child would inherit jury's peak memory.
        // SAFETY: `prepare_child` makes only system calls.
        unsafe { command.pre_exec(prepare_child) };
        let mut root = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let pipes = [root.stdout.take().map(OwnedFd::from), root.stderr.take().map(OwnedFd::from)];
        Ok(ProcessTree { root, exit: None, pipes, captures: Capture::create_pair() })
    }

    pub fn wait_for_exit(&mut self, timeout: Duration) -> io::Result<bool> {
        // The pipes usually close just before the exit, but a descendant may hold them open.
        const MIN_DELAY: Duration = Duration::from_micros(20);
        const MAX_DELAY: Duration = Duration::from_millis(4);
        let (start, mut delay) = (Instant::now(), MIN_DELAY);
        while self.exit.is_none() && start.elapsed() < timeout {
            if self.pipes.iter().any(Option::is_some) {
                self.read_pipes(MAX_DELAY)?;
            } else {
                std::thread::sleep(delay);
                delay = MAX_DELAY.min(2 * delay);
            }
            self.exit = self.root.try_wait4()?;
        }
        Ok(self.exit.is_some())
    }

    pub fn get_stdout_length(&self) -> usize {
        self.captures[0].get_length()
    }

    pub(super) fn take_sample(&mut self) -> io::Result<Sample> {
        session::take_sample(Pid::from_child(&self.root))
    }

    pub fn kill_and_collect(mut self) -> io::Result<Execution> {
        // The root leads the session, so it cannot leave its group. The group may be gone.
        let leader = Pid::from_child(&self.root);
        let _ = kill_process_group(leader, Signal::KILL);
        #[cfg(target_os = "linux")]
        session::kill_members(leader)?;
        // A pipe holds at most 1 MiB. The bound stops a writer that has left the session.
        for _ in 0..32 {
            if !self.read_pipes(Duration::ZERO)? {
                break;
            }
        }
        let ResUse { status, rusage } = self.exit.map_or_else(|| self.root.wait4(), Ok)?;
        let usage = Usage { cpu_time: rusage.utime + rusage.stime, memory_bytes: rusage.maxrss };
        let [stdout, stderr] = self.captures.each_mut().map(Capture::take_bytes);
        Ok(Execution { termination: Termination::Exited(status), usage, stdout, stderr })
    }

    /// Reads once from each pipe that is ready within `timeout`. Returns whether any was.
    fn read_pipes(&mut self, timeout: Duration) -> io::Result<bool> {
        let open_pipes = self.pipes.iter().flatten();
        let mut requests: Vec<_> =
            open_pipes.map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
        match poll(&mut requests, Timespec::try_from(timeout).ok().as_ref()) {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let ready: Vec<bool> =
            requests.iter().map(|request| !request.revents().is_empty()).collect();
        let mut buffer = [std::mem::MaybeUninit::uninit(); READ_BUFFER_BYTES];
        let streams = self.pipes.iter_mut().zip(&mut self.captures);
        let open_streams = streams.filter(|(pipe, _)| pipe.is_some());
        for ((pipe, capture), _) in open_streams.zip(&ready).filter(|&(_, &is_ready)| is_ready) {
            match rustix::io::read(pipe.as_ref().expect("filtered above"), &mut buffer)?.0 {
                [] => *pipe = None,
                bytes => capture.append(bytes),
            }
        }
        Ok(ready.contains(&true))
    }
}

/// Runs between fork and exec.
fn prepare_child() -> io::Result<()> {
    setsid()?;
    let maximum = getrlimit(Resource::Stack).maximum;
    let current = Some(STACK_LIMIT.min(maximum.unwrap_or(u64::MAX)));
    setrlimit(Resource::Stack, Rlimit { current, maximum })?;
    // No dump fits in one byte. Where Linux pipes dumps to a program, it ignores any other limit.
    let core_limit = Some(getrlimit(Resource::Core).maximum.unwrap_or(1).min(1));
    setrlimit(Resource::Core, Rlimit { current: core_limit, maximum: core_limit })?;
    // jury cannot clean up after its own SIGKILL.
    #[cfg(target_os = "linux")]
    rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
    Ok(())
}
