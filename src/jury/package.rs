//! Writes a task as a problem package in the Kattis/ICPC format, version `legacy`.

use crate::limits::{MEGABYTE, MEMORY_LIMIT};
use crate::process;
use jury::Task;
use jury::mutant::ExpectedVerdict;
use jury::points::Points;
use jury::task::format_subtask_name;
use std::path::PathBuf;
use std::{fs, io};

const SOURCE: &str = "National Spring Tournament in Informatics, Plovdiv, Bulgaria, 2006";

/// Turns a task's `validate_input` into a program with Kattis's exit statuses.
const VALIDATOR_MAIN: &str = "
fn main() {
    let mut input = String::new();
    let is_text = std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).is_ok();
    std::process::exit(if is_text && validate_input(&input) { 42 } else { 43 });
}
";

pub struct PackageWriter {
    pub task: &'static Task,
    pub directory: PathBuf,
}

impl PackageWriter {
    pub fn write_package(&self) -> io::Result<()> {
        self.write_metadata()?;
        self.write_submissions()?;
        self.write_data()
    }

    fn write_metadata(&self) -> io::Result<()> {
        let Task { statement, time_limit, package, .. } = self.task;
        let mut problem = format!(
            "name: {}\nsource: {SOURCE}\nuuid: {}\ntype: scoring\nlimits:\n  memory: {}\n\
             grading:\n  show_test_data_groups: true\n",
            statement.get_title(),
            package.uuid,
            MEMORY_LIMIT / MEGABYTE
        );
        if let Some(source) = package.output_validator {
            problem += "validation: custom\n";
            self.write_file("output_validators/checker/checker.cpp", source)?;
        }
        self.write_file("problem.yaml", &problem)?;
        self.write_file(".timelimit", &format!("{}\n", time_limit.as_secs()))?;
        self.write_file("problem_statement/problem.en.tex", &statement.convert_to_latex())?;
        self.write_file(
            "input_validators/validator/main.rs",
            &[package.input_validator, VALIDATOR_MAIN].concat(),
        )
    }

    fn write_submissions(&self) -> io::Result<()> {
        let package = &self.task.package;
        self.write_file("submissions/accepted/textbook.rs", package.short_solution)?;
        self.write_file("submissions/accepted/fast.rs", package.fast_solution)?;
        for mutant in package.list_mutants() {
            let category = match mutant.expected {
                ExpectedVerdict::Partial(_) => "partially_accepted",
                ExpectedVerdict::WrongAnswer => "wrong_answer",
            };
            let path = format!("submissions/{category}/{}.rs", mutant.name);
            self.write_file(&path, &mutant.build_source(package.short_solution))?;
        }
        Ok(())
    }

    fn write_data(&self) -> io::Result<()> {
        let total: Points = self.task.subtasks.iter().map(|subtask| subtask.points).sum();
        self.write_group("data", "continue", total, None, "ignore_sample")?;
        self.write_group("data/sample", "continue", 0, Some(0), "first_error")?;
        self.write_group(
            "data/secret",
            "break",
            total,
            None,
            "first_error accept_if_any_accepted",
        )?;
        for (sample, number) in self.task.statement.list_samples().zip(1..) {
            self.write_test(&format!("data/sample/{number}"), sample.input, sample.output)?;
        }
        for (index, subtask) in self.task.subtasks.iter().enumerate() {
            // DOMjudge awards a directory's accept_score once, so each directory is one subtask.
            let group = format!("data/secret/{}", format_subtask_name(index));
            self.write_group(&group, "break", subtask.points, Some(subtask.points), "min")?;
            for test in self.task.list_tests(index) {
                let input = (test.generate_input)();
                let answer = (self.task.solve)(input.as_bytes()).map_err(io::Error::other)?;
                self.write_test(
                    &format!("data/secret/{}", test.name),
                    &input,
                    &format!("{}\n", answer.0[0]),
                )?;
            }
        }
        Ok(())
    }

    fn write_group(
        &self,
        group: &str,
        on_reject: &str,
        max_score: Points,
        accept_score: Option<Points>,
        grader_flags: &str,
    ) -> io::Result<()> {
        let accept_score =
            accept_score.map_or(String::new(), |points| format!("accept_score: {points}\n"));
        let text = format!(
            "on_reject: {on_reject}\nrange: 0 {max_score}\n{accept_score}grader_flags: {grader_flags}\n"
        );
        self.write_file(&format!("{group}/testdata.yaml"), &text)
    }

    fn write_test(&self, stem: &str, input: &str, output: &str) -> io::Result<()> {
        self.write_file(&format!("{stem}.in"), input)?;
        self.write_file(&format!("{stem}.ans"), output)
    }

    fn write_file(&self, relative_path: &str, text: &str) -> io::Result<()> {
        process::check_interrupt()?;
        let path = self.directory.join(relative_path);
        fs::create_dir_all(path.parent().expect("inside the directory"))?;
        fs::write(path, text)
    }
}
