//! The unit of scores.

/// A task is worth 100.
pub type Points = u32;
