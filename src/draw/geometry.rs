use std::{f32::consts::TAU, ops::Range, sync::Arc};

use super::{Frame, Options, Upload};
use crate::{
    gl::Error,
    mesh::{Faces, IndexWidth, Indices, Mesh, Vertices},
    scene::Scene,
};

/// Shapes that moving geometry goes through. They are made beforehand, so that the benchmark
/// times their upload and not their arithmetic. No ring of buffers has this many regions, so a
/// stale one shows in the picture.
pub(super) const POSES: usize = 4;

/// A scene's mesh in the form that the options ask for.
pub(super) struct Geometry {
    pub(super) mesh: Mesh,
    pub(super) poses: Poses,
    /// Triangles in each draw.
    pub(super) batch: usize,
    pub(super) upload: Upload,
    asked_width: Option<IndexWidth>,
}

impl Geometry {
    pub(super) fn new(scene: &Scene, options: &Options) -> Self {
        let mesh = scene.mesh();
        let least_width = options.index_width.unwrap_or(mesh.indices().width());
        let vertices = match options.layout {
            Some(wanted) if mesh.vertices().layout() != Some(wanted) => {
                Arc::new(mesh.vertices().with_layout(wanted))
            }
            _ => mesh.vertices().clone(),
        };
        Self {
            mesh: mesh.with_index_width(least_width),
            poses: if options.moving {
                Poses::wave(&vertices, scene.bounds().span())
            } else {
                Poses(vec![vertices])
            },
            batch: options.batch.map_or(usize::MAX, Into::into),
            upload: options.upload,
            asked_width: options.index_width,
        }
    }

    /// Stores indices at a width that has a value to spare for restarts.
    pub(super) fn with_restarts(&self, indices: Vec<u32>) -> Result<Indices, Error> {
        let needed = IndexWidth::fitting(self.mesh.vertices().count() + 1);
        check_width(self.asked_width, needed)?;
        Ok(Indices::new(indices, needed.max(self.mesh.indices().width())))
    }

    /// Splits `count` indices or vertices into the draws of a frame.
    pub(super) fn batches(&self, faces: Faces, count: usize) -> Batches {
        Batches { count, each: faces.indices_for(self.batch).min(count).max(1) }
    }
}

/// Fails if the indices need more bits than were asked for.
pub(super) fn check_width(asked: Option<IndexWidth>, needed: IndexWidth) -> Result<(), Error> {
    match asked {
        Some(asked) if asked < needed => Err(Error::Unsupported(format!(
            "has too many vertices for {}-bit indices",
            asked.bits()
        ))),
        _ => Ok(()),
    }
}

/// Equal runs of whole faces; the last may be shorter.
#[derive(Clone, Copy)]
pub(super) struct Batches {
    count: usize,
    pub(super) each: usize,
}

impl Batches {
    #[inline]
    pub(super) fn ranges(self) -> impl Iterator<Item = Range<usize>> {
        (0..self.count)
            .step_by(self.each)
            .map(move |start| start..self.count.min(start + self.each))
    }
}

/// The vertices of each frame: always the same, or a few shapes in turn.
#[derive(Clone)]
pub(super) struct Poses(Vec<Arc<Vertices>>);

impl Poses {
    fn wave(vertices: &Vertices, span: f32) -> Self {
        let pose = |step: usize| {
            let phase = step as f32 / POSES as f32;
            vertices.moved(|[x, y, _]| *y += 0.02 * span * (TAU * (2.0 * *x / span + phase)).sin())
        };
        Self((0..POSES).map(|step| Arc::new(pose(step))).collect())
    }

    pub(super) fn are_moving(&self) -> bool {
        self.0.len() > 1
    }

    pub(super) fn first(&self) -> &Vertices {
        &self.0[0]
    }

    pub(super) fn at(&self, frame: &Frame) -> &Vertices {
        &self.0[frame.number % self.0.len()]
    }

    /// A copy of the vertex at each index, for the modes that have no index array.
    pub(super) fn gathered(&self, indices: &[u32]) -> Self {
        Self(self.0.iter().map(|vertices| Arc::new(vertices.gathered(indices))).collect())
    }
}
