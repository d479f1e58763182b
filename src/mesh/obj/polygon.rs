use cgmath::{InnerSpace, Vector3};

/// Appends the triangles of a face of three or more corners, wound as the face is.
pub(super) fn triangulate(face: &[u32], position: impl Fn(u32) -> [f64; 3], out: &mut Vec<u32>) {
    let fan = (2..face.len()).map(|last| [0, last - 1, last]);
    let at = |corner: usize| Vector3::from(position(face[corner]));
    let area = |[a, b, c]: [usize; 3]| (at(b) - at(a)).cross(at(c) - at(a));
    let normal: Vector3<f64> = fan.clone().map(area).sum();
    let is_backwards = |triangle| area(triangle).dot(normal) < 0.0;
    if !fan.clone().any(is_backwards) {
        return out.extend(fan.flatten().map(|corner| face[corner]));
    }
    // A fan would spill outside this concave face. Cut it as seen along its main axis.
    let main = (0..3).max_by(|&a, &b| normal[a].abs().total_cmp(&normal[b].abs())).unwrap_or(0);
    let outline = (0..face.len()).map(|corner| [1, 2].map(|next| at(corner)[(main + next) % 3]));
    let mut corners: Vec<usize> = Vec::new();
    earcut::Earcut::new().earcut(outline, &[], &mut corners);
    for &[a, b, c] in corners.as_chunks().0 {
        out.extend(
            if is_backwards([a, b, c]) { [a, c, b] } else { [a, b, c] }.map(|corner| face[corner]),
        );
    }
}
