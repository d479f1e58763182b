//! Faces of three or more corners.

use cgmath::{InnerSpace, Vector3, Zero};

/// Cutting up a concave face can take time that grows with the square of its corners.
const MOST_CONCAVE_CORNERS: usize = 1 << 16;

/// The way that a face looks, with a length of twice its area.
pub(super) fn normal(mut corners: impl Iterator<Item = Vector3<f64>>) -> Vector3<f64> {
    let first = corners.next().unwrap_or_else(Vector3::zero);
    let spokes = corners.map(|corner| corner - first);
    spokes.fold([Vector3::zero(); 2], |[sum, last], spoke| [sum + last.cross(spoke), spoke])[0]
}

/// Appends a face's triangles, wound as the face is.
pub(super) fn triangulate(
    face: &[u32],
    position: impl Fn(u32) -> [f64; 3],
    out: &mut Vec<u32>,
) -> Result<(), String> {
    let fan = (2..face.len()).map(|last| [0, last - 1, last]);
    let at = |corner: usize| Vector3::from(position(face[corner]));
    let facing = normal((0..face.len()).map(at));
    // Corners in a line, once rounded in print, make slivers that can face either way.
    let is_backwards = |triangle: [usize; 3], slack: f64| {
        normal(triangle.into_iter().map(at)).dot(facing) < -slack * facing.magnitude2()
    };
    if !fan.clone().any(|triangle| is_backwards(triangle, 1e-9)) {
        out.extend(fan.flatten().map(|corner| face[corner]));
        return Ok(());
    }
    if face.len() > MOST_CONCAVE_CORNERS {
        let count = face.len();
        return Err(format!(
            "a concave face may have {MOST_CONCAVE_CORNERS} corners, and this has {count}"
        ));
    }
    // A fan would spill outside this concave face. Cut it as seen along its main axis.
    let main = (0..3).max_by(|&a, &b| facing[a].abs().total_cmp(&facing[b].abs())).unwrap_or(0);
    let outline = (0..face.len()).map(|corner| [1, 2].map(|next| at(corner)[(main + next) % 3]));
    let mut corners: Vec<usize> = Vec::new();
    earcut::Earcut::new().earcut(outline, &[], &mut corners);
    for &[a, b, c] in corners.as_chunks().0 {
        let wound = if is_backwards([a, b, c], 0.0) { [a, c, b] } else { [a, b, c] };
        out.extend(wound.map(|corner| face[corner]));
    }
    Ok(())
}
