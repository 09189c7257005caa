//! Source files in six languages. All but Rust need their compilers, so those tests are ignored.

use crate::sources::*;
use crate::support::workspace::Workspace;
use std::fs;

fn assert_accepted(name: &str, source: impl AsRef<[u8]>) {
    let workspace = Workspace::new();
    workspace.write_file(name, source);
    workspace.expect_acceptance(&["balls", "--", name]);
    assert_eq!(fs::read_dir(&workspace.directory).unwrap().count(), 1);
    assert_eq!(workspace.count_temporary_files(), 0);
}

/// Returns the verdict.
fn reject_source(task_and_options: &[&str], name: &str, source: &str) -> String {
    let workspace = Workspace::new();
    workspace.write_file(name, source);
    workspace.expect_rejection(&[task_and_options, &["--", name]].concat()).verdict
}

#[test]
fn rust_is_built_in_any_edition() {
    assert_accepted("B1. Balls.rs", RUST_SOURCE);
    let short_solution = jury::balls::TASK.package.short_solution;
    assert_accepted(
        "chain.rs",
        short_solution.replace("fn main() {", "fn main() { if let 1 = 1 && true {}"),
    );
    assert_accepted("old.rs", short_solution.replace("previous", "async") + "\r\n\x1a");
}

#[test]
fn a_compilation_error_shows_the_first_build() {
    let workspace = Workspace::new();
    workspace.write_file("mine.rs", "fn main() {\n    let x: u8 = \"\x1b[2J\";\n}");
    let rejection = workspace.expect_rejection(&["balls", "mine.rs"]);
    assert!(
        rejection.verdict.starts_with("compilation error") && rejection.report.contains(".rs:2:")
    );
}

#[test]
fn parallel_runs_report_the_first_failure_in_order() {
    let source = jury::balls::TASK.package.short_solution.replace(
        "    println!",
        "    std::fs::File::create_new(\"own\").unwrap();
        if input == \"b\\nb\\n\" { std::thread::sleep(std::time::Duration::from_millis(300)); }
        if input.len() < 10 { return; }
        println!",
    );
    let verdict = reject_source(&["balls"], "mine.rs", &source);
    assert_eq!(verdict, "wrong answer on small input 1: expected '1', found nothing");
}

#[test]
fn sanitize_finds_an_overflow_in_rust() {
    let source =
        RUST_SOURCE.replace("let mut diagonal = 0;", "let mut diagonal = 0; let _ = ball * 3;");
    let verdict = reject_source(&["balls", "--sanitize"], "mine.rs", &source);
    assert!(verdict.starts_with("runtime error on sample 1: line 8,"), "{verdict}");
}

#[test]
#[ignore = "needs gcc"]
fn c_with_old_habits_and_a_large_frame() {
    assert_accepted("BALLS.C", C_SOURCE);
}

