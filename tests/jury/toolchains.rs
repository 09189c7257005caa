//! Old, broken and oddly configured toolchains. A fault of the machine is never the pupil's.

use crate::sources::*;
use crate::support::workspace::Workspace;
use crate::support::{Outcome, run_with_stdin};
use std::os::unix::fs::symlink;

/// A workspace with a program that prints 5 in each language.
fn create_workspace() -> Workspace {
    let workspace = Workspace::new();
    for (name, source) in FIVE_PRINTERS {
        workspace.write_file(name, source);
    }
    std::fs::create_dir(workspace.get_path("bin")).unwrap();
    workspace
}

/// `bin` comes first on PATH. `setup` is a shell command that runs before jury.
fn run_jury_after(workspace: &Workspace, setup: &str, arguments: &str) -> Outcome {
    let script = format!(
        "REAL_PATH=$PATH; export REAL_PATH; jury=$(command -v jury); PATH=$PWD/bin:$PATH\n{setup}\nexec \"$jury\" {arguments}"
    );
    run_with_stdin(workspace.create_command("sh").args(["-c", &script]), b"")
}

/// Puts a wrapper of `program` in `bin`. It runs `script`, and then the real program.
fn wrap_program(workspace: &Workspace, program: &str, script: &str) {
    workspace.write_script(
        &format!("bin/{program}"),
        &format!("PATH=$REAL_PATH\n{script}\nexec {program} \"$@\""),
    );
}

#[track_caller]
fn assert_prints_five(workspace: &Workspace, setup: &str, name: &str) {
    let outcome = run_jury_after(workspace, setup, &format!("test balls {name}"));
    assert!(outcome.stdout.trim_end().ends_with(PRINTED_FIVE), "{setup}: {outcome:#?}");
}

/// Neither `test` nor `score` gives a verdict, and both name `cause` on one line.
#[track_caller]
fn assert_machine_fault(workspace: &Workspace, setup: &str, name: &str, cause: &str) {
    let table = format!("file,subtask1,subtask2,subtask3,score\n{name},?,?,?,?\n");
    for (subcommand, stdout) in [("test", ""), ("score --csv", &table)] {
        let outcome = run_jury_after(workspace, setup, &format!("{subcommand} balls {name}"));
        assert_eq!((outcome.status, &*outcome.stdout), (Some(2), stdout), "{outcome:#?}");
        assert!(
            outcome.stderr.contains(cause) && outcome.stderr.lines().count() == 1,
            "{outcome:#?}"
        );
    }
}

#[test]
fn rustc_without_a_linker() {
    let workspace = create_workspace();
    workspace.write_script("bin/cc", "echo 'cannot find crt1.o' >&2; exit 1");
    assert_machine_fault(&workspace, "", "five.rs", "cannot find crt1.o");
    let setup = "rustc=$(rustc --print sysroot)/bin; PATH=$rustc";
    assert_machine_fault(&workspace, setup, "five.rs", "linker `cc` not found");
}

/// A limit on the size of files stands in for a full disk.
#[test]
fn a_full_temporary_directory() {
    let workspace = create_workspace();
    for block_count in [0, 4, 200] {
        let setup = format!("trap '' XFSZ; ulimit -f {block_count}");
        assert_machine_fault(&workspace, &setup, "five.rs", "File too large");
    }
    assert_machine_fault(&workspace, "export TMPDIR=missing", "five.rs", "temporary directory");
}

#[test]
fn acceptance_runs_no_control_program() {
    let workspace = create_workspace();
    workspace.write_file("right.rs", RUST_SOURCE);
    wrap_program(&workspace, "rustc", "echo >> \"$LOG\"");
    for (arguments, build_count) in [
        ("test balls right.rs", 1),
        ("score balls right.rs", 1),
        ("test balls five.rs", 1),
        ("test phrope five.rs", 2),
    ] {
        run_jury_after(&workspace, "export LOG=$PWD/log; : > log", arguments);
        assert_eq!(workspace.read_file("log").len(), build_count, "{arguments}");
    }
}

#[test]
#[ignore = "needs every compiler"]
fn a_compiler_that_fails_or_builds_nothing() {
    for ((name, _), compiler) in
        FIVE_PRINTERS.into_iter().zip(["gcc", "g++", "fpc", "rustc", "javac", "python3"])
    {
        let workspace = create_workspace();
        wrap_program(&workspace, compiler, "echo 'a library is missing' >&2; exit 127");
        assert_machine_fault(&workspace, "", name, "a library is missing");
        wrap_program(&workspace, compiler, "exit 0");
        assert_machine_fault(&workspace, "", name, "a correct program does not");
    }
}

#[test]
#[ignore = "needs fpc"]
fn fpc_without_a_linker() {
    let workspace = create_workspace();
    for program in ["fpc", "ppcx64"] {
        symlink(which::which(program).unwrap(), workspace.get_path("bin").join(program)).unwrap();
    }
    assert_machine_fault(&workspace, "PATH=$PWD/bin", "five.pas", "ld not found");
}

