//! exnim: A takes a row of a free rectangle, B takes a column, and the last to take a cell wins.
//! The program picks the side that wins, and plays it against the user.
//!
//! Input:  R C, the size of the board, and then the user's moves, one a line.
//! Output: the program's side, its moves, and `win`.
//! Idea:   leave the opponent an even number of odd x odd regions. Every move he has makes that
//!         number odd, so there is always such a region to reply in.
//! Cost:   a move takes its strip and O((R + C) / 64) words; O(R * C) memory.
//! Names:  the game is Eatcake, a partisan game; the strategy keeps a parity invariant.
//! Tested: against a full game search, every line of replies, and a referee on real pipes.
//! Proof:  docs/exnim.md

mod console;
pub mod exnim {
    pub mod board;
    pub mod commentary;
    pub mod line_io;
}

use console::{EarlyExit, InputError};
use exnim::board::{Board, Cell, MAX_SIDE, Side, get_corner};
use exnim::commentary;
use exnim::line_io::{Line, LineIo};
use std::process::ExitCode;

const NAME: &str = "exnim";
const HELP: &str = "\
exnim: a game of rows against columns, which the program wins.

The free cells of a board form rectangles, at first just one. A moves first and
takes a whole row of one rectangle; B takes a whole column of one. Whoever
takes the last cell wins.

Input:   R C on one line: the rows and columns, each from 1 to 1000. Then your
         moves, one a line: 'row column' of any free cell in the strip that
         you take, counted from 1.
Output:  A or B, the side that the program plays; you play the other. Then its
         moves, and 'win'. --explain also gives reasons and draws the board.
Example: echo 3 4 | exnim    prints A, then 2 1
To play: run exnim at a terminal, and it will guide you.
";

fn run(explain: bool) -> Result<ExitCode, EarlyExit> {
    let is_interactive = console::is_interactive();
    let mut user = User {
        line_io: LineIo::from_stdio(),
        is_interactive,
        should_explain: explain || is_interactive,
        status: ExitCode::SUCCESS,
    };
    user.print_interactive(commentary::RULES)?;
    let is_finished = match user.read_size()? {
        Some(size) => play_game(&mut user, size)?,
        None => false,
    };
    let summary = if is_finished { commentary::PROGRAM_WON } else { commentary::UNFINISHED };
    user.print_interactive(summary)?;
    user.line_io.flush()?;
    Ok(user.status)
}

/// Returns whether the game reached its end.
fn play_game(user: &mut User, size: Cell) -> Result<bool, EarlyExit> {
    let program = find_winner(size);
    let mut board = Board::new(size);
    user.print_noninteractive(&format!("{program:?}\n"))?;
    user.print_interactive(&commentary::format_sides(&board, program))?;

    let mut turn = Side::A;
    while board.free_cell_count > 0 {
        let cell = if turn == program {
            let [row, column] = choose_move(&mut board, program);
            user.print_noninteractive(&format!("{row} {column}\n"))?;
            [row, column]
        } else {
            user.print_explanation(|| commentary::format_board(&board))?;
            let Some(cell) = user.read_move(&board, turn)? else { return Ok(false) };
            cell
        };
        let strip = board.take_strip(turn, cell);
        user.print_explanation(|| commentary::format_move(&board, turn, &strip, program))?;
        turn = turn.get_opponent();
    }
    user.print_explanation(|| commentary::format_board(&board))?;
    user.print_noninteractive("win\n")?;
    Ok(true)
}

fn find_winner([rows, columns]: Cell) -> Side {
    if rows % 2 == 0 && columns % 2 == 1 { Side::B } else { Side::A }
}

/// The first cell of a winning strip. Only the opening can lack an odd x odd region.
pub fn choose_move(board: &mut Board, side: Side) -> Cell {
    let region = board.pop_odd_region().unwrap_or_else(|| board.find_region([1, 1]));
    let line_count = region[side.get_axis()].len();
    let mut cell = get_corner(&region);
    // The second line leaves an odd number on each side of it; of an even number, take the first.
    cell[side.get_axis()] += usize::from(line_count > 1 && line_count % 2 == 1);
    cell
}

