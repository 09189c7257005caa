//! `jury test`: runs one solution up to its first failure, and reports it.

use crate::cli::TestOptions;
use crate::compile::Language;
use crate::files::{is_same_file, write_file};
use crate::limits::{Limits, MEGABYTE, SMALL_INPUT_TIME_LIMIT};
use crate::process::{self, Usage};
use crate::report::{self, Rejection};
use crate::scheduler::{TestFile, TestGroup};
use crate::submission::Submission;
use crate::terminal::{create_progress_bar, escape_name, print_output};
use crate::verdict::Failure;
use crate::{Result, Status, parallel, shrink};
use jury::task::TestCase;
use std::path::PathBuf;

/// Test cases that are generated together, and run under the same limits.
struct Stage {
    cases: Vec<TestCase>,
    limits: Limits,
    is_samples: bool,
}

pub fn run(options: &TestOptions) -> Result<Status> {
    process::initialize();
    check_save_path(options)?;
    let stages = list_stages(options);
    let progress = create_progress_bar(stages.iter().map(|stage| stage.cases.len()).sum());
    progress.set_message("building");
    let core_count = parallel::count_workers();
    let submission =
        match Submission::from_arguments(&options.solution, options.sanitize, core_count)? {
            Ok(submission) => submission,
            Err(error) => {
                drop(progress);
                return print_output(&report::format_compilation_error(&error))
                    .map(|()| Status::Rejected);
            }
        };
    let (mut accepted_count, mut peak) = (0, Usage::default());
    for Stage { cases, limits, is_samples } in stages {
        let group = TestGroup::generate(options.task, &cases)?;
        let worker_count = if is_samples { 1 } else { core_count };
        let show_progress = |test: &TestFile| {
            progress.set_message(test.name.clone());
            progress.inc(1);
        };
        let results = group.run(&submission, limits, worker_count, show_progress)?;
        accepted_count += results.usages.len();
        peak = results.usages.iter().copied().fold(peak, Usage::max);
        let Some(result) = results.failure else { continue };
        if accepted_count == 0 {
            submission.check_toolchain()?;
        }

        let case = &cases[results.usages.len()];
        let mut test_name = case.name.clone();
        let mut failure = Failure { input: (case.generate_input)(), result };
        if failure.result.verdict.is_logic_error() && !is_samples {
            progress.set_message(format!("failed; shrinking {test_name}"));
            progress.force_draw();
            let original_input = failure.input.clone();
            failure = shrink::shrink_failure(options.task, &submission, limits, failure)?;
            test_name += if failure.input == original_input { "" } else { ", shrunk" };
        }
        drop(progress);
        let (task, build, sanitize) = (options.task, submission.get_build(), options.sanitize);
        let rejection =
            Rejection { task, build, limits, sanitize, test_name, accepted_count, failure };
        return print_rejection(options, &rejection);
    }
    drop(progress);
    let (seconds, megabytes) = (peak.cpu_time.as_secs_f64(), peak.memory_bytes.div_ceil(MEGABYTE));
    print_output(&format!(
        "accepted: {accepted_count} inputs; at most {seconds:.3} s of CPU time and {megabytes} MB\n"
    ))?;
    Ok(Status::Success)
}

fn list_stages(&TestOptions { task, time_limit, seed, sanitize, .. }: &TestOptions) -> Vec<Stage> {
    let create_limits = |default| Limits::new(time_limit.unwrap_or(default), sanitize);
    let limits = create_limits(SMALL_INPUT_TIME_LIMIT);
    let mut stages = vec![
        Stage { cases: task.list_samples(), limits, is_samples: true },
        Stage { cases: task.list_small_inputs(seed), limits, is_samples: false },
    ];
    for index in 0..task.subtasks.len() {
        let mut cases = task.list_tests(index);
        cases.extend(task.list_random_tests(index, seed));
        for case in &mut cases {
            case.name.insert_str(0, "test ");
        }
        stages.push(Stage { cases, limits: create_limits(task.time_limit), is_samples: false });
    }
    stages
}

/// The report is printed even if the input cannot be saved.
fn print_rejection(options: &TestOptions, rejection: &Rejection) -> Result<Status> {
    let saved_path = save_input(options, rejection);
    let mut text = rejection.format_failure_details();
    if let Ok(Some(path)) = &saved_path {
        text += &format!("The input is saved in {}\n", escape_name(path));
    }
    print_output(&(text + &rejection.format_verdict()))?;
    saved_path.map(|_| Status::Rejected)
}

fn save_input(options: &TestOptions, rejection: &Rejection) -> Result<Option<PathBuf>> {
    let path = match &options.save_path {
        Some(path) => path.clone(),
        None if rejection.is_input_shown_whole() => return Ok(None),
        None => {
            let prefix = format!("jury-{}-", options.task.name);
            let file = tempfile::Builder::new().prefix(&prefix).suffix(".in").tempfile();
            let path = file.and_then(|file| Ok(file.into_temp_path().keep()?));
            path.map_err(|error| format!("cannot write a temporary file: {error}"))?
        }
    };
    write_file(&path, &rejection.failure.input)?;
    Ok(Some(path))
}

fn check_save_path(options: &TestOptions) -> Result<()> {
    let Some(save_path) = &options.save_path else { return Ok(()) };
    let mut inputs: Vec<PathBuf> = options.solution.iter().map(PathBuf::from).collect();
    inputs.extend(crate::submission::find_program(&inputs[0]));
    // A command may name its source indirectly, as `sh -c "python3 mine.py"` does.
    let is_source = save_path.exists() && Language::from_path(save_path).is_some();
    if is_source || inputs.iter().any(|input| is_same_file(input, save_path)) {
        return Err(format!(
            "--save would overwrite {}, which is a solution or an argument of its command",
            escape_name(save_path)
        ));
    }
    Ok(())
}
