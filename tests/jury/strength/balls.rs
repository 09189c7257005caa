use super::Suite;
use jury::balls::TASK;

type Rows = [Vec<u8>; 2];

/// The LCS length, where only the index pairs that pass `is_match` may be matched.
fn solve_where([a, b]: &Rows, is_match: impl Fn(usize, usize) -> bool) -> usize {
    let mut row = vec![0; b.len() + 1];
    for i in 0..a.len() {
        let mut diagonal = 0;
        for j in 0..b.len() {
            let cell = row[j].max(row[j + 1]).max(diagonal + usize::from(is_match(i, j)));
            diagonal = std::mem::replace(&mut row[j + 1], cell);
        }
    }
    row[b.len()]
}

fn solve(rows @ [a, b]: &Rows) -> usize {
    solve_where(rows, |i, j| a[i] == b[j])
}

fn solve_in_band(rows @ [a, b]: &Rows, width: usize) -> usize {
    solve_where(rows, |i, j| a[i] == b[j] && i.abs_diff(j) <= width + a.len().abs_diff(b.len()))
}

fn count_letter(row: &[u8], letter: u8) -> usize {
    row.iter().filter(|&&other| other == letter).count()
}

/// Each mutant is also tried with the rows swapped.
fn try_both_orders(suite: &mut Suite<Rows>, name: &str, solve: impl Fn(&Rows) -> usize) {
    suite.try_mutant(name, &solve);
    suite.try_mutant(format!("{name}, swapped"), |[a, b]| solve(&[b.clone(), a.clone()]));
}

fn create_suite() -> Suite<Rows> {
    let suite =
        Suite::new(&TASK, |input| [0, 1].map(|index| input.lines().nth(index).unwrap().into()));
    assert!(suite.accepts(solve));
    suite
}

#[test]
fn narrowed_searches() {
    let mut suite = create_suite();
    for width in [100, 500, 997] {
        try_both_orders(&mut suite, &format!("band {width}"), |rows @ [a, b]| {
            solve_where(rows, |i, j| a[i] == b[j] && i <= j + width + a.len().abs_diff(b.len()))
        });
    }
    for first_width in [32, 128, 256] {
        suite.try_mutant(format!("band doubled from {first_width} until stable"), |rows| {
            let lengths = (0..).map(|exponent| solve_in_band(rows, first_width << exponent));
            lengths.clone().zip(lengths.skip(1)).find(|(a, b)| a == b).unwrap().0
        });
        suite.try_mutant(format!("band {first_width} unless it finds little"), |rows| {
            let length = solve_in_band(rows, first_width);
            if 5 * length < 2 * rows[0].len() { solve(rows) } else { length }
        });
    }
    suite.assert_all_rejected();
}

#[test]
fn short_arrays_and_narrow_counters() {
    let mut suite = create_suite();
    for length in [255, 960, 998] {
        try_both_orders(&mut suite, &format!("first {length} letters"), |rows @ [a, b]| {
            if a == b { a.len() } else { solve_where(rows, |i, j| a[i] == b[j] && i < length) }
        });
    }
    try_both_orders(&mut suite, "colour counts in bytes", |rows @ [a, b]| {
        let counts: Vec<u8> = (0..128).map(|letter| count_letter(a, letter) as u8).collect();
        solve_where(rows, |i, j| a[i] == b[j] && counts[usize::from(a[i])] > 0)
    });
    try_both_orders(&mut suite, "last word lost when it is full", |rows @ [a, b]| {
        solve_where(rows, |i, j| {
            a[i] == b[j] && (a.len() <= 100 || a.len() % 64 > 0 || i + 1 < a.len())
        })
    });
    for (x, y) in (0..6).flat_map(|x| (0..x).map(move |y| (b"rbgwpy"[x], b"rbgwpy"[y]))) {
        suite.try_mutant(format!("colours {x} and {y} collide"), |rows| {
            solve(&rows.clone().map(|row| {
                row.into_iter().map(|letter| if letter == x { y } else { letter }).collect()
            }))
        });
    }
    suite.assert_all_rejected();
}

