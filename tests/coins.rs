//! coins against a full game search.

#![allow(dead_code)] // Whole programs are included.

#[path = "brute_force/coins.rs"]
mod brute_force;
#[path = "../src/puzzles/coins.rs"]
mod coins;
mod support;

/// The output for these winning moves, each line up to its first comma.
fn format_expected([a, b]: [u64; 2], moves: &[(usize, usize)]) -> Vec<String> {
    let describe_position = |a: u64, b: u64| match (i128::from(a) - i128::from(b)).rem_euclid(8) {
        _ if a < 2 && b < 2 => "neither pile has 2 coins".to_string(),
        7 => "A - B is -1 mod 8".to_string(),
        residue => format!("A - B is {residue} mod 8"),
    };
    let Some((pile, count)) = moves.first() else {
        return vec!["second".into(), format!("lost: {}", describe_position(a, b))];
    };
    let move_lines = moves.iter().map(|&(pile, count)| {
        let (a, b) = if pile == 1 { (a - count as u64, b + 1) } else { (a + 1, b - count as u64) };
        format!("take {count} from pile {pile} -> {a} {b}: {}", describe_position(a, b))
    });
    ["first".into(), format!("{pile} {count}")].into_iter().chain(move_lines).collect()
}

fn list_first_clauses(output: &str) -> Vec<&str> {
    output.lines().map(|line| line.split(',').next().unwrap()).collect()
}

#[test]
fn all_piles_up_to_200() {
    let table = brute_force::list_winning_moves(400);
    for (a, b) in (0..=200).flat_map(|a| (0..=200).map(move |b| (a, b))) {
        let (input, moves) = (format!("{a} {b}"), &table[a][b]);
        let expected = format_expected([a as u64, b as u64], moves);
        assert_eq!(list_first_clauses(&coins::run(&input, true).unwrap()), expected);
        assert_eq!(
            list_first_clauses(&coins::run(&input, false).unwrap()),
            expected[..1 + moves.len().min(1)]
        );
    }
}

/// 10^18 is a multiple of 8, so piles just under it play like piles just under 40.
#[test]
fn the_largest_piles_through_the_binary() {
    const OFFSET: u64 = 1_000_000_000_000_000_000 - 40;
    let table = brute_force::list_winning_moves(80);
    for b in 32..=40 {
        for piles in [[OFFSET + 40, OFFSET + b], [OFFSET + 40, b], [40, OFFSET + b]] {
            let output = support::run_with_explain("coins", &format!("{} {}", piles[0], piles[1]));
            assert_eq!(list_first_clauses(&output), format_expected(piles, &table[40][b as usize]));
        }
    }
}
