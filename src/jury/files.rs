//! File helpers, with errors that name the path.

use crate::Result;
use crate::terminal::escape_name;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use tempfile::TempDir;

/// The message for an `action`, such as "read", that failed on `path`.
pub fn format_error(action: &str, path: &Path, cause: impl std::fmt::Display) -> String {
    format!("cannot {action} {}: {cause}", escape_name(path))
}

pub fn create_temporary_directory() -> Result<TempDir> {
    get_temporary_root()
        .and_then(|root| TempDir::with_prefix_in("jury-", root))
        .map_err(|error| format!("cannot create a temporary directory: {error}"))
}

#[cfg(not(windows))]
fn get_temporary_root() -> io::Result<PathBuf> {
    Ok(std::env::temp_dir())
}

/// In 8.3 form: MinGW's GCC cannot open a path that is outside the ANSI code page.
#[cfg(windows)]
fn get_temporary_root() -> io::Result<PathBuf> {
    use std::os::windows::ffi::{OsStrExt, OsStringExt};
    use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;
    const MAX_PATH_LENGTH: u32 = 32_768;
    let long_path: Vec<u16> = std::env::temp_dir().as_os_str().encode_wide().chain([0]).collect();
    let mut short_path = vec![0; MAX_PATH_LENGTH as usize];
    // SAFETY: `long_path` ends with NUL, and `short_path` has `MAX_PATH_LENGTH` elements.
    match unsafe { GetShortPathNameW(long_path.as_ptr(), short_path.as_mut_ptr(), MAX_PATH_LENGTH) }
    {
        0 => Err(io::Error::last_os_error()),
        length => Ok(std::ffi::OsString::from_wide(&short_path[..length as usize]).into()),
    }
}

pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents).map_err(|error| format_error("write", path, error))
}

/// At most `max_length` bytes, since the file may be endless.
pub fn read_prefix(path: &Path, max_length: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let result =
        File::open(path).and_then(|file| file.take(max_length as u64).read_to_end(&mut bytes));
    result.map_err(|error| format_error("read", path, error))?;
    Ok(bytes)
}

/// Neither need exist.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    // On Unix this also recognises a hard link.
    let identify = |path: &Path| {
        cfg_select! {
            unix => {
                use std::os::unix::fs::MetadataExt;
                fs::metadata(path).map(|metadata| (metadata.dev(), metadata.ino())).ok()
            }
            _ => fs::canonicalize(path).ok(),
        }
    };
    match (identify(a), identify(b)) {
        (None, None) => path::absolute(a).ok() == path::absolute(b).ok(),
        (a, b) => a == b,
    }
}
