//! The largest inputs, in 256 MB of address space with a 1 MB stack.

#![cfg(target_os = "linux")]

mod support;

use jury::random::Rng;
use support::testing::referee::{Opponent, play_game};
use support::{EXAMPLES, Outcome, create_piped_command, get_binary_path, run_with_stdin};

const MAX_INPUT_BYTES: usize = 64 << 20;

/// `arguments` follows the program's name in a shell command.
fn run_with_rlimits(program: &str, arguments: &str, input: &[u8]) -> Outcome {
    let script = format!("ulimit -v 250000 && ulimit -s 976 && exec \"$0\" {arguments}");
    run_with_stdin(
        create_piped_command("sh").args(["-c", &script]).arg(get_binary_path(program)),
        input,
    )
}

fn pad_to_limit(input: &str) -> String {
    " ".repeat(MAX_INPUT_BYTES - input.len()) + input
}

/// Pads `input` to the largest size, and returns the output of `--explain`, which needs the most.
fn explain_padded(program: &str, input: &str) -> String {
    run_with_rlimits(program, "--explain", pad_to_limit(input).as_bytes()).into_stdout()
}

#[test]
fn exactly_64_mib_is_read_and_more_is_refused() {
    for (program, input, answer) in EXAMPLES {
        let mut padded = pad_to_limit(input);
        assert_eq!(run_with_rlimits(program, "", padded.as_bytes()).into_stdout(), answer);
        padded.insert(0, ' ');
        let message = format!("{program}: expected at most 64 MiB of input, found more\n");
        assert_eq!(run_with_rlimits(program, "", padded.as_bytes()), Outcome::new(1, "", &message));
        assert_eq!(run_with_rlimits(program, "< /dev/zero", b""), Outcome::new(1, "", &message));
    }
}

/// The padding is in the token, so that no program can trim it away before it makes a copy.
#[test]
fn one_token_of_64_mib() {
    for (program, input, _) in EXAMPLES {
        let token = "0".repeat(MAX_INPUT_BYTES - input.len() - 2) + input + "\u{1a}\n";
        let outcome = run_with_rlimits(program, "", token.as_bytes());
        let is_refused = ["balls", "duel"].contains(&program);
        assert_eq!(outcome.status, Some(i32::from(is_refused)), "{program}: {}", outcome.stderr);
    }
}

#[test]
fn balls() {
    let common = Rng::with_seed(1).generate_string(999_998, "gwpy");
    let output = explain_padded("balls", &format!("r{common}r b{common}b"));
    assert_eq!((output.lines().next(), output.lines().count()), (Some("999998"), 999_999));
    assert!(explain_padded("balls", &format!("r{common}r brrrb")).starts_with("2\n"));
}

#[test]
fn phrope() {
    let (eights, fours) = ("8".repeat(10_000), "4".repeat(10_000));
    let output = explain_padded("phrope", &format!("{}{eights} {eights}", "0".repeat(100_000)));
    assert!(output.starts_with(&format!("{fours} {eights}\n")));
}

/// A cycle with two opposite ranges of 100 new vertices. Half of it holds at most 101 of them.
#[test]
fn trip() {
    let edges: String =
        (1..=20_000).map(|vertex| format!("{vertex} {}\n", vertex % 20_000 + 1)).collect();
    let known = (1..=20_000).filter(|vertex| (vertex - 1) % 10_000 >= 100).cycle().take(2_000_000);
    let known: String = known.map(|vertex| format!("{vertex} ")).collect();
    let input = format!("20000 2000000 2000000\n{}{known}", edges.repeat(100));
    assert!(explain_padded("trip", &input).starts_with("101\n"));

    let path = &edges[..edges.len() - "20000 1\n".len()];
    assert!(explain_padded("trip", &format!("20000 19999 0\n{path}")).starts_with("20000\n"));
}

#[test]
fn exnim() {
    let moves = play_game(
        &get_binary_path("exnim"),
        (1000, 1000),
        Opponent::Random,
        &mut Rng::with_seed(1),
    );
    assert!(explain_padded("exnim", &moves).ends_with("\nwin\n"));
}

/// With two sure shots, the third survives just when his one shot hits.
#[test]
fn duel() {
    let output = explain_padded("duel", &format!("1 1 .{}", "9".repeat(99)));
    assert!(output.lines().next().unwrap().ends_with(&format!(
        " {}/1{}",
        "9".repeat(99),
        "0".repeat(99)
    )));
    let close_accuracies =
        [1, 2, 3].map(|last| format!(".{}{last}", "142857".repeat(16) + "14")).join(" ");
    assert!(explain_padded("duel", &close_accuracies).contains("duellist 3: "));
}
