//! A Windows job object. The system kills its processes when jury's handle closes.

use super::execution::Usage;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::process::Child;
use std::time::Duration;
use std::{io, ptr};
use windows_sys::Win32::Foundation::{FALSE, HANDLE};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION};
use windows_sys::core::BOOL;

/// The unit of times, in nanoseconds.
const TICK: u64 = 100;

pub struct Job(OwnedHandle);

/// JOBOBJECT_BASIC_PROCESS_ID_LIST, with room for more than one ID.
#[derive(Default)]
#[repr(C)]
struct ProcessIdList {
    assigned_count: u32,
    listed_count: u32,
    ids: [usize; 32],
}

impl Job {
    pub fn create() -> io::Result<Self> {
        // SAFETY: the call returns null or a new handle.
        let job = unsafe { take_handle(CreateJobObjectW(ptr::null(), ptr::null()))? };
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // The second flag suppresses the dialog box of a crash.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (pointer, size) = ((&raw const limits).cast(), size_of_val(&limits) as u32);
        // SAFETY: `pointer` is valid for `size` bytes.
        check_result(unsafe {
            SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                pointer,
                size,
            )
        })?;
        Ok(Job(job))
    }

    pub fn add_process(&self, process: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        check_result(unsafe {
            AssignProcessToJobObject(self.0.as_raw_handle(), process.as_raw_handle())
        })
    }

    pub fn kill_members(&self) -> io::Result<()> {
        // SAFETY: the handle is open.
        check_result(unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) })
    }

    pub fn measure_usage(&self) -> io::Result<Usage> {
        let times: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query_information(JobObjectBasicAccountingInformation)?;
        let memory: JOBOBJECT_EXTENDED_LIMIT_INFORMATION =
            self.query_information(JobObjectExtendedLimitInformation)?;
        let cpu_time =
            Duration::from_nanos(TICK * (times.TotalUserTime + times.TotalKernelTime) as u64);
        // Wine reports no peak for a job, but it does measure each process.
        let memory_bytes = match memory.PeakJobMemoryUsed {
            0 => self.list_members().filter_map(|id| measure_memory(id).ok()).sum(),
            peak => peak,
        };
        Ok(Usage { cpu_time, memory_bytes: memory_bytes as u64 })
    }

    fn list_members(&self) -> impl Iterator<Item = u32> {
        let list: ProcessIdList =
            self.query_information(JobObjectBasicProcessIdList).unwrap_or_default();
        list.ids.into_iter().take(list.listed_count as usize).map(|id| id as u32)
    }

    /// `T` is the structure that belongs to `class`.
    fn query_information<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> io::Result<T> {
        let mut information = T::default();
        let (pointer, size) = ((&raw mut information).cast(), size_of::<T>() as u32);
        // SAFETY: `pointer` is valid for `size` bytes, and `T` holds only integers.
        check_result(unsafe {
            QueryInformationJobObject(self.0.as_raw_handle(), class, pointer, size, ptr::null_mut())
        })?;
        Ok(information)
    }
}

/// The committed bytes of a process. It fails if the process has exited.
fn measure_memory(id: u32) -> io::Result<usize> {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: OpenProcess returns null or a new handle, and `counters` has `size` bytes.
    unsafe {
        let process = take_handle(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, id))?;
        check_result(K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size))?;
    }
    Ok(counters.PagefileUsage)
}

/// # Safety
///
/// `handle` is null, or is open and has no other owner.
unsafe fn take_handle(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: the caller guarantees it.
    let handle = unsafe { HandleOrNull::from_raw_handle(handle) };
    OwnedHandle::try_from(handle).map_err(|_| io::Error::last_os_error())
}

fn check_result(result: BOOL) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
