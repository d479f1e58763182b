//! Which faces share an edge.

/// Calls `visit` for each edge with the half-edges that run along it one way, and those that run
/// the other way. `ends` has each half-edge's two vertices, all below `vertex_count`.
///
/// It takes linear time, however many edges meet at a vertex.
pub(super) fn for_each_edge(
    ends: &[[u32; 2]],
    vertex_count: usize,
    mut visit: impl FnMut(&[u32], &[u32]),
) {
    let edge = |half_edge: u32| {
        let [from, to] = ends[half_edge as usize];
        [from.min(to), from.max(to)]
    };
    let numbered = || (0..).zip(ends);
    let rising = numbered().filter(|(_, [from, to])| from < to);
    let falling = numbered().filter(|(_, [from, to])| from > to);
    let mut half_edges: Vec<u32> = rising.chain(falling).map(|(half_edge, _)| half_edge).collect();
    for end in [1, 0] {
        half_edges = counting_sort(&half_edges, vertex_count, |half_edge| edge(half_edge)[end]);
    }
    for along in half_edges.chunk_by(|&a, &b| edge(a) == edge(b)) {
        let rising = along.partition_point(|&it| ends[it as usize] == edge(it));
        visit(&along[..rising], &along[rising..]);
    }
}

/// Items with equal keys keep their order.
fn counting_sort(items: &[u32], key_count: usize, key: impl Fn(u32) -> u32) -> Vec<u32> {
    let mut starts = vec![0u32; key_count + 1];
    items.iter().for_each(|&item| starts[key(item) as usize + 1] += 1);
    (0..key_count).for_each(|key| starts[key + 1] += starts[key]);
    let mut sorted = vec![0; items.len()];
    for &item in items {
        let next = &mut starts[key(item) as usize];
        sorted[*next as usize] = item;
        *next += 1;
    }
    sorted
}
