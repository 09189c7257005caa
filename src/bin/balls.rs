//! balls: drop balls, left to right, into baskets of their colour, also left to right.
//! The most that can go in is the length of the longest common subsequence (LCS) of two sequences.
//! The short solution, src/textbook/balls.rs, earns full marks. Read that first.
//!
//! Input:  the balls and the baskets, two words over r b g w p y.
//! Output: that length.
//! Idea:   fill the short solution's table, but 63 cells to an addition and four additions to a
//!         vector, and only in a band. Nearly equal sequences need no table.
//! Cost:   O(n * m / 252) vector steps, O(n + m) memory.
//! Names:  Myers' O(ND) algorithm; k-mer anchors, chained as in patience diff; Ukkonen's band, with
//!         band doubling; bit-parallel LCS (Allison and Dix); Hirschberg's algorithm for --explain.
//! Tested: against a brute force on all tiny inputs, and the short solution and rapidfuzz on others.
//! Proof:  docs/balls.md

use std::borrow::Cow;
use std::collections::HashMap;
use std::convert::TryInto;
use std::fmt::Write as _;
use std::io::{self, Read, Write};
use std::ops::Range;
use std::{array, env, iter, process};

const MAX_LENGTH: usize = 1_000_000;
const COLOURS: &[u8; 6] = b"rbgwpy";

const NAME: &str = "balls";
const HELP: &str = "\
balls: how many balls can go into baskets?

Going left to right, skip a ball or drop it into a basket of its colour that
lies to the right of every basket filled so far.

Input:   the balls, then the baskets: two words of up to 1000000 letters,
         each r, b, g, w, p or y.
Output:  the most balls that can go in. --explain also shows one best play.
Example: echo rrbgwgbpp yppgwbpbp | balls    prints 5
";

/// One lower-case letter for each ball or basket.
type Sequence = [u8];

pub fn run(input: &str, explain: bool) -> Result<String, InputError> {
    let (balls, baskets) = parse(input)?;
    Ok(if explain {
        format_explanation(&balls, &baskets)
    } else {
        format!("{}\n", solve(&balls, &baskets))
    })
}

pub fn solve(a: &Sequence, b: &Sequence) -> usize {
    compute_lcs(a, b, true)
}

// The plan. An indel is a letter, of either sequence, that a common subsequence leaves out, so the
// indel distance is n + m - 2 * LCS. Some LCS includes the common prefix and suffix. Between them:
//
// 1. Search by the number of indels. That solves nearly equal sequences, and gives up on others.
// 2. Find a lower bound quickly, by cutting the sequences at anchors that they share.
// 3. Fill the table, but only in the band where an alignment can reach a target length. Skip
//    the table over long runs of equal letters.

/// Unless `is_exact` is set, this skips the widest band, and may return only a lower bound.
fn compute_lcs(a: &Sequence, b: &Sequence, is_exact: bool) -> usize {
    let (long, short) = if a.len() >= b.len() { (a, b) } else { (b, a) };
    let prefix = count_matches::<FORWARD>(long, short, 0, 0);
    let suffix = count_matches::<BACKWARD>(&long[prefix..], &short[prefix..], 0, 0);
    let long = &long[prefix..long.len() - suffix];
    let short = &short[prefix..short.len() - suffix];
    let length = compute_lcs_myers(long, short);
    prefix + length.unwrap_or_else(|| search_bands(long, short, is_exact)) + suffix
}

// Step 1: Myers' algorithm from both ends, in about indel_distance^2 / 4 steps. In the table, a
// match is a step along a diagonal, and an indel is a step down or right. A wavefront holds the
// furthest points that a given number of indels can reach. Two of them grow in turn:
//
//              b
//       S . . . . . . .      F: two indels from the start S, with 0, 1 and 2 of them in `a`.
//       . . . F . . . .      B: the same from the end E.
//       . . . . . . . .
//     a . F . F . . . .      Once an F reaches a B on its diagonal, the two join into an
//       . . . . . . B .      alignment with the fewest indels.
//       . . . . . B . .
//       . . . . B . . .
//       . . . . . . . E

const FORWARD: bool = true;
const BACKWARD: bool = false;
/// Letters are compared this many at a time, as one `u64`.
const CHUNK_LENGTH: usize = 8;
/// The search gives up when indels are denser than this, since the table is then cheaper.
const MIN_MATCHES_PER_INDEL: usize = 160;
/// It may first take one step for each letter, up to this many.
const MAX_FREE_STEPS: usize = 16_384;

