//! A signal that asks jury to end takes effect only after the cleanup.

use std::io;
use std::sync::atomic::{AtomicI32, Ordering};

/// The signal that has arrived, or 0.
pub static PENDING_SIGNAL: AtomicI32 = AtomicI32::new(0);

pub fn check_interrupt() -> io::Result<()> {
    match PENDING_SIGNAL.load(Ordering::Relaxed) {
        0 => Ok(()),
        _ => Err(io::ErrorKind::Interrupted.into()),
    }
}
