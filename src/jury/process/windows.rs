//! On Windows a process tree is a job object.

use super::capture::{Capture, READ_BUFFER_BYTES};
use super::execution::{Execution, Sample, Termination};
use super::interrupt::PENDING_SIGNAL;
use super::job::Job;
use std::io::{self, Read};
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS, STATUS_CONTROL_C_EXIT, TRUE};
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, WaitForSingleObject,
};
use windows_sys::core::BOOL;

pub const SAMPLING_INTERVAL: Duration = Duration::from_millis(25);

// The standard library does not expose the main thread's handle, which ResumeThread needs.
#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

pub fn initialize() {
    extern "system" fn record_event(_: u32) -> BOOL {
        PENDING_SIGNAL.store(1, Ordering::Relaxed);
        TRUE
    }
    // SAFETY: the handler only stores to an atomic.
    unsafe { SetConsoleCtrlHandler(Some(record_event), TRUE) };
}

pub fn exit_with_signal(_: i32) {
    std::process::exit(STATUS_CONTROL_C_EXIT);
}

pub struct ProcessTree {
    root: Child,
    job: Job,
    /// For stdout and stderr. A pipe cannot be polled here, so each has a thread.
    captures: [Arc<Mutex<Capture>>; 2],
    readers: [JoinHandle<()>; 2],
}

impl ProcessTree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let job = Job::create()?;
        // Suspended, so that it starts no child outside the job. Its own group ignores Ctrl-C.
        command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
        let mut root = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        if let Err(error) = job.add_process(&root).and_then(|()| resume_process(&root)) {
            root.kill()?;
            return Err(error);
        }
        let captures = Capture::create_pair().map(|capture| Arc::new(Mutex::new(capture)));
        let readers = [
            spawn_reader(root.stdout.take().expect("piped"), Arc::clone(&captures[0])),
            spawn_reader(root.stderr.take().expect("piped"), Arc::clone(&captures[1])),
        ];
        Ok(ProcessTree { root, job, captures, readers })
    }

    pub fn wait_for_exit(&mut self, timeout: Duration) -> io::Result<bool> {
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.root.as_raw_handle(), timeout.as_millis() as u32) };
        Ok(self.root.try_wait()?.is_some())
    }

    pub fn get_stdout_length(&self) -> usize {
        self.captures[0].lock().expect("no reader panics").get_length()
    }

    pub(super) fn take_sample(&mut self) -> io::Result<Sample> {
        Ok(Sample { usage: self.job.measure_usage()?, is_runnable: false })
    }

    pub fn kill_and_collect(mut self) -> io::Result<Execution> {
        let usage = self.take_sample()?.usage;
        self.job.kill_members()?;
        let status = self.root.wait()?;
        // No process can leave the job, so both pipes reach EOF.
        for reader in self.readers {
            reader.join().expect("no reader panics");
        }
        let [stdout, stderr] =
            self.captures.map(|capture| capture.lock().expect("no reader panics").take_bytes());
        Ok(Execution { termination: Termination::Exited(status), usage, stdout, stderr })
    }
}

fn resume_process(process: &Child) -> io::Result<()> {
    // SAFETY: the handle is open.
    match unsafe { NtResumeProcess(process.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("NtResumeProcess returned {status:#x}"))),
    }
}

fn spawn_reader(
    mut pipe: impl Read + Send + 'static,
    capture: Arc<Mutex<Capture>>,
) -> JoinHandle<()> {
    thread::spawn(move || {
        let mut buffer = vec![0; READ_BUFFER_BYTES];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            capture.lock().expect("no reader panics").append(&buffer[..length]);
        }
    })
}
