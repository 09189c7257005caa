//! `jury score`.

use crate::support::workspace::Workspace;
use crate::support::{Outcome, binary, feed};
use jury::tasks::{balls, phrope};

#[test]
fn each_file_gets_a_row_in_the_order_given() {
    let workspace = Workspace::new();
    let write_conditional = |name, condition: &str, failure: &str| {
        workspace.write_script(
            name,
            &format!("read a; read b; if {condition}; then {failure}; fi; echo $a $b | balls"),
        );
    };
    write_conditional("short", "[ ${#a} -gt 10 ]", "exit 1");
    write_conditional("no sample", "[ $a = rrbgwgbpp ]", "exit");
    write_conditional("noisy", "[ $a$b = rr ]", "echo >&2 debugging");
    write_conditional("middle", "[ ${#a} = 100 ]", "while :; do :; done");
    write_conditional("-", "[ $a$b = rb ]", "exit");
    workspace.write_file("broken.rs", "fn main() {");
    let names = ["short", "no sample", "broken.rs", "noisy", "middle", "-"];
    let table = workspace.run_jury(&[&["score", "--time-limit=0.3", "balls"], &names[..]].concat());
    let expected = "\
file       subtask1  subtask2  subtask3  score
short            20       RTE       RTE     20
no sample        20        30        50    100
broken.rs        CE        CE        CE      0
noisy            20        30        50    100
middle           20       TLE        50     70
-                WA        30        50     80
";
    assert_eq!(table.answer(), expected);
    assert_eq!(workspace.count_temporary_files(), 0);
}

#[test]
fn a_file_that_cannot_be_judged_costs_no_other_its_score() {
    let workspace = Workspace::new();
    workspace.write_file("mine.pas", "begin end.");
    std::os::unix::fs::symlink(binary("phrope"), workspace.get_path("right")).unwrap();
    let mut command =
        workspace.create_jury_command(&["score", "--csv", "phrope", "mine.pas", "phrope", "right"]);
    let stdout = "file,subtask1,subtask2,subtask3,score\nmine.pas,?,?,?,?\nphrope,?,?,?,?\nright,20,40,40,100\n";
    let stderr = "jury: cannot build mine.pas: fpc is not on PATH\n\
                  jury: cannot run './phrope': no such executable file\n";
    assert_eq!(feed(command.env("PATH", binary("")), b""), Outcome::new(2, stdout, stderr));
}

#[test]
fn a_class_gets_a_row_for_each_pupil() {
    let workspace = Workspace::new();
    for (path, source) in [
        ("class/Zoe/BALLS.RS", balls::TASK.package.textbook),
        ("class/Zoe/phrope.rs", phrope::TASK.package.textbook),
        ("class/Zoe/trip.rs", "fn main() { loop {} }"),
        ("class/ana/balls.rs", "fn main() {"),
        ("class/ana/task 2.cpp", ""),
        ("class/ana/notes.txt", ""),
        ("class/=1+1, \"x\"/notes.txt", ""),
        ("class/Иван\x1b\n/trip.c", ""),
        ("class/Иван\x1b\n/Trip.py", ""),
    ] {
        workspace.write_file(path, source);
    }
    let stdout = "\
name,balls,phrope,trip,total
\"'=1+1, \"\"x\"\"\",-,-,-,0
ana,0,-,-,0
Zoe,100,100,0,200
Иван\\u{1b}\\n,-,-,?,?
";
    let stderr = "\
jury: skipped class/ana/task 2.cpp: expected <pupil>/<task>.<extension>
jury: cannot judge trip: both class/Иван\\u{1b}\\n/trip.c and class/Иван\\u{1b}\\n/Trip.py exist
";
    let outcome = workspace.run_jury(&["score", "class", "--csv", "--time-limit", "0.2"]);
    assert_eq!(outcome, Outcome::new(2, stdout, stderr));
}
