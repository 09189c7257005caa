//! The Windows build under Wine, with MinGW's GCC 5.3, Python and Java. Run `.ci/wine build` first.

#![cfg(target_os = "linux")]

use crate::sources::*;
use crate::support::terminal::Terminal;
use crate::support::workspace::Workspace;
use crate::support::{Outcome, ROOT, run_with_stdin, wait_until};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use std::fs;
use std::process::Command;

/// Prints 5, after starting a copy of itself that sleeps with `MARKER` in its command line.
const PARENT_SOURCE: &str = r#"#include <process.h>
#include <stdio.h>
#include <windows.h>
int main(int count, char** arguments) {
    if (count > 1) Sleep(300000);
    if (_spawnl(_P_NOWAIT, arguments[0], "child", "MARKER", NULL) == -1) return 1;
    Sleep(MILLISECONDS);
    puts("5");
}"#;

fn create_wine_command(workspace: &Workspace, arguments: &[&str]) -> Command {
    let mut command = workspace.create_command("env");
    // The test runner may itself have been started with SIGINT ignored.
    command.args(["--default-signal", &format!("{ROOT}/.ci/wine")]).args(arguments);
    // Wine keeps its server's socket there.
    command.env_remove("TMPDIR");
    command
}

fn run_in_wine(workspace: &Workspace, arguments: &[&str]) -> Outcome {
    run_with_stdin(&mut create_wine_command(workspace, arguments), b"")
}

/// Returns the report of `jury test balls`.
fn test_source(name: &str, source: &str, options: &[&str]) -> String {
    let workspace = Workspace::new();
    workspace.write_file(name, source);
    let outcome = run_in_wine(&workspace, &[&["jury", "test", "balls", name], options].concat());
    assert_eq!(outcome.status, Some(1), "{outcome:#?}");
    outcome.stdout
}

#[track_caller]
fn assert_verdict(report: &str, expected_prefix: &str) {
    assert!(
        report.lines().last().is_some_and(|line| line.starts_with(expected_prefix)),
        "{report}"
    );
}

fn convert_to_windows_path(workspace: &Workspace, name: &str) -> String {
    format!("Z:{}", workspace.get_path(name).display()).replace('/', "\\")
}

fn is_running(marker: &str) -> bool {
    let mut processes = fs::read_dir("/proc").unwrap().flatten();
    processes.any(|process| {
        let command_line = fs::read(process.path().join("cmdline")).unwrap_or_default();
        String::from_utf8_lossy(&command_line).contains(marker)
    })
}

#[test]
#[ignore = "needs Wine"]
fn right_sources_earn_full_marks_under_a_cyrillic_tmp() {
    let workspace = Workspace::new();
    let add_pause =
        |source: &str| source.trim_end().trim_end_matches('}').to_string() + "system(\"pause\"); }";
    workspace.write_file("class/Ана/balls.c", add_pause(C_SOURCE));
    workspace
        .write_file("class/Ана/phrope.py", format!("{PYTHON_SOURCE}import os\nos.system('pause')"));
    workspace.write_file("class/Иван/balls.cpp", add_pause(&format_cpp14_source()));
    fs::create_dir(workspace.get_path("Иван Петров")).unwrap();
    let script = format!(
        "set TMP={}&& jury score --csv class",
        convert_to_windows_path(&workspace, "Иван Петров")
    );
    let expected = "\u{feff}name,balls,phrope,trip,total\nАна,100,100,-,200\nИван,100,-,-,100\n";
    assert_eq!(run_in_wine(&workspace, &["cmd", "/c", &script]).into_stdout(), expected);
    assert_eq!(fs::read_dir(workspace.get_path("Иван Петров")).unwrap().count(), 0);
}

/// It is right only on the first subtask, since a JVM is slow to start under Wine.
#[test]
#[ignore = "needs Wine"]
fn java_is_scored() {
    let workspace = Workspace::new();
    workspace.write_file("balls.java", JAVA_SOURCE.replace("[a.length() + 1]", "[11]"));
    let table =
        run_in_wine(&workspace, &["jury", "score", "--csv", "balls", "balls.java"]).into_stdout();
    assert!(table.ends_with("balls.java,20,RTE,-,20\n"), "{table}");
}

