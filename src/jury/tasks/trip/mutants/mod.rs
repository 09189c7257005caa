//! Wrong and partial solutions to trip.

use crate::mutant::ExpectedVerdict::{Partial, WrongAnswer};
use crate::mutant::{Mutant, include_programs};

const TIE_BREAK: &str = "path_weights[next].max(path_weight + weights[next])";
const ADJACENCY: &str = "vec![Vec::new(); vertex_count]";

include_programs! {
    best_is_not_the_diameter: WrongAnswer,
}

pub const PATCHES: &[Mutant] = &[
    Mutant::from_patch(
        "first_route_ties",
        WrongAnswer,
        "Keeps the first shortest route that it finds.",
        &[(TIE_BREAK, "path_weights[next]")],
    ),
    Mutant::from_patch(
        "last_route_ties",
        WrongAnswer,
        "Keeps the last shortest route that it finds.",
        &[(TIE_BREAK, "path_weight + weights[next]")],
    ),
    Mutant::from_patch(
        "longer_route_has_more",
        WrongAnswer,
        "Takes a route that is one road too long, if it has more new cities.",
        &[
            ("distances[next] == next_distance", "distances[next] + 1 >= next_distance"),
            ("    best\n", "    best.max(*path_weights.iter().max().unwrap())\n"),
        ],
    ),
    Mutant::from_patch(
        "end_city_counts",
        WrongAnswer,
        "Does not count the first city.",
        &[("= weights[source]", "= 0")],
    ),
    Mutant::from_patch(
        "known_cities_avoided",
        WrongAnswer,
        "Never goes through a known city.",
        &[("== UNREACHED {", "== UNREACHED && weights[next] == 1 {")],
    ),
    Mutant::from_patch(
        "one_way_roads",
        WrongAnswer,
        "Takes each road only in the direction given.",
        &[("        neighbours[b].push(a as u32);\n", "")],
    ),
    Mutant::from_patch(
        "arrays_for_10_cities",
        Partial(20),
        "Has room for 10 cities.",
        &[(ADJACENCY, "vec![Vec::new(); 10]")],
    ),
    Mutant::from_patch(
        "arrays_for_100_cities",
        Partial(40),
        "Has room for 100 cities.",
        &[(ADJACENCY, "vec![Vec::new(); 100]")],
    ),
    Mutant::from_patch(
        "arrays_one_short",
        Partial(40),
        "Has room for 1000 cities.",
        &[(ADJACENCY, "vec![Vec::new(); 1000]")],
    ),
    Mutant::from_patch(
        "arrays_for_5000_roads",
        Partial(80),
        "Has room for 5000 roads.",
        &[("for _ in 0..edge_count", "assert!(edge_count <= 5000);\n    for _ in 0..edge_count")],
    ),
];
