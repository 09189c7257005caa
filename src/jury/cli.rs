//! The command line of jury.

use crate::compile::Language;
use jury::{TASKS, Task};
use lexopt::prelude::*;
use lexopt::{Error, Parser};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const HELP: &str = "\
jury: judges solutions to balls, phrope and trip, in any language.

Usage:
  jury test <task> <source file> [options]
  jury test <task> [options] -- <command> [arguments]
      Builds a .c, .cpp, .cc, .pas, .rs, .java or .py file, or takes a command,
      and runs it on some hundreds of inputs. If it fails, shows a small input
      on which it does.
      --time-limit SECONDS  CPU time for one input (default 3; trip's tests 20)
      --seed N              other random inputs (default 1)
      --save FILE           write the failing input to FILE
      --sanitize            build with checks for bad indices and overflow
  jury score [options] <task> <file>...
  jury score [options] <class_directory>
      Scores sources or programs out of 100, subtask by subtask. A class has a
      subdirectory for each pupil, with files such as trip.cpp.
      --time-limit SECONDS  as above
      --csv                 print the table as CSV
  jury check <task> <input> <output> [<expected>]
      Judges one output file. <expected> is ignored; it is there for oj.
  jury export <output_directory>
      Writes the three tasks as problem packages in the Kattis/ICPC format.

Examples:
  jury test trip mine.cpp
  jury test phrope -- node mine.js
  jury score --csv class > scores.csv

Exit status: 0 accepted or done, 1 rejected, 2 jury could not do its job.
jury is no sandbox: a solution runs with your own rights.
";

/// Larger limits would overflow when they are multiplied.
const MAX_TIME_LIMIT: Duration = Duration::from_secs(u32::MAX as u64);

pub enum Subcommand {
    Help,
    Test(TestOptions),
    Score(ScoreOptions),
    Check { task: &'static Task, input: PathBuf, output: PathBuf },
    Export { output_directory: PathBuf },
}

pub struct TestOptions {
    pub task: &'static Task,
    /// A source file, or a command and its arguments.
    pub solution: Vec<OsString>,
    pub time_limit: Option<Duration>,
    pub seed: u64,
    pub save_path: Option<PathBuf>,
    pub sanitize: bool,
}

pub struct ScoreOptions {
    pub target: ScoreTarget,
    pub time_limit: Option<Duration>,
    pub csv: bool,
}

pub enum ScoreTarget {
    Files { task: &'static Task, paths: Vec<PathBuf> },
    Class { directory: PathBuf },
}

pub fn parse_arguments() -> Result<Subcommand, Error> {
    let mut parser = Parser::from_env();
    let (mut time_limit, mut seed, mut save_path) = (None, 1, None);
    let (mut sanitize, mut csv) = (false, false);
    let mut operands: Vec<OsString> = Vec::new();
    while let Some(argument) = parser.next()? {
        let [is_test, is_score] =
            ["test", "score"].map(|name| operands.first().is_some_and(|it| it == name));
        match argument {
            Short('h') | Long("help") => return Ok(Subcommand::Help),
            Long("time-limit") if is_test || is_score => {
                time_limit = Some(parser.value()?.parse_with(parse_seconds)?);
            }
            Long("seed") if is_test => seed = parser.value()?.parse_with(parse_seed)?,
            Long("save") if is_test => save_path = Some(parser.value()?.into()),
            Long("sanitize") if is_test => sanitize = true,
            Long("csv") if is_score => csv = true,
            Value(operand) => {
                let is_source = Language::from_path(Path::new(&operand)).is_some();
                operands.push(operand);
                if is_test && operands.len() == 3 && !is_source {
                    // The remaining arguments belong to the command.
                    operands.extend(parser.raw_args()?);
                }
            }
            _ => return Err(argument.unexpected()),
        }
    }
    let Some((name, operands)) = operands.split_first() else {
        return Err("expected test, score, check or export".into());
    };
    Ok(match (&*name.to_string_lossy(), operands) {
        ("test", [task, solution @ ..]) if !solution.is_empty() => {
            let (task, solution) = (parse_task(task)?, solution.to_vec());
            Subcommand::Test(TestOptions { task, solution, time_limit, seed, save_path, sanitize })
        }
        ("score", _) => Subcommand::Score(ScoreOptions {
            target: parse_score_target(operands)?,
            time_limit,
            csv,
        }),
        ("check", [task, input, output] | [task, input, output, _]) => Subcommand::Check {
            task: parse_task(task)?,
            input: input.into(),
            output: output.into(),
        },
        ("export", [directory]) if !directory.is_empty() => {
            Subcommand::Export { output_directory: directory.into() }
        }
        ("test", _) => Err("expected jury test <task> <source file>, or <task> -- <command>")?,
        ("check", _) => Err("expected jury check <task> <input> <output>")?,
        ("export", _) => Err("expected jury export <output_directory>")?,
        (other, _) => Err(format!("expected test, score, check or export, found {other:?}"))?,
    })
}

fn parse_score_target(operands: &[OsString]) -> Result<ScoreTarget, String> {
    match operands {
        [directory] if Path::new(directory).is_dir() => {
            Ok(ScoreTarget::Class { directory: directory.into() })
        }
        [task, paths @ ..] if !paths.is_empty() => {
            let paths = paths.iter().map(PathBuf::from).collect();
            Ok(ScoreTarget::Files { task: parse_task(task)?, paths })
        }
        [other] => Err(format!("expected <task> <file>... or a directory, found {other:?}")),
        _ => Err("expected jury score <task> <file>..., or jury score <class_directory>".into()),
    }
}

fn parse_task(name: &OsStr) -> Result<&'static Task, String> {
    let names = TASKS.map(|task| task.name).join(", ");
    jury::find_task(name).ok_or_else(|| format!("expected a task ({names}), found {name:?}"))
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let time = time.filter(|time| !time.is_zero()).map(|time| time.min(MAX_TIME_LIMIT));
    time.ok_or("--time-limit takes seconds above 0, such as 2.5")
}

fn parse_seed(text: &str) -> Result<u64, &'static str> {
    text.parse().or(Err("--seed takes a whole number"))
}
