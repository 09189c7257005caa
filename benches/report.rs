//! Prints results as Markdown.

use crate::implementations::Implementation::{self, *};
use std::collections::BTreeMap;

pub struct Row {
    pub name: String,
    pub milliseconds: BTreeMap<Implementation, f64>,
    /// The peak of the Cargo build: plain, and with `--explain`.
    pub megabytes: [Option<f64>; 2],
}

/// A column: its heading, and whose time is divided by whose.
type Ratio = (&'static str, Implementation, Implementation);

const RATIOS: [Ratio; 6] = [
    ("Over floor", Cargo, Floor),
    ("Short solution", Short, Cargo),
    ("rapidfuzz", Rapidfuzz, Cargo),
    ("Pasted", Pasted, Cargo),
    ("Portable", Portable, Cargo),
    ("Explain", Explain, Cargo),
];

pub fn print_table(title: &str, rows: &[Row]) {
    let compute_ratio = |row: &Row, &(_, numerator, denominator): &Ratio| {
        Some(row.milliseconds.get(&numerator)? / row.milliseconds.get(&denominator)?)
    };
    let is_applicable = |column: &&_| rows.iter().any(|row| compute_ratio(row, column).is_some());
    let columns: Vec<_> = RATIOS.iter().filter(is_applicable).collect();
    let format_cells = |cell: &dyn Fn(&Ratio) -> String| {
        columns.iter().map(|column| cell(column)).collect::<Vec<_>>().join(" | ")
    };
    let format_ratio =
        |ratio: Option<f64>| ratio.map_or(String::new(), |ratio| format_number(ratio) + "×");

    println!("\n### {title}\n");
    println!("| Input | ms | {} | MB | Explain MB |", format_cells(&|column| column.0.to_string()));
    println!("|---|{}", "--:|".repeat(columns.len() + 3));
    for row in rows {
        let [plain, explain] =
            row.megabytes.map(|mb| mb.map_or("?".into(), |mb| format!("{mb:.0}")));
        let (time, ratios) = (
            format_number(row.milliseconds[&Cargo]),
            format_cells(&|c| format_ratio(compute_ratio(row, c))),
        );
        println!("| {} | {time} | {ratios} | {plain} | {explain} |", row.name);
    }
    let format_mean = |column: &_| {
        let logs: Option<f64> = rows.iter().map(|row| Some(compute_ratio(row, column)?.ln())).sum();
        format_ratio(logs.map(|logs| (logs / rows.len() as f64).exp()))
    };
    println!("| geometric mean | | {} | | |", format_cells(&format_mean));
}

fn format_number(value: f64) -> String {
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}
