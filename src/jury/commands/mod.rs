//! One module for each subcommand.

pub mod check;
pub mod export;
pub mod score;
pub mod test;