/// The opponent: a person at a terminal, or else a script.
struct User {
    line_io: LineIo,
    is_interactive: bool,
    should_explain: bool,
    status: ExitCode,
}

impl User {
    fn print_interactive(&mut self, text: &str) -> Result<(), EarlyExit> {
        self.line_io.write_text(if self.is_interactive { text } else { "" })
    }

    fn print_noninteractive(&mut self, text: &str) -> Result<(), EarlyExit> {
        self.line_io.write_text(if self.is_interactive { "" } else { text })
    }

    fn print_explanation(&mut self, text: impl FnOnce() -> String) -> Result<(), EarlyExit> {
        if self.should_explain {
            self.line_io.write_text(&text())?;
        }
        Ok(())
    }

    /// Only an interactive run retries after an invalid size.
    fn read_size(&mut self) -> Result<Option<Cell>, EarlyExit> {
        let parse = |line: &str, names| parse_pair(line, names, [MAX_SIDE; 2]);
        if self.is_interactive {
            return self
                .read_valid_line(commentary::SIZE_PROMPT, |line| parse(line, ["rows", "columns"]));
        }
        let line = match self.line_io.read_line("")? {
            Line::Text(text) => text,
            Line::InvalidUtf8(error) => return Err(error.into()),
            Line::Eof => String::new(),
        };
        Ok(Some(parse(&line, ["R", "C"]).map_err(|error| error.add_context("first line"))?))
    }

    fn read_move(&mut self, board: &Board, side: Side) -> Result<Option<Cell>, EarlyExit> {
        let prompt =
            if self.is_interactive { commentary::format_move_prompt(side) } else { String::new() };
        self.read_valid_line(&prompt, |line| parse_move(line, board))
    }

    /// The first line that `parse` accepts, or `None` on EOF or `quit`.
    fn read_valid_line(
        &mut self,
        prompt: &str,
        parse: impl Fn(&str) -> Result<Cell, InputError>,
    ) -> Result<Option<Cell>, EarlyExit> {
        let is_interactive = self.is_interactive;
        let is_command =
            |text: &str, command| is_interactive && text.trim().eq_ignore_ascii_case(command);
        loop {
            match self.line_io.read_line(prompt)? {
                Line::Eof => return Ok(None),
                Line::Text(text) if is_command(&text, "quit") => return Ok(None),
                Line::Text(text) if is_command(&text, "help") => {
                    self.print_interactive(commentary::RULES)?
                }
                Line::Text(text) => match parse(&text) {
                    Ok(cell) => return Ok(Some(cell)),
                    Err(error) => self.report_invalid_input(&error)?,
                },
                Line::InvalidUtf8(error) => self.report_invalid_input(&error)?,
            }
        }
    }

    fn report_invalid_input(&mut self, error: &InputError) -> Result<(), EarlyExit> {
        self.line_io.flush()?;
        console::print_error(NAME, &error.message);
        if !self.is_interactive {
            self.status = ExitCode::FAILURE;
        }
        Ok(())
    }
}

// Parsing

fn parse_move(line: &str, board: &Board) -> Result<Cell, InputError> {
    let cell @ [row, column] = parse_pair(line, ["row", "column"], board.size)?;
    match board.get_owner(cell) {
        None => Ok(cell),
        Some(side) => Err(InputError::new(format!(
            "expected a free cell, found {row} {column}, which {side:?} took"
        ))),
    }
}

fn parse_pair(line: &str, names: [&str; 2], maxima: Cell) -> Result<Cell, InputError> {
    let fields = [0, 1].map(|axis| (names[axis], 1..=maxima[axis] as u64));
    Ok(console::parse_two_numbers(line, fields)?.map(|number| number as usize))
}

fn main() -> ExitCode {
    console::run_program(NAME, HELP, run)
}
