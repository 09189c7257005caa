//! `jury score`: scores files, or a class, on the exported tests.

mod class;
mod messages;
mod reports;
mod scorer;
mod table;

use crate::cli::{ScoreOptions, ScoreTarget};
use crate::terminal::{create_progress_bar, print_error, print_output};
use crate::{Result, Status, process};
use class::Pupil;
use jury::points::Points;
use jury::task::format_subtask_name;
use jury::{TASKS, Task};
use messages::Messages;
use reports::TaskResult;
use scorer::{EMPTY_CELL, Score, Scorer};
use std::path::{Path, PathBuf};
use table::Table;

/// The cell of a file that could not be judged, and of any total that depends on it.
const UNKNOWN_CELL: &str = "?";

pub fn run(options: &ScoreOptions) -> Result<Status> {
    process::initialize();
    let scorer = Scorer { time_limit: options.time_limit, progress: create_progress_bar(0) };
    let mut messages = Messages::default();
    let table = match &options.target {
        ScoreTarget::Files { task, paths } => tabulate_files(&scorer, task, paths, &mut messages)?,
        ScoreTarget::Class { directory, reports_directory } => {
            tabulate_class(&scorer, directory, reports_directory.as_deref(), &mut messages)?
        }
    };
    drop(scorer);
    for message in messages.warnings.iter().chain(&messages.errors) {
        print_error(message);
    }
    print_output(&if options.csv { table.format_csv() } else { table.format_text() })?;
    Ok(if messages.errors.is_empty() { Status::Success } else { Status::Error })
}

fn tabulate_files(
    scorer: &Scorer,
    task: &Task,
    paths: &[PathBuf],
    messages: &mut Messages,
) -> Result<Table> {
    let indices = 0..task.subtasks.len();
    let headings = indices.clone().map(format_subtask_name).chain(["score".into()]);
    let mut table = Table::new("file", headings);
    let paths: Vec<&Path> = paths.iter().map(PathBuf::as_path).collect();
    scorer.progress.set_length(paths.len() as u64);
    for (path, result) in paths.iter().zip(scorer.score_files(task, &paths)?) {
        messages.add_result(path, &result);
        let score = result.as_ref().ok();
        let format_cell =
            |index| score.map_or(UNKNOWN_CELL.into(), |score| score.format_subtask(index));
        let total = format_points(score.map(Score::get_total));
        table.add_row(path.as_os_str(), indices.clone().map(format_cell).chain([total]));
    }
    Ok(table)
}

fn tabulate_class(
    scorer: &Scorer,
    directory: &Path,
    reports_directory: Option<&Path>,
    messages: &mut Messages,
) -> Result<Table> {
    let pupils = class::list_pupils(directory, reports_directory, messages)?;
    reports_directory.map(reports::prepare_directory).transpose()?;
    let results = score_pupils(scorer, &pupils)?;

    let headings = TASKS.iter().map(|task| task.name).chain(["total"]);
    let mut table = Table::new("name", headings.map(String::from));
    for (pupil, results) in pupils.iter().zip(&results) {
        let (mut cells, mut total) = (Vec::new(), Some(0));
        for (source, result) in pupil.sources.iter().zip(results) {
            let Some(result) = result else {
                cells.push(EMPTY_CELL.to_string());
                continue;
            };
            let path = source.iter().flatten().next().unwrap_or(&pupil.directory);
            messages.add_result(path, result);
            let points = result.as_ref().ok().map(Score::get_total);
            cells.push(format_points(points));
            total = total.zip(points).map(|(total, points)| total + points);
        }
        table.add_row(&pupil.name, cells.into_iter().chain([format_points(total)]));
    }

    if let Some(directory) = reports_directory {
        // One file that cannot be written costs neither the table nor the other files.
        let mut write_file = |name, extension, text: String| {
            messages
                .errors
                .extend(reports::write_new_file(directory, name, extension, &text).err());
        };
        write_file("scores".as_ref(), "csv", table.format_csv());
        for (pupil, results) in pupils.iter().zip(&results) {
            write_file(&pupil.name, "txt", reports::format_report(pupil, results));
        }
    }
    Ok(table)
}

/// For each pupil, a result for each task.
fn score_pupils(scorer: &Scorer, pupils: &[Pupil]) -> Result<Vec<Vec<TaskResult>>> {
    let sources = pupils.iter().flat_map(|pupil| pupil.sources.iter().flatten().flatten());
    scorer.progress.set_length(sources.count() as u64);
    let mut results: Vec<Vec<TaskResult>> = pupils.iter().map(|_| Vec::new()).collect();
    for (index, task) in TASKS.into_iter().enumerate() {
        let sources = pupils.iter().map(|pupil| &pupil.sources[index]);
        let paths: Vec<&Path> = sources.clone().flatten().flatten().map(PathBuf::as_path).collect();
        let mut scores = scorer.score_files(task, &paths)?.into_iter();
        for (pupil_results, source) in results.iter_mut().zip(sources) {
            pupil_results.push(match source {
                Ok(None) => None,
                Ok(Some(_)) => scores.next(),
                Err(message) => Some(Err(message.clone())),
            });
        }
    }
    Ok(results)
}

fn format_points(points: Option<Points>) -> String {
    points.map_or(UNKNOWN_CELL.into(), |points| points.to_string())
}
