//! A task's statement, in Markdown, and the samples and LaTeX that are derived from it.
//!
//! The conversion handles what the statements use: headings, paragraphs, `code`, *variables*,
//! `<sup>` and tables. The last section holds the samples, in `text` blocks.

const SAMPLES_HEADING: &str = "\n## Samples\n";

pub struct Statement(pub &'static str);

pub struct Sample {
    pub input: &'static str,
    pub output: &'static str,
}

impl Statement {
    pub fn get_title(&self) -> &'static str {
        self.0.lines().find_map(|line| line.strip_prefix("# ")).expect("a statement has a title")
    }

    pub fn list_samples(&self) -> impl Iterator<Item = Sample> {
        let blocks = self.split_off_samples().1.split("```text\n").skip(1);
        let mut blocks = blocks.filter_map(|rest| Some(rest.split_once("```")?.0));
        std::iter::from_fn(move || Some(Sample { input: blocks.next()?, output: blocks.next()? }))
    }

    /// Omits the samples, which a package's renderer appends from `data/sample`.
    pub fn convert_to_latex(&self) -> String {
        let blocks = self.split_off_samples().0.trim_end().split("\n\n");
        blocks
            .map(|block| convert_block(&convert_inline(block)) + "\n")
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn split_off_samples(&self) -> (&'static str, &'static str) {
        self.0.split_once(SAMPLES_HEADING).expect("a statement has samples")
    }
}

fn convert_block(block: &str) -> String {
    if let Some(title) = block.strip_prefix("# ") {
        format!("\\problemname{{{title}}}")
    } else if let Some(heading) = block.strip_prefix("## ") {
        format!("\\section*{{{heading}}}")
    } else if block.starts_with('|') {
        let rows: Vec<&str> = block.lines().filter(|row| !row.starts_with("|-")).collect();
        let columns = "l|".repeat(rows[0].matches('|').count() - 1);
        let convert_row =
            |row: &&str| row.trim_matches(['|', ' ']).replace('|', "&") + " \\\\ \\hline\n";
        let body: String = rows.iter().map(convert_row).collect();
        format!("\\begin{{tabular}}{{|{columns}}}\n\\hline\n{body}\\end{{tabular}}")
    } else {
        block.to_string()
    }
}

fn convert_inline(text: &str) -> String {
    let mut text = text.to_string();
    for (delimiter, command) in [('`', "texttt"), ('*', "emph")] {
        let convert_part = |(index, part): (usize, &str)| match index % 2 {
            0 => part.to_string(),
            _ => format!("\\{command}{{{part}}}"),
        };
        text = text.split(delimiter).enumerate().map(convert_part).collect();
    }
    let symbols =
        [("≤", "$\\le$"), ("≥", "$\\ge$"), ("−", "$-$"), ("<sup>", "$^{"), ("</sup>", "}$")];
    symbols.iter().fold(text, |text, (markdown, latex)| text.replace(markdown, latex))
}
