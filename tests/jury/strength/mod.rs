//! Subtly wrong solutions, swept over their parameters. The exported tests alone reject each one.

mod balls;
mod phrope;
mod trip;

use jury::Task;
use jury::checker::Answer;

/// The exported tests of a task, parsed, and shortest first.
struct Suite<I> {
    tests: Vec<(I, Answer)>,
    survivors: Vec<String>,
}

impl<I> Suite<I> {
    fn new(task: &Task, parse: fn(&str) -> I) -> Self {
        let mut inputs = crate::inputs::list_exported_inputs(task);
        inputs.sort_by_key(String::len);
        let create = |input: &String| (parse(input), (task.solve)(input.as_bytes()).unwrap());
        Suite { tests: inputs.iter().map(create).collect(), survivors: Vec::new() }
    }

    fn accepts<T: ToString>(&self, solve: impl Fn(&I) -> T) -> bool {
        self.find_failure(solve).is_none()
    }

    fn try_mutant<T: ToString>(&mut self, name: impl ToString, solve: impl Fn(&I) -> T) {
        match self.find_failure(solve) {
            // The next mutant is similar, so it tries this test first.
            Some(index) => self.tests[..=index].rotate_right(1),
            None => self.survivors.push(name.to_string()),
        }
    }

    fn find_failure<T: ToString>(&self, solve: impl Fn(&I) -> T) -> Option<usize> {
        let is_failure = |(input, answer): &(I, Answer)| {
            answer.check_output(solve(input).to_string().as_bytes()).is_err()
        };
        self.tests.iter().position(is_failure)
    }

    #[track_caller]
    fn assert_all_rejected(self) {
        assert!(self.survivors.is_empty(), "accepted: {:#?}", self.survivors);
    }
}
