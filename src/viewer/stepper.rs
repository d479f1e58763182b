use crate::mesh::Mesh;

/// A walk through a mesh's index array, one face at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stepper {
    pub(super) face: usize,
}

impl Stepper {
    /// Triangles in the largest mesh that can be stepped through.
    pub(super) const MAX_TRIANGLES: usize = 20_000;

    /// Moves by `faces`, starting from either end. Walking off an end stops it.
    pub(super) fn step(current: Option<Self>, faces: isize, mesh: &Mesh) -> Option<Self> {
        let count = Self::face_count(mesh);
        let face = match current {
            Some(Self { face }) => face.checked_add_signed(faces)?,
            None if faces > 0 => 0,
            None => count.checked_sub(1)?,
        };
        (face < count).then_some(Self { face })
    }

    pub(super) fn face_count(mesh: &Mesh) -> usize {
        mesh.indices().len() / mesh.faces().corners()
    }

    pub(super) fn corners(mesh: &Mesh, face: usize) -> impl Iterator<Item = u32> {
        let corners = mesh.faces().corners();
        (face * corners..(face + 1) * corners).map(|position| mesh.indices().at(position))
    }

    /// How often the faces up to and including this one name a vertex.
    pub(super) fn uses(self, mesh: &Mesh, vertex: u32) -> usize {
        let so_far = mesh.indices().iter().take((self.face + 1) * mesh.faces().corners());
        so_far.filter(|&index| index == vertex).count()
    }

    /// Such as `face 2 of 2: 2 4 5 3, reusing 2 and 3`.
    pub(super) fn describe(self, mesh: &Mesh) -> String {
        let corners = || Self::corners(mesh, self.face);
        let all: Vec<_> = corners().map(|vertex| vertex.to_string()).collect();
        let reused: Vec<_> = corners()
            .filter(|&vertex| self.uses(mesh, vertex) > 1)
            .map(|vertex| vertex.to_string())
            .collect();
        let reuse = if reused.is_empty() {
            String::new()
        } else {
            format!(", reusing {}", reused.join(" and "))
        };
        format!("face {} of {}: {}{reuse}", self.face + 1, Self::face_count(mesh), all.join(" "))
    }
}
