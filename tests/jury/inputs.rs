//! jury's inputs are legal, seeded, and in the subtasks that the statements give.

use jury::task::TestCase;
use jury::{TASKS, Task};
use std::collections::HashSet;

fn generate_inputs(cases: Vec<TestCase>) -> Vec<String> {
    cases.iter().map(|case| (case.generate_input)()).collect()
}

pub fn list_exported_inputs(task: &Task) -> Vec<String> {
    (0..task.subtasks.len()).flat_map(|index| generate_inputs(task.list_tests(index))).collect()
}

/// For phrope. tests/phrope.rs checks this rule by search.
pub fn is_lost(input: &str) -> bool {
    let (a, b) = input.trim_end().split_once(' ').unwrap();
    a == b && a.ends_with(['1', '3', '5', '7', '9'])
}

/// The index of the first subtask whose limit, in the statement, a valid `input` keeps.
fn find_subtask(task: &Task, input: &str) -> usize {
    let parse_number =
        |index| input.split_whitespace().nth(index).unwrap().parse().unwrap_or(u64::MAX);
    let is_within_limits = match task.name {
        "balls" => [10, 100].map(|limit| input.lines().all(|row| row.len() <= limit)).to_vec(),
        "phrope" => {
            [100, 10u64.pow(18)].map(|limit| parse_number(0).max(parse_number(1)) <= limit).to_vec()
        }
        _ => vec![parse_number(0) <= 10, parse_number(0) <= 100, parse_number(1) <= 5000],
    };
    is_within_limits.iter().take_while(|&&is_within| !is_within).count()
}

#[test]
fn every_test_is_legal_and_in_the_first_subtask_whose_limit_it_keeps() {
    for task in TASKS {
        for index in 0..task.subtasks.len() {
            let seed_count = if task.name == "trip" && index >= 2 { 4 } else { 200 };
            let random_tests = (0..seed_count).flat_map(|seed| task.list_random_tests(index, seed));
            let mut names = HashSet::new();
            for TestCase { name, generate_input } in
                task.list_tests(index).into_iter().chain(random_tests)
            {
                let input = generate_input();
                assert!((task.validate_input)(&input), "{name}: {input:.300}");
                assert_eq!(find_subtask(task, &input), index, "{name}");
                assert!(names.insert(name));
            }
        }
    }
}

#[test]
fn no_exported_input_is_repeated() {
    for task in TASKS {
        let mut seen = HashSet::new();
        for input in
            generate_inputs(task.list_samples()).into_iter().chain(list_exported_inputs(task))
        {
            assert!(seen.insert(input.clone()), "{input:.300}");
        }
    }
}

#[test]
fn small_inputs_are_legal_sorted_and_seeded() {
    for task in TASKS {
        let generate = |seed| generate_inputs(task.list_small_inputs(seed));
        assert!(generate(1) == generate(1) && generate(1) != generate(2));
        for inputs in (0..20).map(generate) {
            assert!(inputs.len() >= 300 && inputs.is_sorted_by_key(String::len));
            assert_eq!(inputs.iter().find(|input| !(task.validate_input)(input)), None);
        }
        let generate = |seed| generate_inputs(task.list_random_tests(1, seed));
        assert!(generate(1) == generate(1) && generate(1) != generate(2));
    }
}

#[test]
fn each_subtask_of_phrope_has_lost_and_won_positions() {
    for index in 0..3 {
        let inputs = generate_inputs(jury::phrope::TASK.list_tests(index));
        assert!(
            inputs.iter().any(|input| is_lost(input)) && !inputs.iter().all(|input| is_lost(input))
        );
    }
}

#[test]
fn the_statements_give_the_points_the_time_limit_and_right_samples() {
    for task in TASKS {
        let text = task.statement.0;
        for (subtask, number) in task.subtasks.iter().zip(1..) {
            assert!(text.contains(&format!("\n| {number} | {} | ", subtask.points)));
        }
        assert_eq!(task.subtasks.iter().map(|subtask| subtask.points).sum::<u32>(), 100);
        assert!(text.contains(&format!("take {} seconds", task.time_limit.as_secs())));
        assert!(task.statement.list_samples().count() > 0);
        for sample in task.statement.list_samples() {
            let answer = (task.solve)(sample.input.as_bytes()).unwrap();
            assert!((task.validate_input)(sample.input));
            assert_eq!(answer.check_output(sample.output.as_bytes()), Ok(()));
        }
    }
}

#[test]
fn the_validators_hold_to_every_limit() {
    let (format_rows, format_sizes) = (|n| "r".repeat(n) + "\nb\n", |n| "9".repeat(n) + " 1\n");
    let format_path = |n: usize, known: &str| {
        let edges: String = (1..n).map(|vertex| format!("{vertex} {}\n", vertex + 1)).collect();
        format!("{n} {} {}\n{edges}{known}\n", n - 1, known.split(' ').count())
    };
    let edit_path = |old, new| format_path(5, "1 5").replacen(old, new, 1);
    let legal = [
        vec![format_rows(1), format_rows(999)],
        vec![format_sizes(1), format_sizes(50)],
        vec![edit_path("", ""), format_path(6, "3 2 1"), format_path(1001, "1 2")],
    ];
    let illegal = [
        vec![
            format_rows(0),
            format_rows(1000),
            "r b\n".into(),
            "R\nb\n".into(),
            "r\nx\n".into(),
            "r\n\n".into(),
        ],
        vec![
            format_sizes(0),
            format_sizes(51),
            "1 0\n".into(),
            "01 1\n".into(),
            "+1 1\n".into(),
            "1\n1\n".into(),
        ],
        vec![
            format_path(4, "1 2"),
            format_path(1002, "1 2"),
            format_path(5, "1"),
            format_path(5, "1 2 3"),
            format_path(5, "2 2"),
            format_path(5, "1 6"),
            format_path(5, "0 1"),
            format_path(5, "01 +2"),
            edit_path("4 5\n", "1 3\n"),
            edit_path("4 5\n", "4 6\n"),
            edit_path("5 4 2\n", "5 5 2\n3 3\n"),
            edit_path("5 4 2\n", "5 5 2\n2 1\n"),
            edit_path("5 4 2\n", "5 5 2\n"),
            edit_path("1 5\n", "1 5 3\n"),
        ],
    ];
    for ((task, legal), mut illegal) in TASKS.into_iter().zip(legal).zip(illegal) {
        let clean = &legal[0];
        illegal.extend([
            clean.trim_end().into(),
            clean.clone() + "\n",
            format!(" {clean}"),
            "".into(),
        ]);
        illegal.extend([" \n", "\r\n"].map(|line_end| clean.replace('\n', line_end)));
        assert!(legal.iter().all(|input| (task.validate_input)(input)));
        assert_eq!(illegal.iter().find(|input| (task.validate_input)(input)), None);
    }
}
