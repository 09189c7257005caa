//! `jury score` on a class, as it was handed in.

use crate::support::workspace::Workspace;
use crate::support::{Outcome, run_with_stdin};
use jury::{balls, phrope};
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;

const RIGHT_BALLS: &str = balls::TASK.package.short_solution;
const RIGHT_PHROPE: &str = phrope::TASK.package.short_solution;

fn create_class(files: &[(&str, &str)]) -> Workspace {
    let workspace = Workspace::new();
    for (path, text) in files {
        workspace.write_file(&format!("class/{path}"), text);
    }
    workspace
}

#[test]
fn a_source_belongs_to_the_task_in_its_name_or_its_directory() {
    let workspace = create_class(&[
        ("Ana/BALLS (1).RS", RIGHT_BALLS),
        ("Ana/phrope/src/main.rs", RIGHT_PHROPE),
        ("Ana/phrope/phrope.exe", ""),
        ("Ana/notes.txt", ""),
        ("boris/trip/balls-1.rs.txt", RIGHT_BALLS),
        ("boris/balls_and_phrope/phrope2_final.rs", RIGHT_PHROPE),
        ("boris/__MACOSX/._balls.rs", ""),
        ("trip/notes.txt", ""),
    ]);
    symlink("..", workspace.get_path("class/Ana/phrope/parent")).unwrap();
    let expected =
        "name,balls,phrope,trip,total\nAna,100,100,-,200\nboris,100,100,-,200\ntrip,-,-,-,0\n";
    assert_eq!(workspace.run_jury(&["score", "class", "--csv"]).into_stdout(), expected);
}

#[test]
fn work_that_cannot_be_scored_is_never_missing_or_zero() {
    for (paths, cells, advice) in [
        (&["balls.txt"][..], "?,-,-,?", "unpack or rename"),
        (&["zadachi.ZIP"], "?,?,?,?", "unpack or rename"),
        (&["trip.exe"], "-,-,?,?", "unpack or rename"),
        (&["strip.cpp"], "?,?,?,?", "unpack or rename"),
        (&["balls_trip.cpp"], "?,?,?,?", "unpack or rename"),
        (&["1/Program.cs"], "?,?,?,?", "unpack or rename"),
        (&["trip.cpp", "trip_final.cpp"], "-,-,?,?", "keep one"),
        (&["Ана/balls.cpp", "Иван/balls.cpp"], "?,-,-,?", "different pupils"),
    ] {
        let workspace = Workspace::new();
        for path in paths {
            workspace.write_file(&format!("class/9A/{path}"), "");
        }
        let Outcome { status, stdout, stderr } = workspace.run_jury(&["score", "class", "--csv"]);
        assert_eq!((status, stdout.lines().nth(1)), (Some(2), Some(&*format!("9A,{cells}"))));
        assert_eq!(stderr.lines().count(), cells.matches("?,").count(), "{stderr}");
        for line in stderr.lines() {
            assert!(
                line.contains(advice) && paths.iter().all(|path| line.contains(path)),
                "{line}"
            );
        }
    }
}

#[test]
fn work_outside_every_pupils_directory_is_an_error() {
    let workspace = create_class(&[
        ("Ana/notes.txt", ""),
        ("Boris.zip", ""),
        ("trip.cpp", ""),
        ("trip.pdf", ""),
    ]);
    let outcome = workspace.run_jury(&["score", "class"]);
    assert!(outcome.status == Some(2) && outcome.stdout.contains("Ana"), "{outcome:?}");
    assert!(outcome.stderr.starts_with("jury: found class/Boris.zip, class/trip.cpp outside"));
}

/// Even root cannot read a directory whose path is longer than PATH_MAX.
#[test]
fn a_directory_that_cannot_be_read_is_an_error() {
    let workspace = create_class(&[("Ana/notes.txt", "")]);
    let path = format!("class/Ana/{}", format!("{}/", "d".repeat(200)).repeat(20));
    let script = format!("mkdir -p {path} && cd {path} && mkdir {}", "d".repeat(200));
    run_with_stdin(workspace.create_command("bash").args(["-c", &script]), b"");
    let outcome = workspace.run_jury(&["score", "--csv", "class"]);
    assert!(outcome.status == Some(2) && outcome.stdout.ends_with("Ana,?,?,?,?\n"), "{outcome:?}");
    assert!(outcome.stderr.starts_with("jury: cannot read class/Ana/ddd"));
}

