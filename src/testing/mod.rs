//! What the tests and the benchmark share, and jury does not use. Each includes it by path.

#![allow(dead_code)] // Each includer uses a part.

pub mod graphs;
pub mod pattern;
pub mod referee;
pub mod sequences;
