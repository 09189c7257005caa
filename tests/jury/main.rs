//! jury, through its real binary, and the strength of its tests.

#![cfg(unix)]

mod arguments;
mod check;
mod class;
mod export;
mod inputs;
mod languages;
mod limits;
mod mutants;
mod report;
mod score;
mod sources;
mod strength;
#[path = "../support/mod.rs"]
mod support;
mod toolchains;
mod windows;