/// `None` if the search gives up.
fn compute_lcs_myers(a: &Sequence, b: &Sequence) -> Option<usize> {
    let (mut forward, mut backward) = (Wavefront::default(), Wavefront::default());
    let total_length = a.len() + b.len();
    forward.add_indel::<FORWARD>(a, b);
    for indel_distance in 0.. {
        if indel_distance % 2 == 0 {
            backward.add_indel::<BACKWARD>(a, b);
        } else {
            forward.add_indel::<FORWARD>(a, b);
        }
        // Each match takes two of the letters that are not indels.
        let matched_letters = total_length - indel_distance;
        let length = matched_letters / 2;
        let is_possible = 2 * length == matched_letters && length <= a.len().min(b.len());
        if is_possible && forward.meets(&backward, length, a.len() - length) {
            return Some(length);
        }
        let match_count = (forward.max_length + backward.max_length) as usize;
        if forward.step_count + backward.step_count > get_step_budget(match_count, total_length) {
            break;
        }
    }
    None
}

/// The cost of the search if it had found `match_count` matches with the most indels allowed.
fn get_step_budget(match_count: usize, total_length: usize) -> usize {
    let allowed_indels = match_count / MIN_MATCHES_PER_INDEL;
    let free_steps = total_length.min(MAX_FREE_STEPS);
    free_steps.max(allowed_indels.pow(2) / 4)
}

#[derive(Default)]
struct Wavefront {
    /// Invariant: entry p is the most matches when p of the indels are in `a`.
    lengths: Vec<u32>,
    /// The largest entry, as of the last run of a whole chunk of matches.
    max_length: u32,
    step_count: usize,
}

impl Wavefront {
    /// Whether an entry of each has `length` matches together, and `a_indels` indels in `a`.
    fn meets(&self, other: &Wavefront, length: usize, a_indels: usize) -> bool {
        if self.get_length_bound() + other.get_length_bound() < length {
            return false;
        }
        let min_share = a_indels.saturating_sub(other.lengths.len() - 1);
        let max_share = a_indels.min(self.lengths.len() - 1);
        let join = |share: usize| (self.lengths[share] + other.lengths[a_indels - share]) as usize;
        (min_share..max_share + 1).any(|share| join(share) >= length)
    }

    /// No entry is larger: each `add_indel` gains under a chunk without updating `max_length`.
    fn get_length_bound(&self) -> usize {
        self.max_length as usize + CHUNK_LENGTH * self.lengths.len()
    }

    /// The first call adds no indel, and only follows the matches at that end.
    #[inline(never)] // So that the loop has the registers to itself.
    fn add_indel<const DIRECTION: bool>(&mut self, a: &Sequence, b: &Sequence) {
        let indel_count = self.lengths.len() as u32;
        self.lengths.push(0);
        self.step_count += self.lengths.len();
        let (load, mut previous_entry) = (load_chunk::<DIRECTION>, 0);
        for (entry, p) in self.lengths.iter_mut().zip(0..) {
            let length = previous_entry.max(*entry);
            previous_entry = *entry;
            let (i, j) = ((length + p) as usize, (length + indel_count - p) as usize);
            let has_chunks = i + CHUNK_LENGTH <= a.len() && j + CHUNK_LENGTH <= b.len();
            // Nearly always a letter of the next chunk differs.
            if has_chunks && load(a, i) != load(b, j) {
                *entry = length + (load(a, i) ^ load(b, j)).trailing_zeros() / u8::BITS;
            } else {
                let match_count = count_matches::<DIRECTION>(a, b, i, j);
                *entry = length + match_count as u32;
                self.max_length = self.max_length.max(*entry);
                self.step_count += match_count / CHUNK_LENGTH;
            }
        }
    }
}

/// The length of the run of equal letters at offsets `i` and `j`, which count from one end.
#[inline(never)]
fn count_matches<const DIRECTION: bool>(a: &Sequence, b: &Sequence, i: usize, j: usize) -> usize {
    let get_letter = |s: &Sequence, k| s[if DIRECTION == FORWARD { k } else { s.len() - 1 - k }];
    let limit = a.len().saturating_sub(i).min(b.len().saturating_sub(j));
    let (load, mut count) = (load_chunk::<DIRECTION>, 0);
    while count + CHUNK_LENGTH <= limit && load(a, i + count) == load(b, j + count) {
        count += CHUNK_LENGTH;
    }
    count + (count..limit).take_while(|k| get_letter(a, i + k) == get_letter(b, j + k)).count()
}

