//! All that exnim says in words and pictures, with `--explain` or to a person.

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

pub fn sides(board: &Board, program: Side) -> String {
    let user = program.opponent();
    let mut text = format!(
        "\nThe program is {program:?} and takes {}s. You are {user:?} and take {}s.\n\
         It watches the odd x odd regions: those of odd height and odd width.\n",
        strip_name(program),
        strip_name(user),
    );
    if !is_drawn(board) {
        text += &format!("A board over {MAX_DRAWN_SIDE} x {MAX_DRAWN_SIDE} is not drawn.\n");
    }
    text + "\n"
}

pub fn move_prompt(user: Side) -> String {
    format!("Take a {} as {user:?}. Type the row and column of any cell in it: ", strip_name(user))
}

fn strip_name(side: Side) -> &'static str {
    ["row", "column"][side.axis()]
}

/// The line for a move that `side` has just made on `board`.
pub fn on_move(board: &Board, side: Side, strip: &Rectangle, program: Side) -> String {
    let [rows, columns] = strip;
    let odd = board.odd_regions;
    let is_opening = board.free_cells + rows.len() * columns.len() == board.size.iter().product();
    let remark = if side != program {
        format!(". Odd x odd regions: {odd}")
    } else if board.free_cells == 0 {
        ", to empty the board".to_string()
    } else if is_opening && odd == 0 {
        ", to leave odd heights and even widths".to_string()
    } else {
        format!(", to make the odd x odd count even: {odd}")
    };
    format!("{side:?} took {}, {}{remark}.\n", span("row", rows), span("column", columns))
}

fn span(name: &str, range: &Range<usize>) -> String {
    match range.len() {
        1 => format!("{name} {}", range.start),
        _ => format!("{name}s {} to {}", range.start, range.end - 1),
    }
}

fn is_drawn(board: &Board) -> bool {
    board.size.iter().all(|&side| side <= MAX_DRAWN_SIDE)
}

/// Empty for a board that is too large.
pub fn drawing(board: &Board) -> String {
    if !is_drawn(board) {
        return String::new();
    }
    let [rows, columns] = board.size;
    // A wide board fits 80 characters only with its cells in fives.
    let group = if 4 + 2 * columns <= 80 { 1 } else { 5 };
    let line = |label: &str, mark: &dyn Fn(usize) -> String| {
        let marks: Vec<String> = (1..=columns).map(mark).collect();
        let groups: Vec<String> = marks.chunks(group).map(|marks| marks.concat()).collect();
        format!("{label:>2} | {}\n", groups.join(" "))
    };
    let mut text = "\n".to_string();
    if columns >= 10 {
        text +=
            &line("", &|column| if column < 10 { " ".into() } else { (column / 10).to_string() });
    }
    text += &line("", &|column| (column % 10).to_string());
    for row in 1..=rows {
        let mark = |column| board.owner([row, column]).map_or(".".into(), |by| format!("{by:?}"));
        text += &line(&row.to_string(), &mark);
    }
    text + "\n"
}
