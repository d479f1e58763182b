//! The post-transform vertex cache, as a model: real hardware differs, but ranks orders alike.

/// Entries in the modelled first-in, first-out cache.
pub const SIZE: u32 = 16;

/// Vertices transformed for each triangle: 3 at worst, and near 0.5 at best on a large grid.
pub fn miss_ratio(triangles: &[u32]) -> f32 {
    meshopt::analyze_vertex_cache(whole(triangles), vertices_needed(triangles), SIZE, 0, 0).acmr
}

/// The same triangles, each with its own vertex order, reordered so that the cache hits more.
pub fn optimised(triangles: &[u32]) -> Vec<u32> {
    meshopt::optimize_vertex_cache(whole(triangles), vertices_needed(triangles))
}

fn whole(triangles: &[u32]) -> &[u32] {
    triangles.as_chunks::<3>().0.as_flattened()
}

fn vertices_needed(triangles: &[u32]) -> usize {
    vertexlab_gl::IndexSlice::U32(triangles).vertices_needed()
}