/// The first letter is in the lowest byte.
fn load_chunk<const DIRECTION: bool>(bytes: &Sequence, offset: usize) -> u64 {
    let get_chunk = |start: usize| bytes[start..][..CHUNK_LENGTH].try_into().unwrap();
    match DIRECTION {
        FORWARD => u64::from_le_bytes(get_chunk(offset)),
        BACKWARD => u64::from_be_bytes(get_chunk(bytes.len() - offset - CHUNK_LENGTH)),
    }
}

// Step 2. An anchor is a k-mer, a substring of length k, that occurs once in each sequence.
// Invariant: any anchors and any band give the length of a real common subsequence, so their choice
// affects only the speed.

/// Long enough that unrelated sequences share almost none.
const KMER_LENGTH: usize = 24;
/// About one k-mer in this many is sampled.
const SAMPLING_PERIOD: u64 = 1024;
/// A shorter segment between two anchors would not repay its set-up.
const MIN_ANCHOR_GAP: usize = 512;
/// 2^64 over the golden ratio, as in Fibonacci hashing.
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// An offset into each sequence.
#[derive(Clone, Copy, Default)]
struct Anchor {
    a: usize,
    b: usize,
}

/// Aligns from anchor to anchor: by step 1, or else near the diagonal.
fn compute_lower_bound(a: &Sequence, b: &Sequence) -> usize {
    let (mut length, mut end) = (0, Anchor { a: a.len(), b: b.len() });
    for start in chain_anchors(&find_anchors(a, b)).into_iter().chain([Anchor::default()]) {
        let (a, b) = (&a[start.a..end.a], &b[start.b..end.b]);
        length += compute_lcs_myers(a, b).unwrap_or_else(|| align_near_diagonal(a, b));
        end = start;
    }
    length
}

/// In the order of `b`.
fn find_anchors(a: &Sequence, b: &Sequence) -> Vec<Anchor> {
    let offsets_in_a = sample_unique_kmers(a);
    let mut anchors = Vec::new();
    for (kmer, offset_in_b) in sample_unique_kmers(b) {
        if let Some(&offset_in_a) = offsets_in_a.get(kmer) {
            anchors.push(Anchor { a: offset_in_a, b: offset_in_b });
        }
    }
    anchors.sort_unstable_by_key(|anchor| anchor.b);
    anchors
}

/// Maps each to the offset of its middle. A hash chooses them, so that both sequences choose alike.
fn sample_unique_kmers(sequence: &Sequence) -> HashMap<&Sequence, usize> {
    let (mut offsets, mut repeated_kmers, mut min_start) = (HashMap::new(), Vec::new(), 0);
    for (start, kmer) in sequence.windows(KMER_LENGTH).enumerate() {
        let bits = load_chunk::<FORWARD>(kmer, 0) ^ load_chunk::<FORWARD>(kmer, CHUNK_LENGTH) << 1;
        if bits.wrapping_mul(HASH_MULTIPLIER) < u64::MAX / SAMPLING_PERIOD && start >= min_start {
            let earlier_offset = offsets.insert(kmer, start + KMER_LENGTH / 2);
            if earlier_offset.is_some() {
                repeated_kmers.push(kmer);
            }
            min_start = start + MIN_ANCHOR_GAP;
        }
    }
    for kmer in repeated_kmers {
        offsets.remove(kmer);
    }
    offsets
}

/// The longest subsequence of `anchors` that increases in `a` too, last anchor first.
fn chain_anchors(anchors: &[Anchor]) -> Vec<Anchor> {
    // Entry k is the index of the anchor, lowest in `a`, that ends a chain of k + 1.
    let mut chain_ends: Vec<usize> = Vec::new();
    let mut predecessors: Vec<Option<usize>> = Vec::new();
    for (index, anchor) in anchors.iter().enumerate() {
        let length = chain_ends.partition_point(|&end| anchors[end].a < anchor.a);
        predecessors.push(chain_ends[..length].last().copied());
        match chain_ends.get_mut(length) {
            Some(end) => *end = index,
            None => chain_ends.push(index),
        }
    }
    // Chance alone gives a chain of about 2 * sqrt(anchors), so one of up to 3 * sqrt is dropped.
    if chain_ends.len().pow(2) <= 9 * anchors.len() {
        return Vec::new();
    }
    let indices = iter::successors(chain_ends.last().copied(), |&index| predecessors[index]);
    indices.map(|index| anchors[index]).collect()
}

// Step 3. The table has a row for each letter of `long`, and is filled a block of rows at a time.
// An alignment of the target length can leave out only so many letters of each sequence. So each
// block needs only a window of columns, which narrows as those indels are spent:
//
//                       short
//             +-----------------------+
//     block 0 |#########              |    To the right of a window, too many letters of `short`
//     block 1 |    #########          |    are left out; to its left, too many of `long`.
//     block 2 |          #######      |
//     block 3 |                #######|    If a window is empty, the target is out of reach.
//             +-----------------------+