#[test]
#[ignore = "needs g++"]
fn an_old_gcc_names_the_real_cause_and_not_a_new_flag() {
    let workspace = create_workspace();
    let reject_new_flags = r#"case $1 in -std=gnu17 | -std=gnu2x | -std=gnu++2?) echo "unrecognized option '$1'" >&2; exit 1;; esac"#;
    for compiler in ["gcc", "g++"] {
        wrap_program(&workspace, compiler, reject_new_flags);
    }
    assert_prints_five(&workspace, "", "five.c");
    assert_prints_five(&workspace, "", "five.cpp");
    workspace.write_script("bin/as", "echo 'the assembler is broken' >&2; exit 1");
    wrap_program(&workspace, "g++", &format!("{reject_new_flags}\nset -- \"$@\" \"-B${{0%/*}}\""));
    assert_machine_fault(&workspace, "", "five.cpp", "the assembler is broken");
}

/// As MinGW's GCC 8.1, which cannot build bits/stdc++.h as C++17.
#[test]
#[ignore = "needs g++"]
fn a_typo_is_shown_from_the_first_standard_that_works() {
    let workspace = create_workspace();
    let script = r#"case $1 in -std=gnu++2? | -std=gnu++17) grep -q bits/stdc "$2" &&
        { echo "In file included from $2:1: fs_path.h: error" >&2; exit 1; };; esac"#;
    wrap_program(&workspace, "g++", script);
    workspace.write_file("typo.cpp", "#include <bits/stdc++.h>\nint main() { typo; }");
    let Outcome { status, stdout, .. } = run_jury_after(&workspace, "", "test balls typo.cpp");
    assert!(
        status == Some(1) && stdout.contains("solution.cpp:2:") && !stdout.contains("fs_path"),
        "{stdout}"
    );
}

#[test]
#[ignore = "needs gcc"]
fn a_compiler_without_sanitizers() {
    let workspace = create_workspace();
    wrap_program(
        &workspace,
        "gcc",
        "case $* in *sanitize=address*) echo 'cannot find -lasan' >&2; exit 1;; esac",
    );
    let outcome = run_jury_after(&workspace, "", "test balls five.c --sanitize");
    assert!(outcome.status == Some(2) && outcome.stderr.contains("with --sanitize"), "{outcome:?}");
}

#[test]
#[ignore = "needs clang and libc++"]
fn clang_with_libcxx_takes_what_gcc_does() {
    let workspace = create_workspace();
    workspace.write_script("bin/g++", "exec clang++ -stdlib=libc++ \"$@\"");
    let source = "#include <bits/stdc++.h>\nusing namespace std;
        int main() { long long n = __gcd(-64LL, 32LL); int narrow{n}; cout << __lg(abs(narrow)); }";
    workspace.write_file("five.cpp", source);
    assert_prints_five(&workspace, "", "five.cpp");
    // The control program builds there too.
    workspace.write_file("typo.cpp", "int main() { typo; }");
    assert_eq!(run_jury_after(&workspace, "", "test balls typo.cpp").status, Some(1));
}

#[test]
#[ignore = "needs javac and python3"]
fn the_users_settings_do_not_change_a_verdict() {
    let workspace = create_workspace();
    for (setting, name) in [
        ("JAVA_TOOL_OPTIONS=-XX:+UseG1GC", "five.java"),
        ("_JAVA_OPTIONS=-Duser.language=mr", "five.java"),
        ("JDK_JAVA_OPTIONS=-verbose:gc JDK_JAVAC_OPTIONS=--bad", "five.java"),
        ("PYTHONIOENCODING=utf-8-sig", "five.py"),
        ("PYTHONHOME=/missing PYTHONINSPECT=1", "five.py"),
    ] {
        assert_prints_five(&workspace, &format!("export {setting}"), name);
    }
    workspace.write_file(
        "locale.cpp",
        "#include <iostream>\nint main() { std::cout.imbue(std::locale(\"\")); std::cout << 5; }",
    );
    assert_prints_five(&workspace, "export LC_ALL=bg_BG.missing", "locale.cpp");
}

#[test]
#[ignore = "needs javac"]
fn java_comes_from_the_jdk_of_javac() {
    let workspace = create_workspace();
    workspace.write_script("bin/java", "echo UnsupportedClassVersionError >&2; exit 1");
    symlink(which::which("javac").unwrap(), workspace.get_path("bin/javac")).unwrap();
    assert_prints_five(&workspace, "", "five.java");
    // A wrapper hides its JDK.
    std::fs::remove_file(workspace.get_path("bin/javac")).unwrap();
    wrap_program(&workspace, "javac", "");
    assert_machine_fault(&workspace, "", "five.java", "UnsupportedClassVersionError");
}

/// The flag makes the JVM size its heap as on a machine with 64 GB.
#[test]
#[ignore = "needs javac"]
fn the_first_java_heap_is_small_whatever_the_memory() {
    let workspace = create_workspace();
    wrap_program(&workspace, "javac", "");
    wrap_program(&workspace, "java", "set -- -XX:MaxRAM=64g \"$@\"");
    let source = "class Heap { public static void main(String[] arguments) {
        long megabytes = Runtime.getRuntime().totalMemory() >> 20;
        System.out.println(megabytes <= 64 ? 5 : megabytes); } }";
    workspace.write_file("heap.java", source);
    assert_prints_five(&workspace, "", "heap.java");
}
