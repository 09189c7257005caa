//! `jury score`.

use crate::support::workspace::Workspace;
use crate::support::{Outcome, get_binary_path, run_with_stdin};
use jury::balls;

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
short            20       RTE         -     20
no sample        20        30        50    100
broken.rs        CE        CE        CE      0
noisy            20        30        50    100
middle           20       TLE         -     20
-                WA         -         -      0
";
    let stderr = "jury: broken.rs: compilation error: the source does not build\n";
    assert_eq!(table, Outcome::new(0, expected, stderr));
    assert_eq!(workspace.count_temporary_files(), 0);
}

#[test]
fn a_file_that_cannot_be_judged_costs_no_other_its_score() {
    let workspace = Workspace::new();
    workspace.write_file("mine.pas", "begin end.");
    std::os::unix::fs::symlink(get_binary_path("phrope"), workspace.get_path("right")).unwrap();
    let mut command =
        workspace.create_jury_command(&["score", "--csv", "phrope", "mine.pas", "phrope", "right"]);
    let stdout = "file,subtask1,subtask2,subtask3,score\nmine.pas,?,?,?,?\nphrope,?,?,?,?\nright,20,40,40,100\n";
    let stderr = "jury: cannot build mine.pas: fpc is not on PATH\n\
                  jury: cannot run './phrope': no such executable file\n";
    assert_eq!(
        run_with_stdin(command.env("PATH", get_binary_path("")), b""),
        Outcome::new(2, stdout, stderr)
    );
}

#[test]
fn a_failed_subtask_costs_the_later_ones() {
    let workspace = Workspace::new();
    let short_solution = balls::TASK.package.short_solution;
    workspace.write_file(
        "mine.rs",
        short_solution.replace("    println!", "    assert!(rows[0].len() != 64);\n    println!"),
    );
    let table = workspace.run_jury(&["score", "--csv", "balls", "mine.rs"]).into_stdout();
    assert!(table.ends_with("\nmine.rs,20,RTE,-,20\n"), "{table}");
}
