//! `jury check`: judges one output file.

use crate::files::read_prefix;
use crate::terminal::{escape_name, print_output};
use crate::{Result, Status, report};
use jury::Task;
use jury::checker::MAX_OUTPUT_BYTES;
use std::path::Path;

pub fn run(task: &Task, input_path: &Path, output_path: &Path) -> Result<Status> {
    let answer = (task.solve)(&read_prefix(input_path, task.max_input_bytes + 1)?)
        .map_err(|message| format!("{}: {message}", escape_name(input_path)))?;
    match answer.check_output(&read_prefix(output_path, MAX_OUTPUT_BYTES + 1)?) {
        Ok(()) => print_output("accepted\n").map(|()| Status::Success),
        Err(mismatch) => {
            print_output(&format!("wrong answer: {}\n", report::format_mismatch(&mismatch)))?;
            Ok(Status::Rejected)
        }
    }
}
