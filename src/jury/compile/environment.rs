//! The environment of a compiler, and of the program that it builds.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

/// The prefixes of the variables that could change a verdict. Those that locate a toolchain, such as
/// `JAVA_HOME` and `RUSTUP_HOME`, are kept.
const REMOVED_PREFIXES: [&str; 11] = [
    "PYTHON",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_",
    "JDK_JAVA",
    "CLASSPATH",
    "RUST_",
    "RUSTC_",
    "MALLOC_",
    "LSAN_",
    "LANG",
    "LC_",
];
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// The command runs in `directory`. Its temporary files go there too, so a kill leaves none behind.
pub fn create_command(program: impl AsRef<OsStr>, directory: &Path) -> Command {
    let mut command = Command::new(program);
    for (name, _) in std::env::vars_os() {
        // Windows ignores the case of a name.
        let upper_case_name = name.to_string_lossy().to_ascii_uppercase();
        if REMOVED_PREFIXES.iter().any(|prefix| upper_case_name.starts_with(prefix)) {
            command.env_remove(name);
        }
    }
    command.current_dir(directory).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, directory)));
    command.envs([
        ("ONLINE_JUDGE", "1"),
        ("LC_ALL", LOCALE),
        ("PYTHONUTF8", "1"),
        // A leak is no finding. An abort, as from a failed index check, gets a stack trace.
        ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"),
        ("UBSAN_OPTIONS", "print_stacktrace=1"),
    ]);
    command
}
