//! The terrain sample's mesh: a vertex for each height, and two triangles for each cell.

use rayon::prelude::*;

use super::{
    Faces, IndexWidth, Indices, Mesh, MeshSizes, PackedVertex, Strips, VertexLayout, Vertices,
};
use crate::{heightmap::Heightmap, terrain::Painter};

/// The indexed form. Vertices are numbered row by row; a void keeps its number but no triangle.
pub fn mesh(painter: &Painter) -> Mesh {
    let (surface, map) = (painter.surface(), painter.surface().map());
    let width = map.width();
    let mut vertices = bytemuck::zeroed_vec::<PackedVertex>(map.samples().len());
    vertices.par_chunks_mut(width).enumerate().for_each(|(row, line)| {
        for (column, vertex) in line.iter_mut().enumerate() {
            let position = surface.position(column, row);
            if !position[1].is_nan() {
                *vertex = PackedVertex { position, colour: painter.colour(column, row) };
            }
        }
    });
    let mut indices = Vec::with_capacity(6 * (width - 1) * (map.height() - 1));
    for row in 0..map.height() - 1 {
        for (column, [south_west, north_east]) in cells(map, row).enumerate() {
            let (i, below) = ((row * width + column) as u32, width as u32);
            if south_west {
                indices.extend_from_slice(&[i, i + below, i + below + 1]);
            }
            if north_east {
                indices.extend_from_slice(&[i, i + below + 1, i + 1]);
            }
        }
    }
    let indices = Indices::new(indices, IndexWidth::fitting(vertices.len()));
    Mesh::new(Vertices::Packed(vertices), indices, Faces::Triangles)
        .expect("a grid's indices name its own vertices")
        .on_grid(map.clone())
}

/// Whether each cell of a row has its south-west and its north-east triangle.
fn cells(map: &Heightmap, row: usize) -> impl Iterator<Item = [bool; 2]> {
    map.row(row).windows(2).zip(map.row(row + 1).windows(2)).map(|(north, south)| {
        let diagonal = !north[0].is_nan() & !south[1].is_nan();
        [diagonal & !south[0].is_nan(), diagonal & !north[1].is_nan()]
    })
}

/// A strip down each column of cells, broken at voids. Strips along the rows would wind backwards
/// or take the other diagonal.
pub(super) fn strips(map: &Heightmap) -> Strips {
    let (width, samples) = (map.width(), map.samples());
    let has_voids = map.stats().voids > 0;
    let mut strips = Strips::default();
    let mut zigzag = Vec::new();
    for column in 0..width - 1 {
        zigzag.clear();
        zigzag
            .extend((column..samples.len()).step_by(width).flat_map(|i| [i as u32 + 1, i as u32]));
        let mut position = 0;
        for run in zigzag.split(|&index| has_voids && samples[index as usize].is_nan()) {
            if run.len() >= 3 {
                // A run that begins on an odd triangle repeats a vertex to keep its winding.
                strips.push(run[..position % 2].iter().chain(run).copied());
            }
            position += run.len() + 1;
        }
    }
    strips
}

/// What each form of a map's mesh takes, counted without building any.
pub fn sizes(map: &Heightmap) -> MeshSizes {
    let (columns, rows) = (map.width() - 1, map.height() - 1);
    let [triangles, even_starts, odd_starts] = if map.stats().voids == 0 {
        [2 * columns * rows, columns, 0]
    } else {
        let add = |a: [usize; 3], b: [usize; 3]| [0, 1, 2].map(|i| a[i] + b[i]);
        let count_row = |row: usize| {
            let pairs = cells(map, row).zip(cells(map, row.saturating_sub(1)));
            let counts = pairs.map(|([south_west, north_east], [joins_above, _])| {
                let starts = [north_east & !(joins_above & (row > 0)), south_west & !north_east];
                [
                    usize::from(south_west) + usize::from(north_east),
                    starts[0].into(),
                    starts[1].into(),
                ]
            });
            counts.fold([0; 3], add)
        };
        (0..rows).into_par_iter().map(count_row).reduce(|| [0; 3], add)
    };
    MeshSizes {
        vertices: map.samples().len(),
        vertex_bytes: size_of::<PackedVertex>(),
        layout: Some(VertexLayout::Packed),
        triangles,
        indices: 3 * triangles,
        index_width: IndexWidth::fitting(map.samples().len()),
        strips: even_starts + odd_starts,
        strip_vertices: triangles + 2 * even_starts + 3 * odd_starts,
    }
}
