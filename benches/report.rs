//! Prints results as Markdown.

use crate::contenders::Contender::{self, *};
use std::collections::BTreeMap;

pub struct Row {
    pub name: String,
    pub milliseconds: BTreeMap<Contender, f64>,
    /// The peak of the Cargo build: plain, and with `--explain`.
    pub megabytes: [Option<f64>; 2],
}

/// A column: its heading, and whose time is divided by whose.
type Ratio = (&'static str, Contender, Contender);

const RATIOS: [Ratio; 6] = [
    ("Over floor", Cargo, Floor),
    ("Textbook", Textbook, Cargo),
    ("rapidfuzz", Rapidfuzz, Cargo),
    ("Pasted", Pasted, Cargo),
    ("Portable", Portable, Cargo),
    ("Explain", Explain, Cargo),
];

pub fn print(title: &str, rows: &[Row]) {
    let ratio = |row: &Row, &(_, over, under): &Ratio| {
        Some(row.milliseconds.get(&over)? / row.milliseconds.get(&under)?)
    };
    let applies = |column: &&_| rows.iter().any(|row| ratio(row, column).is_some());
    let columns: Vec<_> = RATIOS.iter().filter(applies).collect();
    let cells = |cell: &dyn Fn(&Ratio) -> String| {
        columns.iter().map(|column| cell(column)).collect::<Vec<_>>().join(" | ")
    };
    let times = |ratio: Option<f64>| ratio.map_or(String::new(), |ratio| rounded(ratio) + "×");

    println!("\n### {title}\n");
    println!("| Input | ms | {} | MB | Explain MB |", cells(&|column| column.0.to_string()));
    println!("|---|{}", "--:|".repeat(columns.len() + 3));
    for row in rows {
        let [plain, explain] =
            row.megabytes.map(|mb| mb.map_or("?".into(), |mb| format!("{mb:.0}")));
        let (time, ratios) = (rounded(row.milliseconds[&Cargo]), cells(&|c| times(ratio(row, c))));
        println!("| {} | {time} | {ratios} | {plain} | {explain} |", row.name);
    }
    let mean = |column: &_| {
        let logs: Option<f64> = rows.iter().map(|row| Some(ratio(row, column)?.ln())).sum();
        times(logs.map(|logs| (logs / rows.len() as f64).exp()))
    };
    println!("| geometric mean | | {} | | |", cells(&mean));
}

fn rounded(value: f64) -> String {
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}
