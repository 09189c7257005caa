//! The compiler and the flags for each language.

use crate::limits::STACK_LIMIT;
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

pub struct Toolchain {
    /// The first of these on PATH is used.
    pub compilers: &'static [&'static str],
    pub version_flag: &'static str,
    /// The extension of jury's copy of the source.
    pub extension: &'static str,
    pub flags: &'static [&'static str],
    /// No one standard accepts all ordinary code, so these are tried in order.
    pub dialects: &'static [&'static [&'static str]],
    pub sanitizer_flags: &'static [&'static str],
}

/// Prints the interpreter's own path, which skips a version manager's slow shim on every run.
const PYTHON_SYNTAX_CHECK: &str = "import os, sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
sys.stdout.buffer.write(os.fsencode(sys.executable))";

/// `_GLIBCXX_ASSERTIONS` also finds an index that is within a container's capacity.
const GCC_SANITIZER_FLAGS: &[&str] = &[
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

impl Language {
    pub fn from_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "c" => Some(Language::C),
            "cpp" | "cc" => Some(Language::Cpp),
            "pas" => Some(Language::Pascal),
            "rs" => Some(Language::Rust),
            "java" => Some(Language::Java),
            "py" => Some(Language::Python),
            _ => None,
        }
    }

    pub fn get_toolchain(self) -> Toolchain {
        match self {
            Language::C => Toolchain {
                compilers: &["gcc", "clang"],
                version_flag: "--version",
                extension: "c",
                flags: &[
                    "-O2",
                    "-w",
                    "-DONLINE_JUDGE",
                    "-lm",
                    "-fgnu89-inline",
                    // GCC 14 and clang 16 made these errors.
                    "-Wno-implicit-function-declaration",
                    "-Wno-implicit-int",
                    "-Wno-int-conversion",
                    "-Wno-incompatible-pointer-types",
                    "-Wno-return-mismatch",
                    "-Wno-return-type",
                    "-Wno-declaration-missing-parameter-type",
                ],
                dialects: &[&["-std=gnu17"], &["-std=gnu2x"]],
                sanitizer_flags: GCC_SANITIZER_FLAGS,
            },
            Language::Cpp => Toolchain {
                compilers: &["g++", "clang++"],
                version_flag: "--version",
                extension: "cpp",
                flags: &["-O2", "-w", "-DONLINE_JUDGE", "-idirafter", "include"],
                dialects: &[&["-std=gnu++2b"], &["-std=gnu++17"], &["-std=gnu++11"]],
                sanitizer_flags: GCC_SANITIZER_FLAGS,
            },
            Language::Pascal => Toolchain {
                compilers: &["fpc"],
                version_flag: "-iV",
                extension: "pas",
                // -Cs sets the largest stack that it accepts, and -l- -v0e prints only errors.
                flags: &["-O2", "-Sgic", "-dONLINE_JUDGE", "-Cs67107839", "-l-", "-v0e"],
                dialects: &[&[], &["-Mdelphi"]],
                sanitizer_flags: &["-O-", "-Cr", "-Co", "-gl"],
            },
            Language::Rust => Toolchain {
                compilers: &["rustc"],
                version_flag: "--version",
                extension: "rs",
                flags: &["-O", "--cap-lints=allow", "--cfg=ONLINE_JUDGE"],
                dialects: &[&["--edition=2021"], &["--edition=2024"], &["--edition=2015"]],
                sanitizer_flags: &["-Coverflow-checks"],
            },
            Language::Java => Toolchain {
                compilers: &["javac"],
                version_flag: "-version",
                extension: "java",
                flags: &["-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", "."],
                dialects: &[&[]],
                sanitizer_flags: &[],
            },
            Language::Python => Toolchain {
                compilers: if cfg!(windows) { &["python"] } else { &["python3"] },
                version_flag: "--version",
                extension: "py",
                flags: &[],
                dialects: &[&["-W", "ignore", "-c", PYTHON_SYNTAX_CHECK]],
                sanitizer_flags: &[],
            },
        }
    }

    /// The flags that name the executable `solution`, and on Windows reserve its stack.
    pub fn list_linker_flags(self) -> Vec<String> {
        let gnu_stack_flag = format!("-Wl,--stack,{STACK_LIMIT}");
        match self {
            Language::C | Language::Cpp if cfg!(windows) => {
                vec!["-osolution.exe".into(), "-static".into(), gnu_stack_flag]
            }
            Language::C | Language::Cpp => vec!["-osolution".into()],
            Language::Rust if cfg!(target_env = "msvc") => {
                vec![format!("-Clink-arg=/STACK:{STACK_LIMIT}")]
            }
            Language::Rust if cfg!(windows) => vec![format!("-Clink-arg={gnu_stack_flag}")],
            _ => Vec::new(),
        }
    }
}
