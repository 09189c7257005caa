//! The board: its regions, and the taking of a strip.

use std::ops::Range;

pub const MAX_SIDE: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    A,
    B,
}

impl Side {
    pub fn opponent(self) -> Side {
        match self {
            Side::A => Side::B,
            Side::B => Side::A,
        }
    }

    /// The coordinate that this side's strip fixes: the row for A, the column for B.
    pub fn axis(self) -> usize {
        self as usize
    }
}

/// A row and a column, counted from 1.
pub type Cell = [usize; 2];
/// A range of rows and a range of columns.
pub type Rectangle = [Range<usize>; 2];

pub fn corner([rows, columns]: &Rectangle) -> Cell {
    [rows.start, columns.start]
}

fn is_odd(region: &Rectangle) -> bool {
    region.iter().all(|range| range.len() % 2 == 1)
}

#[derive(Clone)]
pub struct Board {
    pub size: Cell,
    pub free_cells: usize,
    /// How many regions are odd x odd.
    pub odd_regions: usize,
    /// By row and column.
    taken_by: Vec<Vec<Option<Side>>>,
    /// The taken cells of each column, and of each row.
    walls: [Vec<Walls>; 2],
    /// The corner of every odd x odd region, among corners that have since gone stale.
    odd_corners: Vec<Cell>,
}

impl Board {
    pub fn new(size @ [rows, columns]: Cell) -> Self {
        Board {
            size,
            free_cells: rows * columns,
            odd_regions: rows * columns % 2,
            taken_by: vec![vec![None; columns + 1]; rows + 1],
            walls: [vec![Walls::new(rows); columns + 1], vec![Walls::new(columns); rows + 1]],
            odd_corners: vec![[1, 1]],
        }
    }

    pub fn owner(&self, [row, column]: Cell) -> Option<Side> {
        self.taken_by[row][column]
    }

    /// The region of a free cell. Finding it reads up to (R + C) / 64 words.
    pub fn region(&self, [row, column]: Cell) -> Rectangle {
        [self.walls[0][column].gap_around(row), self.walls[1][row].gap_around(column)]
    }

    /// Takes this side's strip through a free cell, and returns it.
    pub fn take(&mut self, side: Side, cell: Cell) -> Rectangle {
        let (region, axis) = (self.region(cell), side.axis());
        let part = |lines: Range<usize>| {
            let mut part = region.clone();
            part[axis] = lines;
            part
        };
        let pieces = [part(cell[axis] + 1..region[axis].end), part(region[axis].start..cell[axis])];
        self.odd_regions -= usize::from(is_odd(&region));
        for piece in pieces.iter().filter(|piece| is_odd(piece)) {
            self.odd_regions += 1;
            self.odd_corners.push(corner(piece));
        }

        let strip = part(cell[axis]..cell[axis] + 1);
        for row in strip[0].clone() {
            for column in strip[1].clone() {
                self.taken_by[row][column] = Some(side);
                self.walls[0][column].add(row);
                self.walls[1][row].add(column);
                self.free_cells -= 1;
            }
        }
        strip
    }

    /// A move adds at most two corners and each is popped once, so this looks up O(1) regions, amortised.
    pub fn pop_odd_region(&mut self) -> Option<Rectangle> {
        loop {
            let [row, column] = self.odd_corners.pop()?;
            if self.taken_by[row][column].is_none() {
                let region = self.region([row, column]);
                if is_odd(&region) {
                    return Some(region);
                }
            }
        }
    }
}

/// One bit for each taken cell of a line, and for the edge at each end: 16 words in all.
#[derive(Clone)]
struct Walls([u64; (MAX_SIDE + 2).div_ceil(64)]);

impl Walls {
    fn new(length: usize) -> Self {
        let mut walls = Walls(Default::default());
        walls.add(0);
        walls.add(length + 1);
        walls
    }

    fn add(&mut self, at: usize) {
        self.0[at / 64] |= 1 << (at % 64);
    }

    /// The run of free cells that holds `at`.
    fn gap_around(&self, at: usize) -> Range<usize> {
        let (mut low, mut high) = (at / 64, at / 64);
        let from_here = !0 << (at % 64);
        let (mut before, mut after) = (self.0[low] & !from_here, self.0[high] & from_here);
        while before == 0 {
            low -= 1;
            before = self.0[low];
        }
        while after == 0 {
            high += 1;
            after = self.0[high];
        }
        64 * low + before.ilog2() as usize + 1..64 * high + after.trailing_zeros() as usize
    }
}