#[test]
fn wrong_shortcuts() {
    type Shortcut = fn(&[u8], &[u8]) -> Option<usize>;
    let shortcuts: [(&str, Shortcut); 9] = [
        ("one letter always matches", |a, b| (a.len() == 1 && b.len() > 1).then_some(1)),
        ("two single letters match", |a, b| (a.len() + b.len() == 2).then_some(1)),
        ("two single letters do not match", |a, b| (a.len() + b.len() == 2).then_some(0)),
        ("one letter matches only the ends", |a, b| {
            (a.len() == 1).then(|| usize::from(b.starts_with(a) || b.ends_with(a)))
        }),
        ("one letter matches all its copies", |a, b| (a.len() == 1).then(|| count_letter(b, a[0]))),
        ("one colour fits whole", |a, b| {
            (count_letter(a, a[0]) == a.len() && b.contains(&a[0])).then(|| a.len().min(b.len()))
        }),
        ("long anagrams are equal", |a, b| {
            let is_anagram =
                b"rbgwpy".iter().all(|&letter| count_letter(a, letter) == count_letter(b, letter));
            (a.len() > 100 && is_anagram).then_some(a.len())
        }),
        ("equal ends mean equal rows", |a, b| {
            let n = a.len();
            (n == b.len() && n > 800 && a[..400] == b[..400] && a[n - 400..] == b[n - 400..])
                .then_some(n)
        }),
        ("a long prefix and suffix may overlap", |a, b| {
            let prefix = a.iter().zip(b).take_while(|(x, y)| x == y).count();
            let suffix = a.iter().rev().zip(b.iter().rev()).take_while(|(x, y)| x == y).count();
            (a.len() > b.len() && b.len() > 100 && prefix + suffix > b.len())
                .then_some(prefix + suffix)
        }),
    ];
    let mut suite = create_suite();
    for (name, shortcut) in shortcuts {
        try_both_orders(&mut suite, name, |rows @ [a, b]| {
            shortcut(a, b).unwrap_or_else(|| solve(rows))
        });
    }
    suite.assert_all_rejected();
}

/// Fills the table by antidiagonals. `keep_cells` gets one of them as (row, value) pairs, and
/// removes the cells to drop. A dropped cell reads as `dropped_value`.
fn solve_by_antidiagonals(
    [a, b]: &Rows,
    dropped_value: i32,
    keep_cells: impl Fn(&mut Vec<(usize, i32)>),
) -> i32 {
    let (mut older, mut previous, mut best) = (vec![0; a.len() + 1], vec![0; a.len() + 1], 0);
    for sum in 1..=a.len() + b.len() {
        let compute_cell = |i: usize| match (i, sum - i) {
            (0, _) => previous[0],
            (_, 0) => previous[i - 1],
            (_, j) => {
                previous[i].max(previous[i - 1]).max(older[i - 1] + i32::from(a[i - 1] == b[j - 1]))
            }
        };
        let indices = sum.saturating_sub(b.len())..=sum.min(a.len());
        let mut cells = indices.map(|i| (i, compute_cell(i))).collect();
        keep_cells(&mut cells);
        older.fill(dropped_value);
        for (i, value) in cells {
            (older[i], best) = (value, best.max(value));
        }
        std::mem::swap(&mut older, &mut previous);
    }
    best
}

/// Each mutant is also tried with the rows swapped, and from their ends.
fn try_all_directions(suite: &mut Suite<Rows>, name: &str, solve: impl Fn(&Rows) -> i32) {
    let reverse = |rows: &Rows| rows.clone().map(|row| row.into_iter().rev().collect());
    try_both_orders(suite, name, |rows| solve(rows) as usize);
    try_both_orders(suite, &format!("{name}, reversed"), |rows| solve(&reverse(rows)) as usize);
}

/// Rows of 999 letters cannot fall over 249 behind on an antidiagonal, or over 499 on a row.
#[test]
fn pruning_by_a_margin() {
    const DROPPED: i32 = -9999;
    let mut suite = create_suite();
    assert!(suite.accepts(|rows| solve_by_antidiagonals(rows, DROPPED, |_| {})));
    for margin in [10, 60, 150, 240] {
        for dropped_value in [0, DROPPED] {
            try_all_directions(
                &mut suite,
                &format!("antidiagonal, {margin}, {dropped_value}"),
                |rows| {
                    solve_by_antidiagonals(rows, dropped_value, |cells| {
                        let best = cells.iter().map(|&(_, value)| value).max().unwrap();
                        cells.retain(|&(_, value)| value >= best - margin);
                    })
                },
            );
        }
    }
    for width in [50, 250] {
        try_all_directions(&mut suite, &format!("the best {width} cells"), |rows| {
            solve_by_antidiagonals(rows, DROPPED, |cells| {
                cells.sort_by_key(|&(_, value)| -value);
                cells.truncate(width);
            })
        });
        try_all_directions(&mut suite, &format!("{width} cells from the best"), |rows| {
            solve_by_antidiagonals(rows, DROPPED, |cells| {
                let best_index = cells.iter().max_by_key(|&&(_, value)| value).unwrap().0;
                cells.retain(|(index, _)| index.abs_diff(best_index) <= width);
            })
        });
    }
    for margin in [60, 250, 490] {
        try_all_directions(&mut suite, &format!("row, {margin}"), |[a, b]| {
            let mut row = vec![0; b.len() + 1];
            for ball in a {
                let threshold = row[b.len()] - margin;
                let previous: Vec<i32> = row
                    .iter()
                    .map(|&value| if value < threshold { DROPPED } else { value })
                    .collect();
                row[0] = previous[0];
                for (j, basket) in b.iter().enumerate() {
                    row[j + 1] =
                        row[j].max(previous[j + 1]).max(previous[j] + i32::from(ball == basket));
                }
            }
            row[b.len()]
        });
    }
    suite.assert_all_rejected();
}