/// The rows of one block: the 1260 that the kernel holds in registers.
const BLOCK_LENGTH: usize = LANES * WORDS * BITS;
/// The pass near the diagonal is about a block wide, and so cheap beside a band that is this wide.
const COSTLY_BAND_WIDTH: usize = 16 * BLOCK_LENGTH;
/// Band doubling starts at this indel distance. A narrower band would cost nearly as much.
const MIN_DOUBLED_DISTANCE: usize = 4 * BLOCK_LENGTH;
/// It ends this many times below the lower bound's distance, so that failed bands add little.
const DOUBLING_MARGIN: usize = 6;

/// Anchors can mislead, and the band for their bound is then far too wide. So where that band is
/// costly, this first tries cheap ones: near the diagonal, and then for far smaller distances.
fn search_bands(long: &Sequence, short: &Sequence, is_exact: bool) -> usize {
    let mut lower_bound = compute_lower_bound(long, short);
    if short.len() - lower_bound > COSTLY_BAND_WIDTH {
        lower_bound = lower_bound.max(align_near_diagonal(long, short));
    }
    let total_length = long.len() + short.len();
    let mut distance = (long.len() - short.len()).max(MIN_DOUBLED_DISTANCE);
    while DOUBLING_MARGIN * distance < total_length - 2 * lower_bound {
        let target = (total_length - distance) / 2;
        let length = align_in_band(long, short, target);
        if length >= target {
            return length;
        }
        distance *= 2;
    }
    if is_exact && lower_bound < short.len() {
        align_in_band(long, short, lower_bound)
    } else {
        lower_bound
    }
}

/// The LCS length if that is at least `target`, and otherwise some length below `target`.
fn align_in_band(long: &Sequence, short: &Sequence, target: usize) -> usize {
    sum_deltas(&compute_row_deltas(long, short, UkkonenBand::new(long, short, target)))
}

/// A lower bound. The best alignment of unrelated or repetitive sequences mostly stays there.
fn align_near_diagonal(a: &Sequence, b: &Sequence) -> usize {
    sum_deltas(&compute_row_deltas(a, b, DiagonalBand { row_count: a.len() }))
}

// A row of the table is kept as deltas: entry j is 1 if the row grows at `short[j]`, and 0 if not.

trait Band {
    /// For the block that starts at `row`, below `deltas`. A window's start never moves left.
    fn find_window(&mut self, row: usize, deltas: &[u8]) -> Range<usize>;
}

struct DiagonalBand {
    row_count: usize,
}

impl Band for DiagonalBand {
    fn find_window(&mut self, row: usize, deltas: &[u8]) -> Range<usize> {
        /// The columns on each side of the diagonal.
        const MARGIN: usize = 256;
        let get_column = |row| (row as u64 * deltas.len() as u64 / self.row_count as u64) as usize;
        get_column(row).saturating_sub(MARGIN)..get_column(row + BLOCK_LENGTH) + MARGIN
    }
}

/// Holds every alignment that has at most these numbers of indels.
struct UkkonenBand {
    long_indels: usize,
    short_indels: usize,
    /// The first column of the last window, and the table's entry there.
    start: usize,
    start_value: usize,
}

impl UkkonenBand {
    fn new(long: &Sequence, short: &Sequence, target: usize) -> Self {
        let (long_indels, short_indels) = (long.len() - target, short.len() - target);
        UkkonenBand { long_indels, short_indels, start: 0, start_value: 0 }
    }
}

impl Band for UkkonenBand {
    fn find_window(&mut self, row: usize, deltas: &[u8]) -> Range<usize> {
        // With fewer matches by this row, too many letters of `long` are left out.
        let min_value = row.saturating_sub(self.long_indels);
        while self.start_value < min_value {
            if self.start > self.start_value + self.short_indels {
                return deltas.len()..deltas.len(); // And from here on, too many of `short`.
            }
            // A column adds at most one match, so the start moves at least this far.
            let shortfall = min_value - self.start_value;
            self.start_value += sum_deltas(&deltas[self.start..self.start + shortfall]);
            self.start += shortfall;
        }
        let last_column = deltas.len().min(row + self.short_indels);
        let max_value = self.start_value + sum_deltas(&deltas[self.start..last_column]);
        self.start..max_value + BLOCK_LENGTH + self.short_indels
    }
}

