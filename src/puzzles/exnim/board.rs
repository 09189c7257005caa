//! The board: its regions, and the taking of a strip.

use std::ops::Range;

pub const MAX_SIDE: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    A,
    B,
}

impl Side {
    pub fn get_opponent(self) -> Side {
        match self {
            Side::A => Side::B,
            Side::B => Side::A,
        }
    }

    /// The coordinate that this side's strip fixes: the row for A, the column for B.
    pub fn get_axis(self) -> usize {
        self as usize
    }
}

/// A row and a column, counted from 1.
pub type Cell = [usize; 2];
/// A range of rows and a range of columns.
pub type Rectangle = [Range<usize>; 2];

pub fn get_corner([rows, columns]: &Rectangle) -> Cell {
    [rows.start, columns.start]
}

fn is_odd(region: &Rectangle) -> bool {
    region.iter().all(|range| range.len() % 2 == 1)
}

#[derive(Clone)]
pub struct Board {
    pub size: Cell,
    pub free_cell_count: usize,
    /// How many regions are odd x odd.
    pub odd_region_count: usize,
    /// By row and column.
    owners: Vec<Vec<Option<Side>>>,
    /// The taken cells of each column, and of each row.
    occupancy: [Vec<OccupancyBitset>; 2],
    /// The corner of every odd x odd region, and stale corners that have not been popped yet.
    odd_corners: Vec<Cell>,
}

impl Board {
    pub fn new(size @ [rows, columns]: Cell) -> Self {
        Board {
            size,
            free_cell_count: rows * columns,
            odd_region_count: rows * columns % 2,
            owners: vec![vec![None; columns + 1]; rows + 1],
            occupancy: [
                vec![OccupancyBitset::new(rows); columns + 1],
                vec![OccupancyBitset::new(columns); rows + 1],
            ],
            odd_corners: vec![[1, 1]],
        }
    }

    pub fn get_owner(&self, [row, column]: Cell) -> Option<Side> {
        self.owners[row][column]
    }

    /// The region of a free cell. Finding it reads up to (R + C) / 64 words.
    pub fn find_region(&self, [row, column]: Cell) -> Rectangle {
        [
            self.occupancy[0][column].find_free_range(row),
            self.occupancy[1][row].find_free_range(column),
        ]
    }

    /// Takes this side's strip through a free cell, and returns it.
    pub fn take_strip(&mut self, side: Side, cell: Cell) -> Rectangle {
        let (region, axis) = (self.find_region(cell), side.get_axis());
        let slice_region = |lines: Range<usize>| {
            let mut part = region.clone();
            part[axis] = lines;
            part
        };
        let remainders = [
            slice_region(cell[axis] + 1..region[axis].end),
            slice_region(region[axis].start..cell[axis]),
        ];
        self.odd_region_count -= usize::from(is_odd(&region));
        for remainder in remainders.iter().filter(|remainder| is_odd(remainder)) {
            self.odd_region_count += 1;
            self.odd_corners.push(get_corner(remainder));
        }

        let strip = slice_region(cell[axis]..cell[axis] + 1);
        for row in strip[0].clone() {
            for column in strip[1].clone() {
                self.owners[row][column] = Some(side);
                self.occupancy[0][column].insert(row);
                self.occupancy[1][row].insert(column);
                self.free_cell_count -= 1;
            }
        }
        strip
    }

    /// Amortised O(1) lookups: a move pushes at most two corners, and each is popped once.
    pub fn pop_odd_region(&mut self) -> Option<Rectangle> {
        loop {
            let [row, column] = self.odd_corners.pop()?;
            if self.owners[row][column].is_none() {
                let region = self.find_region([row, column]);
                if is_odd(&region) {
                    return Some(region);
                }
            }
        }
    }
}

/// One bit for each taken cell of a line, and a sentinel at each end: 16 words in all.
#[derive(Clone)]
struct OccupancyBitset([u64; (MAX_SIDE + 2).div_ceil(64)]);

impl OccupancyBitset {
    fn new(length: usize) -> Self {
        let mut bitset = OccupancyBitset(Default::default());
        bitset.insert(0);
        bitset.insert(length + 1);
        bitset
    }

    fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    /// The run of free cells that holds `index`.
    fn find_free_range(&self, index: usize) -> Range<usize> {
        let (mut low, mut high) = (index / 64, index / 64);
        let upper_mask = !0 << (index % 64);
        let (mut before, mut after) = (self.0[low] & !upper_mask, self.0[high] & upper_mask);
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