#[test]
#[ignore = "needs Wine"]
fn a_wait_for_a_key_returns_with_a_console_attached() {
    for (name, source) in [
        (
            "keys.cpp",
            "#include <conio.h>\n#include <iostream>\nint main() { system(\"chcp 1251\"); std::cout << 5; system(\"PAUSE\"); getch(); _getch(); }",
        ),
        ("keys.c", "main() { puts(\"5\"); getch(); }"),
        (
            "own.cpp",
            "#include <cstdio>\nint getch() { return 5; }\nint main() { printf(\"%d\", getch()); }",
        ),
        ("keys.py", "import msvcrt\nprint(5)\nmsvcrt.getch()"),
    ] {
        let workspace = Workspace::new();
        workspace.write_file(name, source);
        let command = create_wine_command(&workspace, &["jury", "test", "balls", name]);
        let terminal = Terminal::start(command, |command| {
            command.stdout(std::process::Stdio::piped());
        });
        assert_verdict(&terminal.finish().stdout, PRINTED_FIVE);
    }
}

#[test]
#[ignore = "needs Wine"]
fn the_python_launcher_comes_first_and_may_be_a_batch_file() {
    let workspace = Workspace::new();
    workspace.write_file("five.py", "print(5)");
    workspace.write_file("bin/python.bat", "@echo Python was not found\r\n@exit /b 9009\r\n");
    let run_jury = || {
        let mut command = create_wine_command(&workspace, &["jury", "test", "balls", "five.py"]);
        run_with_stdin(command.env("WINEPATH", convert_to_windows_path(&workspace, "bin")), b"")
    };
    let outcome = run_jury();
    assert!(
        outcome.status == Some(2) && outcome.stderr.contains("Python was not found"),
        "{outcome:?}"
    );
    workspace.write_file("bin/py.bat", "@python.exe %*\r\n");
    assert_verdict(&run_jury().stdout, PRINTED_FIVE);
}

#[test]
#[ignore = "needs Wine"]
fn a_typo_is_shown_and_not_a_flag_that_the_compiler_lacks() {
    let report = test_source("typo.cpp", "int main() { typo; }", &[]);
    assert!(report.contains("'typo' was not declared") && !report.contains("-std="), "{report}");
}

#[test]
#[ignore = "needs Wine"]
fn sanitize_finds_a_bad_index_without_libraries() {
    for (declaration, index, expected) in [
        ("int cells[5];", 4, PRINTED_FIVE),
        ("int cells[5];", 6, "runtime error on sample 1"),
        ("std::vector<int> cells(5);", 5, "runtime error on sample 1"),
    ] {
        let source = format!(
            "#include <cstdio>\n#include <vector>\n{declaration} volatile int index = {index};
            int main() {{ cells[index] = 5; printf(\"%d\", cells[index]); }}"
        );
        assert_verdict(&test_source("mine.cpp", &source, &["--sanitize"]), expected);
    }
}

/// Wine reports no CPU time, so there an endless loop is stopped as idle.
#[test]
#[ignore = "needs Wine"]
fn the_limits_hold() {
    for (body, expected) in [
        ("for (;;);", "time limit exceeded on sample 1"),
        ("Sleep(300000);", "time limit exceeded on sample 1: idle"),
        ("for (;;) puts(\"endless output\");", "wrong answer on sample 1: the output is longer"),
        (
            "memset(block = malloc(1100 << 20), 1, 1100 << 20); Sleep(300000);",
            "memory limit exceeded",
        ),
        ("*block = 1;", "runtime error on sample 1"),
        ("volatile char frame[100 << 20]; frame[0] = 5; printf(\"%d\", frame[0]);", PRINTED_FIVE),
    ] {
        let source = format!(
            "#include <stdio.h>\n#include <windows.h>\nchar* volatile block;\nint main() {{ {body} }}"
        );
        let time_limit = if expected.starts_with("time") { "0.3" } else { "10" };
        assert_verdict(&test_source("mine.c", &source, &["--time-limit", time_limit]), expected);
    }
}

#[test]
#[ignore = "needs Wine"]
fn no_child_survives_the_verdict_or_a_signal() {
    let marker = format!("child-of-{}", std::process::id());
    let source = PARENT_SOURCE.replace("MARKER", &marker);
    assert_verdict(
        &test_source("mine.c", &source.replace("MILLISECONDS", "500"), &[]),
        PRINTED_FIVE,
    );
    assert!(wait_until(|| !is_running(&marker)));

    for signal in [Signal::SIGINT, Signal::SIGKILL] {
        let workspace = Workspace::new();
        workspace.write_file("mine.c", source.replace("MILLISECONDS", "300000"));
        let arguments = ["jury", "test", "balls", "mine.c", "--time-limit=300"];
        let jury = create_wine_command(&workspace, &arguments).spawn().unwrap();
        assert!(wait_until(|| is_running(&marker)));
        kill(Pid::from_raw(jury.id() as i32), signal).unwrap();
        assert_eq!(Outcome::wait_for(jury).stdout, "");
        assert!(wait_until(|| !is_running(&marker)), "{signal}");
    }
}
