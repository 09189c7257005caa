//! The inputs that are timed, table by table.

use crate::implementations::Implementation::{self, *};
use crate::implementations::SCRATCH_DIRECTORY;
use crate::testing::graphs::*;
use crate::testing::{referee, sequences};
use jury::balls::rows::{COLOURS, apply_edits, generate_runs};
use jury::random::Rng;
use jury::trip::graph::{Edges, Graph};
use jury::trip::shapes::*;
use std::path::{Path, PathBuf};

pub struct Table {
    pub title: &'static str,
    pub cases: Vec<Case>,
}

pub struct Case {
    /// Starts with the program's name.
    pub name: String,
    generate_input: Box<dyn Fn(&mut Rng) -> String>,
    /// The implementations besides the floor and the two Cargo runs: those that finish in seconds.
    pub peers: &'static [Implementation],
}

impl Case {
    pub fn write_input(&self) -> PathBuf {
        let seed =
            std::env::var("BENCH_SEED").map_or(2006, |seed| seed.parse().expect("a whole number"));
        let path =
            Path::new(SCRATCH_DIRECTORY).join(self.name.replace([' ', ',', '%', '.'], "_") + ".in");
        std::fs::write(&path, (self.generate_input)(&mut Rng::with_seed(seed))).unwrap();
        path
    }
}

pub fn list_tables() -> Vec<Table> {
    let families = [&SPARSE[..], &DENSE].concat();
    let table = |title, cases| Table { title, cases };
    vec![
        table("balls", list_balls_cases()),
        table("balls, similar rows", list_sequence_cases("similar", &sequences::SIMILAR)),
        table(
            "balls, misleading anchors",
            list_sequence_cases("misleading", &sequences::ADVERSARIAL),
        ),
        table("trip, N = 1001", list_trip_cases(&families, 1001, &[2, 500])),
        table("trip, N = 10,000", list_trip_cases(&SPARSE, 10_000, &[2, 5000])),
        table("trip, irregular shapes", list_trip_cases(&IRREGULAR, 3000, &[2, 1500])),
        table("trip, adversarial graphs", list_adversarial_graphs()),
        table("phrope, coins and duel", list_arithmetic_cases()),
        table("exnim", list_exnim_cases()),
        table("At the limits", list_limit_cases()),
    ]
}

fn create_case(
    name: &str,
    peers: &'static [Implementation],
    generate_input: impl Fn(&mut Rng) -> String + 'static,
) -> Case {
    Case { name: name.to_string(), generate_input: Box::new(generate_input), peers }
}

fn list_balls_cases() -> Vec<Case> {
    const BOTH: &[Implementation] = &[Pasted, Portable, Short, Rapidfuzz];
    const LIBRARY: &[Implementation] = &[Pasted, Portable, Rapidfuzz];
    let random = |n: usize, m: usize, peers| {
        create_case(&format!("balls random {n} x {m}"), peers, move |rng| {
            format!("{}\n{}\n", rng.generate_string(n, COLOURS), rng.generate_string(m, COLOURS))
        })
    };
    vec![
        random(999, 999, BOTH),
        random(20_000, 20_000, BOTH),
        random(100_000, 100_000, LIBRARY),
        random(300_000, 300_000, LIBRARY),
        random(1_000_000, 10_000, LIBRARY),
        random(10_000, 1_000_000, LIBRARY),
        random(200_000, 70_000, LIBRARY),
        create_case("balls one letter apart 1000000", LIBRARY, |rng| {
            let half = rng.generate_string(499_999, COLOURS);
            format!("{half}rg{half}\n{half}bg{half}\n")
        }),
        create_case("balls near-equal, ends differ 200000", LIBRARY, |rng| {
            let row = rng.generate_string(200_000, COLOURS);
            format!("r{row}r\nb{}b\n", apply_edits(rng, &row, 200, 3))
        }),
        create_case("balls 180000 moved across a repeat", &[Pasted], |rng| {
            generate_moved_block(rng, 180_000, "rbg")
        }),
        create_case("balls 22500 moved across a long period", &[Pasted], |rng| {
            let unit = rng.generate_string(5000, "rbg");
            generate_moved_block(rng, 22_500, &unit)
        }),
        create_case("balls long runs 100000", LIBRARY, |rng| {
            format!("{}\n{}\n", generate_runs(rng, 100_000, 500), generate_runs(rng, 100_000, 500))
        }),
        create_case("balls little in common 100000", LIBRARY, |rng| {
            generate_nearly_disjoint(rng, 100_000)
        }),
    ]
}

fn list_sequence_cases(kind: &str, families: &[sequences::Family]) -> Vec<Case> {
    let create = |&(name, generate): &sequences::Family| {
        create_case(&format!("balls {kind} {name}"), &[Pasted, Portable], move |rng| {
            generate(rng, 900_000).join("\n") + "\n"
        })
    };
    families.iter().map(create).collect()
}

/// A block moves from one end of a repeat of `unit` to the other. It holds the only anchors.
fn generate_moved_block(rng: &mut Rng, block_length: usize, unit: &str) -> String {
    let block = rng.generate_string(block_length, COLOURS);
    let repeat = unit.repeat((900_000 - block_length) / unit.len());
    format!("{block}{repeat}\n{repeat}{block}\n")
}

/// A short best play rules out almost none of the table.
fn generate_nearly_disjoint(rng: &mut Rng, length: usize) -> String {
    let mut row = |alphabet: &str| rng.generate_string(length, &(alphabet.repeat(100) + COLOURS));
    format!("{}\n{}\n", row("rbg"), row("wpy"))
}

