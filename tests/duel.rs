//! duel against published values, an exact evaluation of its targets, and a simulation.

#![allow(dead_code)] // Whole programs are included.

#[path = "../src/puzzles/duel.rs"]
mod duel;
#[path = "plain/duel.rs"]
mod plain;
mod support;

use num_traits::{One, Signed, Zero};
use plain::Plan;
use support::duel::{Fraction, convert_to_f64, survival};
use support::numbers;

fn fractions(line: &str) -> [Fraction; 3] {
    line.split(' ').map(|token| token.parse().unwrap()).collect::<Vec<_>>().try_into().unwrap()
}

/// The chances and plans that the program prints.
fn solve(input: &str) -> ([Fraction; 3], Vec<Plan>) {
    let output = duel::run(input, false).unwrap();
    let (first, rest) = output.split_once('\n').unwrap();
    let chances = fractions(first);
    assert_eq!(first, chances.each_ref().map(Fraction::to_string).join(" "), "not reduced");
    let plan = |line: &str| {
        let names: Vec<_> =
            line.split(' ').map(|name| numbers(name).first().map(|n| n - 1)).collect();
        ([0, 1, 2].map(|at| names[at].unwrap()), [3, 4, 5].map(|at| names[at]))
    };
    (chances, rest.lines().map(plan).collect())
}

fn check_chances(input: &str) {
    let (accuracies, (chances, plans)) = (fractions(input), solve(input));
    assert!(chances.iter().sum::<Fraction>().is_one(), "{input}");
    for (me, chance) in chances.iter().enumerate() {
        let each = plans.iter().map(|(order, targets)| survival(me, &accuracies, order, *targets));
        assert_eq!(each.sum::<Fraction>() / Fraction::from_integer(6.into()), *chance, "{input}");
    }
}

/// Ties, sure shots, and accuracies low enough for the third to shoot.
fn grid() -> impl Iterator<Item = String> {
    const STEPS: [&str; 8] = ["1/20", "1/10", "1/4", "1/3", "1/2", "2/3", "19/20", "1"];
    (0..512).map(|n| format!("{} {} {}", STEPS[n / 64], STEPS[n / 8 % 8], STEPS[n % 8]))
}

#[test]
fn published_values() {
    assert_eq!(solve("1 0.8 0.5").0, fractions("3/10 8/45 47/90"));
    assert_eq!(solve("1 1 0.5").0, fractions("1/4 1/4 1/2"));
    assert_eq!(solve("1/3 2/3 1 fixed").0[0].to_string(), "25/63");
    assert_eq!(solve("0.3 1 0.5 fixed").0[0].to_string(), "3/10");
}

#[test]
fn the_chances_follow_from_the_targets_and_add_up_to_one() {
    grid().for_each(|input| check_chances(&input));
}

#[test]
fn the_longest_accuracies_are_exact() {
    let mut rng = jury::random::Rng::with_seed(1);
    let mut part = |length| rng.generate_string(length, "123456789");
    check_chances(&[(); 3].map(|()| format!("{}/{}", part(49), part(50))).join(" "));
    let tiny = format!(".{}1", "0".repeat(98));
    assert_eq!(
        solve(&format!("1 1 {tiny}")).0[2],
        format!("1/1{}", "0".repeat(99)).parse().unwrap()
    );
}

#[test]
fn targets_follow_the_ranking_and_nobody_gains_by_changing_his_own() {
    let (mut shot, mut indifferent) = (0, 0);
    // In the last, duellist 3 does as well by shooting as by waiting when duellist 1 fires before 2.
    for input in grid().chain(["1 2/5 1/3".into()]) {
        let accuracies = fractions(&input);
        for (order, targets) in solve(&input).1 {
            // From each of the three turns, so that a turn that never comes counts too.
            let chance = |me: usize, aim, turn: usize| {
                let (mut changed, mut queue) = (targets, order);
                changed[me] = aim;
                queue.rotate_left(turn);
                survival(me, &accuracies, &queue, changed)
            };
            for (me, turn) in (0..9).map(|pair| (pair / 3, pair % 3)) {
                let kept = chance(me, targets[me], turn);
                let aims = [None, Some((me + 1) % 3), Some((me + 2) % 3)];
                for aim in aims.into_iter().filter(|&aim| aim != targets[me]) {
                    assert!(chance(me, aim, turn) <= kept, "{input}, {order:?}: {me} at {aim:?}");
                }
            }
            let mut ranks = [0, 1, 2];
            ranks.sort_by_key(|&turn| (-&accuracies[order[turn]], turn));
            let [top, second, third] = ranks.map(|turn| order[turn]);
            let gain = chance(third, Some(top), ranks[2]) - chance(third, None, ranks[2]);
            let expected = [Some(second), Some(top), gain.is_positive().then_some(top)];
            assert_eq!([top, second, third].map(|me| targets[me]), expected, "{input}, {order:?}");
            shot += usize::from(gain.is_positive());
            indifferent += usize::from(gain.is_zero());
        }
    }
    assert!(shot > 0 && indifferent > 0, "the grid misses a kind of choice");
}

