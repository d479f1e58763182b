//! Whether `lod` keeps its promise, since its picture cannot match the others'.
//!
//! The triangles for the shot are audited against every height of the map. The picture must then
//! have a pixel wherever one of those triangles is.

use super::check::Checked;
use crate::{
    camera::View,
    draw::{DrawPath, Frame, Pace},
    gl::{Error, Framebuffer},
    lod::{Selection, project},
    render::{Renderer, Shot},
    scene::Scene,
    terrain::Surface,
};

/// Pixel centres nearer than this to an edge are the driver's to decide. OpenGL lets it move a
/// vertex by a sixteenth of a pixel.
const EDGE_PIXELS: f64 = 0.1;

/// Each fault that the audit finds counts as one differing pixel.
pub(super) fn check(
    renderer: &mut Renderer,
    target: &Framebuffer,
    scene: &Scene,
    path: &mut DrawPath,
    shot: &Shot,
    pixel_error: f32,
) -> Result<Checked, Error> {
    let terrain = scene.as_terrain().ok_or(Error::Unsupported("needs a heightmap".into()))?;
    let (painter, view) = (terrain.painter(), &shot.frame.view);
    let frame = Frame { pace: Pace::Complete, ..shot.frame };
    renderer.draw(target, scene, path, &Shot { frame, wireframe: false, ..*shot })?;
    let picture = target.picture();

    let mut selection = Selection::new(terrain.hierarchy().clone());
    selection.select(painter.surface(), view, pixel_error);
    let audit = selection.audit(painter, view);

    let mut holes = vec![false; picture.covered().len()];
    selection.for_each_triangle_list(painter, |triangles| {
        for &triangle in triangles.iter().filter(|it| is_all_land(painter.surface(), it)) {
            pixels_under(view, triangle).for_each(|pixel| holes[pixel] = !picture.covered()[pixel]);
        }
    });
    let differing_pixels = holes.iter().filter(|&&hole| hole).count() + audit.faults(pixel_error);
    let difference = (differing_pixels > 0).then(|| picture.marked(holes.into_iter()));
    Ok(Checked { differing_pixels, difference, alternative: None, triangles: audit.triangles })
}

/// Voids are cut out of a coarse triangle as it is drawn.
fn is_all_land(surface: &Surface, triangle: &[[f32; 3]; 3]) -> bool {
    let (map, [west, north]) = (surface.map(), surface.ground_plan(0, 0));
    let span = |offsets: [f32; 3]| {
        let [a, b, c] = offsets.map(|offset| offset.round() as usize);
        a.min(b).min(c)..=a.max(b).max(c)
    };
    let columns = span(triangle.map(|[x, _, _]| x - west));
    let mut rows = span(triangle.map(|[_, _, z]| (z - north) / surface.row_spacing()));
    let is_land = |row: usize| {
        let heights = map.row(row.min(map.height() - 1)).get(columns.clone());
        heights.is_some_and(|heights| !heights.iter().any(|height| height.is_nan()))
    };
    map.stats().voids == 0 || rows.all(is_land)
}

/// The pixels, numbered from the top left, that a triangle is certain to cover: none if it faces
/// away or reaches past the near plane.
fn pixels_under(view: &View, triangle: [[f32; 3]; 3]) -> impl Iterator<Item = usize> {
    let [width, height] = view.size.map(|side| side as usize);
    let corners = match triangle.map(|corner| project(view, corner.map(f64::from))) {
        [Some(a), Some(b), Some(c)] => [a, b, c],
        _ => [[0.0; 2]; 3],
    };
    let span = |axis: usize, count: usize| {
        let [a, b, c] = corners.map(|corner| corner[axis]);
        a.min(b).min(c).round() as usize..(a.max(b).max(c).round() as usize).min(count)
    };
    let (columns, rows) = (span(0, width), span(1, height));
    let edges = [0, 1, 2].map(|edge| {
        let (from, to) = (corners[edge], corners[(edge + 1) % 3]);
        let inward = [to[1] - from[1], from[0] - to[0]];
        (from, inward, EDGE_PIXELS * inward[0].hypot(inward[1]))
    });
    let is_inside = move |&[column, row]: &[usize; 2]| {
        let [x, y] = [column as f64 + 0.5, row as f64 + 0.5];
        edges.iter().all(|(from, inward, margin)| {
            (x - from[0]) * inward[0] + (y - from[1]) * inward[1] > *margin
        })
    };
    rows.flat_map(move |row| columns.clone().map(move |column| [column, row]))
        .filter(is_inside)
        .map(move |[column, row]| row * width + column)
}