/// The table's last row. Invariant: each prefix sum is the length of a real common subsequence, and
/// is no less than that of any alignment within `band`.
fn compute_row_deltas(long: &Sequence, short: &Sequence, mut band: impl Band) -> Vec<u8> {
    let mut deltas = vec![0; short.len()];
    // All deltas from `end` on are 0. One left out of a window could be counted twice.
    let (mut row, mut end) = (0, 0);
    while row < long.len() {
        let Range { start, end: window_end } = band.find_window(row, &deltas);
        end = window_end.clamp(end, short.len());
        let block = &long[row..long.len().min(row + BLOCK_LENGTH)];
        advance_block(block, &short[start..end], &mut deltas[start..end], |_| {});
        row += block.len();

        // The skip. If the window's deltas are ones and then zeros, no column beats the one between
        // them. Equal letters from there are a common prefix, and need no table.
        let column = start + sum_deltas(&deltas[start..end]);
        if !deltas[start..column].contains(&0) {
            let match_count = count_matches::<FORWARD>(long, short, row, column);
            deltas[column..column + match_count].fill(1);
            row += match_count;
            end = end.max(column + match_count);
        }
    }
    deltas
}

/// In bytes for as long as they cannot overflow, so that a vector adds many at once.
fn sum_deltas(deltas: &[u8]) -> usize {
    deltas.chunks(128).map(|chunk| usize::from(chunk.iter().sum::<u8>())).sum()
}

// The kernel. A block stays in registers, one bit to a row, while its window streams past. A bit of
// V is 0 where its row lengthens the LCS. With M the rows that match the next letter of the window,
// and U = V & M,
//
//     V' = (V + U + carry) | (V ^ U)
//
// and the carry out is that letter's delta. Each lane holds a quarter of the block and needs the
// carry of the lane before, so it runs LANE_LAG letters behind. The CPU then overlaps three steps.
//
//     step      0  1  2  3  4  5  6  7  8  9 10
//     lane 0    a  b  c  d  e  f  g  h  i  j  k     a, b, c, ... are the window
//     lane 1             a  b  c  d  e  f  g  h
//     lane 2                      a  b  c  d  e
//     lane 3                               a  b

const LANES: usize = 4;
/// For each lane. More words spread the cost of a step; fewer make a block fit a narrow band.
const WORDS: usize = 5;
/// The top bit of a word is left to catch the carry.
const BITS: usize = 63;
const LANE_LAG: usize = 3;
/// The steps from a letter entering the first lane until its delta is written.
const LATENCY: usize = LANE_LAG * LANES;
/// A letter has a code from 1 to 6. Code 0 pads the window, and matches nothing.
const CODE_BITS: usize = 3;
const CODES: usize = 1 << CODE_BITS;
const PAIRS: usize = CODES * CODES;

type Vector = [u64; LANES];

/// What a step leaves for the one that comes `LANE_LAG` steps later.
#[derive(Clone, Copy)]
struct PipelineStage<V> {
    carries: V,
    /// Each lane's letter, the first lane's in the lowest bits.
    codes: usize,
}

/// Applies one block of rows to `deltas`. `observe` sees each vector of V after every step.
fn advance_block(
    block: &Sequence,
    window: &Sequence,
    deltas: &mut [u8],
    observe: impl FnMut(Vector),
) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the CPU has AVX2.
        return unsafe {
            avx2::call(|| run_kernel::<avx2::__m256i>(block, window, deltas, observe))
        };
    }
    run_kernel::<Vector>(block, window, deltas, observe)
}

#[inline(always)]
fn run_kernel<V: Simd>(
    block: &Sequence,
    window: &Sequence,
    deltas: &mut [u8],
    mut observe: impl FnMut(Vector),
) {
    let masks = build_match_masks(block);
    let mut bits = [V::new([!0; LANES]); WORDS];
    let mut pipeline = [PipelineStage { carries: V::new([0; LANES]), codes: 0 }; LANE_LAG];
    for step in 0..window.len() + LATENCY {
        let PipelineStage { carries, codes } = pipeline[0];
        let [a, b, c, carry_out] = carries.to_array();
        if step >= LATENCY {
            deltas[step - LATENCY] = carry_out as u8;
        }
        let codes = codes << CODE_BITS | window.get(step).map_or(0, encode_letter);
        let (low, high) = (&masks[codes % PAIRS].low, &masks[codes / PAIRS % PAIRS].high);
        let mut carries = V::new([deltas.get(step).map_or(0, |&delta| u64::from(delta)), a, b, c]);
        for (word, bits) in bits.iter_mut().enumerate() {
            let mask = V::new([low[word][0], low[word][1], high[word][0], high[word][1]]);
            let matches = bits.and(mask);
            let sum = bits.add(matches).add(carries);
            carries = sum.get_top_bits();
            *bits = sum.or(bits.xor(matches));
            observe(bits.to_array());
        }
        pipeline = [pipeline[1], pipeline[2], PipelineStage { carries, codes }];
    }
}

