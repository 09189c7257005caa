//! Not for full marks. Tries every move from every position, in a table for sizes up to 100.

fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let sizes: Vec<usize> = line.split(' ').map(|size| size.parse().unwrap()).collect();
    let mut winning_moves = [[None; 101]; 101];
    for a in 0..=100 {
        for b in 0..=100 {
            let mut moves = (1..=a).flat_map(|x| [(x, 2 * x), (2 * x, x)]);
            winning_moves[a][b] =
                moves.find(|&(x, y)| x <= a && y <= b && winning_moves[a - x][b - y].is_none());
        }
    }
    let (x, y) = winning_moves[sizes[0]][sizes[1]].unwrap_or((0, 0));
    println!("{x} {y}");
}
