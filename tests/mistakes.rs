//! Wrong solutions to the puzzles: the samples that the editorials name catch them.

mod support;

use num_bigint::BigInt;
use num_traits::float::FloatCore;
use support::duel::{Fraction, compute_survival_probability, convert_to_f64};
use support::testing::referee::{Cell, Grid, get_other_side};
use support::{extract_numbers, samples};

/// `solve` makes the mistake that it is given by name. With none, it must be right.
fn check_puzzle(task: &str, solve: fn(&str, &str) -> String) {
    for name in samples::list_editorial_samples(task) {
        let [input, answer] = samples::read_case(task, &name);
        assert_eq!(solve(&input, ""), answer, "{name}");
        assert_ne!(solve(&input, &name), answer, "{name}");
    }
}

#[test]
fn coins() {
    check_puzzle("coins", |input, mistake| {
        let parse_token = |token: &str| match mistake {
            "past_f64" => token.parse::<f64>().unwrap() as i64,
            _ => token.parse().unwrap(),
        };
        let piles: Vec<i64> = input.split_whitespace().map(parse_token).collect();
        let is_lost = |difference: i64| match mistake {
            "negative_difference" => [0, 1, 7].contains(&(difference % 8)),
            "gap_of_eight" => difference.abs() <= 1,
            _ => [0, 1, 7].contains(&difference.rem_euclid(8)),
        };
        if is_lost(piles[0] - piles[1]) {
            return "second\n".to_string();
        }
        let is_winning = |&(pile, count): &(usize, i64)| {
            let (from, to) = (piles[pile], piles[1 - pile]);
            (count <= from || mistake == "second_pile")
                && (from >= to || mistake != "take_from_the_smaller_pile")
                && is_lost(from - count - to - 1)
        };
        let mut moves = (0..2).flat_map(|pile| (2..=4).map(move |count| (pile, count)));
        moves
            .find(is_winning)
            .map_or("first\n".into(), |(pile, n)| format!("first\n{} {n}\n", pile + 1))
    });
}

#[test]
fn duel() {
    check_puzzle("duel", |input, mistake| {
        let parse_token = |token: &str| {
            let (integer_digits, fraction_digits) = token.split_once('.').unwrap_or((token, ""));
            let exact =
                format!("{integer_digits}{fraction_digits}/1{}", "0".repeat(fraction_digits.len()));
            let exact: Fraction = exact.parse().or(token.parse()).unwrap();
            let (mantissa, exponent, _) = convert_to_f64(&exact).integer_decode();
            let rounded = Fraction::new(mantissa.into(), BigInt::from(1) << -exponent);
            if mistake == "past_f64" { rounded } else { exact }
        };
        let tokens: Vec<_> = input.split_whitespace().collect();
        let accuracies = [0, 1, 2].map(|index| parse_token(tokens[index]));
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let orders = &orders[..if tokens.len() > 3 { 1 } else { 6 }];
        let (mut probabilities, mut lines) = (<[Fraction; 3]>::default(), String::new());
        for order in orders {
            let targets = choose_duel_targets(&accuracies, *order, mistake);
            for (duellist, probability) in probabilities.iter_mut().enumerate() {
                *probability += compute_survival_probability(duellist, &accuracies, order, targets)
                    / Fraction::from_integer(orders.len().into());
            }
            let target_names =
                targets.map(|target| target.map_or("air".into(), |index| (index + 1).to_string()));
            let order = order.map(|duellist| (duellist + 1).to_string());
            lines += &format!("{}: {}\n", order.join(" "), target_names.join(" "));
        }
        format!("{}\n{lines}", probabilities.map(|probability| probability.to_string()).join(" "))
    });
}

fn choose_duel_targets(
    accuracies: &[Fraction; 3],
    order: [usize; 3],
    mistake: &str,
) -> [Option<usize>; 3] {
    let mut ranking = if mistake == "all_equal" { [0, 1, 2] } else { order };
    ranking.sort_by_key(|&duellist| -&accuracies[duellist]);
    let [top, second, third] = ranking;
    let mut queue = order;
    while queue[0] != third && mistake != "turn_that_never_comes" {
        queue.rotate_left(1);
    }
    let [if_passing, if_shooting] = [None, Some(top)].map(|target| {
        let mut targets = [target; 3];
        (targets[top], targets[second]) = (Some(second), Some(top));
        targets
    });
    let probability = |targets| compute_survival_probability(third, accuracies, &queue, targets);
    let does_shoot = match mistake {
        "book" => true,
        "third_shoots" => false,
        "exact_tie_goes_to_the_air" => probability(if_shooting) >= probability(if_passing),
        _ => probability(if_shooting) > probability(if_passing),
    };
    if does_shoot { if_shooting } else { if_passing }
}

#[test]
fn exnim() {
    check_puzzle("exnim", |input, mistake| {
        let mut input_lines =
            input.lines().map(|line| (extract_numbers(line)[0], extract_numbers(line)[1]));
        let (rows, columns) = input_lines.next().unwrap();
        let is_b = rows % 2 == 0 && columns % 2 == 1 && mistake != "even_by_odd_is_b";
        let (program, mut turn) = (if is_b { 'B' } else { 'A' }, 'A');
        let (mut grid, mut output) = (Grid::new(rows, columns), format!("{program}\n"));
        let mut last_region = grid.list_free_cells();
        while !grid.list_free_cells().is_empty() {
            let cell = if turn == program {
                let candidates = if mistake == "reply_in_another_region" {
                    &last_region
                } else {
                    &grid.list_free_cells()
                };
                choose_exnim_move(&grid, candidates, program, mistake)
                    .inspect(|(row, column)| output += &format!("{row} {column}\n"))
            } else {
                input_lines.next()
            };
            let Some(cell) = cell.filter(|&cell| grid.is_free(cell)) else { return output };
            last_region = grid
                .find_strip('A', cell)
                .into_iter()
                .flat_map(|start| grid.find_strip('B', start))
                .collect();
            let mut taken = grid.find_strip(turn, cell);
            if mistake == "any_cell_names_the_strip" {
                taken.retain(|&other| other >= cell);
            } else if mistake == "strip_stops_at_taken_cells" {
                taken = grid.list_free_cells();
                taken.retain(
                    |other| if turn == 'A' { other.0 == cell.0 } else { other.1 == cell.1 },
                );
            }
            for (row, column) in taken {
                grid.0[row][column] = turn;
            }
            turn = get_other_side(turn);
        }
        output + "win\n"
    });
}

/// The book's move, in a region that holds one of `cells`.
fn choose_exnim_move(grid: &Grid, cells: &[Cell], side: char, mistake: &str) -> Option<Cell> {
    let mut free = cells.iter().copied().filter(|&cell| grid.is_free(cell));
    let is_odd =
        |&cell: &Cell| grid.find_strip('A', cell).len() * grid.find_strip('B', cell).len() % 2 == 1;
    let cell = free.clone().find(is_odd).or(free.next())?;
    let cross_strip = grid.find_strip(get_other_side(side), cell);
    let takes_second = cross_strip.len() % 2 == 1 || mistake == "even_by_even_top_row";
    Some(grid.find_strip(side, cross_strip[usize::from(takes_second && cross_strip.len() > 1)])[0])
}
