//! `cargo bench [-- FILTER...]`: times every program against its peers on seeded inputs, checks
//! that they agree, and prints Markdown tables. A case runs if its name holds any of the filters.

mod cases;
#[allow(dead_code)] // A program of its own, named here so that it is formatted and linted.
mod floor;
mod implementations;
mod judging;
mod measure;
mod report;
mod techniques;
#[path = "../src/testing/mod.rs"]
mod testing;

use cases::Case;
use implementations::Implementation;

fn main() {
    let mut arguments: Vec<String> = std::env::args().skip(1).collect();
    if arguments.first().is_some_and(|argument| argument == measure::PEAK_MEMORY_FLAG) {
        return measure::print_peak_memory(&arguments[1..]);
    }
    // `cargo test --benches` starts this too, but without `--bench`.
    let Some(flag) = arguments.iter().position(|argument| argument == "--bench") else {
        return techniques::check_patches();
    };
    arguments.remove(flag);

    let is_selected =
        |name: &str| arguments.is_empty() || arguments.iter().any(|filter| name.contains(filter));
    let mut tables = cases::list_tables();
    for table in &mut tables {
        table.cases.retain(|case| is_selected(&case.name));
    }
    let total: usize = tables.iter().map(|table| table.cases.len()).sum();
    if total == 0 && !is_selected("jury") && !is_selected("techniques") {
        eprintln!("no case has a name that holds any of {arguments:?}");
        std::process::exit(2);
    }
    implementations::compile_all();
    let mut started_count = 0;
    for table in tables.iter().filter(|table| !table.cases.is_empty()) {
        let rows = table.cases.iter().map(|case| {
            started_count += 1;
            eprintln!("[{started_count}/{total}] {}", case.name);
            measure_case(case)
        });
        report::print_table(table.title, &rows.collect::<Vec<_>>());
    }
    if is_selected("techniques") {
        techniques::print_table(&cases::list_tables());
    }
    if is_selected("jury") {
        judging::print_tables();
    }
}

fn measure_case(case: &Case) -> report::Row {
    let input = case.write_input();
    let program = case.name.split(' ').next().unwrap();
    let runs = implementations::list_runs(program, case.peers, &input);
    let results =
        measure::measure_interleaved(&runs.iter().map(|(_, run)| run).collect::<Vec<_>>());
    let results = runs.iter().map(|&(implementation, _)| implementation).zip(&results);
    let solvers =
        results.clone().filter(|&(implementation, _)| implementation != Implementation::Floor);
    let answers: Vec<_> =
        solvers.map(|(implementation, (_, answer))| (implementation, answer)).collect();
    assert!(answers.iter().all(|answer| answer.1 == answers[0].1), "they disagree: {answers:?}");

    let measure_peak = |arguments| {
        implementations::create_cargo_process(program, arguments, &input).measure_peak_megabytes()
    };
    report::Row {
        name: case.name.clone(),
        milliseconds: results.map(|(implementation, &(time, _))| (implementation, time)).collect(),
        megabytes: [measure_peak(&[]), measure_peak(&["--explain"])],
    }
}
