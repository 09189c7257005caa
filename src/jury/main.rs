//! jury: judges other people's solutions to the three contest tasks. See docs/jury.md.

mod cli;
mod commands;
mod compile;
mod files;
mod limits;
mod package;
mod parallel;
mod process;
mod report;
mod scheduler;
mod shrink;
mod submission;
mod terminal;
mod verdict;

use cli::Subcommand;
use std::process::ExitCode;

/// An error is the reason why jury could not do its job.
type Result<T, E = String> = std::result::Result<T, E>;

#[derive(Clone, Copy)]
enum Status {
    Success = 0,
    Rejected = 1,
    Error = 2,
}

fn main() -> ExitCode {
    let subcommand = cli::parse_arguments().map_err(|error| format!("{error}; see jury --help"));
    let result = subcommand.and_then(run_subcommand);
    // By now every child is killed, and every temporary directory removed.
    process::exit_if_interrupted();
    let status = result.unwrap_or_else(|message| {
        terminal::print_error(&message);
        Status::Error
    });
    ExitCode::from(status as u8)
}

fn run_subcommand(subcommand: Subcommand) -> Result<Status> {
    match subcommand {
        Subcommand::Help => terminal::print_output(cli::HELP).map(|()| Status::Success),
        Subcommand::Test(options) => commands::test::run(&options),
        Subcommand::Score(options) => commands::score::run(&options),
        Subcommand::Check { task, input, output } => commands::check::run(task, &input, &output),
        Subcommand::Export { output_directory } => commands::export::run(&output_directory),
    }
}
