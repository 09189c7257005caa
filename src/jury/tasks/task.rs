//! The types of a task, its subtasks and their test cases.

use crate::checker::Answer;
use crate::mutant::Mutant;
use crate::points::Points;
use crate::random::Rng;
use crate::statement::Statement;
use std::ops::Range;
use std::time::Duration;

pub struct Task {
    pub name: &'static str,
    pub statement: Statement,
    /// The CPU time for one test of a subtask.
    pub time_limit: Duration,
    /// The longest input that `solve` takes.
    pub max_input_bytes: usize,
    /// Takes any input that the fast solution does, and otherwise returns its error message.
    pub solve: fn(&[u8]) -> Result<Answer, String>,
    /// For a valid input: the answer on a line, then its witness. It never states the method.
    pub format_witness: fn(&str) -> String,
    /// The size of a valid input, in the statement's terms.
    pub format_size: fn(&str) -> String,
    pub validate_input: fn(&str) -> bool,
    pub generate_small_inputs: fn(&mut Rng) -> Vec<String>,
    pub subtasks: &'static [Subtask],
    /// A random symmetry of an input, which stays valid and in its subtask.
    pub transform_input: fn(&mut Rng, &str) -> String,
    pub reductions: &'static [Reduction],
    pub package: Package,
}

/// A group of tests that is scored all or nothing, and only if every earlier group has passed.
pub struct Subtask {
    pub points: Points,
    pub list_generators: fn() -> Vec<Generator>,
    /// How many of the generators `jury test` runs again with the user's seed.
    pub random_test_count: usize,
}

/// Produces one test. A verdict shows `name`, so it describes the input and never a bug.
pub struct Generator {
    name: String,
    generate: Box<dyn Fn(&mut Rng) -> String + Send + Sync>,
}

/// An input that is generated on demand, since some are megabytes long.
pub struct TestCase {
    pub name: String,
    pub generate_input: Box<dyn Fn() -> String + Send + Sync>,
}

/// Removes a range of an input's elements. The result may be invalid, and is `None` if the input
/// has too few elements for that range.
pub type Reduction = fn(&str, Range<usize>) -> Option<String>;

/// What only the exported package needs.
pub struct Package {
    pub uuid: &'static str,
    /// The Rust source of `validate_input`.
    pub input_validator: &'static str,
    /// In C++, for a task with several right outputs.
    pub output_validator: Option<&'static str>,
    pub fast_solution: &'static str,
    pub short_solution: &'static str,
    /// The whole programs, and the patches.
    pub mutants: [&'static [Mutant]; 2],
}

impl Generator {
    pub fn new(
        name: impl Into<String>,
        generate: impl Fn(&mut Rng) -> String + Send + Sync + 'static,
    ) -> Self {
        Generator { name: name.into(), generate: Box::new(generate) }
    }
}

impl Package {
    pub fn list_mutants(&self) -> impl Iterator<Item = &'static Mutant> + use<> {
        self.mutants.into_iter().flatten()
    }
}

impl TestCase {
    fn number_inputs(kind: &str, inputs: impl IntoIterator<Item = String>) -> Vec<TestCase> {
        let create = |(input, number): (String, usize)| TestCase {
            name: format!("{kind} {number}"),
            generate_input: Box::new(move || input.clone()),
        };
        inputs.into_iter().zip(1..).map(create).collect()
    }
}

impl Task {
    pub fn list_samples(&self) -> Vec<TestCase> {
        TestCase::number_inputs(
            "sample",
            self.statement.list_samples().map(|sample| sample.input.into()),
        )
    }

    /// Smallest first.
    pub fn list_small_inputs(&self, seed: u64) -> Vec<TestCase> {
        let mut inputs = (self.generate_small_inputs)(&mut Rng::with_seed(seed));
        inputs.sort_by(|a, b| get_size(a).cmp(&get_size(b)));
        inputs.dedup();
        TestCase::number_inputs("small input", inputs)
    }

    /// The exported tests of a subtask, named `subtask1/name` and sorted, as in a package. Each is
    /// seeded by its name, so adding one changes no other.
    pub fn list_tests(&self, subtask_index: usize) -> Vec<TestCase> {
        let create = |Generator { name, generate }| TestCase {
            name: String::clone(&name),
            generate_input: Box::new(move || generate(&mut Rng::from_name(&name))),
        };
        self.list_generators(subtask_index).into_iter().map(create).collect()
    }

    pub fn list_random_tests(&self, subtask_index: usize, seed: u64) -> Vec<TestCase> {
        let mut generators = self.list_generators(subtask_index);
        Rng::with_seed(seed).shuffle(&mut generators);
        generators.truncate(self.subtasks[subtask_index].random_test_count);
        let transform_input = self.transform_input;
        let create = |Generator { name, generate }| TestCase {
            name: format!("{name} with seed {seed}"),
            generate_input: Box::new(move || {
                let mut rng = Rng::from_name(&format!("{name} {seed}"));
                let input = generate(&mut rng);
                transform_input(&mut rng, &input)
            }),
        };
        generators.into_iter().map(create).collect()
    }

    fn list_generators(&self, subtask_index: usize) -> Vec<Generator> {
        let mut generators = (self.subtasks[subtask_index].list_generators)();
        for generator in &mut generators {
            generator.name = format!("{}/{}", format_subtask_name(subtask_index), generator.name);
        }
        generators.sort_by(|a, b| a.name.cmp(&b.name));
        generators
    }
}

pub fn format_subtask_name(subtask_index: usize) -> String {
    format!("subtask{}", subtask_index + 1)
}

/// A total order on inputs, by length first.
pub fn get_size(input: &str) -> (usize, &str) {
    (input.len(), input)
}

/// For a `Reduction`. `range` may extend past the end of `items`.
pub fn remove_range<T: Clone>(items: &[T], range: Range<usize>) -> Option<Vec<T>> {
    let is_applicable = range.start < items.len() && range.len() <= items.len();
    is_applicable.then(|| [&items[..range.start], &items[range.end.min(items.len())..]].concat())
}
