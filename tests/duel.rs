//! duel against published values, an exact evaluation of its targets, and a simulation.

#![allow(dead_code)] // Whole programs are included.

#[path = "brute_force/duel.rs"]
mod brute_force;
#[path = "../src/puzzles/duel.rs"]
mod duel;
mod support;

use brute_force::Strategy;
use num_traits::{One, Signed, Zero};
use support::duel::{Fraction, compute_survival_probability, convert_to_f64};
use support::extract_numbers;

fn parse_fractions(line: &str) -> [Fraction; 3] {
    line.split(' ').map(|token| token.parse().unwrap()).collect::<Vec<_>>().try_into().unwrap()
}

/// The probabilities and strategies that the program prints.
fn solve(input: &str) -> ([Fraction; 3], Vec<Strategy>) {
    let output = duel::run(input, false).unwrap();
    let (first, rest) = output.split_once('\n').unwrap();
    let probabilities = parse_fractions(first);
    assert_eq!(first, probabilities.each_ref().map(Fraction::to_string).join(" "), "not reduced");
    let parse_strategy = |line: &str| {
        let names: Vec<_> =
            line.split(' ').map(|name| extract_numbers(name).first().map(|n| n - 1)).collect();
        ([0, 1, 2].map(|index| names[index].unwrap()), [3, 4, 5].map(|index| names[index]))
    };
    (probabilities, rest.lines().map(parse_strategy).collect())
}

fn check_probabilities(input: &str) {
    let (accuracies, (probabilities, strategies)) = (parse_fractions(input), solve(input));
    assert!(probabilities.iter().sum::<Fraction>().is_one(), "{input}");
    for (duellist, probability) in probabilities.iter().enumerate() {
        let by_order = strategies.iter().map(|(order, targets)| {
            compute_survival_probability(duellist, &accuracies, order, *targets)
        });
        assert_eq!(
            by_order.sum::<Fraction>() / Fraction::from_integer(6.into()),
            *probability,
            "{input}"
        );
    }
}

/// Ties, sure shots, and accuracies low enough for the third to shoot.
fn list_grid_inputs() -> impl Iterator<Item = String> {
    const STEPS: [&str; 8] = ["1/20", "1/10", "1/4", "1/3", "1/2", "2/3", "19/20", "1"];
    (0..512).map(|n| format!("{} {} {}", STEPS[n / 64], STEPS[n / 8 % 8], STEPS[n % 8]))
}

#[test]
fn published_values() {
    assert_eq!(solve("1 0.8 0.5").0, parse_fractions("3/10 8/45 47/90"));
    assert_eq!(solve("1 1 0.5").0, parse_fractions("1/4 1/4 1/2"));
    assert_eq!(solve("1/3 2/3 1 fixed").0[0].to_string(), "25/63");
    assert_eq!(solve("0.3 1 0.5 fixed").0[0].to_string(), "3/10");
}

#[test]
fn the_probabilities_follow_from_the_targets_and_add_up_to_one() {
    for input in list_grid_inputs() {
        check_probabilities(&input);
    }
}

#[test]
fn the_longest_accuracies_are_exact() {
    let mut rng = jury::random::Rng::with_seed(1);
    let mut generate_digits = |length| rng.generate_string(length, "123456789");
    check_probabilities(
        &[(); 3].map(|()| format!("{}/{}", generate_digits(49), generate_digits(50))).join(" "),
    );
    let tiny = format!(".{}1", "0".repeat(98));
    assert_eq!(
        solve(&format!("1 1 {tiny}")).0[2],
        format!("1/1{}", "0".repeat(99)).parse().unwrap()
    );
}

#[test]
fn targets_follow_the_ranking_and_nobody_gains_by_changing_his_own() {
    let (mut shooting_count, mut tie_count) = (0, 0);
    // In the last, duellist 3 does as well by shooting as by waiting when duellist 1 fires before 2.
    for input in list_grid_inputs().chain(["1 2/5 1/3".into()]) {
        let accuracies = parse_fractions(&input);
        for (order, targets) in solve(&input).1 {
            // From each of the three turns, so that a turn that never comes counts too.
            let evaluate = |duellist: usize, target, turn: usize| {
                let (mut changed, mut queue) = (targets, order);
                changed[duellist] = target;
                queue.rotate_left(turn);
                compute_survival_probability(duellist, &accuracies, &queue, changed)
            };
            for (duellist, turn) in (0..9).map(|pair| (pair / 3, pair % 3)) {
                let baseline = evaluate(duellist, targets[duellist], turn);
                let alternatives = [None, Some((duellist + 1) % 3), Some((duellist + 2) % 3)];
                for target in alternatives.into_iter().filter(|&target| target != targets[duellist])
                {
                    assert!(
                        evaluate(duellist, target, turn) <= baseline,
                        "{input}, {order:?}: {duellist} at {target:?}"
                    );
                }
            }
            let mut ranks = [0, 1, 2];
            ranks.sort_by_key(|&turn| (-&accuracies[order[turn]], turn));
            let [top, second, third] = ranks.map(|turn| order[turn]);
            let gain = evaluate(third, Some(top), ranks[2]) - evaluate(third, None, ranks[2]);
            let expected = [Some(second), Some(top), gain.is_positive().then_some(top)];
            assert_eq!(
                [top, second, third].map(|duellist| targets[duellist]),
                expected,
                "{input}, {order:?}"
            );
            shooting_count += usize::from(gain.is_positive());
            tie_count += usize::from(gain.is_zero());
        }
    }
    assert!(shooting_count > 0 && tie_count > 0, "the grid misses a kind of choice");
}

