//! balls: drop balls, left to right, into baskets of their colour, also left to right.
//! The most that can go in is the length of the longest common subsequence (LCS) of the two rows.
//! The short solution, src/textbook/balls.rs, earns full marks. Read that first.
//!
//! Input:  the balls and the baskets, two words over r b g w p y.
//! Output: that length.
//! Idea:   rows are sequences. Fill the textbook's table, but 63 cells to an addition and four
//!         additions to a vector, and only in a band. Nearly equal sequences need no table.
//! Cost:   O(n * m / 252) vector steps, O(n + m) memory.
//! Names:  Myers' O(ND) algorithm; k-mer anchors, chained as in patience diff; Ukkonen's band, with
//!         band doubling; bit-parallel LCS (Allison and Dix); Hirschberg's algorithm for --explain.
//! Tested: against a brute force on all short rows, and the textbook and rapidfuzz on long ones.
//! Proof:  docs/balls.md

use std::borrow::Cow;
use std::collections::HashMap;
use std::convert::TryInto;
use std::fmt::Write as _;
use std::io::{self, Read, Write};
use std::ops::Range;
use std::{array, env, process};

const MAX_LENGTH: usize = 1_000_000;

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
// 3. Fill the table, but only in the band where an alignment can reach a target length.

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

// Step 1: Myers' algorithm from both ends, in about indel_distance^2 / 4 steps.

const FORWARD: bool = true;
const BACKWARD: bool = false;
/// The search gives up when indels are denser than this, since the table is then cheaper.
const MIN_MATCHES_PER_INDEL: usize = 160;
/// It may first take one step for each letter, up to this many.
const MAX_FREE_STEPS: usize = 16_384;

fn compute_lcs_myers(a: &Sequence, b: &Sequence) -> Option<usize> {
    let (mut forward, mut backward) = (Wavefront::default(), Wavefront::default());
    let free_steps = MAX_FREE_STEPS.min(a.len() + b.len());
    forward.add_indel::<FORWARD>(a, b);
    for indel_distance in 0.. {
        if indel_distance % 2 == 0 {
            backward.add_indel::<BACKWARD>(a, b);
        } else {
            forward.add_indel::<FORWARD>(a, b);
        }
        let progress = (forward.max_length + backward.max_length) as usize;
        let length = (a.len() + b.len() - indel_distance) / 2;
        let is_possible = 2 * length + indel_distance == a.len() + b.len();
        if is_possible && length <= a.len().min(b.len()).min(progress + 8 * (indel_distance + 2)) {
            // The wavefronts meet if two entries share the indels in `a`, and add up to `length`.
            let heads = forward.lengths.iter().take(a.len() - length + 1).rev();
            let tails = &backward.lengths[(indel_distance / 2).saturating_sub(b.len() - length)..];
            if heads.zip(tails).any(|(head, tail)| head + tail >= length as u32) {
                return Some(length);
            }
        }
        let earned_steps = (progress / MIN_MATCHES_PER_INDEL).pow(2) / 4;
        if forward.step_count + backward.step_count > free_steps.max(earned_steps) {
            break;
        }
    }
    None
}

/// The alignments from one end of the sequences that have the same number of indels.
#[derive(Default)]
struct Wavefront {
    /// Invariant: entry p is the most matches when p of the indels are in `a`.
    lengths: Vec<u32>,
    /// The largest entry, as of the last long run of matches. It lags by under 8 for each indel.
    max_length: u32,
    step_count: usize,
}

impl Wavefront {
    #[inline(never)] // So that the loop has the registers to itself.
    fn add_indel<const DIRECTION: bool>(&mut self, a: &Sequence, b: &Sequence) {
        let indel_count = self.lengths.len() as u32;
        self.lengths.push(0);
        self.step_count += self.lengths.len();
        let (load, mut previous_entry) = (load_u64::<DIRECTION>, 0);
        for (entry, p) in self.lengths.iter_mut().zip(0..) {
            let length = previous_entry.max(*entry);
            previous_entry = *entry;
            let (i, j) = ((length + p) as usize, (length + indel_count - p) as usize);
            // Nearly always a letter among the next eight differs.
            if i + 8 <= a.len() && j + 8 <= b.len() && load(a, i) != load(b, j) {
                *entry = length + (load(a, i) ^ load(b, j)).trailing_zeros() / 8;
            } else {
                let match_count = count_matches::<DIRECTION>(a, b, i, j);
                *entry = length + match_count as u32;
                self.max_length = self.max_length.max(*entry);
                self.step_count += match_count / 8;
            }
        }
    }
}

