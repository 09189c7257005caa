//! `cargo bench [-- FILTER...]`: races every program against its peers on seeded inputs, checks
//! that they agree, and prints Markdown tables. A case runs if its name holds any of the filters.

mod cases;
mod contenders;
#[allow(dead_code)] // A program of its own, named here so that it is formatted and linted.
mod floor;
mod judging;
mod measure;
mod report;
#[path = "../src/testing/mod.rs"]
mod testing;

use cases::Case;
use contenders::Contender;
use std::path::Path;

fn main() {
    let mut args: Vec<String> = std::env::args().skip(1).collect();
    if args.first().is_some_and(|arg| arg == measure::WEIGH) {
        return measure::weigh(&args[1..]);
    }
    // `cargo test --all-targets` starts this too, but without `--bench`.
    let Some(flag) = args.iter().position(|arg| arg == "--bench") else { return };
    args.remove(flag);

    let mut tables = cases::tables();
    for table in &mut tables {
        table
            .cases
            .retain(|case| args.is_empty() || args.iter().any(|arg| case.name.contains(arg)));
    }
    let total: usize = tables.iter().map(|table| table.cases.len()).sum();
    let is_judging = args.is_empty() || args.iter().any(|arg| "jury".contains(arg.as_str()));
    if total == 0 && !is_judging {
        eprintln!("no case has a name that holds any of {args:?}");
        std::process::exit(2);
    }
    contenders::build();
    let mut started = 0;
    for table in tables.iter().filter(|table| !table.cases.is_empty()) {
        let rows = table.cases.iter().map(|case| {
            started += 1;
            eprintln!("[{started}/{total}] {}", case.name);
            run(case)
        });
        report::print(table.title, &rows.collect::<Vec<_>>());
    }
    if is_judging {
        judging::print();
    }
}

fn run(case: &Case) -> report::Row {
    let seed =
        std::env::var("BENCH_SEED").map_or(2006, |seed| seed.parse().expect("a whole number"));
    let input =
        Path::new(contenders::SCRATCH).join(case.name.replace([' ', ',', '%', '.'], "_") + ".in");
    std::fs::write(&input, (case.input)(&mut jury::random::Rng::with_seed(seed))).unwrap();

    let program = case.name.split(' ').next().unwrap();
    let entries = contenders::entries(program, case.peers, &input);
    let results = measure::race(&entries.iter().map(|(_, run)| run).collect::<Vec<_>>());
    let results = entries.iter().map(|&(contender, _)| contender).zip(&results);
    let solvers = results.clone().filter(|&(contender, _)| contender != Contender::Floor);
    let answers: Vec<_> = solvers.map(|(contender, (_, answer))| (contender, answer)).collect();
    assert!(answers.iter().all(|answer| answer.1 == answers[0].1), "they disagree: {answers:?}");

    let peak = |args| contenders::cargo_process(program, args, &input).peak_megabytes();
    report::Row {
        name: case.name.clone(),
        milliseconds: results.map(|(contender, &(time, _))| (contender, time)).collect(),
        megabytes: [peak(&[]), peak(&["--explain"])],
    }
}
