//! Finds each pupil's source files in a class directory.

use crate::Result;
use crate::compile::Language;
use crate::terminal::print_error;
use jury::TASKS;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// How deep a stray source file is looked for, to name it as skipped.
const MAX_DEPTH: usize = 4;

pub struct Pupil {
    pub name: OsString,
    /// For each task: its source, if there is one, or why it cannot be judged.
    pub files: [Result<Option<PathBuf>>; TASKS.len()],
}

/// Sorted by name. Reports on stderr each source file that will not be judged.
pub fn list_pupils(class_directory: &Path) -> Result<Vec<Pupil>> {
    let mut pupils = Vec::new();
    for path in list_entries(class_directory)? {
        if path.is_dir() {
            let name = path.file_name().unwrap_or_default().to_owned();
            pupils.push(Pupil { name, files: find_files(&path) });
        } else {
            report_skipped_sources(&path, 0);
        }
    }
    if pupils.is_empty() {
        return Err(format!(
            "{} has no subdirectory; expected one for each pupil",
            class_directory.display()
        ));
    }
    Ok(pupils)
}

fn find_files(directory: &Path) -> [Result<Option<PathBuf>>; TASKS.len()] {
    let mut entries = match list_entries(directory) {
        Ok(entries) => entries,
        Err(message) => return TASKS.map(|_| Err(message.clone())),
    };
    let files = TASKS.map(|task| {
        let is_solution = |path: &mut PathBuf| {
            Language::from_path(path).is_some()
                && path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(task.name))
        };
        match &entries.extract_if(.., is_solution).collect::<Vec<_>>()[..] {
            [first, second, ..] => Err(format!(
                "cannot judge {}: both {} and {} exist",
                task.name,
                first.display(),
                second.display()
            )),
            sources => Ok(sources.first().cloned()),
        }
    });
    for path in entries {
        report_skipped_sources(&path, MAX_DEPTH);
    }
    files
}

fn report_skipped_sources(path: &Path, depth: usize) {
    // Windows hides extensions, so `trip.cpp.txt` looks like a source.
    let is_source =
        [path, &path.with_extension("")].iter().any(|it| Language::from_path(it).is_some());
    if path.is_dir() && depth > 0 {
        for entry in list_entries(path).unwrap_or_default() {
            report_skipped_sources(&entry, depth - 1);
        }
    } else if is_source {
        print_error(&format!("skipped {}: expected <pupil>/<task>.<extension>", path.display()));
    }
}

/// Sorted by name, ignoring case, and without hidden entries such as `.git`.
fn list_entries(directory: &Path) -> Result<Vec<PathBuf>> {
    let names = fs::read_dir(directory)
        .and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect());
    let mut names: Vec<OsString> =
        names.map_err(|error| format!("cannot read {}: {error}", directory.display()))?;
    names.retain(|name| !name.as_encoded_bytes().starts_with(b".") && name != "__MACOSX");
    names.sort_by_cached_key(|name| (name.to_string_lossy().to_lowercase(), name.clone()));
    Ok(names.into_iter().map(|name| directory.join(name)).collect())
}