#[test]
fn the_third_chooses_at_his_own_turn_even_if_it_never_comes() {
    let accuracies = fractions("1 1/5 1/5");
    let at_his_turn = |aim| survival(2, &accuracies, &[2, 0, 1], [Some(1), Some(0), aim]);
    assert_eq!([Some(0), None].map(|aim| at_his_turn(aim).to_string()), ["56/225", "1/5"]);
    assert_eq!(solve("1 0.2 0.2 fixed").1, [([0, 1, 2], [Some(1), Some(0), Some(0)])]);
}

#[test]
fn a_simulation_of_the_rules_agrees() {
    for input in ["1 4/5 1/2", "3/20 1/10 1/20", "1/2 1/2 1/2", "1/3 2/3 1", "1/4 9/10 1/5"] {
        let accuracies = fractions(input).map(|accuracy| convert_to_f64(&accuracy));
        for (chances, plans) in [solve(input), solve(&format!("{input} fixed"))] {
            for (estimate, chance) in
                plain::estimate(accuracies, &plans, 240_000).iter().zip(chances)
            {
                // About five standard deviations.
                assert!((estimate - convert_to_f64(&chance)).abs() < 0.005, "{input}");
            }
        }
    }
}

#[test]
fn every_way_to_write_an_accuracy() {
    let book = duel::run("1 4/5 1/2", false);
    for input in [
        "1 0.8 0.5",
        "1.0 .8 ,5",
        "1,000 0,8 0,50",
        "100% 80% 50.0%",
        "+1 +08/+010 +0.5",
        "7/7 80,0% 050%",
    ] {
        assert_eq!(duel::run(input, false), book, "{input}");
    }
    assert_eq!(duel::run("12.5% .5% 1", false), duel::run("1/8 1/200 1", false));
}

/// The fraction in the line's parentheses.
fn branch_chance(line: &str) -> Fraction {
    line.split(['(', ')']).nth(1).unwrap().parse().unwrap()
}

fn check_tree(input: &str, explained: &str) {
    let (chances, plans) = solve(input);
    let sections: Vec<_> = explained.split("\n\n").collect();
    assert_eq!(format!("{}\n", sections[0]), duel::run(input, false).unwrap());
    for (me, chance) in chances.iter().enumerate() {
        let hundredths = convert_to_f64(&(chance * Fraction::from_integer(10_000.into())).round());
        let line = format!("duellist {}: {:.2}%", me + 1, hundredths / 100.0);
        assert_eq!(sections[1].lines().nth(me).unwrap(), line);
    }

    let accuracies = fractions(input.trim_end_matches(" fixed"));
    let (mut listed, mut shapes, mut sums) = (Vec::new(), Vec::new(), fractions("0 0 0"));
    for tree in &sections[3..] {
        let lines: Vec<_> = tree.lines().collect();
        let (mut first_hit, mut leaves) = (lines[1], fractions("0 0 0"));
        for (at, line) in lines.iter().enumerate().skip(1) {
            // A stem goes on down just when the next line has a stem or a fork under it.
            for column in [0, 3].into_iter().filter(|&column| column <= line.find("- ").unwrap()) {
                let mark = |line: &str| line.as_bytes()[column];
                let goes_on = lines.get(at + 1).is_some_and(|next| b"|`".contains(&mark(next)));
                assert_eq!(mark(line) == b'|', goes_on, "{tree}");
            }
            let Some((branch, leaf)) = line.split_once(" -> ") else {
                first_hit = line;
                continue;
            };
            let (survivor, chance) = leaf.split_once(" survives: ").unwrap();
            let (survivor, path) =
                (numbers(survivor)[0], branch_chance(first_hit) * branch_chance(branch));
            assert_eq!(survivor, numbers(branch)[0]);
            assert_eq!(
                survivor + numbers(first_hit)[1] + numbers(branch)[1],
                6,
                "each falls or survives once"
            );
            assert!(path.is_positive());
            assert_eq!(chance, (&path * branch_chance(lines[0])).to_string());
            sums[survivor - 1] += chance.parse::<Fraction>().unwrap();
            leaves[survivor - 1] += path;
        }
        for order in lines[0].split(" or ").map(|order| [0, 1, 2].map(|at| numbers(order)[at] - 1))
        {
            let (_, targets) = plans.iter().find(|plan| plan.0 == order).unwrap();
            assert_eq!(
                [0, 1, 2].map(|me| survival(me, &accuracies, &order, *targets)),
                leaves,
                "{input}"
            );
            listed.push(order);
        }
        let shape: Vec<_> = lines[1..].iter().map(|line| line.split(" -> ").next()).collect();
        assert!(!shapes.contains(&shape), "{input}: two trees are alike");
        shapes.push(shape);
    }
    listed.sort_unstable();
    assert!(listed.iter().eq(plans.iter().map(|plan| &plan.0)), "{input}");
    assert_eq!(sums, chances, "{input}");
}

#[test]
fn the_leaves_of_the_tree_add_up_to_the_chances() {
    for input in grid().flat_map(|input| [format!("{input} fixed"), input]) {
        check_tree(&input, &duel::run(&input, true).unwrap());
    }
    let book = support::explain("duel", "1 0.8 0.5");
    check_tree("1 4/5 1/2", &book);
    assert!(book.lines().all(|line| line.len() <= 80));
}