/// M for each word of two neighbouring lanes, so that two loads fill a vector.
type HalfMasks = [[u64; 2]; WORDS];

/// For one pair of codes: the masks if lanes 0 and 1 are at that pair, and if lanes 2 and 3 are.
#[derive(Clone, Copy, Default)]
struct PairMasks {
    low: HalfMasks,
    high: HalfMasks,
}

/// Every top bit is set: a word's old carry is then added to itself, and drops out.
fn build_match_masks(block: &Sequence) -> [PairMasks; PAIRS] {
    // By word of the block, and then by code.
    let mut word_masks = [[1 << BITS; CODES]; LANES * WORDS];
    for (masks, letters) in word_masks.iter_mut().zip(block.chunks(BITS)) {
        for (bit, letter) in letters.iter().enumerate() {
            masks[encode_letter(letter)] |= 1 << bit;
        }
    }
    let mut pair_masks = [PairMasks::default(); PAIRS];
    for (pair, masks) in pair_masks.iter_mut().enumerate() {
        let (first_code, second_code) = (pair % CODES, pair / CODES);
        let gather_half = |lane: usize| -> HalfMasks {
            let (first, second) = word_masks[lane * WORDS..].split_at(WORDS);
            array::from_fn(|word| [first[word][first_code], second[word][second_code]])
        };
        *masks = PairMasks { low: gather_half(0), high: gather_half(2) };
    }
    pair_masks
}

/// By a letter's low five bits, which are its position in the alphabet.
const LETTER_CODES: [u8; 32] = {
    let (mut codes, mut index) = ([0; 32], 0);
    while index < COLOURS.len() {
        codes[COLOURS[index] as usize % 32] = index as u8 + 1;
        index += 1;
    }
    codes
};

fn encode_letter(letter: &u8) -> usize {
    usize::from(LETTER_CODES[usize::from(*letter) % LETTER_CODES.len()])
}