/// The length of the run of equal letters at offsets `i` and `j`, which count from one end.
#[inline(never)]
fn count_matches<const DIRECTION: bool>(a: &Sequence, b: &Sequence, i: usize, j: usize) -> usize {
    let get_letter = |s: &Sequence, k| s[if DIRECTION == FORWARD { k } else { s.len() - 1 - k }];
    let limit = a.len().saturating_sub(i).min(b.len().saturating_sub(j));
    let (load, mut count) = (load_u64::<DIRECTION>, 0);
    while count + 8 <= limit && load(a, i + count) == load(b, j + count) {
        count += 8;
    }
    count + (count..limit).take_while(|k| get_letter(a, i + k) == get_letter(b, j + k)).count()
}

/// Eight letters, the first in the lowest byte.
fn load_u64<const DIRECTION: bool>(bytes: &Sequence, offset: usize) -> u64 {
    match DIRECTION {
        FORWARD => u64::from_le_bytes(bytes[offset..][..8].try_into().unwrap()),
        BACKWARD => u64::from_be_bytes(bytes[bytes.len() - offset - 8..][..8].try_into().unwrap()),
    }
}

// Step 2. Invariant: any anchors and any band give the length of a real common subsequence, so
// their choice affects only the speed.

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

/// The sampled k-mers that occur just once in each sequence, in the order of `b`.
fn find_anchors(a: &Sequence, b: &Sequence) -> Vec<Anchor> {
    let kmers_of_a = sample_kmers(a);
    let create_anchor =
        |(kmer, b): (_, Option<_>)| Some(Anchor { a: (*kmers_of_a.get(kmer)?)?, b: b? });
    let mut anchors: Vec<Anchor> = sample_kmers(b).into_iter().filter_map(create_anchor).collect();
    anchors.sort_unstable_by_key(|anchor| anchor.b);
    anchors
}

/// About one 24-mer in 1024, chosen by a hash so that both sequences choose alike. Each maps to the
/// offset of its middle, or to `None` if it is repeated.
fn sample_kmers(sequence: &Sequence) -> HashMap<&Sequence, Option<usize>> {
    let (mut offsets, mut min_start) = (HashMap::new(), 0);
    for (start, kmer) in sequence.windows(24).enumerate() {
        let bits = load_u64::<FORWARD>(kmer, 0) ^ load_u64::<FORWARD>(kmer, 8) << 1;
        if bits.wrapping_mul(0x9e37_79b9_7f4a_7c15) < u64::MAX / 1024 && start >= min_start {
            offsets.entry(kmer).and_modify(|offset| *offset = None).or_insert(Some(start + 12));
            min_start = start + 512; // A shorter segment would not repay its set-up.
        }
    }
    offsets
}

/// The longest subsequence of `anchors` that increases in `a` too, last anchor first.
/// Chance alone gives about 2 * sqrt(anchors), so a chain near that length is dropped.
fn chain_anchors(anchors: &[Anchor]) -> Vec<Anchor> {
    let (mut tails, mut ranks) = (Vec::new(), Vec::new());
    for anchor in anchors {
        let rank = tails.partition_point(|&tail| tail < anchor.a);
        tails.resize(tails.len().max(rank + 1), 0);
        tails[rank] = anchor.a;
        ranks.push(rank);
    }
    let length = if tails.len().pow(2) > 9 * anchors.len() { tails.len() } else { 0 };
    let mut chain = Vec::new();
    for (&anchor, rank) in anchors.iter().zip(ranks).rev() {
        if rank + chain.len() + 1 == length {
            chain.push(anchor);
        }
    }
    chain
}

