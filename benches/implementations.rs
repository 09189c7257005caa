//! Builds the implementations to compare, and lists those that apply to a case.

use crate::measure::{Process, Run};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

pub const SCRATCH_DIRECTORY: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/bench");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Implementation {
    Cargo,
    Pasted,
    Explain,
    Portable,
    Floor,
    Short,
    Rapidfuzz,
}

/// Compiles everything that Cargo does not, as a judge would.
pub fn compile_all() {
    fs::create_dir_all(SCRATCH_DIRECTORY).unwrap();
    compile_program("floor", include_str!("floor.rs"));
    for task in jury::TASKS {
        let (program, pasted) = (task.name, task.package.fast_solution);
        compile_program(&format!("{program}_pasted"), pasted);
        if program != "phrope" {
            let portable = pasted.replace(r#"is_x86_feature_detected!("avx2")"#, "false");
            assert_ne!(portable, pasted);
            compile_program(&format!("{program}_portable"), &portable);
        }
        compile_program(&format!("{program}_short"), task.package.short_solution);
    }
}

pub fn compile_program(name: &str, source: &str) {
    eprintln!("compiling {name}");
    let file = Path::new(SCRATCH_DIRECTORY).join(format!("{name}.rs"));
    fs::write(&file, source).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["-O", "--edition=2021", "--out-dir", SCRATCH_DIRECTORY]).arg(file);
    assert!(rustc.status().unwrap().success());
}

pub fn create_cargo_process<'a>(
    program: &str,
    arguments: &'a [&str],
    input: &'a Path,
) -> Process<'a> {
    let program = Path::new(env!("CARGO_BIN_EXE_balls")).with_file_name(program);
    Process { program, arguments, input }
}

/// `name` is one that `compile_program` was given.
pub fn create_compiled_process<'a>(name: &str, input: &'a Path) -> Process<'a> {
    Process { program: Path::new(SCRATCH_DIRECTORY).join(name), arguments: &[], input }
}

pub fn list_runs<'a>(
    program: &str,
    peers: &[Implementation],
    input: &'a Path,
) -> Vec<(Implementation, Run<'a>)> {
    use Implementation::*;
    let create_run = |implementation| -> Run<'a> {
        let process = match implementation {
            Cargo => create_cargo_process(program, &[], input),
            Explain => create_cargo_process(program, &["--explain"], input),
            Floor => create_compiled_process("floor", input),
            Pasted | Portable | Short => create_compiled_process(
                &format!("{program}_{implementation:?}").to_lowercase(),
                input,
            ),
            Rapidfuzz => return create_rapidfuzz_run(input),
        };
        Box::new(move || process.run())
    };
    [Floor, Cargo, Explain].iter().chain(peers).map(|&peer| (peer, create_run(peer))).collect()
}

/// The library's call alone: no start-up and no reading.
fn create_rapidfuzz_run(input: &Path) -> Run<'static> {
    let text = fs::read_to_string(input).unwrap();
    Box::new(move || {
        let (balls, baskets) = text.trim().split_once('\n').unwrap();
        let start = Instant::now();
        let length = rapidfuzz::distance::lcs_seq::similarity(balls.bytes(), baskets.bytes());
        (start.elapsed(), length.to_string())
    })
}
