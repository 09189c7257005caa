//! Seeded random values that are the same on every machine.

use std::ops::RangeBounds;

/// Wraps the methods of fastrand whose results do not depend on the width of `usize`.
pub struct Rng(fastrand::Rng);

impl Rng {
    pub fn with_seed(seed: u64) -> Self {
        Rng(fastrand::Rng::with_seed(seed))
    }

    pub fn from_name(name: &str) -> Self {
        Rng::with_seed(compute_digest(name.as_bytes()))
    }

    pub fn usize(&mut self, range: impl RangeBounds<usize>) -> usize {
        let bounds = [range.start_bound(), range.end_bound()];
        let [start, end] = bounds.map(|bound| bound.map(|&value| value as u64));
        self.0.u64((start, end)) as usize
    }

    pub fn bool(&mut self) -> bool {
        self.0.bool()
    }

    pub fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.usize(..items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, self.usize(..=index));
        }
    }

    /// Characters drawn uniformly from the ASCII `alphabet`; repeat one there to favour it.
    pub fn generate_string(&mut self, length: usize, alphabet: &str) -> String {
        (0..length).map(|_| char::from(self.choose(alphabet.as_bytes()))).collect()
    }

    pub fn generate_permutation(&mut self, length: usize) -> Vec<usize> {
        let mut permutation: Vec<usize> = (0..length).collect();
        self.shuffle(&mut permutation);
        permutation
    }
}

/// FNV-1a. The standard library's hashers may change between releases.
pub fn compute_digest(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}