#[test]
fn names_stay_text_and_stay_distinct() {
    let workspace = Workspace::new();
    let names: [&[u8]; 7] = [
        b"=1+1, \"x\"",
        b"a\n",
        b"a\\n",
        b"b\xfe",
        b"b\xff",
        "Иваи\u{306}ло".as_bytes(),
        "я\x1b\u{202e}".as_bytes(),
    ];
    for name in names {
        fs::create_dir_all(workspace.get_path("class").join(OsStr::from_bytes(name))).unwrap();
    }
    let expected = [
        r#""'=1+1, ""x""""#,
        r"a\n",
        r"a\\n",
        r"b\xfe",
        r"b\xff",
        "Иваи\u{306}ло",
        r"я\u{1b}\u{202e}",
    ];
    let rows = expected.map(|name| format!("{name},-,-,-,0\n")).concat();
    let csv = workspace.run_jury(&["score", "--csv", "class"]).into_stdout();
    assert_eq!(csv, format!("\u{feff}name,balls,phrope,trip,total\n{rows}"));
    // A combining mark takes no column.
    let table = workspace.run_jury(&["score", "class"]).into_stdout().replace('\u{306}', "");
    assert!(table.lines().all(|line| line.chars().count() == table.find('\n').unwrap()), "{table}");
}

#[test]
fn each_pupil_gets_a_report() {
    let narrow_balls = RIGHT_BALLS.replace(
        "    println!",
        "    if rows[0].len() > 10 { return println!(\"many\"); }\n    println!",
    );
    let workspace = create_class(&[
        ("A. Ana/balls.rs", &narrow_balls),
        ("A. Ana/1/phrope.rs", RIGHT_PHROPE),
        ("Boris/balls.rs", "fn main() { typo }"),
        ("Boris/phrope.rs", "f\0n\0 \0"),
        ("Boris/trip.exe", ""),
        ("Cveta/balls.rs", &RIGHT_BALLS.replace("baskets.len() + 1]", "999]")),
    ]);
    let outcome = workspace.run_jury(&["score", "class", "--reports", "class/results"]);
    let stderr: Vec<&str> = outcome.stderr.lines().collect();
    assert_eq!((outcome.status, stderr.len()), (Some(2), 3), "{outcome:?}");
    assert!(stderr[0].starts_with("jury: class/Boris/balls.rs: compilation error"));
    assert!(stderr[1].contains("Boris/phrope.rs") && stderr[1].contains("UTF-16"));
    let expected =
        "name,balls,phrope,trip,total\nA. Ana,20,100,-,120\nBoris,0,0,?,?\nCveta,50,-,-,50\n";
    assert_eq!(workspace.read_file("class/results/scores.csv"), expected);

    for (name, parts) in [
        (
            "A. Ana",
            &[
                "A. Ana\n\n== balls: 20 of 100 points\nFile: balls.rs\nSubtask 1 (20 points): passed\n",
                "Subtask 2 (30 points): wrong answer\nSubtask 3 (50 points): not run\n\nInput:\n",
                "Your output:\n    many\nwrong answer on test subtask2/",
                "== phrope: 100 of 100 points\nFile: 1/phrope.rs\n",
                "== trip: no file\n",
            ][..],
        ),
        ("Cveta", &["Input (rows of 999 and 999 letters):\n"]),
        (
            "Boris",
            &["cannot find value `typo`", "save it as UTF-8", "== trip: not judged\n", "trip.exe"],
        ),
    ] {
        let report = workspace.read_file(&format!("class/results/{name}.txt"));
        assert!(parts.iter().all(|part| report.contains(part)), "{report}");
        assert!(!report.contains("shrunk"));
    }

    let outcome = workspace.run_jury(&["score", "class", "--reports", "class/results"]);
    let stderr = "jury: cannot write the reports to class/results: it is not empty\n";
    assert_eq!(outcome, Outcome::new(2, "", stderr));
    assert_eq!(workspace.count_temporary_files(), 0);
}
