//! The post-transform vertex cache, as a model: real hardware differs, but ranks orders alike.

/// Entries in the modelled first-in, first-out cache.
pub const SIZE: u32 = 16;
/// meshoptimizer takes time that grows with the square of the triangles at one vertex. The hub of
/// a larger fan is shown to it as several vertices.
const MOST_TRIANGLES_AT_A_VERTEX: u32 = 64;

/// Vertices transformed for each triangle: 3 at worst, and near 0.5 at best on a large grid.
pub fn miss_ratio(triangles: &[u32]) -> f32 {
    meshopt::analyze_vertex_cache(whole(triangles), vertices_needed(triangles), SIZE, 0, 0).acmr
}

/// The same triangles, each with its own vertex order, reordered so that the cache hits more.
pub fn optimised(triangles: &[u32]) -> Vec<u32> {
    let count = vertices_needed(triangles) as u32;
    let mut originals: Vec<u32> = (0..count).collect();
    let mut aliases: Vec<(u32, u32)> = (0..count).map(|vertex| (vertex, 0)).collect();
    let aliased = whole(triangles).iter().map(|&vertex| {
        let (alias, uses) = &mut aliases[vertex as usize];
        if *uses == MOST_TRIANGLES_AT_A_VERTEX {
            (*alias, *uses) = (originals.len() as u32, 0);
            originals.push(vertex);
        }
        *uses += 1;
        *alias
    });
    let reordered = meshopt::optimize_vertex_cache(&aliased.collect::<Vec<_>>(), originals.len());
    reordered.into_iter().map(|alias| originals[alias as usize]).collect()
}

fn whole(triangles: &[u32]) -> &[u32] {
    triangles.as_chunks::<3>().0.as_flattened()
}

fn vertices_needed(triangles: &[u32]) -> usize {
    vertexlab_gl::IndexSlice::U32(triangles).vertices_needed()
}
