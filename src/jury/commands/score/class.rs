//! Finds each pupil's source files in a class directory, as they were handed in.

use super::messages::Messages;
use crate::Result;
use crate::compile::Language;
use crate::files::{format_error, is_same_file};
use crate::terminal::escape_name;
use jury::{TASKS, Task};
use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

const ARCHIVE_EXTENSIONS: [&str; 10] =
    ["zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz", "zst", "jar"];
/// Sources that jury does not build.
const OTHER_SOURCE_EXTENSIONS: [&str; 16] = [
    "c++", "h", "hpp", "cs", "dpr", "go", "hs", "ipynb", "js", "kt", "lpr", "php", "pp", "pyw",
    "rb", "ts",
];
/// An IDE's project may hold thousands.
const MAX_LISTED_PATHS: usize = 12;

pub struct Pupil {
    pub name: OsString,
    pub directory: PathBuf,
    /// For each task: its source, if there is one, or why it cannot be judged.
    pub sources: [Result<Option<PathBuf>>; TASKS.len()],
}

/// A file, or a directory that cannot be read.
struct Entry {
    path: PathBuf,
    task_name: Option<&'static str>,
    is_source: bool,
    /// It could hold a solution, even if it belongs to no task.
    may_hold_work: bool,
}

/// Sorted by name. `reports_directory` is no pupil's, even if it is inside `class_directory`.
pub fn list_pupils(
    class_directory: &Path,
    reports_directory: Option<&Path>,
    messages: &mut Messages,
) -> Result<Vec<Pupil>> {
    let (mut pupils, mut stray_paths) = (Vec::new(), Vec::new());
    for path in list_directory(class_directory)? {
        if is_file(&path) {
            stray_paths.extend(may_hold_work(&path).then_some(path));
        } else if !reports_directory.is_some_and(|reports| is_same_file(reports, &path)) {
            pupils.push(read_pupil(path, messages));
        }
    }
    let advice = "unpack any archive, and put each pupil's files in a subdirectory of their own";
    if pupils.is_empty() {
        return Err(format!("{} has no subdirectory; {advice}", escape_name(class_directory)));
    } else if !stray_paths.is_empty() {
        let paths = format_paths(stray_paths.iter());
        messages.errors.push(format!("found {paths} outside every pupil's directory; {advice}"));
    }
    Ok(pupils)
}

fn read_pupil(directory: PathBuf, messages: &mut Messages) -> Pupil {
    let entries = list_entries(&directory, messages);
    let sources = TASKS.map(|task| choose_source(task, &entries));
    if sources.iter().all(Result::is_ok) {
        let unused =
            entries.iter().filter(|entry| entry.task_name.is_none() && entry.may_hold_work);
        let paths = format_paths(unused.map(|entry| &entry.path));
        if !paths.is_empty() {
            messages.warnings.push(format!("skipped {paths}: the name has no task in it"));
        }
    }
    let name = directory.file_name().unwrap_or_default().to_owned();
    Pupil { name, directory, sources }
}

/// Everything under `pupil_directory`, at any depth.
fn list_entries(pupil_directory: &Path, messages: &mut Messages) -> Vec<Entry> {
    let (mut entries, mut stack) = (Vec::new(), vec![pupil_directory.to_owned()]);
    // A symbolic link may lead back to a directory above it.
    let mut visited = HashSet::new();
    while let Some(path) = stack.pop() {
        let relative_path = path.strip_prefix(pupil_directory).expect("it is under the directory");
        let task_name = relative_path.iter().rev().find_map(find_task_name);
        if is_file(&path) {
            let is_source = Language::from_path(&path).is_some();
            entries.push(Entry { may_hold_work: may_hold_work(&path), path, task_name, is_source });
        } else if visited.insert(fs::canonicalize(&path).unwrap_or(path.clone())) {
            match list_directory(&path) {
                Ok(children) => stack.extend(children.into_iter().rev()),
                Err(message) => {
                    messages.errors.push(message);
                    entries.push(Entry { path, task_name, is_source: false, may_hold_work: true });
                }
            }
        }
    }
    entries
}

fn choose_source(task: &Task, entries: &[Entry]) -> Result<Option<PathBuf>> {
    let name = task.name;
    let list_paths = |is_included: &dyn Fn(&Entry) -> bool| -> Vec<&PathBuf> {
        entries.iter().filter(|entry| is_included(entry)).map(|entry| &entry.path).collect()
    };
    let sources = list_paths(&|entry| entry.task_name == Some(name) && entry.is_source);
    let candidates =
        list_paths(&|entry| entry.task_name.map_or(entry.may_hold_work, |other| other == name));
    match sources[..] {
        [source] => Ok(Some(source.clone())),
        [] if candidates.is_empty() => Ok(None),
        [] => Err(format!(
            "cannot judge {name}: it has no source, but may be in {}; unpack or rename that, to \
             give a file such as {name}.cpp",
            format_paths(candidates.into_iter())
        )),
        _ => Err(format!(
            "cannot judge {name}: it has several sources, {}; keep one, or if they are from \
             different pupils, score the directory that holds theirs",
            format_paths(sources.into_iter())
        )),
    }
}

/// The task that is a word of `name`, if just one is.
fn find_task_name(name: &OsStr) -> Option<&'static str> {
    let name = name.to_string_lossy();
    let words = name.split(|character: char| !character.is_alphabetic());
    let mut task_names = words.filter_map(|word| Some(jury::find_task(word.as_ref())?.name));
    let first = task_names.next()?;
    task_names.all(|other| other == first).then_some(first)
}

/// An entry of unknown type is taken for a directory, so that the error in reading it is reported.
fn is_file(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok() && !path.is_dir()
}

fn may_hold_work(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    let mut extensions = ARCHIVE_EXTENSIONS.iter().chain(&OTHER_SOURCE_EXTENSIONS);
    Language::from_path(path).is_some()
        || extensions.any(|known| extension.eq_ignore_ascii_case(known))
}

fn format_paths<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> String {
    let mut names: Vec<String> = paths.map(escape_name).collect();
    if names.len() > MAX_LISTED_PATHS {
        let omitted_count = names.split_off(MAX_LISTED_PATHS).len();
        names.push(format!("and {omitted_count} more"));
    }
    names.join(", ")
}

/// Sorted by name, ignoring case, and without hidden entries such as `.git`.
fn list_directory(directory: &Path) -> Result<Vec<PathBuf>> {
    let names = fs::read_dir(directory)
        .and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect());
    let mut names: Vec<OsString> = names.map_err(|error| format_error("read", directory, error))?;
    names.retain(|name| !name.as_encoded_bytes().starts_with(b".") && name != "__MACOSX");
    names.sort_by_cached_key(|name| (name.to_string_lossy().to_lowercase(), name.clone()));
    Ok(names.into_iter().map(|name| directory.join(name)).collect())
}
