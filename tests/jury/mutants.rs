//! The wrong solutions in the packages earn the scores that they are filed under, and the samples
//! that the editorials name catch them.

use crate::support::samples::{self, list_editorial_samples};
use crate::support::workspace::Workspace;
use crate::support::{compile_rust, create_piped_command, run_with_stdin};
use jury::Task;
use jury::mutant::{ExpectedVerdict, Mutant};
use jury::{balls, phrope, trip};

/// One program that runs the mutant named by its argument. That saves many compilations.
fn combine_sources(task: &Task, mutants: &[&Mutant]) -> String {
    let (mut modules, mut arms) = (String::new(), String::new());
    for mutant @ Mutant { name, .. } in mutants {
        let source =
            mutant.build_source(task.package.short_solution).replace("fn main", "pub fn main");
        modules += &format!("mod {name} {{\n{source}}}\n");
        arms += &format!("{name:?} => {name}::main(),");
    }
    format!(
        "{modules}fn main() {{ match &*std::env::args().nth(1).unwrap() {{ {arms} _ => panic!() }} }}"
    )
}

/// `lenient_mutants` are wrong only on input that the statement forbids.
fn check_mutants(task: &Task, time_limit: &str, lenient_mutants: &[Mutant]) {
    let mutants: Vec<&Mutant> = task.package.list_mutants().collect();
    let all_mutants: Vec<&Mutant> = mutants.iter().copied().chain(lenient_mutants).collect();
    let (_directory, program) = compile_rust(&combine_sources(task, &all_mutants), 2);

    let workspace = Workspace::new();
    let mut arguments = vec!["score", "--csv", "--time-limit", time_limit, task.name];
    for Mutant { name, .. } in &mutants {
        workspace.write_script(name, &format!("exec '{}' {name}", program.display()));
        arguments.push(name);
    }
    let table = workspace.run_jury(&arguments).into_stdout();
    assert_eq!(table.lines().count(), 1 + mutants.len());
    for (mutant, row) in mutants.iter().zip(table.lines().skip(1)) {
        let cells: Vec<&str> = row.split(',').collect();
        let score = cells.last().unwrap().parse().unwrap();
        match mutant.expected {
            ExpectedVerdict::Partial(points) => assert_eq!(score, points, "{table}"),
            ExpectedVerdict::WrongAnswer => assert_eq!((score, cells[1]), (0, "WA"), "{table}"),
        }
    }

    let mut points = 0;
    for subtask in task.subtasks.split_last().unwrap().1 {
        points += subtask.points;
        assert!(mutants.iter().any(|mutant| mutant.expected == ExpectedVerdict::Partial(points)));
    }

    for name in list_editorial_samples(task.name) {
        assert!(all_mutants.iter().any(|mutant| mutant.name == name), "{name}");
        let [input, _] = samples::read_case(task.name, &name);
        let output =
            run_with_stdin(create_piped_command(&program).arg(&name), input.as_bytes()).stdout;
        let answer = (task.solve)(input.as_bytes()).unwrap();
        assert!(answer.check_output(output.as_bytes()).is_err(), "{name}");
    }
}

#[test]
fn balls() {
    check_mutants(&balls::TASK, "0.5", &[]);
}

#[test]
fn phrope() {
    check_mutants(&phrope::TASK, "3", &[]);
}

#[test]
fn trip() {
    let create = |name, patch| Mutant::from_patch(name, ExpectedVerdict::WrongAnswer, "", patch);
    const ONLY_FROM_VERTEX_0: &str = "if distances[0] == UNREACHED { 0 } else { best }\n";
    let lenient_mutants = [
        create("lone_new_city", &[("vertex != source", "true")]),
        create("second_component", &[("    best\n", ONLY_FROM_VERTEX_0)]),
        create("every_city_known", &[("let mut best = 0;", "let mut best = 1;")]),
    ];
    check_mutants(&trip::TASK, "20", &lenient_mutants);
}
