//! The text and the boards that exnim prints with `--explain`, or in an interactive run.

use super::board::{Board, Rectangle, Side};
use std::ops::Range;

const MAX_DRAWN_SIDE: usize = 40;

pub const RULES: &str = "\
exnim: rows against columns. Whoever takes the last cell of the board wins.

Free cells (.) that hang together form a region: at first, the whole board.
Player A starts, and takes one whole row of one region. Player B takes one
whole column of one region. So a move stops at cells that are already taken.
You choose the board, and the program then chooses its side.
Type help to read this again, or quit to leave.

";

pub const SIZE_PROMPT: &str = "Rows and columns of the board, such as 3 4: ";

pub const UNFINISHED: &str = "\nNobody won: the game was not finished.\n";

pub const PROGRAM_WON: &str = "\
Why: the program always left an even number of odd x odd regions. Any move of
yours made that number odd, so it was not 0, and the program had a reply.

The program took the last cell, and wins.
";

pub fn format_sides(board: &Board, program: Side) -> String {
    let user = program.get_opponent();
    let mut text = format!(
        "\nThe program is {program:?} and takes {}s. You are {user:?} and take {}s.\n\
         It watches the odd x odd regions: those of odd height and odd width.\n",
        get_strip_name(program),
        get_strip_name(user),
    );
    if !is_drawn(board) {
        text += &format!("A board over {MAX_DRAWN_SIDE} x {MAX_DRAWN_SIDE} is not drawn.\n");
    }
    text + "\n"
}

pub fn format_move_prompt(user: Side) -> String {
    format!(
        "Take a {} as {user:?}. Type the row and column of any cell in it: ",
        get_strip_name(user)
    )
}

fn get_strip_name(side: Side) -> &'static str {
    ["row", "column"][side.get_axis()]
}

/// The line for a move that `side` has just made on `board`.
pub fn format_move(board: &Board, side: Side, strip: &Rectangle, program: Side) -> String {
    let [rows, columns] = strip;
    let odd_count = board.odd_region_count;
    let is_opening =
        board.free_cell_count + rows.len() * columns.len() == board.size.iter().product();
    let reason = if side != program {
        format!(". Odd x odd regions: {odd_count}")
    } else if board.free_cell_count == 0 {
        ", to empty the board".to_string()
    } else if is_opening && odd_count == 0 {
        ", to leave odd heights and even widths".to_string()
    } else {
        format!(", to make the odd x odd count even: {odd_count}")
    };
    format!(
        "{side:?} took {}, {}{reason}.\n",
        format_range("row", rows),
        format_range("column", columns)
    )
}

fn format_range(name: &str, range: &Range<usize>) -> String {
    match range.len() {
        1 => format!("{name} {}", range.start),
        _ => format!("{name}s {} to {}", range.start, range.end - 1),
    }
}

fn is_drawn(board: &Board) -> bool {
    board.size.iter().all(|&side| side <= MAX_DRAWN_SIDE)
}

/// Empty for a board that is too large.
pub fn format_board(board: &Board) -> String {
    if !is_drawn(board) {
        return String::new();
    }
    let [rows, columns] = board.size;
    // A wide board fits 80 characters only with its cells in fives.
    let group_size = if 4 + 2 * columns <= 80 { 1 } else { 5 };
    let format_line = |label: &str, format_cell: &dyn Fn(usize) -> String| {
        let cells: Vec<String> = (1..=columns).map(format_cell).collect();
        let groups: Vec<String> = cells.chunks(group_size).map(|cells| cells.concat()).collect();
        format!("{label:>2} | {}\n", groups.join(" "))
    };
    let mut text = "\n".to_string();
    if columns >= 10 {
        text += &format_line("", &|column| {
            if column < 10 { " ".into() } else { (column / 10).to_string() }
        });
    }
    text += &format_line("", &|column| (column % 10).to_string());
    for row in 1..=rows {
        let format_cell = |column| {
            board.get_owner([row, column]).map_or(".".into(), |owner| format!("{owner:?}"))
        };
        text += &format_line(&row.to_string(), &format_cell);
    }
    text + "\n"
}
