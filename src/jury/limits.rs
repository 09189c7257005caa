//! The resources that one run may use.

use std::time::Duration;

/// In bytes. Judges write MB for it.
pub const MEGABYTE: u64 = 1 << 20;
pub const MEMORY_LIMIT: u64 = 1024 * MEGABYTE;
pub const STACK_LIMIT: u64 = 256 * MEGABYTE;
/// For samples and small inputs of every task, so that an endless loop is reported soon.
pub const SMALL_INPUT_TIME_LIMIT: Duration = Duration::from_secs(3);
const SANITIZER_FACTOR: u32 = 4;

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu_time: Duration,
    pub memory_bytes: u64,
}

impl Limits {
    pub const COMPILER: Limits =
        Limits { cpu_time: Duration::from_secs(60), memory_bytes: 4 * MEMORY_LIMIT };
    /// Only a broken toolchain should fail the control program, never a slow machine.
    pub const CONTROL_PROGRAM: Limits =
        Limits { cpu_time: Duration::from_secs(10), memory_bytes: MEMORY_LIMIT };

    pub fn new(cpu_time: Duration, sanitize: bool) -> Self {
        let factor = if sanitize { SANITIZER_FACTOR } else { 1 };
        Limits { cpu_time: cpu_time * factor, memory_bytes: MEMORY_LIMIT * u64::from(factor) }
    }

    /// A run is idle if it waits this long, and uses less than `get_idle_cpu_time` meanwhile.
    pub fn get_idle_timeout(&self) -> Duration {
        self.cpu_time * 3
    }

    pub fn get_idle_cpu_time(&self) -> Duration {
        self.cpu_time / 10
    }
}
