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
    pub mod dialogue;
}

use console::{InputError, Stop};
use exnim::board::{Board, Cell, MAX_SIDE, Side, corner};
use exnim::commentary;
use exnim::dialogue::{Dialogue, Line};
use std::io::{self, IsTerminal};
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

fn run(explain: bool) -> Result<ExitCode, Stop> {
    let is_person = io::stdin().is_terminal() && io::stdout().is_terminal();
    let mut user = User {
        dialogue: Dialogue::open(),
        is_person,
        wants_reasons: explain || is_person,
        status: ExitCode::SUCCESS,
    };
    user.tell_person(commentary::RULES)?;
    let finished = match user.size()? {
        Some(size) => play(&mut user, size)?,
        None => false,
    };
    user.tell_person(if finished { commentary::PROGRAM_WON } else { commentary::UNFINISHED })?;
    user.dialogue.flush()?;
    Ok(user.status)
}

/// Returns whether the game reached its end.
fn play(user: &mut User, size: Cell) -> Result<bool, Stop> {
    let program = winner(size);
    let mut board = Board::new(size);
    user.tell_script(&format!("{program:?}\n"))?;
    user.tell_person(&commentary::sides(&board, program))?;

    let mut turn = Side::A;
    while board.free_cells > 0 {
        let cell = if turn == program {
            let [row, column] = choose(&mut board, program);
            user.tell_script(&format!("{row} {column}\n"))?;
            [row, column]
        } else {
            user.explain(|| commentary::drawing(&board))?;
            let Some(cell) = user.next_move(&board, turn)? else { return Ok(false) };
            cell
        };
        let strip = board.take(turn, cell);
        user.explain(|| commentary::on_move(&board, turn, &strip, program))?;
        turn = turn.opponent();
    }
    user.explain(|| commentary::drawing(&board))?;
    user.tell_script("win\n")?;
    Ok(true)
}

fn winner([rows, columns]: Cell) -> Side {
    if rows % 2 == 0 && columns % 2 == 1 { Side::B } else { Side::A }
}

/// The first cell of a winning strip. Only the opening can lack an odd x odd region.
pub fn choose(board: &mut Board, side: Side) -> Cell {
    let region = board.pop_odd_region().unwrap_or_else(|| board.region([1, 1]));
    let lines = region[side.axis()].len();
    let mut cell = corner(&region);
    // The second line leaves an odd number on each side of it; of an even number, take the first.
    cell[side.axis()] += usize::from(lines > 1 && lines % 2 == 1);
    cell
}

/// The opponent: a person at a terminal, or else a script.
struct User {
    dialogue: Dialogue,
    is_person: bool,
    wants_reasons: bool,
    status: ExitCode,
}

impl User {
    fn tell_person(&mut self, text: &str) -> Result<(), Stop> {
        self.dialogue.print(if self.is_person { text } else { "" })
    }

    fn tell_script(&mut self, text: &str) -> Result<(), Stop> {
        self.dialogue.print(if self.is_person { "" } else { text })
    }

    fn explain(&mut self, text: impl FnOnce() -> String) -> Result<(), Stop> {
        if self.wants_reasons {
            self.dialogue.print(&text())?;
        }
        Ok(())
    }

    /// Only a person gets a second try at the size.
    fn size(&mut self) -> Result<Option<Cell>, Stop> {
        let parse = |line: &str, names| parse_pair(line, names, [MAX_SIDE; 2]);
        if self.is_person {
            return self.ask(commentary::SIZE_PROMPT, |line| parse(line, ["rows", "columns"]));
        }
        let line = match self.dialogue.line("")? {
            Line::Text(text) => text,
            Line::NotText(error) => return Err(error.into()),
            Line::End => String::new(),
        };
        Ok(Some(parse(&line, ["R", "C"]).map_err(|error| error.add_context("first line"))?))
    }

    fn next_move(&mut self, board: &Board, side: Side) -> Result<Option<Cell>, Stop> {
        let prompt = if self.is_person { commentary::move_prompt(side) } else { String::new() };
        self.ask(&prompt, |line| parse_move(line, board))
    }

    /// The first line that `parse` accepts, or `None` if the user leaves.
    fn ask(
        &mut self,
        prompt: &str,
        parse: impl Fn(&str) -> Result<Cell, InputError>,
    ) -> Result<Option<Cell>, Stop> {
        let is_person = self.is_person;
        let says = |text: &str, word| is_person && text.trim().eq_ignore_ascii_case(word);
        loop {
            match self.dialogue.line(prompt)? {
                Line::End => return Ok(None),
                Line::Text(text) if says(&text, "quit") => return Ok(None),
                Line::Text(text) if says(&text, "help") => self.tell_person(commentary::RULES)?,
                Line::Text(text) => match parse(&text) {
                    Ok(cell) => return Ok(Some(cell)),
                    Err(error) => self.report_mistake(&error)?,
                },
                Line::NotText(error) => self.report_mistake(&error)?,
            }
        }
    }

    fn report_mistake(&mut self, error: &InputError) -> Result<(), Stop> {
        self.dialogue.flush()?;
        console::print_error(NAME, &error.message);
        if !self.is_person {
            self.status = ExitCode::FAILURE;
        }
        Ok(())
    }
}

// Parsing

fn parse_move(line: &str, board: &Board) -> Result<Cell, InputError> {
    let cell @ [row, column] = parse_pair(line, ["row", "column"], board.size)?;
    match board.owner(cell) {
        None => Ok(cell),
        Some(side) => Err(InputError::new(format!(
            "expected a free cell, found {row} {column}, which {side:?} took"
        ))),
    }
}

fn parse_pair(line: &str, names: [&str; 2], largest: Cell) -> Result<Cell, InputError> {
    let expected = [0, 1].map(|axis| (names[axis], 1..=largest[axis] as u64));
    Ok(console::parse_two_numbers(line, expected)?.map(|number| number as usize))
}

fn main() -> ExitCode {
    console::start(NAME, HELP, run)
}
