//! exnim against a full game search, every line of replies, and a referee on real pipes.

#![allow(dead_code)] // Whole programs are included.

#[path = "brute_force/exnim.rs"]
mod brute_force;
#[path = "../src/puzzles/exnim.rs"]
mod program;
mod support;

use jury::random::Rng;
use program::exnim::board::{Board, Side};
use support::testing::referee::{Cell, Grid, OPPONENTS, Opponent, get_other_side, play_game};
use support::{Outcome, extract_numbers, get_binary_path, run, run_with_explain};

fn list_sizes(max_side: usize) -> impl Iterator<Item = Cell> {
    (1..=max_side).flat_map(move |rows| (1..=max_side).map(move |columns| (rows, columns)))
}

#[test]
fn the_side_is_the_winner_of_a_full_search() {
    for (rows, columns) in list_sizes(8) {
        let winner = brute_force::find_winner(rows, columns);
        let opening = match winner {
            "B" => "",
            _ if rows == 1 => "1 1\nwin\n",
            _ if rows % 2 == 0 => "1 1\n",
            _ => "2 1\n",
        };
        assert_eq!(
            run("exnim", format!("{rows} {columns}")).into_stdout(),
            format!("{winner}\n{opening}")
        );
    }
}

#[test]
fn the_strategy_beats_every_line_of_replies() {
    fn search_game_tree(board: &Board, grid: &Grid, turn: char, program: char) {
        let (side, mut board) = (if turn == 'A' { Side::A } else { Side::B }, board.clone());
        let mut moves = grid.list_free_cells();
        if turn == program {
            assert!(!moves.is_empty(), "the opponent took the last cell");
            let cell = program::choose_move(&mut board, side).into();
            let (strip, cross_strip) =
                (grid.find_strip(turn, cell), grid.find_strip(get_other_side(turn), cell));
            assert_eq!(strip[0], cell);
            if moves.len() < (grid.0.len() - 2) * (grid.0[0].len() - 2) {
                assert!(
                    strip.len() % 2 == 1 && cross_strip.len() % 2 == 1,
                    "not an odd x odd region"
                );
                assert_eq!(
                    cross_strip[usize::from(cross_strip.len() > 1)],
                    cell,
                    "not its second strip"
                );
            }
            moves = vec![cell];
        }
        for cell in moves.into_iter().filter(|&cell| grid.find_strip(turn, cell)[0] == cell) {
            let (mut board, mut grid) = (board.clone(), grid.clone());
            board.take_strip(side, cell.into());
            grid.take_strip(turn, cell);
            search_game_tree(&board, &grid, get_other_side(turn), program);
        }
    }
    for (rows, columns) in list_sizes(6).filter(|(rows, columns)| rows * columns <= 25) {
        let program = brute_force::find_winner(rows, columns).parse().unwrap();
        search_game_tree(&Board::new([rows, columns]), &Grid::new(rows, columns), 'A', program);
    }
}

#[test]
fn refereed_games_through_pipes() {
    let mut rng = Rng::with_seed(1);
    let long =
        [(1, 1000), (1000, 1), (2, 999), (999, 2), (62, 63), (63, 64), (128, 127), (129, 130)];
    let random: Vec<_> = (0..60).map(|_| (rng.usize(1..30), rng.usize(1..30))).collect();
    for size in random.into_iter().chain(long) {
        for opponent in OPPONENTS {
            play_game(&get_binary_path("exnim"), size, opponent, &mut rng);
        }
    }
}

#[test]
fn an_invalid_move_gets_a_message_and_the_game_continues() {
    let invalid_lines: [(&[u8], &str); 9] = [
        (b"2 2", "expected a free cell, found 2 2, which A took"),
        (b"4 1", "row 4 is outside 1..3"),
        (b"1 3", "column 3 is outside 1..2"),
        (b"0 1", "row 0 is outside 1..3"),
        (b"1", "expected a whole number for column, found nothing"),
        (b"1,1", "expected a whole number for row, found '1,1'"),
        (b"1 1 1", "expected nothing after column, found '1'"),
        (b"1 1\x1a", "expected a whole number for column, found '1\\u{1a}'"),
        (b"1 \xff", "expected UTF-8 text, found the byte 0xff; save the file as UTF-8"),
    ];
    for (line, message) in invalid_lines {
        let outcome = run("exnim", [b"3 2\n", line, b"\n1 1\n3 2\n"].concat());
        assert_eq!(
            outcome,
            Outcome::new(1, "A\n2 1\n1 2\n3 1\nwin\n", &format!("exnim: {message}\n"))
        );
    }
}

#[test]
fn moves_may_be_saved_in_any_way() {
    for input in [
        "3 2\r1 1\r3 2",
        "\u{feff}\r\n \r\n3 2\r\r\n\t01\u{a0}+1 \r\n\r\n3 2\u{1a}\r\n",
        "3 2\n1 1\n3 2\nnever read\n",
    ] {
        assert_eq!(run("exnim", input).into_stdout(), "A\n2 1\n1 2\n3 1\nwin\n", "{input:?}");
    }
}