#[test]
#[ignore = "needs g++"]
fn cpp_in_four_standards() {
    for (read, max) in [
        (r#"scanf("%s %s", a + 1, b + 1)"#, "ranges::max"),
        ("cin >> a + 1 >> b + 1", "max"),
        ("gets(a + 1); gets(b + 1)", "max"),
    ] {
        assert_accepted("-balls $(x).cc", format_cpp_source(read, max));
    }
    assert_accepted("size.cxx", format_cpp14_source());
}

#[test]
#[ignore = "needs g++"]
fn sanitize_names_the_line_of_a_bad_index_and_ignores_a_leak() {
    let source = "#include <bits/stdc++.h>
        std::vector<int> adjacency[6];
        int main() {
            int n, m, k, a, b;
            for (std::cin >> n >> m >> k; m--; adjacency[a].push_back(b)) std::cin >> b >> a;
        }";
    let verdict = reject_source(&["trip", "--sanitize"], "mine.cpp", source);
    assert!(verdict.starts_with("runtime error on sample 1: line 5,"), "{verdict}");
    let source =
        "#include <cstdio>\nint* volatile p;\nint main() { p = new int[9]; p = 0; puts(\"5\"); }";
    let verdict = reject_source(&["balls", "--sanitize"], "mine.cpp", source);
    assert_eq!(verdict, PRINTED_FIVE);
}

#[test]
#[ignore = "needs g++"]
fn the_sanitizer_excerpt_has_the_cause_and_the_users_frame() {
    let source = "#include <algorithm>
        #include <cstdio>
        int* volatile cells = new int[4];
        void clear_cells() { std::fill(cells, cells + 5, 1); }
        int main() {
            for (int line = 0; line < 100; line++) fputs(\"debugging\\n\", stderr);
            clear_cells();
        }";
    let workspace = Workspace::new();
    workspace.write_file("mine.cpp", source);
    let report = workspace.expect_rejection(&["balls", "mine.cpp", "--sanitize"]).report;
    let (stderr, excerpt) = report.split_once("Sanitizer:\n").expect(&report);
    assert!(stderr.ends_with("    debugging\n"), "{report}");
    let lines: Vec<&str> = excerpt.lines().collect();
    assert!(lines[0].ends_with("AddressSanitizer: heap-buffer-overflow"), "{report}");
    assert!(lines[1].contains("clear_cells") && lines[1].ends_with("solution.cpp:4"), "{report}");
    assert!(lines[2].ends_with("solution.cpp:7") && lines.len() == 4, "{report}");
}

#[test]
#[ignore = "needs fpc"]
fn a_pascal_string_is_long_only_in_a_delphi_source() {
    let source = PASCAL_SOURCE.replace("ansistring", "string").replace("result", "larger");
    assert_accepted("delphi.pas", format!("program Project1;\n{{$apptype CONSOLE}}\n{source}"));
    let workspace = Workspace::new();
    workspace.write_file("turbo.pas", source);
    let report = workspace.expect_rejection(&["balls", "turbo.pas"]).report;
    assert!(report.contains("Hint: a row has over 255 letters"), "{report}");
}

#[test]
#[ignore = "needs fpc"]
fn pascal_with_the_crt_unit() {
    let source = PASCAL_SOURCE.replace("readln(a);", "clrscr; textcolor(yellow); readln(a);");
    let source = source.replace("\nend.", "; delay(99999); readkey; repeat until keypressed\nend.");
    assert_accepted("balls.pas", format!("uses Crt;\n{source}"));
}

#[test]
#[ignore = "needs fpc"]
fn a_constant_bad_index_or_a_unit_is_the_fault_of_the_pascal_source() {
    let workspace = Workspace::new();
    workspace.write_file("mine.pas", "var a: array[1..5] of integer;\nbegin a[6] := 1 end.");
    let report = workspace.expect_rejection(&["balls", "--sanitize", "mine.pas"]).report;
    assert!(report.contains("solution.pas(2,") && report.contains("range check"), "{report}");
    let verdict =
        reject_source(&["balls"], "mine.pas", "unit solution; interface implementation end.");
    assert_eq!(verdict, "compilation error: the source has no main program");
}

#[test]
#[ignore = "needs python3"]
fn the_python_copy_is_utf8_whatever_the_coding_line_says() {
    let workspace = Workspace::new();
    for header in [
        "# coding: gbk\n# 输出\n".as_bytes(),
        "\n# coding: gbk\n# 输出\n".as_bytes(),
        b"'''Balls\n# coding: gbk'''\n",
        b"#!/usr/bin/python\r\n# -*- coding: gbk -*-\r\n# \xca\xe4\xb3\xf6\r\n",
        "\u{feff}# vim: set fileencoding=ascii\rчисло = 1\r".as_bytes(),
    ] {
        workspace.write_file("mine.py", [header, b"print(5)"].concat());
        assert_eq!(workspace.expect_rejection(&["balls", "mine.py"]).verdict, PRINTED_FIVE);
    }
}

#[test]
#[ignore = "needs fpc"]
fn pascal_with_result_and_with_range_checks() {
    assert_accepted("my balls.PAS", PASCAL_SOURCE);
    let source = PASCAL_SOURCE.replace("0..999]", "0..8]");
    let verdict = reject_source(&["balls", "--sanitize"], "mine.pas", &source);
    assert!(verdict.starts_with("runtime error on sample 1: line 9,"), "{verdict}");
}

#[test]
#[ignore = "needs javac"]
fn java_with_a_package_and_a_byte_order_mark() {
    assert_accepted("balls.java", format!("\u{feff}{JAVA_SOURCE}"));
}

#[test]
#[ignore = "needs python3"]
fn python_with_a_cp1251_comment_beside_a_queue_module() {
    let workspace = Workspace::new();
    workspace.write_file("queue.py", "raise SystemExit(1)");
    workspace.write_file(
        "mine.py",
        [b"# \xe7\xe0\xe4\xe0\xf7\xe0\nimport queue\n", PYTHON_SOURCE.as_bytes()].concat(),
    );
    workspace.expect_acceptance(&["phrope", "--", "./mine.py"]);
    assert!(reject_source(&["phrope"], "mine.py", "print 'old'").starts_with("compilation error"));
}