#[test]
fn the_third_chooses_at_his_own_turn_even_if_it_never_comes() {
    let accuracies = parse_fractions("1 1/5 1/5");
    let compute_at_own_turn = |target| {
        compute_survival_probability(2, &accuracies, &[2, 0, 1], [Some(1), Some(0), target])
    };
    assert_eq!(
        [Some(0), None].map(|target| compute_at_own_turn(target).to_string()),
        ["56/225", "1/5"]
    );
    assert_eq!(solve("1 0.2 0.2 fixed").1, [([0, 1, 2], [Some(1), Some(0), Some(0)])]);
}

#[test]
fn a_simulation_of_the_rules_agrees() {
    for input in ["1 4/5 1/2", "3/20 1/10 1/20", "1/2 1/2 1/2", "1/3 2/3 1", "1/4 9/10 1/5"] {
        let accuracies = parse_fractions(input).map(|accuracy| convert_to_f64(&accuracy));
        for (probabilities, strategies) in [solve(input), solve(&format!("{input} fixed"))] {
            for (estimate, probability) in
                brute_force::estimate_survival(accuracies, &strategies, 240_000)
                    .iter()
                    .zip(probabilities)
            {
                // About five standard deviations.
                assert!((estimate - convert_to_f64(&probability)).abs() < 0.005, "{input}");
            }
        }
    }
}

#[test]
fn every_way_to_write_an_accuracy() {
    let expected = duel::run("1 4/5 1/2", false);
    for input in [
        "1 0.8 0.5",
        "1.0 .8 ,5",
        "1,000 0,8 0,50",
        "100% 80% 50.0%",
        "+1 +08/+010 +0.5",
        "7/7 80,0% 050%",
    ] {
        assert_eq!(duel::run(input, false), expected, "{input}");
    }
    assert_eq!(duel::run("12.5% .5% 1", false), duel::run("1/8 1/200 1", false));
}

/// The fraction in the line's parentheses.
fn parse_branch_probability(line: &str) -> Fraction {
    line.split(['(', ')']).nth(1).unwrap().parse().unwrap()
}

fn check_tree(input: &str, explanation: &str) {
    let (probabilities, strategies) = solve(input);
    let sections: Vec<_> = explanation.split("\n\n").collect();
    assert_eq!(format!("{}\n", sections[0]), duel::run(input, false).unwrap());
    for (duellist, probability) in probabilities.iter().enumerate() {
        let hundredths =
            convert_to_f64(&(probability * Fraction::from_integer(10_000.into())).round());
        let line = format!("duellist {}: {:.2}%", duellist + 1, hundredths / 100.0);
        assert_eq!(sections[1].lines().nth(duellist).unwrap(), line);
    }

    let accuracies = parse_fractions(input.trim_end_matches(" fixed"));
    let (mut listed_orders, mut shapes, mut sums) =
        (Vec::new(), Vec::new(), parse_fractions("0 0 0"));
    for tree in &sections[3..] {
        let lines: Vec<_> = tree.lines().collect();
        let (mut first_hit, mut leaves) = (lines[1], parse_fractions("0 0 0"));
        for (index, line) in lines.iter().enumerate().skip(1) {
            // A vertical line continues exactly when the next line has `|` or a backtick under it.
            for column in [0, 3].into_iter().filter(|&column| column <= line.find("- ").unwrap()) {
                let get_byte = |line: &str| line.as_bytes()[column];
                let continues =
                    lines.get(index + 1).is_some_and(|next| b"|`".contains(&get_byte(next)));
                assert_eq!(get_byte(line) == b'|', continues, "{tree}");
            }
            let Some((branch, leaf)) = line.split_once(" -> ") else {
                first_hit = line;
                continue;
            };
            let (survivor, probability) = leaf.split_once(" survives: ").unwrap();
            let (survivor, path) = (
                extract_numbers(survivor)[0],
                parse_branch_probability(first_hit) * parse_branch_probability(branch),
            );
            assert_eq!(survivor, extract_numbers(branch)[0]);
            assert_eq!(
                survivor + extract_numbers(first_hit)[1] + extract_numbers(branch)[1],
                6,
                "each falls or survives once"
            );
            assert!(path.is_positive());
            assert_eq!(probability, (&path * parse_branch_probability(lines[0])).to_string());
            sums[survivor - 1] += probability.parse::<Fraction>().unwrap();
            leaves[survivor - 1] += path;
        }
        for order in lines[0]
            .split(" or ")
            .map(|order| [0, 1, 2].map(|index| extract_numbers(order)[index] - 1))
        {
            let (_, targets) = strategies.iter().find(|strategy| strategy.0 == order).unwrap();
            assert_eq!(
                [0, 1, 2].map(|duellist| compute_survival_probability(
                    duellist,
                    &accuracies,
                    &order,
                    *targets
                )),
                leaves,
                "{input}"
            );
            listed_orders.push(order);
        }
        let shape: Vec<_> = lines[1..].iter().map(|line| line.split(" -> ").next()).collect();
        assert!(!shapes.contains(&shape), "{input}: two trees are equal");
        shapes.push(shape);
    }
    listed_orders.sort_unstable();
    assert!(listed_orders.iter().eq(strategies.iter().map(|strategy| &strategy.0)), "{input}");
    assert_eq!(sums, probabilities, "{input}");
}

#[test]
fn the_leaves_of_the_tree_add_up_to_the_probabilities() {
    for input in list_grid_inputs().flat_map(|input| [format!("{input} fixed"), input]) {
        check_tree(&input, &duel::run(&input, true).unwrap());
    }
    let expected = support::run_with_explain("duel", "1 0.8 0.5");
    check_tree("1 4/5 1/2", &expected);
    assert!(expected.lines().all(|line| line.len() <= 80));
}
