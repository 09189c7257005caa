//! `jury export`: writes a package for each task, or nothing.

use crate::files::format_error;
use crate::package::PackageWriter;
use crate::terminal::{escape_name, print_output};
use crate::{Result, Status, process};
use jury::TASKS;
use std::path::Path;
use std::{fs, io};

pub fn run(output_directory: &Path) -> Result<Status> {
    process::initialize();
    let paths = TASKS.map(|task| output_directory.join(task.name));
    if let Some(path) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
        return Err(format!("{} exists already, so nothing was written", escape_name(path)));
    }
    write_packages(output_directory)
        .map_err(|error| format_error("write to", output_directory, error))?;
    print_output(&paths.map(|path| format!("wrote {}\n", escape_name(path))).concat())?;
    Ok(Status::Success)
}

fn write_packages(output_directory: &Path) -> io::Result<()> {
    fs::create_dir_all(output_directory)?;
    // The packages appear only once all are complete.
    let staging_directory = tempfile::tempdir_in(output_directory)?;
    for task in TASKS {
        PackageWriter { task, directory: staging_directory.path().join(task.name) }
            .write_package()?;
    }
    for task in TASKS {
        fs::rename(staging_directory.path().join(task.name), output_directory.join(task.name))?;
    }
    Ok(())
}
