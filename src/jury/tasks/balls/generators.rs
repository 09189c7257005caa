//! The tests of balls. Throughout, `n` is the length of the longer row.

use super::rows::{COLOURS, apply_edits, format_input, generate_runs, reverse_rows, swap_rows};
use crate::random::Rng;
use crate::task::Generator;

const MAX_LENGTH: usize = 999;

type Family = (&'static str, fn(&mut Rng, usize) -> String);

/// Every subtask has these at its limit.
const FAMILIES: [Family; 14] = [
    ("random_6_colours", |rng, n| generate_random(rng, n, n, COLOURS)),
    ("random_3_colours", |rng, n| generate_random(rng, n, n, "rgy")),
    ("random_2_colours", |rng, n| generate_random(rng, n, n, "py")),
    ("equal_rows", |rng, n| format!("{}\n", rng.generate_string(n, COLOURS)).repeat(2)),
    ("one_colour", |_, n| format_input("y".repeat(n), "y".repeat(n))),
    ("no_common_colour", |rng, n| {
        format_input(rng.generate_string(n, "rgp"), rng.generate_string(n, "bwy"))
    }),
    ("equal_ends", |rng, n| {
        let [balls, baskets] = [(); 2].map(|()| rng.generate_string(n - 2, "rbgw"));
        format_input(format!("p{balls}y"), format!("p{baskets}y"))
    }),
    ("swapped_pair", |rng, n| {
        let [head, tail] =
            [n / 2 - 1, n - n / 2 - 1].map(|length| rng.generate_string(length, COLOURS));
        format_input(format!("{head}gw{tail}"), format!("{head}wg{tail}"))
    }),
    ("edits", |rng, n| {
        let row = rng.generate_string(3 * n, COLOURS);
        format_input(&row[..n], &apply_edits(rng, &row, 4 + n / 10, 1 + n / 80)[..n])
    }),
    ("runs", |rng, n| {
        format_input(generate_runs(rng, n, 2 + n / 7), generate_runs(rng, n, 2 + n / 11))
    }),
    ("periodic", |_, n| format_input(&"rbg".repeat(n)[..n], &"gbrbw".repeat(n)[..n])),
    ("sorted_and_reversed", |rng, n| {
        let mut letters: Vec<char> = rng.generate_string(n, COLOURS).chars().collect();
        letters.sort_unstable();
        format_input(String::from_iter(&letters), String::from_iter(letters.iter().rev()))
    }),
    ("different_mixes", |rng, n| {
        format_input(rng.generate_string(n, "rrrrrrbgw"), rng.generate_string(n, "rbbbbgggw"))
    }),
    ("reversed", |rng, n| {
        let row = rng.generate_string(n, "bgwp");
        format_input(&row, String::from_iter(row.chars().rev()))
    }),
];

/// Every subtask has these too, with the rows in both orders.
const ASYMMETRIC_FAMILIES: [Family; 9] = [
    ("unequal_lengths", |rng, n| generate_random(rng, n, 2 * n / 5, COLOURS)),
    ("single_letter", |rng, n| format_input("y", rng.generate_string(n - 1, "rbgwp") + "y")),
    ("rotation", |rng, n| {
        let row = rng.generate_string(n - 1, "bgwpy");
        format_input(format!("r{row}"), format!("{row}r"))
    }),
    ("doubled_letter", |rng, n| {
        let row = rng.generate_string(n - 1, COLOURS);
        let index = rng.usize(1..n - 2);
        format_input(&row, [&row[..=index], &row[index..]].concat())
    }),
    ("subsequence", |rng, n| {
        let row = rng.generate_string(n, COLOURS);
        let inner = row[1..n - 1].chars().filter(|_| rng.usize(..3) > 0);
        format_input(&row, format!("{}{}{}", &row[..1], String::from_iter(inner), &row[n - 1..]))
    }),
    ("drift", |rng, n| {
        format_input(generate_drift(rng, n, n / 4), generate_drift(rng, n, 3 * n / 4))
    }),
    ("distant_pair", |rng, n| generate_distant_block(rng, n, 2)),
    ("distant_block", |rng, n| generate_distant_block(rng, n, 3 * n / 10)),
    ("early_block_and_late_block", |rng, n| generate_late_block(rng, n, (n - 1) / 4)),
];

const TINY_ROWS: [[&str; 2]; 20] = [
    ["r", "r"],
    ["r", "b"],
    ["y", "yy"],
    ["ww", "w"],
    ["g", "gp"],
    ["gp", "g"],
    ["b", "rbg"],
    ["rbg", "b"],
    ["p", "rbg"],
    ["rbg", "w"],
    ["rb", "br"],
    ["wy", "wy"],
    ["bb", "bg"],
    ["rg", "py"],
    ["rbr", "brb"],
    ["rrb", "rbb"],
    ["pp", "pyp"],
    ["bg", "bb"],
    ["pyp", "pp"],
    ["rbgwpy", "ypwgbr"],
];

pub fn list_for_subtask1() -> Vec<Generator> {
    let mut generators = list_families(10);
    for [balls, baskets] in TINY_ROWS {
        let name = format!("rows_{balls}_{baskets}");
        generators.push(Generator::new(name, move |_| format_input(balls, baskets)));
    }
    generators
}

pub fn list_for_subtask2() -> Vec<Generator> {
    let mut generators = list_families(100);
    generators.extend([11, 33, 64, 65].map(create_length_generator));
    generators
}

pub fn list_for_subtask3() -> Vec<Generator> {
    const N: usize = MAX_LENGTH;
    let mut generators = list_families(N);
    generators.extend([101, 256, 512, 960].map(create_length_generator));
    for length in [1, 10, 100, 500, 800] {
        generators.extend(create_both_orders(&format!("distant_block_{length}"), move |rng| {
            generate_distant_block(rng, N, length)
        }));
    }
    generators.extend(list_late_block_tests());
    generators.extend(create_both_orders("two_blocks", generate_two_blocks));
    generators.extend(create_both_orders("gradual_drift", generate_gradual_drift));
    for count in [256, 257, 512] {
        generators.push(Generator::new(format!("common_letters_{count}"), move |rng| {
            format_input(scatter_letter(rng, count, "rg"), scatter_letter(rng, count, "bw"))
        }));
    }
    generators.extend(create_both_orders("colour_count_256", |rng| {
        format_input(scatter_letter(rng, 256, "rbg"), rng.generate_string(N, "yyrbw"))
    }));
    generators.extend(create_both_orders("one_colour_and_nearly_one", |rng| {
        format_input("w".repeat(N), rng.generate_string(N, "wwwwwwwwwg"))
    }));
    for length in [256, 257] {
        generators.push(Generator::new(format!("run_of_{length}"), move |rng| {
            let [a, b, c, d] =
                [300, 400, 500, 200].map(|length| rng.generate_string(length, "rbgw"));
            let run = "p".repeat(length);
            format_input(format!("{a}{run}{b}"), format!("{c}{run}{d}"))
        }));
    }
    generators.extend([
        Generator::new("long_gap", |rng| {
            let [head, tail] = [(); 2].map(|()| rng.generate_string(4, "rp"));
            let [balls, baskets] =
                ["bg", "wy"].map(|alphabet| rng.generate_string(N - 8, alphabet));
            format_input(format!("{head}{balls}{tail}"), format!("{head}{baskets}{tail}"))
        }),
        Generator::new("long_block_and_scattered_letters", |rng| {
            let block = rng.generate_string(300, "rb");
            let [balls, baskets] = [(); 2].map(|()| rng.generate_string(N - 300, "gwpy"));
            format_input(format!("{block}{balls}"), format!("{baskets}{block}"))
        }),
        Generator::new("first_letters_differ", |rng| {
            let suffix = rng.generate_string(N - 1, COLOURS);
            format_input(format!("r{suffix}"), format!("b{suffix}"))
        }),
        Generator::new("last_letters_differ", |rng| {
            let prefix = rng.generate_string(N - 1, COLOURS);
            format_input(format!("{prefix}p"), format!("{prefix}y"))
        }),
        Generator::new("rare_common_colours", |rng| {
            let alphabets = ["rbg", "wpy"].map(|common| common.repeat(20) + COLOURS);
            let [balls, baskets] = alphabets.map(|alphabet| rng.generate_string(N, &alphabet));
            format_input(balls, baskets)
        }),
        Generator::new("two_distant_edits", |rng| {
            let row = rng.generate_string(N, "rbgw");
            format_input(&row, [&row[..5], "p", &row[5..N - 6], &row[N - 5..]].concat())
        }),
        // These two rows collide under every polynomial hash modulo 2^32.
        Generator::new("thue_morse", |_| {
            let [balls, baskets] = [['r', 'b'], ['b', 'r']].map(|letters| {
                String::from_iter((0..512u32).map(|index| letters[index.count_ones() as usize % 2]))
            });
            format_input(balls, baskets)
        }),
    ]);
    generators
}

fn list_families(n: usize) -> Vec<Generator> {
    let mut generators = Vec::new();
    for (name, generate) in FAMILIES {
        generators.push(Generator::new(name, move |rng| generate(rng, n)));
    }
    for (name, generate) in ASYMMETRIC_FAMILIES {
        generators.extend(create_both_orders(name, move |rng| generate(rng, n)));
    }
    generators
}

fn create_both_orders(
    name: &str,
    generate: impl Fn(&mut Rng) -> String + Copy + Send + Sync + 'static,
) -> [Generator; 2] {
    let generate_swapped = move |rng: &mut Rng| swap_rows(&generate(rng));
    [Generator::new(name, generate), Generator::new(format!("{name}_swapped"), generate_swapped)]
}

/// Both rows have `length` letters. Their last letters count.
fn create_length_generator(length: usize) -> Generator {
    Generator::new(format!("length_{length}"), move |rng| {
        let [balls, baskets] = [(); 2].map(|()| rng.generate_string(length - 3, "rbgw"));
        format_input(format!("r{balls}py"), format!("b{baskets}gy"))
    })
}

fn generate_random(rng: &mut Rng, balls: usize, baskets: usize, alphabet: &str) -> String {
    format_input(rng.generate_string(balls, alphabet), rng.generate_string(baskets, alphabet))
}

/// The best play joins the first `length` balls to the last baskets. A play that is shorter by
/// one, if there is room for it, lies as near to the diagonal as possible.
fn generate_distant_block(rng: &mut Rng, n: usize, length: usize) -> String {
    let block = rng.generate_string(length, "py");
    let decoy = rng.generate_string((length - 1).min(n - length), "gw");
    let padding = n - length - decoy.len();
    let inner = padding.saturating_sub(length) / 2;
    let [r, b] =
        ["r", "b"].map(|letter| [inner, padding - inner].map(|count| letter.repeat(count)));
    format_input(
        format!("{block}{}{decoy}{}", r[0], r[1]),
        format!("{}{decoy}{}{block}", b[1], b[0]),
    )
}

/// The first `length` balls fit at once. The best play is longer by one, but it starts only with the
/// last balls, and so for long it is up to `length` behind.
fn generate_late_block(rng: &mut Rng, n: usize, length: usize) -> String {
    let (decoy, block) = (rng.generate_string(length, "gw"), rng.generate_string(length + 1, "py"));
    let [r, b] = ["r", "b"].map(|letter| letter.repeat(n - 2 * length - 1));
    format_input(format!("{decoy}{r}{block}"), format!("{block}{decoy}{b}"))
}

/// The best play falls behind at the start, in the middle, or as read from the end.
fn list_late_block_tests() -> Vec<Generator> {
    let families: [Family; 4] = [
        ("swapped_halves", |rng, n| generate_late_block(rng, n, n / 2)),
        ("swapped_halves_reversed", |rng, n| reverse_rows(&generate_late_block(rng, n, n / 2))),
        ("early_block_and_late_block_reversed", |rng, n| {
            reverse_rows(&generate_late_block(rng, n, n / 4))
        }),
        ("early_block_and_late_block_inside", |rng, n| {
            let [head, tail] = [(); 2].map(|()| rng.generate_string(n / 10, COLOURS));
            let inner_length = n - 2 * (n / 10);
            let inner = generate_late_block(rng, inner_length, inner_length / 4);
            inner.lines().map(|row| format!("{head}{row}{tail}\n")).collect()
        }),
    ];
    let create =
        |(name, generate): Family| create_both_orders(name, move |rng| generate(rng, MAX_LENGTH));
    families.into_iter().flat_map(create).collect()
}

/// The best play lies far to one side of the diagonal, and then far to the other.
fn generate_two_blocks(rng: &mut Rng) -> String {
    let [first, second] = [(); 2].map(|()| rng.generate_string(150, "gwpy"));
    let [balls, baskets] =
        ["rrrrrrrrrrrg", "bbbbbbbbbbbg"].map(|alphabet| rng.generate_string(699, alphabet));
    format_input(
        format!("{first}{balls}{second}"),
        format!("{}{first}{second}{}", &baskets[..350], &baskets[350..]),
    )
}

/// The mix of colours changes after `prefix_length` letters.
fn generate_drift(rng: &mut Rng, n: usize, prefix_length: usize) -> String {
    rng.generate_string(prefix_length, "rrrbbbgw")
        + &rng.generate_string(n - prefix_length, "gwppyy")
}

/// The favoured colours move through the alphabet, in the baskets half a row later.
fn generate_gradual_drift(rng: &mut Rng) -> String {
    let alphabet = COLOURS.repeat(3);
    let [balls, baskets] = [MAX_LENGTH / 2, 0].map(|offset| {
        let starts = (0..MAX_LENGTH).map(|index| 6 * (offset + index) / MAX_LENGTH);
        String::from_iter(starts.map(|start| rng.generate_string(1, &alphabet[start..start + 3])))
    });
    format_input(balls, baskets)
}

/// A longest row with exactly `count` letters `y`, and the rest from `alphabet`.
fn scatter_letter(rng: &mut Rng, count: usize, alphabet: &str) -> String {
    let row = "y".repeat(count) + &rng.generate_string(MAX_LENGTH - count, alphabet);
    let mut letters: Vec<char> = row.chars().collect();
    rng.shuffle(&mut letters);
    String::from_iter(letters)
}

pub fn generate_small_inputs(rng: &mut Rng) -> Vec<String> {
    let mut inputs = Vec::new();
    for round in 0..400 {
        let max_length = if round < 340 { 2 + round / 30 } else { round - 320 };
        let [length, other_length] = [(); 2].map(|()| rng.usize(1..=max_length));
        let alphabet = rng.generate_string([2, 3, 12][round % 3], COLOURS);
        let balls = rng.generate_string(length, &alphabet);
        inputs.push(match round % 5 {
            0 => format_input(&balls, apply_edits(rng, &balls, 1 + round % 2, 2)),
            1 => format_input(generate_runs(rng, length, 4), generate_runs(rng, other_length, 4)),
            _ => format_input(balls, rng.generate_string(other_length, &alphabet)),
        });
    }
    inputs
}
