//! The languages that jury builds, and how a file's name shows them.

use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Pascal,
    Rust,
    Java,
    Python,
}

impl Language {
    pub fn from_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" => Some(Language::Cpp),
            "pas" => Some(Language::Pascal),
            "rs" => Some(Language::Rust),
            "java" => Some(Language::Java),
            "py" => Some(Language::Python),
            // Windows hides extensions, so Notepad's `trip.cpp.txt` looks like `trip.cpp`.
            "txt" => Language::from_path(Path::new(path.file_stem()?)),
            _ => None,
        }
    }
}