/// The best alignment of unrelated or repetitive sequences mostly stays near the diagonal.
fn align_near_diagonal(a: &Sequence, b: &Sequence) -> usize {
    const MARGIN: usize = 256;
    let get_column = |row| (row as u64 * b.len() as u64 / a.len() as u64) as usize;
    sum_deltas(&compute_row_deltas(a, b, |row, _: &[u8]| {
        get_column(row).saturating_sub(MARGIN)..get_column(row + BLOCK_LENGTH) + MARGIN
    }))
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

/// Anchors can mislead, and the band for their bound is then far too wide. So where that band is
/// costly, this first tries cheap ones: near the diagonal, and then for far smaller distances.
fn search_bands(long: &Sequence, short: &Sequence, is_exact: bool) -> usize {
    let mut lower_bound = compute_lower_bound(long, short);
    if short.len() - lower_bound > 16 * BLOCK_LENGTH {
        lower_bound = lower_bound.max(align_near_diagonal(long, short));
    }
    let align = |target| compute_row_deltas(long, short, make_ukkonen_band(long, short, target));
    let mut distance = (long.len() - short.len()).max(4 * BLOCK_LENGTH);
    while 6 * distance < long.len() + short.len() - 2 * lower_bound {
        let target = (long.len() + short.len() - distance) / 2;
        match sum_deltas(&align(target)) {
            length if length >= target => return length,
            _ => distance *= 2,
        }
    }
    if is_exact && lower_bound < short.len() {
        sum_deltas(&align(lower_bound))
    } else {
        lower_bound
    }
}

/// Maps a block's first row, and the deltas of the row above, to its window. A window's start
/// never moves left.
trait Band: FnMut(usize, &[u8]) -> Range<usize> {}
impl<F: FnMut(usize, &[u8]) -> Range<usize>> Band for F {}

/// The band that holds every alignment with at least `target` matches.
fn make_ukkonen_band(long: &Sequence, short: &Sequence, target: usize) -> impl Band {
    let (long_indels, short_indels) = (long.len() - target, short.len() - target);
    // Invariant: `start_value` is the table's entry in column `start`.
    let (mut start, mut start_value) = (0, 0);
    move |row: usize, deltas: &[u8]| {
        while start_value + long_indels < row {
            if start > start_value + short_indels {
                return deltas.len()..deltas.len();
            }
            let shortfall = row - long_indels - start_value;
            start_value += sum_deltas(&deltas[start..start + shortfall]);
            start += shortfall;
        }
        let value = start_value + sum_deltas(&deltas[start..deltas.len().min(row + short_indels)]);
        start..value + BLOCK_LENGTH + short_indels
    }
}

/// The table's last row, as differences: entry j is 1 if `short[j]` lengthens the LCS of `long` and
/// `short[..j]`. Invariant: each prefix sum is the length of a real common subsequence, and is no
/// less than that of any alignment within `band`.
fn compute_row_deltas(long: &Sequence, short: &Sequence, mut band: impl Band) -> Vec<u8> {
    let mut deltas = vec![0; short.len()];
    // All deltas from `end` on are 0. One left out of a window could be counted twice.
    let (mut row, mut end) = (0, 0);
    while row < long.len() {
        let Range { start, end: window_end } = band(row, &deltas);
        end = window_end.clamp(end, short.len());
        let block = &long[row..long.len().min(row + BLOCK_LENGTH)];
        advance_block(block, &short[start..end], &mut deltas[start..end], |_| {});
        row += block.len();
        // If the window's deltas are ones and then zeros, no column beats the one between them.
        // Equal letters from there are a common prefix, and need no table.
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
const BLOCK_LENGTH: usize = LANES * WORDS * BITS;
const LANE_LAG: usize = 3;
/// The steps from a letter entering the first lane until its delta is written.
const LATENCY: usize = LANE_LAG * LANES;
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
        let (low, high) = (&masks[codes % PAIRS][0], &masks[codes / PAIRS % PAIRS][1]);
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

/// M for each pair of codes and pair of lanes, so that two loads fill a vector. Every top bit is
/// set: a word's old carry is then added to itself, and drops out.
fn build_match_masks(block: &Sequence) -> [[[[u64; 2]; WORDS]; 2]; PAIRS] {
    let mut masks = [[1 << BITS; CODES]; LANES * WORDS];
    for (masks, letters) in masks.iter_mut().zip(block.chunks(BITS)) {
        for (bit, letter) in letters.iter().enumerate() {
            masks[encode_letter(letter)] |= 1 << bit;
        }
    }
    let mut pairs = [[[[0; 2]; WORDS]; 2]; PAIRS];
    for (pair, halves) in pairs.iter_mut().enumerate() {
        let (first, second) = (pair % CODES, pair / CODES);
        for (half, masks) in halves.iter_mut().zip(masks.chunks(2 * WORDS)) {
            *half = array::from_fn(|word| [masks[word][first], masks[WORDS + word][second]]);
        }
    }
    pairs
}

/// Code 0 pads the window, and matches nothing.
fn encode_letter(letter: &u8) -> usize {
    // The alphabet, with 1 to 6 at the indices of r, b, g, w, p and y.
    usize::from(b"00200003000000005010000406000000"[usize::from(letter % 32)] - b'0')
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
    let make_band = || make_ukkonen_band(long, short, lower_bound);
    // A split between blocks leaves no block half empty.
    let (left, right) =
        long.split_at((long.len() + BLOCK_LENGTH) / 2 / BLOCK_LENGTH * BLOCK_LENGTH);
    let forward = compute_row_deltas(left, short, make_band());
    let backward = compute_row_deltas(&reverse(right), &reverse(short), make_band());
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

// Parsing. On nearly equal rows it takes much of the time, so clean rows are checked in place.

pub fn parse(mut input: &str) -> Result<(Cow<'_, Sequence>, Cow<'_, Sequence>), InputError> {
    let rows = (read_row("balls", &mut input)?, read_row("baskets", &mut input)?);
    match input.split_whitespace().next() {
        None => Ok(rows),
        extra => Err(InputError::mismatch("nothing after the baskets", extra)),
    }
}

#[clippy::msrv = "1.63"]
fn read_row<'a>(name: &str, input: &mut &'a str) -> Result<Cow<'a, Sequence>, InputError> {
    let is_colour = |byte: u8| b"rbgwpy".iter().fold(false, |any, &letter| any | (letter == byte));
    // With no early exit inside a chunk, the compiler vectorises the check.
    let is_clean = |chunk: &&[u8]| chunk.iter().fold(true, |all, &byte| all & is_colour(byte));
    let text = input.trim_start();
    let offset = 256 * text.as_bytes().chunks_exact(256).take_while(is_clean).count();
    let length = offset + text[offset..].find(char::is_whitespace).unwrap_or(text.len() - offset);
    let (row, rest) = text.split_at(length);
    *input = rest;

    let bad_index = row[offset..].bytes().position(|byte| !is_colour(byte.to_ascii_lowercase()));
    if row.is_empty() {
        Err(InputError::mismatch(&format!("the row of {name}"), None))
    } else if let Some(index) = bad_index.map(|index| offset + index) {
        let letter = row[index..].split_inclusive(|_| true).next();
        let message = InputError::mismatch("r, b, g, w, p or y", letter).message;
        Err(InputError::new(format!("{name}, position {}: {message}", index + 1)))
    } else if length > MAX_LENGTH {
        Err(InputError::new(format!(
            "{name}: expected at most {MAX_LENGTH} letters, found {length}"
        )))
    } else if row[offset..].bytes().all(is_colour) {
        Ok(Cow::Borrowed(row.as_bytes()))
    } else {
        Ok(Cow::Owned(row.as_bytes().to_ascii_lowercase()))
    }
}

// Arguments, input and errors: alike in the three contest files, since each is pasted alone.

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