/// Lane-wise operations on four words.
trait Simd: Copy {
    fn new(words: Vector) -> Self;
    fn to_array(self) -> Vector;
    fn add(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn get_top_bits(self) -> Self;
}

#[rustfmt::skip]
impl Simd for Vector {
    fn new(words: Self) -> Self { words }
    fn to_array(self) -> Self { self }
    fn add(self, other: Self) -> Self { map_lanes(self, other, u64::wrapping_add) }
    fn and(self, other: Self) -> Self { map_lanes(self, other, |a, b| a & b) }
    fn or(self, other: Self) -> Self { map_lanes(self, other, |a, b| a | b) }
    fn xor(self, other: Self) -> Self { map_lanes(self, other, |a, b| a ^ b) }
    fn get_top_bits(self) -> Self { map_lanes(self, self, |a, _| a >> BITS) }
}

/// Written out, because old compilers do not inline `array::from_fn`.
fn map_lanes(a: Vector, b: Vector, op: impl Fn(u64, u64) -> u64) -> Vector {
    [op(a[0], b[0]), op(a[1], b[1]), op(a[2], b[2]), op(a[3], b[3])]
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::{Simd, Vector};
    pub use std::{arch::x86_64::*, mem::transmute};

    /// `function` is inlined here, and so compiled with AVX2.
    #[target_feature(enable = "avx2")]
    pub unsafe fn call(function: impl FnOnce()) {
        function()
    }

    // SAFETY: these run only inside `call`, so the CPU has AVX2. Any 32 bytes are valid as either
    // type.
    #[rustfmt::skip]
    impl Simd for __m256i {
        #[inline(always)] fn new(words: Vector) -> Self { unsafe { transmute(words) } }
        #[inline(always)] fn to_array(self) -> Vector { unsafe { transmute(self) } }
        #[inline(always)] fn add(self, other: Self) -> Self { unsafe { _mm256_add_epi64(self, other) } }
        #[inline(always)] fn and(self, other: Self) -> Self { unsafe { _mm256_and_si256(self, other) } }
        #[inline(always)] fn or(self, other: Self) -> Self { unsafe { _mm256_or_si256(self, other) } }
        #[inline(always)] fn xor(self, other: Self) -> Self { unsafe { _mm256_xor_si256(self, other) } }
        #[inline(always)] fn get_top_bits(self) -> Self { unsafe { _mm256_srli_epi64(self, 63) } }
    }
}

// --explain

fn format_explanation(balls: &Sequence, baskets: &Sequence) -> String {
    let mut common_subsequence = Vec::new();
    align_hirschberg(balls, baskets, compute_lcs(balls, baskets, false), &mut common_subsequence);

    let mut output = format!("{}\n", common_subsequence.len());
    let (mut ball, mut basket) = (0, 0);
    for letter in common_subsequence {
        // Taking the first ball and basket that fit leaves the most room for the rest.
        ball += 1 + balls[ball..].iter().take_while(|&&other| other != letter).count();
        basket += 1 + baskets[basket..].iter().take_while(|&&other| other != letter).count();
        let _ = writeln!(output, "ball {ball} -> basket {basket} ({})", char::from(letter));
    }
    output
}

/// Appends an LCS, which has at least `lower_bound` letters, to `lcs`. It halves `long`, and splits
/// `short` where the two halves score the most together.
fn align_hirschberg(long: &Sequence, short: &Sequence, lower_bound: usize, lcs: &mut Vec<u8>) {
    if long.len() < short.len() {
        return align_hirschberg(short, long, lower_bound, lcs);
    } else if lower_bound == short.len() {
        return lcs.extend(short);
    } else if long.len() <= BLOCK_LENGTH {
        return trace_back(long, short, lcs);
    }
    let reverse = |sequence: &Sequence| sequence.iter().rev().copied().collect::<Vec<_>>();
    let create_band = || UkkonenBand::new(long, short, lower_bound);
    // A split between blocks leaves no block half empty.
    let (left, right) =
        long.split_at((long.len() + BLOCK_LENGTH) / 2 / BLOCK_LENGTH * BLOCK_LENGTH);
    let forward = compute_row_deltas(left, short, create_band());
    let backward = compute_row_deltas(&reverse(right), &reverse(short), create_band());
    let mut length = sum_deltas(&backward);
    let (mut best_length, mut split) = (length, 0);
    for (column, (&gain, &loss)) in forward.iter().zip(backward.iter().rev()).enumerate() {
        length = length + usize::from(gain) - usize::from(loss);
        if length > best_length {
            (best_length, split) = (length, column + 1);
        }
    }
    let left_length = sum_deltas(&forward[..split]);
    align_hirschberg(left, &short[..split], left_length, lcs);
    align_hirschberg(right, &short[split..], best_length - left_length, lcs);
}

/// Appends an LCS of one block to `lcs`, walking back through the V of every step.
fn trace_back(block: &Sequence, window: &Sequence, lcs: &mut Vec<u8>) {
    let mut vectors = Vec::with_capacity((window.len() + LATENCY) * WORDS);
    advance_block(block, window, &mut vec![0; window.len()], |vector| vectors.push(vector));
    let (mut i, mut j, start) = (block.len(), window.len(), lcs.len());
    while i > 0 && j > 0 {
        let (lane, word, bit) = ((i - 1) / BITS / WORDS, (i - 1) / BITS % WORDS, (i - 1) % BITS);
        if block[i - 1] == window[j - 1] {
            lcs.push(block[i - 1]);
            (i, j) = (i - 1, j - 1);
        } else if vectors[(j - 1 + LANE_LAG * lane) * WORDS + word][lane] >> bit & 1 == 1 {
            i -= 1;
        } else {
            j -= 1;
        }
    }
    lcs[start..].reverse();
}

// Parsing. On nearly equal sequences it takes much of the time, so clean ones are not copied.

pub fn parse(mut input: &str) -> Result<(Cow<'_, Sequence>, Cow<'_, Sequence>), InputError> {
    let sequences = (read_sequence("balls", &mut input)?, read_sequence("baskets", &mut input)?);
    match input.split_whitespace().next() {
        None => Ok(sequences),
        extra => Err(InputError::mismatch("nothing after the baskets", extra)),
    }
}

#[clippy::msrv = "1.63"]
fn read_sequence<'a>(name: &str, input: &mut &'a str) -> Result<Cow<'a, Sequence>, InputError> {
    let is_colour = |byte: u8| COLOURS.iter().fold(false, |any, &letter| any | (letter == byte));
    // With no early exit inside a chunk, the compiler vectorises the check.
    let is_clean = |chunk: &&[u8]| chunk.iter().fold(true, |all, &byte| all & is_colour(byte));
    let text = input.trim_start();
    let offset = 256 * text.as_bytes().chunks_exact(256).take_while(is_clean).count();
    let length = offset + text[offset..].find(char::is_whitespace).unwrap_or(text.len() - offset);
    let (token, rest) = text.split_at(length);
    *input = rest;

    let bad_index = token[offset..].bytes().position(|byte| !is_colour(byte.to_ascii_lowercase()));
    if token.is_empty() {
        Err(InputError::mismatch(&format!("the row of {name}"), None))
    } else if let Some(index) = bad_index.map(|index| offset + index) {
        let letter = token[index..].split_inclusive(|_| true).next();
        let message = InputError::mismatch("r, b, g, w, p or y", letter).message;
        Err(InputError::new(format!("{name}, position {}: {message}", index + 1)))
    } else if length > MAX_LENGTH {
        Err(InputError::new(format!(
            "{name}: expected at most {MAX_LENGTH} letters, found {length}"
        )))
    } else if token[offset..].bytes().all(is_colour) {
        Ok(Cow::Borrowed(token.as_bytes()))
    } else {
        Ok(Cow::Owned(token.as_bytes().to_ascii_lowercase()))
    }
}

