//! The inputs that are timed, table by table.

use crate::contenders::Contender::{self, *};
use crate::testing::graphs::*;
use crate::testing::{referee, sequences};
use jury::balls::rows::{COLOURS, apply_edits, generate_runs};
use jury::random::Rng;
use jury::trip::graph::{Edges, Graph};
use jury::trip::shapes::*;

pub struct Table {
    pub title: &'static str,
    pub cases: Vec<Case>,
}

pub struct Case {
    /// Starts with the program's name.
    pub name: String,
    pub input: Box<dyn Fn(&mut Rng) -> String>,
    /// The contenders besides the floor and the two Cargo runs: those that finish in seconds.
    pub peers: &'static [Contender],
}

pub fn tables() -> Vec<Table> {
    let families = [&SPARSE[..], &DENSE].concat();
    let table = |title, cases| Table { title, cases };
    vec![
        table("balls", balls()),
        table("balls, similar rows", list_sequence_cases("similar", &sequences::SIMILAR)),
        table(
            "balls, misleading anchors",
            list_sequence_cases("misleading", &sequences::ADVERSARIAL),
        ),
        table("trip, N = 1001", trips(&families, 1001, &[2, 500])),
        table("trip, N = 10,000", trips(&SPARSE, 10_000, &[2, 5000])),
        table("trip, irregular shapes", trips(&IRREGULAR, 3000, &[2, 1500])),
        table("trip, adversarial graphs", list_adversarial_graphs()),
        table("phrope, coins and duel", small_answers()),
        table("exnim", games()),
        table("At the limits", limits()),
    ]
}

fn case(
    name: &str,
    peers: &'static [Contender],
    input: impl Fn(&mut Rng) -> String + 'static,
) -> Case {
    Case { name: name.to_string(), input: Box::new(input), peers }
}

fn balls() -> Vec<Case> {
    const BOTH: &[Contender] = &[Pasted, Portable, Textbook, Rapidfuzz];
    const LIBRARY: &[Contender] = &[Pasted, Portable, Rapidfuzz];
    let random = |n: usize, m: usize, peers| {
        case(&format!("balls random {n} x {m}"), peers, move |rng| {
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
        case("balls one letter apart 1000000", LIBRARY, |rng| {
            let half = rng.generate_string(499_999, COLOURS);
            format!("{half}rg{half}\n{half}bg{half}\n")
        }),
        case("balls near-equal, ends differ 200000", LIBRARY, |rng| {
            let row = rng.generate_string(200_000, COLOURS);
            format!("r{row}r\nb{}b\n", apply_edits(rng, &row, 200, 3))
        }),
        case("balls long runs 100000", LIBRARY, |rng| {
            format!("{}\n{}\n", generate_runs(rng, 100_000, 500), generate_runs(rng, 100_000, 500))
        }),
        case("balls little in common 100000", LIBRARY, |rng| little_in_common(rng, 100_000)),
    ]
}

fn list_sequence_cases(kind: &str, families: &[sequences::Family]) -> Vec<Case> {
    let create = |&(name, generate): &sequences::Family| {
        case(&format!("balls {kind} {name}"), &[Pasted, Portable], move |rng| {
            generate(rng, 900_000).join("\n") + "\n"
        })
    };
    families.iter().map(create).collect()
}

/// A short best play rules out almost none of the table.
fn little_in_common(rng: &mut Rng, length: usize) -> String {
    let mut row = |palette: &str| rng.generate_string(length, &(palette.repeat(100) + COLOURS));
    format!("{}\n{}\n", row("rbg"), row("wpy"))
}

fn trips(shapes: &[Shape], cities: usize, known: &[usize]) -> Vec<Case> {
    let trip = |&(shape, roads): &Shape, known: usize| {
        case(
            &format!("trip {shape} N={cities} K={known}"),
            &[Pasted, Portable, Textbook],
            move |rng| {
                let roads = roads(rng, cities);
                generate_input(rng, cities, roads, known)
            },
        )
    };
    shapes.iter().flat_map(|shape| known.iter().map(move |&known| trip(shape, known))).collect()
}

fn list_adversarial_graphs() -> Vec<Case> {
    let create = |name: &str, generate: fn(&mut Rng) -> Graph| {
        case(&format!("trip {name}"), &[Pasted, Portable, Textbook], move |rng| {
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
        create("hubs N=1001", |_| build_hubs(1001, 300)),
        create("layers N=6000", |rng| generate_layered_cycle(rng, 40, 150, 20)),
    ]
}

fn digits(rng: &mut Rng, count: usize) -> String {
    rng.generate_string(count, "123456789")
}

fn small_answers() -> Vec<Case> {
    // Even galaxies of about one size have two winning moves, both as long as the input.
    let phrope = |count: usize| {
        case(&format!("phrope {count} digits"), &[Pasted], move |rng| {
            format!("7{}2 8{}4\n", digits(rng, count - 2), digits(rng, count - 2))
        })
    };
    let long = |rng: &mut Rng| [(); 3].map(|()| format!(".{}", digits(rng, 99))).join(" ");
    vec![
        phrope(50),
        phrope(10_000),
        case("coins 18 digits", &[], |rng| format!("{} {}\n", digits(rng, 18), digits(rng, 18))),
        case("duel book", &[], |_| "1 0.8 0.5\n".to_string()),
        case("duel third shoots", &[], |_| "15% 10% 5%\n".to_string()),
        case("duel 100 characters", &[], long),
        case("duel 100 characters, third shoots", &[], |rng| {
            ["3", "1", "0"].map(|first| format!(".{first}{}", digits(rng, 98))).join(" ")
        }),
    ]
}

/// Whole games: the input is what the opponent typed in a refereed game.
fn games() -> Vec<Case> {
    let game = |opponent, side: usize| {
        case(&format!("exnim {opponent:?} {side} x {side}"), &[], move |rng| {
            referee::play(env!("CARGO_BIN_EXE_exnim").as_ref(), (side, side), opponent, rng)
        })
    };
    referee::OPPONENTS
        .iter()
        .flat_map(|&opponent| [game(opponent, 316), game(opponent, 1000)])
        .collect()
}

fn limits() -> Vec<Case> {
    const CITIES: usize = 20_000;
    let trip = |shape: &str, known: usize, roads: fn(&mut Rng) -> Edges| {
        case(&format!("trip limit {shape} K={known}"), &[], move |rng| {
            let roads = roads(rng);
            generate_input(rng, CITIES, roads, known)
        })
    };
    vec![
        case("balls limit little in common", &[], |rng| little_in_common(rng, 1_000_000)),
        trip("random 100", 10_000, |rng| generate_connected(rng, CITIES, 100 * CITIES)),
        trip("loose ring", 2, |rng| {
            let road = |at: usize| (at / 100, (at / 100 + rng.usize(1..300)) % CITIES);
            (0..100 * CITIES).map(road).collect()
        }),
        case("trip limit layers", &[], |rng| {
            generate_layered_cycle(rng, 60, 333, 100).shuffle(rng).format_input()
        }),
        case("trip limit 9 cities, repeated roads", &[Textbook], |rng| {
            generate_input(rng, 9, build_ring(9, 1).repeat(2_000_000 / 9), 3)
        }),
    ]
}
