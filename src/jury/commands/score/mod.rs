//! `jury score`: scores files, or a class, on the exported tests.

mod class;
mod table;

use crate::cli::{ScoreOptions, ScoreTarget};
use crate::compile::Language;
use crate::limits::Limits;
use crate::submission::Submission;
use crate::terminal::{create_progress_bar, escape_text, print_error, print_output};
use crate::test_file::TestGroup;
use crate::verdict::Verdict;
use crate::{Result, Status, process, scheduler};
use indicatif::ProgressBar;
use jury::task::{Points, format_subtask_name};
use jury::{TASKS, Task};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;
use table::Table;

/// The cell of a file that could not be judged, and of any total that depends on it.
const UNKNOWN: &str = "?";

enum Score {
    /// For each subtask, its points or the verdict on its first failing test.
    Judged(Vec<Result<Points, Verdict>>),
    CompilationError,
}

struct Scorer {
    time_limit: Option<Duration>,
    progress: ProgressBar,
    /// Why files could not be judged.
    errors: Vec<String>,
}

pub fn run(options: &ScoreOptions) -> Result<Status> {
    process::initialize();
    let mut scorer = Scorer {
        time_limit: options.time_limit,
        progress: create_progress_bar(0),
        errors: Vec::new(),
    };
    let table = match &options.target {
        ScoreTarget::Files { task, paths } => scorer.tabulate_files(task, paths)?,
        ScoreTarget::Class { directory } => scorer.tabulate_class(directory)?,
    };
    scorer.progress.finish_and_clear();
    for message in &scorer.errors {
        print_error(message);
    }
    print_output(&if options.csv { table.format_csv() } else { table.format_text() })?;
    Ok(if scorer.errors.is_empty() { Status::Success } else { Status::Error })
}

impl Score {
    fn get_total(&self) -> Points {
        match self {
            Score::Judged(subtasks) => subtasks.iter().flatten().sum(),
            Score::CompilationError => 0,
        }
    }

    fn format_subtask(&self, index: usize) -> String {
        match self {
            Score::Judged(subtasks) => match subtasks[index] {
                Ok(points) => points.to_string(),
                Err(verdict) => verdict.get_abbreviation().into(),
            },
            Score::CompilationError => "CE".into(),
        }
    }
}

impl Scorer {
    fn tabulate_files(&mut self, task: &Task, paths: &[PathBuf]) -> Result<Table> {
        let indices = 0..task.subtasks.len();
        let mut table =
            Table::new("file", indices.clone().map(format_subtask_name).chain(["score".into()]));
        self.progress.set_length(paths.len() as u64);
        for (path, score) in paths.iter().zip(self.score_files(task, paths)?) {
            let cells =
                indices.clone().map(|index| score.as_ref().map(|it| it.format_subtask(index)));
            let cells = cells.chain([score.as_ref().map(|it| it.get_total().to_string())]);
            table.add_row(path.as_os_str(), cells.map(|cell| cell.unwrap_or(UNKNOWN.into())));
        }
        Ok(table)
    }

    fn tabulate_class(&mut self, directory: &Path) -> Result<Table> {
        let pupils = class::list_pupils(directory)?;
        let list_files = |index: usize| -> Vec<PathBuf> {
            pupils.iter().filter_map(|pupil| pupil.files[index].clone().ok()?).collect()
        };
        let files: [_; TASKS.len()] = std::array::from_fn(list_files);
        self.progress.set_length(files.iter().map(|paths| paths.len() as u64).sum());
        let mut scores = Vec::new();
        for (task, paths) in TASKS.into_iter().zip(&files) {
            scores.push(self.score_files(task, paths)?.into_iter());
        }
        let mut table = Table::new(
            "name",
            TASKS.map(|task| task.name.into()).into_iter().chain(["total".into()]),
        );
        for pupil in &pupils {
            let (mut cells, mut total) = (Vec::new(), Some(0));
            for (file, task_scores) in pupil.files.iter().zip(&mut scores) {
                let points = match file {
                    Ok(None) => {
                        cells.push("-".to_string());
                        continue;
                    }
                    Ok(Some(_)) => task_scores.next().flatten().map(|score| score.get_total()),
                    Err(message) => {
                        self.errors.push(message.clone());
                        None
                    }
                };
                cells.push(format_points(points));
                total = total.zip(points).map(|(total, points)| total + points);
            }
            table.add_row(&pupil.name, cells.into_iter().chain([format_points(total)]));
        }
        self.errors.dedup();
        Ok(table)
    }

    /// `None` for a file that cannot be judged.
    fn score_files(&mut self, task: &Task, paths: &[PathBuf]) -> Result<Vec<Option<Score>>> {
        if paths.is_empty() {
            return Ok(Vec::new());
        }
        self.progress.set_message(format!("generating the tests of {}", task.name));
        let generate_group = |index| TestGroup::generate(task, &task.list_tests(index));
        let groups = (0..task.subtasks.len()).map(generate_group).collect::<Result<Vec<_>>>()?;
        // A worker for each file also overlaps the builds. Spare workers share a file's tests.
        let file_worker_count = scheduler::count_workers().min(paths.len());
        let test_worker_count = scheduler::count_workers() / file_worker_count;
        let current_directory_lock = Mutex::new(());
        let (results, interrupt) =
            scheduler::map_until_error(paths, file_worker_count, |_, path, _| {
                let _guard =
                    Language::from_path(path).is_none().then(|| current_directory_lock.lock());
                self.progress.set_message(escape_text(&path.to_string_lossy()));
                let result = self.score_file(task, &groups, path, test_worker_count);
                self.progress.inc(1);
                process::check_interrupt().map(|()| result)
            });
        if let Some(error) = interrupt {
            return Err(error.to_string());
        }
        Ok(results
            .into_iter()
            .map(|result| result.map_err(|it| self.errors.push(it)).ok())
            .collect())
    }

    fn score_file(
        &self,
        task: &Task,
        groups: &[TestGroup],
        path: &Path,
        worker_count: usize,
    ) -> Result<Score> {
        let Ok(submission) = Submission::from_file(path)? else {
            return Ok(Score::CompilationError);
        };
        let limits = Limits::new(self.time_limit.unwrap_or(task.time_limit), false);
        let mut subtasks = Vec::new();
        for (subtask, group) in task.subtasks.iter().zip(groups) {
            let results =
                scheduler::run_tests(&submission, &group.tests, limits, worker_count, |_| {
                    self.progress.tick()
                });
            let results = results.map_err(|message| format!("{}: {message}", path.display()))?;
            subtasks
                .push(results.failure.map_or(Ok(subtask.points), |failure| Err(failure.verdict)));
        }
        Ok(Score::Judged(subtasks))
    }
}

fn format_points(points: Option<Points>) -> String {
    points.map_or(UNKNOWN.into(), |points| points.to_string())
}
