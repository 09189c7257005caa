//! An input of trip, as data. Vertices are counted from 0, and written from 1.

use crate::random::Rng;
use std::collections::HashSet;

pub type Edges = Vec<(usize, usize)>;
/// A name, and a graph with a given number of vertices or slightly fewer.
pub type Family = (&'static str, fn(&mut Rng, usize) -> Graph);

#[derive(Clone)]
pub struct Graph {
    pub vertex_count: usize,
    pub edges: Edges,
    pub known: Vec<usize>,
}

impl Graph {
    pub fn new(vertex_count: usize, edges: Edges, known: impl IntoIterator<Item = usize>) -> Self {
        Graph { vertex_count, edges, known: known.into_iter().collect() }
    }

    pub fn with_random_known(
        rng: &mut Rng,
        vertex_count: usize,
        edges: Edges,
        known_count: usize,
    ) -> Self {
        let known = rng.generate_permutation(vertex_count).into_iter().take(known_count);
        Graph::new(vertex_count, edges, known)
    }

    /// `input` is well-formed.
    pub fn parse(input: &str) -> Self {
        let numbers: Vec<usize> = input.split_ascii_whitespace().flat_map(str::parse).collect();
        let (endpoints, known) = numbers[3..].split_at(2 * numbers[1]);
        let edges = endpoints.as_chunks().0.iter().map(|[a, b]| (a - 1, b - 1));
        Graph::new(numbers[0], edges.collect(), known.iter().map(|vertex| vertex - 1))
    }

    pub fn format_input(&self) -> String {
        let Graph { vertex_count, edges, known } = self;
        let labels: Vec<String> = (1..=*vertex_count).map(|label| label.to_string()).collect();
        let mut input = format!("{vertex_count} {} {}\n", edges.len(), known.len());
        for &(a, b) in edges {
            input.extend([&labels[a], " ", &labels[b], "\n"]);
        }
        input + &Vec::from_iter(known.iter().map(|&vertex| &*labels[vertex])).join(" ") + "\n"
    }

    /// Randomises the labels, the order of both lists, and the direction of each edge.
    pub fn shuffle(mut self, rng: &mut Rng) -> Self {
        rng.shuffle(&mut self.edges);
        rng.shuffle(&mut self.known);
        for edge in self.edges.iter_mut().filter(|_| rng.bool()) {
            *edge = (edge.1, edge.0);
        }
        self.relabel_randomly(rng)
    }

    pub fn relabel_randomly(self, rng: &mut Rng) -> Self {
        let labels = rng.generate_permutation(self.vertex_count);
        self.relabel(|vertex| labels[vertex])
    }

    pub fn relabel(self, get_label: impl Fn(usize) -> usize) -> Self {
        let edges = self.edges.iter().map(|&(a, b)| (get_label(a), get_label(b)));
        Graph::new(self.vertex_count, edges.collect(), self.known.into_iter().map(&get_label))
    }

    /// Removes self-loops and parallel edges.
    pub fn simplify(mut self) -> Self {
        let mut seen = HashSet::new();
        self.edges.retain(|&(a, b)| a != b && seen.insert((a.min(b), a.max(b))));
        self
    }
}
