//! A table of scores, as aligned text or as CSV. Only its first column holds users' text.

use crate::terminal::escape_name;
use std::ffi::OsStr;
use unicode_width::UnicodeWidthStr;

pub struct Table {
    /// The header is the first row.
    rows: Vec<Row>,
}

struct Row {
    name: String,
    cells: Vec<String>,
}

impl Table {
    pub fn new(name_heading: &str, headings: impl Iterator<Item = String>) -> Self {
        Table { rows: vec![Row { name: name_heading.into(), cells: headings.collect() }] }
    }

    pub fn add_row(&mut self, name: &OsStr, cells: impl Iterator<Item = String>) {
        self.rows.push(Row { name: escape_name(name), cells: cells.collect() });
    }

    pub fn format_text(&self) -> String {
        let name_width = self.rows.iter().map(|row| row.name.width()).max().unwrap_or(0);
        let mut text = String::new();
        for Row { name, cells } in &self.rows {
            text += name;
            text += &" ".repeat(name_width - name.width());
            for (cell, heading) in cells.iter().zip(&self.rows[0].cells) {
                text += &format!("  {cell:>0$}", heading.len());
            }
            text.push('\n');
        }
        text
    }

    pub fn format_csv(&self) -> String {
        let format_row =
            |row: &Row| format!("{},{}\n", quote_field(&row.name), row.cells.join(","));
        let text: String = self.rows.iter().map(format_row).collect();
        // Without a byte-order mark, Excel does not read the file as UTF-8.
        if text.is_ascii() { text } else { format!("\u{feff}{text}") }
    }
}

fn quote_field(text: &str) -> String {
    // An apostrophe makes a spreadsheet take a formula as text.
    let prefix = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    // In many locales the separator is a semicolon.
    if text.contains([',', ';', '"']) {
        format!("\"{prefix}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{prefix}{text}")
    }
}
