//! A brute force for trip, which lists every simple path.

use jury::trip::graph::Graph;

/// Indexed by the vertices' labels, which start at 1.
pub struct LabelledGraph {
    pub neighbours: Vec<Vec<usize>>,
    pub is_new: Vec<bool>,
}

impl LabelledGraph {
    pub fn parse(input: &str) -> Self {
        let Graph { vertex_count, edges, known } = Graph::parse(input);
        let mut neighbours = vec![Vec::new(); vertex_count + 1];
        for (a, b) in edges.into_iter().filter(|(a, b)| a != b) {
            neighbours[a + 1].push(b + 1);
            neighbours[b + 1].push(a + 1);
        }
        let mut is_new = vec![true; vertex_count + 1];
        for vertex in known {
            is_new[vertex + 1] = false;
        }
        LabelledGraph { neighbours, is_new }
    }

    pub fn solve_by_brute_force(&self) -> usize {
        let paths = self.list_paths();
        let is_shortest = |path: &&Vec<usize>| {
            paths.iter().all(|other| other.len() >= path.len() || get_ends(other) != get_ends(path))
        };
        paths.iter().filter(is_shortest).map(|path| self.compute_weight(path)).max().unwrap_or(0)
    }

    pub fn compute_weight(&self, path: &[usize]) -> usize {
        path.iter().filter(|&&vertex| self.is_new[vertex]).count()
    }

    /// Every simple path with at least one edge.
    fn list_paths(&self) -> Vec<Vec<usize>> {
        let mut paths: Vec<_> = (0..self.neighbours.len()).map(|vertex| vec![vertex]).collect();
        let mut index = 0;
        while let Some(path) = paths.get(index).cloned() {
            let neighbours =
                self.neighbours[get_ends(&path).1].iter().filter(|next| !path.contains(next));
            paths.extend(neighbours.map(|&next| [&path[..], &[next]].concat()));
            index += 1;
        }
        paths.split_off(self.neighbours.len())
    }
}

fn get_ends(path: &[usize]) -> (usize, usize) {
    (path[0], path[path.len() - 1])
}
