//! Seeded pairs of long, similar sequences for balls.

use jury::balls::rows::{COLOURS, apply_edits};
use jury::random::Rng;

/// A name, and a pair of sequences of about the given length.
pub type Family = (&'static str, fn(&mut Rng, usize) -> [String; 2]);

/// Sequences as people compare them.
pub const SIMILAR: [Family; 10] = [
    ("0.01% edited", |rng, n| generate_edited(rng, n, n / 10_000)),
    ("0.1% edited", |rng, n| generate_edited(rng, n, n / 1000)),
    ("0.3% edited", |rng, n| generate_edited(rng, n, n * 3 / 1000)),
    ("1% edited", |rng, n| generate_edited(rng, n, n / 100)),
    ("3% edited", |rng, n| generate_edited(rng, n, n * 3 / 100)),
    ("moved block", |rng, n| {
        let [head, block, middle, tail] =
            [n / 9, 1000, n * 2 / 3, n / 5].map(|length| generate_genome(rng, length));
        [format!("{head}{block}{middle}{tail}"), format!("{head}{middle}{block}{tail}")]
    }),
    ("long indels", |rng, n| {
        let genome = generate_genome(rng, n);
        [(); 2].map(|()| apply_edits(rng, &genome, 4, 4000))
    }),
    ("bursts", |rng, n| {
        let genome = generate_genome(rng, n);
        let starts: Vec<usize> = (0..1 + n / 30_000).map(|_| rng.usize(..n - 1000)).collect();
        let indices = starts.repeat(200).iter().map(|start| start + rng.usize(..1000)).collect();
        [apply_indels(rng, &genome, indices), genome]
    }),
    ("strains", |rng, n| {
        let [first, second] = generate_edited(rng, n, n / 100);
        [first, apply_edits(rng, &second, 10, n / 100)]
    }),
    ("tandem repeats", |rng, n| {
        let genome = generate_genome(rng, 171).repeat(n / 171);
        [(); 2].map(|()| genome.chars().filter(|_| rng.usize(..200) > 0).collect())
    }),
];

/// Sequences whose anchors mislead, or are missing.
pub const ADVERSARIAL: [Family; 4] = [
    // The block holds the only anchors, and no optimal alignment matches it.
    ("block across a repeat", |rng, n| {
        let (block, repeat) = (rng.generate_string(n / 50, COLOURS), "rbg".repeat(n / 3));
        [format!("{block}{repeat}"), format!("{repeat}{block}")]
    }),
    ("edited block across a repeat", |rng, n| {
        let (block, repeat) =
            (generate_genome(rng, n / 50), generate_genome(rng, 50).repeat(n / 50));
        [format!("{block}{repeat}"), format!("{}{block}", apply_edits(rng, &repeat, n / 1000, 1))]
    }),
    ("shared suffix", |rng, n| {
        let suffix = "r".repeat(n / 2);
        [rng.generate_string(n / 2, "bg") + &suffix, format!("y{suffix}")]
    }),
    ("many gaps", |rng, n| {
        let pieces: Vec<String> = (0..n / 1000).map(|_| generate_genome(rng, 700)).collect();
        let padded = pieces.iter().map(|piece| piece.clone() + &generate_genome(rng, 300));
        [padded.collect(), pieces.concat()]
    }),
];

fn generate_genome(rng: &mut Rng, length: usize) -> String {
    rng.generate_string(length, &COLOURS[..4])
}

fn generate_edited(rng: &mut Rng, length: usize, edit_count: usize) -> [String; 2] {
    let genome = generate_genome(rng, length);
    let indices = (0..edit_count).map(|_| rng.usize(..length)).collect();
    [apply_indels(rng, &genome, indices), genome]
}

/// Deletes or inserts one letter at each of `indices`.
fn apply_indels(rng: &mut Rng, sequence: &str, mut indices: Vec<usize>) -> String {
    indices.sort_unstable();
    indices.dedup();
    let (mut result, mut copied_length) = (String::new(), 0);
    for index in indices {
        result += &sequence[copied_length..index];
        copied_length = index + usize::from(rng.bool());
        if copied_length == index {
            result += &rng.generate_string(1, COLOURS);
        }
    }
    result + &sequence[copied_length..]
}
