use std::{f32::consts::TAU, sync::Arc};

use crate::{mesh::Vertices, scene::Scene};

/// Shapes that moving geometry goes through. They are made beforehand, so that the benchmark
/// times their upload and not their arithmetic. No ring of buffers has this many regions, so a
/// stale one shows in the picture.
pub(super) const KEYFRAMES: usize = 4;

/// The vertices of each frame: always the same, or a few shapes in turn.
#[derive(Clone)]
pub(super) struct Keyframes(Vec<Arc<Vertices>>);

impl Keyframes {
    pub(super) fn still(vertices: Arc<Vertices>) -> Self {
        Self(vec![vertices])
    }

    /// A wave that runs along x, through one of the scene's meshes.
    pub(super) fn wave(vertices: &Vertices, scene: &Scene) -> Self {
        let span = scene.bounds().span();
        // Objects do not follow the ground, so under them it only ripples.
        let height = span * if scene.objects().len() > 1 { 0.001 } else { 0.02 };
        let keyframe = |number: usize| {
            let phase = number as f32 / KEYFRAMES as f32;
            vertices.moved(|[x, y, _]| {
                // In round steps, which an object's transform takes with no rounding.
                let step = (span.log2().floor() - 13.0).exp2();
                *y += (height * (TAU * (2.0 * *x / span + phase)).sin() / step).round() * step;
            })
        };
        Self((0..KEYFRAMES).map(|number| Arc::new(keyframe(number))).collect())
    }

    pub(super) fn are_moving(&self) -> bool {
        self.0.len() > 1
    }

    pub(super) fn first(&self) -> &Vertices {
        &self.0[0]
    }

    /// Those of the frame with this number.
    #[inline]
    pub(super) fn at(&self, frame: usize) -> &Vertices {
        &self.0[frame % self.0.len()]
    }

    /// Each keyframe, with its number, made into another.
    pub(super) fn map(&self, change: impl Fn(usize, &Vertices) -> Vertices) -> Self {
        Self(
            self.0
                .iter()
                .enumerate()
                .map(|(number, vertices)| Arc::new(change(number, vertices)))
                .collect(),
        )
    }

    /// A copy of the vertex at each index, for the modes that have no index array.
    pub(super) fn gathered(&self, indices: &[u32]) -> Self {
        self.map(|_, vertices| vertices.gathered(indices))
    }
}
