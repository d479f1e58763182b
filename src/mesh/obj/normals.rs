//! Normals for the corners that have none.
//!
//! Two faces that share a smooth edge share their normals at both its ends. Edges are found by
//! where their ends lie, so a seam of the texture or of repeated positions leaves no crease.

use std::collections::HashMap;

use cgmath::{InnerSpace, Vector3, Zero};

use super::{polygon, statements::Statements};
use crate::mesh::edges::for_each_edge;

/// Where there are no smoothing groups, an edge whose faces turn by more than this is sharp. It
/// lies between the angles of common shapes, so that rounding decides nothing: a prism of seven
/// sides is round, and one of six is not.
pub(super) const CREASE_DEGREES: f64 = 55.0;
/// Faces that turn by more than this are the two sides of one sheet.
const FOLD_DEGREES: f64 = 179.0;
/// A sound mesh has one face on each side of an edge. No more than these are compared.
const MOST_FACES_A_SIDE: usize = 4;

/// What the last `s` line before a face said.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Smoothing {
    #[default]
    Unstated,
    Off,
    Group(u32),
}

/// A normal for each of the file's corners; zero where its faces have no area.
pub(super) fn compute(file: &Statements, positions: &[[f64; 3]]) -> Vec<[f32; 3]> {
    let position = |corner: u32| file.corners[corner as usize].position;
    let at = |corner: u32| Vector3::from(positions[position(corner) as usize]);
    // Half-edge `n` runs from corner `n` to the next corner of its face.
    let (mut next, mut face_of, mut face_normals) = (Vec::new(), Vec::new(), Vec::new());
    for (number, face) in (0u32..).zip(&file.faces) {
        let corners = face.corners().start as u32..face.corners().end as u32;
        next.extend(corners.clone().skip(1).chain([corners.start]));
        face_of.resize(next.len(), number);
        face_normals.push(polygon::normal(corners.map(at)));
    }
    let next = |corner: u32| next[corner as usize];
    let face_normal = |corner: u32| face_normals[face_of[corner as usize] as usize];

    let [crease, fold] = [CREASE_DEGREES, FOLD_DEGREES].map(|turn| turn.to_radians().cos());
    let is_smooth = |a: u32, b: u32| {
        let shares_positions = position(a) == position(next(b)) && position(b) == position(next(a));
        let least_cosine =
            match [a, b].map(|it| file.faces[face_of[it as usize] as usize].smoothing) {
                [Smoothing::Group(a), Smoothing::Group(b)] if a == b => {
                    if shares_positions {
                        fold
                    } else {
                        crease
                    }
                }
                [Smoothing::Unstated, Smoothing::Unstated] => crease,
                _ => return false,
            };
        face_normal(a).normalize().dot(face_normal(b).normalize()) > least_cosine
    };
    let corners = 0..file.corners.len() as u32;
    let welded = weld(positions);
    let ends = corners.clone().map(|it| [it, next(it)].map(|end| welded[position(end) as usize]));
    let mut fans = DisjointSets(corners.clone().collect());
    for_each_edge(&ends.collect::<Vec<_>>(), positions.len(), |one_way, other_way| {
        for &a in one_way.iter().take(MOST_FACES_A_SIDE) {
            for &b in other_way.iter().take(MOST_FACES_A_SIDE).filter(|&&b| is_smooth(a, b)) {
                fans.join(a, next(b));
                fans.join(b, next(a));
            }
        }
    });

    // A face counts by its area and by its angle at the corner, so how it is cut up plays no part.
    let mut sums = vec![Vector3::zero(); corners.len()];
    for before in corners.clone() {
        let corner = next(before);
        let angle = (at(before) - at(corner)).angle(at(next(corner)) - at(corner));
        sums[fans.find(corner) as usize] += face_normal(corner) * angle.0.max(1e-9);
    }
    corners
        .map(|corner| unit(sums[fans.find(corner) as usize].into()).unwrap_or_default())
        .collect()
}

/// The direction of a vector, if it has one.
pub(super) fn unit(vector: [f64; 3]) -> Option<[f32; 3]> {
    let direction: [f64; 3] = Vector3::from(vector).normalize().into();
    let has_length = direction.iter().all(|it| it.is_finite()) && direction != [0.0; 3];
    // Adding zero turns −0 into 0, so that equal normals have equal bits.
    has_length.then(|| direction.map(|along| along as f32 + 0.0))
}

/// For each position, the first that is at the same point.
fn weld(positions: &[[f64; 3]]) -> Vec<u32> {
    let mut first = HashMap::with_capacity(positions.len());
    let point = |position: &[f64; 3]| position.map(|along| (along + 0.0).to_bits());
    (0..).zip(positions).map(|(index, it)| *first.entry(point(it)).or_insert(index)).collect()
}

/// Each item's parent; a set is named by the item that is its own.
struct DisjointSets(Vec<u32>);

impl DisjointSets {
    fn find(&mut self, mut item: u32) -> u32 {
        while self.0[item as usize] != item {
            let grandparent = self.0[self.0[item as usize] as usize];
            self.0[item as usize] = grandparent;
            item = grandparent;
        }
        item
    }

    fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.find(a), self.find(b));
        self.0[a.max(b) as usize] = a.min(b);
    }
}