/// Replays a game, and compares everything that `--explain` says with the referee's grid.
fn check_explanation((rows, columns): Cell, rng: &mut Rng) {
    let input = play_game(&get_binary_path("exnim"), (rows, columns), Opponent::Random, rng);
    let (output, explanation) =
        (run("exnim", &input).into_stdout(), run_with_explain("exnim", &input));
    assert!(explanation.lines().all(|line| line.len() <= 80));
    let mut lines = explanation.lines().filter(|line| !line.is_empty());
    let (mut replies, mut input) = (output.lines(), input.lines().skip(1));
    let program: char = replies.next().unwrap().parse().unwrap();
    assert_eq!(lines.next().unwrap(), program.to_string());

    let (mut grid, mut turn) = (Grid::new(rows, columns), 'A');
    let is_drawn = rows <= 40 && columns <= 40;
    while !grid.list_free_cells().is_empty() {
        let is_opening = grid.list_free_cells().len() == rows * columns;
        let cell = if turn == program { replies.next() } else { input.next() }.unwrap();
        if turn == program {
            assert_eq!(lines.next().unwrap(), cell);
        } else if is_drawn {
            check_drawing(&mut lines, &grid);
        }
        let strip = grid.take_strip(turn, (extract_numbers(cell)[0], extract_numbers(cell)[1]));
        let regions = list_region_sizes(&grid);
        let odd_count = regions.iter().filter(|(height, width)| height * width % 2 == 1).count();
        let reason = if turn != program {
            format!(". Odd x odd regions: {odd_count}")
        } else if regions.is_empty() {
            ", to empty the board".to_string()
        } else if is_opening && regions.iter().all(|size| size.0 % 2 == 1 && size.1 % 2 == 0) {
            ", to leave odd heights and even widths".to_string()
        } else {
            format!(", to make the odd x odd count even: {odd_count}")
        };
        assert_eq!(odd_count % 2 == 0, turn == program);
        let ((top, left), (bottom, right)) = (strip[0], strip[strip.len() - 1]);
        let (rows, columns) =
            (format_range("row", top, bottom), format_range("column", left, right));
        assert_eq!(lines.next().unwrap(), format!("{turn} took {rows}, {columns}{reason}."));
        turn = get_other_side(turn);
    }
    if is_drawn {
        check_drawing(&mut lines, &grid);
    }
    assert_eq!(lines.collect::<Vec<_>>(), ["win"]);
}

fn format_range(name: &str, from: usize, to: usize) -> String {
    if from == to { format!("{name} {from}") } else { format!("{name}s {from} to {to}") }
}

fn list_region_sizes(grid: &Grid) -> Vec<(usize, usize)> {
    let is_corner = |&(row, offset): &Cell| {
        !grid.is_free((row - 1, offset)) && !grid.is_free((row, offset - 1))
    };
    let corners = grid.list_free_cells().into_iter().filter(is_corner);
    corners
        .map(|cell| (grid.find_strip('B', cell).len(), grid.find_strip('A', cell).len()))
        .collect()
}

fn check_drawing<'a>(lines: &mut impl Iterator<Item = &'a str>, grid: &Grid) {
    let columns = grid.0[0].len() - 2;
    let header: Vec<_> = lines.take(columns.to_string().len()).map(str::as_bytes).collect();
    // A column is wherever the header has its last digit.
    let units = header[header.len() - 1];
    let offsets: Vec<_> =
        (0..units.len()).filter(|&offset| units[offset].is_ascii_digit()).collect();
    assert_eq!(
        offsets.windows(2).all(|pair| pair[1] - pair[0] == 2),
        columns <= 38,
        "spaced if it fits"
    );
    let get_label =
        |&offset: &usize| header.iter().map(|line| char::from(line[offset])).collect::<String>();
    assert!(offsets.iter().map(|offset| extract_numbers(&get_label(offset))[0]).eq(1..=columns));
    for (row, expected) in (1..).zip(&grid.0[1..grid.0.len() - 1]) {
        let line = lines.next().unwrap();
        assert_eq!(extract_numbers(line), [row]);
        let cells: Vec<_> =
            offsets.iter().map(|&offset| char::from(line.as_bytes()[offset])).collect();
        assert_eq!(cells, expected[1..=columns]);
    }
}

#[test]
fn explain_shows_the_true_board_within_80_columns() {
    let mut rng = Rng::with_seed(2);
    for size in
        list_sizes(4).chain([(2, 9), (11, 10), (3, 38), (4, 39), (40, 40), (41, 3), (2, 41)])
    {
        check_explanation(size, &mut rng);
    }
}
