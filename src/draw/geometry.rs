//! A scene's meshes and objects, in the form that the options ask for.

use std::{ops::Range, sync::Arc};

use cgmath::{Matrix4, Point3, Transform};

use super::{Options, Order, Upload, keyframes::Keyframes, object::Instance};
use crate::{
    Matrix,
    gl::Error,
    mesh::{Diagonal, Faces, IndexWidth, Indices, Mesh, Vertices},
    scene::Scene,
};

/// One mesh, and the objects that are drawn with it.
#[derive(Clone)]
pub(super) struct Group {
    pub(super) mesh: Mesh,
    /// The mesh's vertices in the layout that was asked for, moving or still.
    pub(super) vertices: Keyframes,
    pub(super) objects: Arc<[Instance]>,
    /// Triangles in each draw.
    pub(super) batch: usize,
    pub(super) upload: Upload,
    asked_width: Option<IndexWidth>,
}

impl Group {
    /// The groups of a scene, in the order in which they are drawn.
    pub(super) fn all(scene: &Scene, options: &Options) -> Vec<Self> {
        let runs = scene.objects().chunk_by(|a, b| a.mesh == b.mesh);
        runs.map(|objects| {
            let mesh = &scene.meshes()[objects[0].mesh];
            let mesh =
                if options.order == Order::Optimised { &mesh.in_cache_order() } else { mesh };
            let vertices = match options.layout {
                Some(wanted) if mesh.vertices().layout() != Some(wanted) => {
                    Arc::new(mesh.vertices().with_layout(wanted))
                }
                _ => mesh.vertices().clone(),
            };
            Self {
                mesh: mesh.with_index_width(options.index_width.unwrap_or(mesh.indices().width())),
                vertices: match options.moving {
                    true => Keyframes::wave(&vertices, scene),
                    false => Keyframes::still(vertices),
                },
                objects: objects.iter().map(|object| Instance::new(scene, object)).collect(),
                batch: options.batch.map_or(usize::MAX, Into::into),
                upload: options.upload,
                asked_width: options.index_width,
            }
        })
        .collect()
    }

    /// The indices of its triangles: a core profile has no quads.
    pub(super) fn triangle_indices(&self) -> Arc<Indices> {
        self.mesh.triangulated(Diagonal::Ac).indices().clone()
    }

    /// Stores indices at a width that has so many different values.
    pub(super) fn stored(&self, indices: Vec<u32>, values: usize) -> Result<Indices, Error> {
        let needed = IndexWidth::fitting(values);
        check_width(self.asked_width, needed)?;
        Ok(Indices::new(indices, needed.max(self.mesh.indices().width())))
    }

    /// Splits `count` indices or vertices into the draws of one object.
    pub(super) fn batches(&self, faces: Faces, count: usize) -> Batches {
        Batches { count, each: faces.indices_for(self.batch).min(count).max(1) }
    }
}

/// Meshes laid end to end, so that one pair of buffers can hold them all.
pub(super) struct Merged {
    pub(super) vertices: Keyframes,
    pub(super) indices: Arc<Indices>,
    /// Where each mesh's triangles begin in `indices`.
    pub(super) starts: Vec<usize>,
}

impl Merged {
    /// Each group's mesh, under a transform. There must be at least one.
    pub(super) fn new(parts: &[(&Group, &Matrix)]) -> Result<Self, Error> {
        let (first, transform) = parts[0];
        if parts.len() == 1 && *transform == Instance::PLAIN.model {
            return Ok(Self {
                vertices: first.vertices.clone(),
                indices: first.triangle_indices(),
                starts: vec![0],
            });
        }
        let (mut indices, mut starts, mut base) = (Vec::new(), Vec::new(), 0);
        for (group, _) in parts {
            starts.push(indices.len());
            indices.extend(group.triangle_indices().iter().map(|index| base as u32 + index));
            base += group.mesh.vertices().count();
        }
        let vertices = first.vertices.map(|number, _| {
            Vertices::joined(parts.iter().map(|&(group, transform)| {
                let transform = Matrix4::from(*transform);
                let apply = |position: &mut [f32; 3]| {
                    *position = transform.transform_point(Point3::from(*position)).into()
                };
                group.vertices.at(number).moved(apply)
            }))
        });
        Ok(Self { vertices, indices: first.stored(indices, base)?.into(), starts })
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
        let from = move |start: usize| {
            (start < self.count).then(|| start..self.count.min(start + self.each))
        };
        std::iter::successors(from(0), move |last| from(last.end))
    }
}
