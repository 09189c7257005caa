//! The wrong and partial solutions that a package ships.

use crate::points::Points;

pub struct Mutant {
    pub name: &'static str,
    pub expected: ExpectedVerdict,
    pub source: MutantSource,
}

pub enum MutantSource {
    /// A whole program, which describes itself.
    Program(&'static str),
    /// The short solution with each first text, which occurs once, replaced by the second.
    Patch { description: &'static str, replacements: &'static [(&'static str, &'static str)] },
}

/// Some points; or none, with a wrong answer on the first failing test of subtask 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExpectedVerdict {
    Partial(Points),
    WrongAnswer,
}

/// Defines `PROGRAMS` from the files of these names beside the caller, and has them linted.
macro_rules! include_programs {
    ($($name:ident: $expected:expr,)*) => {
        $(
            #[allow(dead_code)]
            #[cfg(clippy)]
            #[clippy::msrv = "1.63"]
            mod $name;
        )*
        pub const PROGRAMS: &[Mutant] = &[$(Mutant {
            name: stringify!($name),
            expected: $expected,
            source: $crate::mutant::MutantSource::Program(
                include_str!(concat!(stringify!($name), ".rs")),
            ),
        }),*];
    };
}
pub(crate) use include_programs;

impl Mutant {
    pub const fn from_patch(
        name: &'static str,
        expected: ExpectedVerdict,
        description: &'static str,
        replacements: &'static [(&'static str, &'static str)],
    ) -> Self {
        Mutant { name, expected, source: MutantSource::Patch { description, replacements } }
    }

    pub fn build_source(&self, short_solution: &str) -> String {
        let (description, replacements) = match self.source {
            MutantSource::Program(source) => return source.to_string(),
            MutantSource::Patch { description, replacements } => (description, replacements),
        };
        // Comments are removed first: they would be untrue, and no patch may depend on one.
        let code_lines = short_solution.lines().filter(|line| !line.trim_start().starts_with("//"));
        let code_lines =
            code_lines.map(|line| line.split_once(" //").map_or(line, |(code, _)| code));
        let mut source: String = code_lines.flat_map(|line| [line, "\n"]).collect();
        for (old, new) in replacements {
            assert_eq!(source.matches(old).count(), 1, "{}: {old}", self.name);
            source = source.replace(old, new);
        }
        format!("//! Not for full marks. {description}\n{source}")
    }
}
