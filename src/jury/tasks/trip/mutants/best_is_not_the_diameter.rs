//! Not for full marks. Looks only at the pairs of cities that are furthest apart.

fn main() {
    let parse_line = |line: String| line.split(' ').map(|token| token.parse().unwrap()).collect();
    let lines: Vec<Vec<usize>> =
        std::io::stdin().lines().map(|line| parse_line(line.unwrap())).collect();
    let (vertex_count, edge_count) = (lines[0][0], lines[0][1]);
    let mut neighbours = vec![Vec::new(); vertex_count + 1];
    for edge in &lines[1..=edge_count] {
        neighbours[edge[0]].push(edge[1]);
        neighbours[edge[1]].push(edge[0]);
    }
    let get_weight = |vertex: usize| usize::from(!lines[edge_count + 1].contains(&vertex));
    let weights: Vec<usize> = (0..=vertex_count).map(get_weight).collect();

    // Distances first, then weights.
    let mut best = (0, 0);
    for source in 1..=vertex_count {
        let mut labels = vec![None; vertex_count + 1];
        labels[source] = Some((0, weights[source]));
        let mut queue = std::collections::VecDeque::from([source]);
        while let Some(vertex) = queue.pop_front() {
            let (distance, weight) = labels[vertex].unwrap();
            best = best.max((distance, weight));
            for &next in &neighbours[vertex] {
                match labels[next] {
                    None => queue.push_back(next),
                    Some((next_distance, _)) if next_distance <= distance => continue,
                    Some(_) => {}
                }
                labels[next] = labels[next].max(Some((distance + 1, weight + weights[next])));
            }
        }
    }
    println!("{}", best.1);
}