// Arguments, input and errors: the same in the three fast solutions, since each is pasted alone.

const SMALL_INPUT_BYTES: usize = 64 << 10;
pub const MAX_INPUT_BYTES: usize = 64 << 20;
const CTRL_Z: u8 = 0x1a;

pub fn main() {
    let output = match &env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [] => read_and_run(false),
        [flag] if flag == "--explain" => read_and_run(true),
        [flag] if flag == "--help" || flag == "-h" => Ok(HELP.to_string()),
        _ => exit_with(2, &format!("usage: {NAME} < input (options: --explain, --help)")),
    };
    let output = output.unwrap_or_else(|error| exit_with(1, &format!("{NAME}: {}", error.message)));
    match io::stdout().write_all(output.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            exit_with(1, &format!("{NAME}: cannot write the output: {error}"))
        }
        _ => {}
    }
}

/// Typed input may never reach EOF, so a small input is tried after each read that ends a line.
/// For a file, the first read returns all of it or fills the buffer.
fn read_and_run(explain: bool) -> Result<String, InputError> {
    let read_error = |error| InputError::new(format!("cannot read the input: {error}"));
    let mut input = vec![0; SMALL_INPUT_BYTES];
    let mut length = 0;
    while length < SMALL_INPUT_BYTES {
        if input[..length].ends_with(b"\n") || input[..length].ends_with(b"\r") {
            match run(decode_input(&input[..length])?, explain) {
                Err(error) if error.is_unexpected_eof && !input[..length].contains(&CTRL_Z) => {}
                result => return result,
            }
        }
        match io::stdin().read(&mut input[length..]).map_err(read_error)? {
            0 => return run(decode_input(&input[..length])?, explain),
            count => length += count,
        }
    }
    let read_limit = MAX_INPUT_BYTES + 1 - length;
    io::stdin().take(read_limit as u64).read_to_end(&mut input).map_err(read_error)?;
    run(decode_input(&input)?, explain)
}

/// Strips the byte-order mark and the DOS end-of-file byte that editors add.
pub fn decode_input(input: &[u8]) -> Result<&str, InputError> {
    if input.len() > MAX_INPUT_BYTES {
        return Err(InputError::new("expected at most 64 MiB of input, found more".to_string()));
    }
    let text = std::str::from_utf8(input).map_err(|error| {
        let found = format!("the byte {:#04x}", input[error.valid_up_to()]);
        InputError::new(format!("expected UTF-8 text, found {found}; save the file as UTF-8"))
    })?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text).trim_end();
    Ok(text.strip_suffix(char::from(CTRL_Z)).unwrap_or(text))
}

#[derive(Debug, PartialEq)]
pub struct InputError {
    pub message: String,
    /// A token is missing, so more input could make it valid.
    is_unexpected_eof: bool,
}

impl InputError {
    fn new(message: String) -> Self {
        InputError { message, is_unexpected_eof: false }
    }

    fn mismatch(expected: &str, token: Option<&str>) -> Self {
        let found = token.map_or("nothing".into(), |token| format!("'{}'", format_token(token)));
        let message = format!("expected {expected}, found {found}");
        InputError { message, is_unexpected_eof: token.is_none() }
    }
}

fn format_token(token: &str) -> String {
    let prefix: String = token.chars().take(40).collect();
    format!("{}{}", prefix.escape_debug(), if prefix.len() < token.len() { "..." } else { "" })
}

fn exit_with(status: i32, message: &str) -> ! {
    let _ = writeln!(io::stderr(), "{message}");
    process::exit(status)
}
