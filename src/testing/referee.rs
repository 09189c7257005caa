//! A referee for exnim that knows only the rules: a grid of cells, and strips found by walking.

use jury::random::Rng;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

/// A row and a column, counted from 1.
pub type Cell = (usize, usize);

pub const FREE: char = '.';
const TIMEOUT: Duration = Duration::from_secs(30);

/// Rows of `FREE`, `A` and `B`, inside a border.
#[derive(Clone)]
pub struct Grid(pub Vec<Vec<char>>);

impl Grid {
    pub fn new(rows: usize, columns: usize) -> Self {
        let mut cells = vec![vec!['#'; columns + 2]; rows + 2];
        for row in &mut cells[1..=rows] {
            row[1..=columns].fill(FREE);
        }
        Grid(cells)
    }

    pub fn is_free(&self, (row, column): Cell) -> bool {
        self.0[row][column] == FREE
    }

    pub fn list_free_cells(&self) -> Vec<Cell> {
        let all =
            (0..self.0.len()).flat_map(|row| (0..self.0[0].len()).map(move |column| (row, column)));
        all.filter(|&cell| self.is_free(cell)).collect()
    }

    /// The cells that `side` would take by naming `cell`, first to last.
    pub fn find_strip(&self, side: char, mut cell: Cell) -> Vec<Cell> {
        assert!(self.is_free(cell), "{side} named {cell:?}, which is not free");
        let (down, right) = if side == 'A' { (0, 1) } else { (1, 0) };
        while self.is_free((cell.0 - down, cell.1 - right)) {
            cell = (cell.0 - down, cell.1 - right);
        }
        let cells_ahead = (0..).map(|steps| (cell.0 + steps * down, cell.1 + steps * right));
        cells_ahead.take_while(|&cell| self.is_free(cell)).collect()
    }

    pub fn take_strip(&mut self, side: char, cell: Cell) -> Vec<Cell> {
        let strip = self.find_strip(side, cell);
        for &(row, column) in &strip {
            self.0[row][column] = side;
        }
        strip
    }
}

pub fn get_other_side(side: char) -> char {
    if side == 'A' { 'B' } else { 'A' }
}

#[derive(Clone, Copy, Debug)]
pub enum Opponent {
    Random,
    EdgeFirst,
    MiddleFirst,
    /// Takes what the program has just cut off, or cuts off one line itself: a long game.
    Adjacent,
}

pub const OPPONENTS: [Opponent; 4] =
    [Opponent::Random, Opponent::EdgeFirst, Opponent::MiddleFirst, Opponent::Adjacent];

/// Plays a whole game through pipes, waiting for each reply, and checks that the program wins
/// it by the rules. Returns the whole input.
pub fn play_game(exnim: &Path, (rows, columns): Cell, opponent: Opponent, rng: &mut Rng) -> String {
    let mut child =
        Command::new(exnim).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    // A thread reads, so that a missing flush fails instead of hanging.
    let (sender, replies) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    let receive_reply = || replies.recv_timeout(TIMEOUT).expect("a reply");
    let mut input = String::new();
    let mut send = |(row, column): Cell| {
        let line = format!("{row} {column}\n");
        stdin.write_all(line.as_bytes()).unwrap();
        input += &line;
    };

    send((rows, columns));
    let program: char = receive_reply().parse().unwrap();
    let mut grid = Grid::new(rows, columns);
    let mut candidates = grid.list_free_cells();
    if let Opponent::Random = opponent {
        rng.shuffle(&mut candidates);
    }
    let (mut turn, mut candidates, mut adjacent_cell) = ('A', &candidates[..], (0, 0));
    while let Some(index) = candidates.iter().position(|&cell| grid.is_free(cell)) {
        candidates = &candidates[index..];
        if turn == program {
            let reply = receive_reply();
            let (row, column) = reply.split_once(' ').expect("a move");
            let cell = (row.parse().unwrap(), column.parse().unwrap());
            assert_eq!(grid.take_strip(turn, cell)[0], cell, "not the first cell of its strip");
            adjacent_cell = if turn == 'A' { (cell.0 - 1, cell.1) } else { (cell.0, cell.1 - 1) };
        } else {
            let cross_strip = grid.find_strip(program, candidates[0]);
            let cell = match opponent {
                Opponent::Random | Opponent::EdgeFirst => candidates[0],
                Opponent::MiddleFirst => cross_strip[cross_strip.len() / 2],
                Opponent::Adjacent if grid.is_free(adjacent_cell) => adjacent_cell,
                Opponent::Adjacent => cross_strip[usize::from(cross_strip.len() > 1)],
            };
            grid.take_strip(turn, cell);
            send(cell);
        }
        turn = get_other_side(turn);
    }
    assert_eq!(get_other_side(turn), program, "the opponent took the last cell");
    assert_eq!(receive_reply(), "win");
    // Its input is still open, so it must exit without reading further.
    assert_eq!(replies.recv_timeout(TIMEOUT), Err(mpsc::RecvTimeoutError::Disconnected));
    let (sender, status) = mpsc::channel();
    std::thread::spawn(move || sender.send(child.wait().unwrap()));
    assert!(status.recv_timeout(TIMEOUT).expect("an exit").success());
    input
}
