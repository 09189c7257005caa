//! Wrong solutions to the puzzles: the samples that the editorials name catch them.

mod support;

use num_bigint::BigInt;
use num_traits::float::FloatCore;
use support::duel::{Fraction, convert_to_f64, survival};
use support::testing::referee::{Cell, Grid, other};
use support::{numbers, samples};

/// `solve` makes the mistake that it is given by name. With none, it must be right.
fn check_puzzle(task: &str, solve: fn(&str, &str) -> String) {
    for name in samples::list_editorial_samples(task) {
        let [input, answer] = samples::read(task, &name);
        assert_eq!(solve(&input, ""), answer, "{name}");
        assert_ne!(solve(&input, &name), answer, "{name}");
    }
}

#[test]
fn coins() {
    check_puzzle("coins", |input, mistake| {
        let read = |token: &str| match mistake {
            "past_f64" => token.parse::<f64>().unwrap() as i64,
            _ => token.parse().unwrap(),
        };
        let piles: Vec<i64> = input.split_whitespace().map(read).collect();
        let is_lost = |gap: i64| match mistake {
            "negative_difference" => [0, 1, 7].contains(&(gap % 8)),
            "gap_of_eight" => gap.abs() <= 1,
            _ => [0, 1, 7].contains(&gap.rem_euclid(8)),
        };
        if is_lost(piles[0] - piles[1]) {
            return "second\n".to_string();
        }
        let wins = |&(pile, count): &(usize, i64)| {
            let (from, to) = (piles[pile], piles[1 - pile]);
            (count <= from || mistake == "second_pile")
                && (from >= to || mistake != "take_from_the_smaller_pile")
                && is_lost(from - count - to - 1)
        };
        let mut moves = (0..2).flat_map(|pile| (2..=4).map(move |count| (pile, count)));
        moves.find(wins).map_or("first\n".into(), |(pile, n)| format!("first\n{} {n}\n", pile + 1))
    });
}

#[test]
fn duel() {
    check_puzzle("duel", |input, mistake| {
        let read = |token: &str| {
            let (units, places) = token.split_once('.').unwrap_or((token, ""));
            let exact = format!("{units}{places}/1{}", "0".repeat(places.len()));
            let exact: Fraction = exact.parse().or(token.parse()).unwrap();
            let (mantissa, exponent, _) = convert_to_f64(&exact).integer_decode();
            let rounded = Fraction::new(mantissa.into(), BigInt::from(1) << -exponent);
            if mistake == "past_f64" { rounded } else { exact }
        };
        let tokens: Vec<_> = input.split_whitespace().collect();
        let accuracies = [0, 1, 2].map(|at| read(tokens[at]));
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let orders = &orders[..if tokens.len() > 3 { 1 } else { 6 }];
        let (mut chances, mut lines) = (<[Fraction; 3]>::default(), String::new());
        for order in orders {
            let targets = duel_targets(&accuracies, *order, mistake);
            for (me, chance) in chances.iter_mut().enumerate() {
                *chance += survival(me, &accuracies, order, targets)
                    / Fraction::from_integer(orders.len().into());
            }
            let aims = targets.map(|aim| aim.map_or("air".into(), |at| (at + 1).to_string()));
            let order = order.map(|who| (who + 1).to_string());
            lines += &format!("{}: {}\n", order.join(" "), aims.join(" "));
        }
        format!("{}\n{lines}", chances.map(|chance| chance.to_string()).join(" "))
    });
}

fn duel_targets(
    accuracies: &[Fraction; 3],
    order: [usize; 3],
    mistake: &str,
) -> [Option<usize>; 3] {
    let mut ranking = if mistake == "all_equal" { [0, 1, 2] } else { order };
    ranking.sort_by_key(|&who| -&accuracies[who]);
    let [top, second, third] = ranking;
    let mut queue = order;
    while queue[0] != third && mistake != "turn_that_never_comes" {
        queue.rotate_left(1);
    }
    let [waits, shoots] = [None, Some(top)].map(|aim| {
        let mut targets = [aim; 3];
        (targets[top], targets[second]) = (Some(second), Some(top));
        targets
    });
    let chance = |targets| survival(third, accuracies, &queue, targets);
    let does_shoot = match mistake {
        "book" => true,
        "third_shoots" => false,
        "exact_tie_goes_to_the_air" => chance(shoots) >= chance(waits),
        _ => chance(shoots) > chance(waits),
    };
    if does_shoot { shoots } else { waits }
}

#[test]
fn exnim() {
    check_puzzle("exnim", |input, mistake| {
        let mut typed = input.lines().map(|line| (numbers(line)[0], numbers(line)[1]));
        let (rows, columns) = typed.next().unwrap();
        let is_b = rows % 2 == 0 && columns % 2 == 1 && mistake != "even_by_odd_is_b";
        let (program, mut turn) = (if is_b { 'B' } else { 'A' }, 'A');
        let (mut grid, mut output) = (Grid::new(rows, columns), format!("{program}\n"));
        let mut last_region = grid.free_cells();
        while !grid.free_cells().is_empty() {
            let cell = if turn == program {
                let near = if mistake == "reply_in_another_region" {
                    &last_region
                } else {
                    &grid.free_cells()
                };
                exnim_move(&grid, near, program, mistake)
                    .inspect(|(row, column)| output += &format!("{row} {column}\n"))
            } else {
                typed.next()
            };
            let Some(cell) = cell.filter(|&cell| grid.is_free(cell)) else { return output };
            last_region =
                grid.strip('A', cell).into_iter().flat_map(|at| grid.strip('B', at)).collect();
            let mut taken = grid.strip(turn, cell);
            if mistake == "any_cell_names_the_strip" {
                taken.retain(|&at| at >= cell);
            } else if mistake == "strip_stops_at_taken_cells" {
                taken = grid.free_cells();
                taken.retain(|at| if turn == 'A' { at.0 == cell.0 } else { at.1 == cell.1 });
            }
            for (row, column) in taken {
                grid.0[row][column] = turn;
            }
            turn = other(turn);
        }
        output + "win\n"
    });
}

/// The book's move, in a region that holds one of `cells`.
fn exnim_move(grid: &Grid, cells: &[Cell], side: char, mistake: &str) -> Option<Cell> {
    let mut free = cells.iter().copied().filter(|&cell| grid.is_free(cell));
    let is_odd = |&cell: &Cell| grid.strip('A', cell).len() * grid.strip('B', cell).len() % 2 == 1;
    let cell = free.clone().find(is_odd).or(free.next())?;
    let across = grid.strip(other(side), cell);
    let takes_second = across.len() % 2 == 1 || mistake == "even_by_even_top_row";
    Some(grid.strip(side, across[usize::from(takes_second && across.len() > 1)])[0])
}
