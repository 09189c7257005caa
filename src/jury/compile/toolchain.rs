//! The compiler, the flags and the control program of each language.

use super::language::Language;
use crate::limits::STACK_LIMIT;

/// The flags that select one standard or mode of a language.
pub type Dialect = &'static [&'static str];

/// What every control program prints.
pub const CONTROL_OUTPUT: &str = "2006";

pub struct Toolchain {
    /// The first of these on PATH is used.
    pub compilers: &'static [&'static str],
    /// The extension of jury's copy of the source.
    pub extension: &'static str,
    pub flags: &'static [&'static str],
    /// No one standard accepts all ordinary code, so these are tried in order.
    pub dialects: &'static [Dialect],
    pub sanitizer_flags: &'static [&'static str],
    /// The path and the text of each file that is written beside the copy.
    pub support_files: &'static [(&'static str, &'static str)],
    /// If this program fails, so does the toolchain.
    pub control_source: &'static str,
}

const GCC_SANITIZER_FLAGS: &[&str] = if cfg!(windows) {
    // MinGW has no sanitizer libraries, and these checks need none.
    &["-O1", "-fsanitize=undefined", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_DEBUG"]
} else {
    // `_GLIBCXX_ASSERTIONS` also finds an index that is within a container's capacity.
    &[
        "-O1",
        "-g",
        "-fsanitize=address,undefined",
        "-fno-sanitize-recover=all",
        "-D_GLIBCXX_ASSERTIONS",
    ]
};
const CONSOLE_HEADER: (&str, &str) = ("jury_console.h", include_str!("support/console.h"));

const C: Toolchain = Toolchain {
    compilers: &["gcc", "clang"],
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
    dialects: &[&["-std=gnu11"], &["-std=gnu2x"]],
    sanitizer_flags: GCC_SANITIZER_FLAGS,
    support_files: &[CONSOLE_HEADER],
    control_source: "#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) { puts(\"2006\"); }
",
};

const CPP: Toolchain = Toolchain {
    compilers: &["g++", "clang++"],
    extension: "cpp",
    // Unlike GCC, clang rejects a narrowing conversion in braces.
    flags: &["-O2", "-w", "-DONLINE_JUDGE", "-idirafter", "include", "-Wno-c++11-narrowing"],
    dialects: &[
        &["-std=gnu++2b"],
        &["-std=gnu++2a"],
        &["-std=gnu++17"],
        &["-std=gnu++14"],
        &["-std=gnu++11"],
    ],
    sanitizer_flags: GCC_SANITIZER_FLAGS,
    support_files: &[CONSOLE_HEADER, ("include/bits/stdc++.h", include_str!("support/stdc++.h"))],
    control_source: "#include <bits/stdc++.h>\nint main() { std::cout << 2006; }\n",
};

const PASCAL: Toolchain = Toolchain {
    compilers: &["fpc"],
    extension: "pas",
    // -Cs sets the largest stack that it accepts, and -l- -v0e prints only errors.
    flags: &["-O2", "-Sgic", "-dONLINE_JUDGE", "-Cs67107839", "-l-", "-v0e"],
    dialects: &[&[], &["-Mdelphi"]],
    sanitizer_flags: &["-O-", "-Cr", "-Co", "-gl"],
    support_files: &[("crt.pas", include_str!("support/crt.pas"))],
    control_source: "uses SysUtils, Math;\nbegin writeln(2006) end.\n",
};

const RUST: Toolchain = Toolchain {
    compilers: &["rustc"],
    extension: "rs",
    flags: &["-O", "--cap-lints=allow", "--cfg=ONLINE_JUDGE"],
    dialects: &[&["--edition=2021"], &["--edition=2024"], &["--edition=2015"]],
    sanitizer_flags: &["-Coverflow-checks"],
    support_files: &[],
    control_source: "fn main() { println!(\"2006\"); }\n",
};

const JAVA: Toolchain = Toolchain {
    compilers: &["javac"],
    extension: "java",
    flags: &["-J-Xms64m", "-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", "."],
    dialects: &[&[]],
    sanitizer_flags: &[],
    support_files: &[],
    control_source: "public class Main {
    public static void main(String[] arguments) { System.out.println(2006); }
}
",
};

const PYTHON: Toolchain = Toolchain {
    // python.org's installer leaves `python` off PATH, where the Store has a stub of that name.
    compilers: if cfg!(windows) { &["py", "python"] } else { &["python3"] },
    extension: "py",
    flags: &[],
    // The check is a file, since a `.bat` shim takes no argument with a line break.
    dialects: &[&["-W", "ignore", "check_syntax.py"]],
    sanitizer_flags: &[],
    support_files: &[
        ("check_syntax.py", include_str!("support/check_syntax.py")),
        #[cfg(windows)]
        ("sitecustomize.py", include_str!("support/sitecustomize.py")),
    ],
    control_source: "print(2006)\n",
};

pub const JVM_FLAGS: [&str; 8] = [
    // The default collector passes the memory limit on a few megabytes of live data.
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xss64m",
    // With 64 GB of RAM, the default heap starts at the memory limit.
    "-Xms64m",
    "-Xmx1536m",
    // On Windows the locale does not come from the environment.
    "-Duser.language=en",
    "-Duser.country=US",
    "-DONLINE_JUDGE=true",
];

pub fn get_toolchain(language: Language) -> &'static Toolchain {
    match language {
        Language::C => &C,
        Language::Cpp => &CPP,
        Language::Pascal => &PASCAL,
        Language::Rust => &RUST,
        Language::Java => &JAVA,
        Language::Python => &PYTHON,
    }
}

/// In the order in which to try them on `source`.
pub fn list_dialects(language: Language, source: &str) -> Vec<Dialect> {
    let mut dialects = get_toolchain(language).dialects.to_vec();
    // Delphi's sources build in the default mode too, but that cuts a `string` at 255 letters.
    if language == Language::Pascal && source.to_ascii_uppercase().contains("{$APPTYPE") {
        dialects.reverse();
    }
    dialects
}

/// The flags that name the executable `solution`. On Windows they also reserve its stack, and put
/// in the stubs of support/console.h.
pub fn list_linker_flags(language: Language) -> Vec<String> {
    let gnu_stack_flag = format!("-Wl,--stack,{STACK_LIMIT}");
    match language {
        Language::C | Language::Cpp if cfg!(windows) => {
            let wrap_flag = "-Wl,--wrap=system,--wrap=getch,--wrap=_getch";
            let header = CONSOLE_HEADER.0;
            let flags =
                ["-osolution.exe", "-static", &gnu_stack_flag, wrap_flag, "-include", header];
            flags.map(String::from).into()
        }
        Language::C | Language::Cpp => vec!["-osolution".into()],
        Language::Rust if cfg!(target_env = "msvc") => {
            vec![format!("-Clink-arg=/STACK:{STACK_LIMIT}")]
        }
        Language::Rust if cfg!(windows) => vec![format!("-Clink-arg={gnu_stack_flag}")],
        _ => Vec::new(),
    }
}