fn list_trip_cases(shapes: &[Shape], vertex_count: usize, known: &[usize]) -> Vec<Case> {
    let trip = |&(shape, edges): &Shape, known: usize| {
        create_case(
            &format!("trip {shape} N={vertex_count} K={known}"),
            &[Pasted, Portable, Short],
            move |rng| {
                let edges = edges(rng, vertex_count);
                generate_input(rng, vertex_count, edges, known)
            },
        )
    };
    shapes.iter().flat_map(|shape| known.iter().map(move |&known| trip(shape, known))).collect()
}

fn list_adversarial_graphs() -> Vec<Case> {
    let create = |name: &str, generate: fn(&mut Rng) -> Graph| {
        create_case(&format!("trip {name}"), &[Pasted, Portable, Short], move |rng| {
            generate(rng).shuffle(rng).format_input()
        })
    };
    vec![
        create("zigzag N=1001", |_| build_zigzag(1001, 10, 48, build_new_clique(300))),
        create("zigzag N=5000", |_| build_zigzag(5000, 30, 64, build_new_clique(400))),
        create("zigzag N=6000", |_| build_zigzag(6000, 24, 65, build_new_clique(300))),
        create("zigzag, sparse core N=10000", |rng| {
            let core = Graph::new(4000, generate_connected(rng, 4000, 32_000), 0..4000);
            build_zigzag(10_000, 25, 70, core)
        }),
        create("tails N=10000", |rng| add_tails(generate_new_core(rng, 9945, 100_000), 5, 11)),
        create("hubs N=1001", |_| build_hubs(1001, 300)),
        create("layers N=6000", |rng| generate_layered_cycle(rng, 40, 150, 20)),
    ]
}

fn generate_digits(rng: &mut Rng, count: usize) -> String {
    rng.generate_string(count, "123456789")
}

fn list_arithmetic_cases() -> Vec<Case> {
    // Even piles of about one size have two winning moves, both as long as the input.
    let phrope = |count: usize| {
        create_case(&format!("phrope {count} digits"), &[Pasted], move |rng| {
            format!("7{}2 8{}4\n", generate_digits(rng, count - 2), generate_digits(rng, count - 2))
        })
    };
    let long = |rng: &mut Rng| [(); 3].map(|()| format!(".{}", generate_digits(rng, 99))).join(" ");
    vec![
        phrope(50),
        phrope(10_000),
        create_case("coins 18 digits", &[], |rng| {
            format!("{} {}\n", generate_digits(rng, 18), generate_digits(rng, 18))
        }),
        create_case("duel book", &[], |_| "1 0.8 0.5\n".to_string()),
        create_case("duel third shoots", &[], |_| "15% 10% 5%\n".to_string()),
        create_case("duel 100 characters", &[], long),
        create_case("duel 100 characters, third shoots", &[], |rng| {
            ["3", "1", "0"].map(|first| format!(".{first}{}", generate_digits(rng, 98))).join(" ")
        }),
    ]
}

/// Whole games: the input is the opponent's moves in a refereed game.
fn list_exnim_cases() -> Vec<Case> {
    let game = |opponent, side: usize| {
        create_case(&format!("exnim {opponent:?} {side} x {side}"), &[], move |rng| {
            referee::play_game(env!("CARGO_BIN_EXE_exnim").as_ref(), (side, side), opponent, rng)
        })
    };
    referee::OPPONENTS
        .iter()
        .flat_map(|&opponent| [game(opponent, 316), game(opponent, 1000)])
        .collect()
}

fn list_limit_cases() -> Vec<Case> {
    const VERTEX_COUNT: usize = 20_000;
    let trip = |shape: &str, known: usize, edges: fn(&mut Rng) -> Edges| {
        create_case(&format!("trip limit {shape} K={known}"), &[], move |rng| {
            let edges = edges(rng);
            generate_input(rng, VERTEX_COUNT, edges, known)
        })
    };
    vec![
        create_case("balls limit little in common", &[], |rng| {
            generate_nearly_disjoint(rng, 1_000_000)
        }),
        trip("random 100", 10_000, |rng| generate_connected(rng, VERTEX_COUNT, 100 * VERTEX_COUNT)),
        trip("loose ring", 2, |rng| {
            let generate_edge =
                |index: usize| (index / 100, (index / 100 + rng.usize(1..300)) % VERTEX_COUNT);
            (0..100 * VERTEX_COUNT).map(generate_edge).collect()
        }),
        create_case("trip limit 8 long tails", &[], |rng| {
            let core = generate_new_core(rng, VERTEX_COUNT - 8 * 260, 1_997_000);
            add_tails(core, 8, 260).shuffle(rng).format_input()
        }),
        // The long tail forces the widest keys, and the others stay candidates for every batch.
        create_case("trip limit 400 short tails and a long one", &[], |rng| {
            let core = generate_new_core(rng, VERTEX_COUNT - 400 * 3 - 260, 1_998_000);
            add_tails(add_tails(core, 400, 3), 1, 260).shuffle(rng).format_input()
        }),
        create_case("trip limit layers", &[], |rng| {
            generate_layered_cycle(rng, 60, 333, 100).shuffle(rng).format_input()
        }),
        create_case("trip limit 9 vertices, repeated edges", &[Short], |rng| {
            generate_input(rng, 9, build_ring(9, 1).repeat(2_000_000 / 9), 3)
        }),
    ]
}
