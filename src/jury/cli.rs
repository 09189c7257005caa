//! The command line of jury.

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
      Builds a C, C++, Pascal, Rust, Java or Python file, or takes a command,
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
      --reports DIRECTORY   for a class: write scores.csv there, and a report
                            for each pupil
  jury check <task> <input> <output> [<expected>]
      Judges one output file. <expected> is ignored; it is there for oj.
  jury export <output_directory>
      Writes the three tasks as problem packages in the Kattis/ICPC format.

Examples:
  jury test trip mine.cpp
  jury test phrope -- node mine.js
  jury score --reports results class

Exit status: 0 accepted or done, 1 rejected, 2 jury could not do its job.
jury is no sandbox: a solution runs with your own rights.
";

/// None of these can be an option's value.
const OPTIONS: [&str; 9] =
    ["--", "-h", "--help", "--time-limit", "--seed", "--save", "--sanitize", "--csv", "--reports"];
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
    Class { directory: PathBuf, reports_directory: Option<PathBuf> },
}

pub fn parse_arguments() -> Result<Subcommand, Error> {
    let mut parser = Parser::from_env();
    let (mut time_limit, mut seed, mut save_path) = (None, 1, None);
    let (mut sanitize, mut csv, mut reports_directory) = (false, false, None);
    let mut operands: Vec<OsString> = Vec::new();
    while let Some(argument) = parser.next()? {
        let [is_test, is_score] =
            ["test", "score"].map(|name| operands.first().is_some_and(|first| first == name));
        match argument {
            Short('h') | Long("help") => return Ok(Subcommand::Help),
            Long("time-limit") if is_test || is_score => {
                let value = take_value(&mut parser, "--time-limit")?;
                time_limit = Some(value.parse_with(parse_seconds)?);
            }
            Long("seed") if is_test => {
                seed = take_value(&mut parser, "--seed")?.parse_with(parse_seed)?;
            }
            Long("save") if is_test => save_path = Some(take_value(&mut parser, "--save")?.into()),
            Long("sanitize") if is_test => sanitize = true,
            Long("csv") if is_score => csv = true,
            Long("reports") if is_score => {
                reports_directory = Some(take_value(&mut parser, "--reports")?.into());
            }
            Value(operand) => operands.push(operand),
            _ if is_test && operands.len() > 2 => {
                Err(format!("{}; put -- before a command that has options", argument.unexpected()))?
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
            target: parse_score_target(operands, reports_directory)?,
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

fn take_value(parser: &mut Parser, option: &str) -> Result<OsString, Error> {
    let value = parser.value()?;
    let text = value.to_string_lossy();
    let name = text.split_once('=').map_or(&*text, |(name, _)| name);
    if text.is_empty() || OPTIONS.contains(&name) {
        return Err(format!("expected a value for {option}, found {value:?}").into());
    }
    Ok(value)
}

fn parse_score_target(
    operands: &[OsString],
    reports_directory: Option<PathBuf>,
) -> Result<ScoreTarget, String> {
    match operands {
        [directory] if Path::new(directory).is_dir() => {
            Ok(ScoreTarget::Class { directory: directory.into(), reports_directory })
        }
        [_, _, ..] if reports_directory.is_some() => {
            Err("--reports needs a class directory, not a task and files".into())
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
