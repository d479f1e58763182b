//! Geometry that waits to be drawn, with the state that it was given under.

use std::{ops::Range, rc::Rc, sync::Arc};

use vertexlab_gl::{Mesh, SharedTexture};
use wide::f32x4;

use super::{
    Pipeline, Style, environment::Environment, key::Variant, object::Vector, shaders::KeyId,
};
use crate::{
    Primitive,
    legacy::{
        Break, Winding,
        vertex::{Attributes, Extra, Vertex},
    },
};

pub type Textures = [Option<Arc<SharedTexture>>; 4];

/// All the state of a draw but its objects. Geometry under one setup can share a draw.
#[derive(Clone)]
pub struct Setup {
    pub key: KeyId,
    pub pipeline: usize,
    pub environment: usize,
    pub textures: Textures,
}

impl Setup {
    fn difference(&self, other: &Self) -> Option<Break> {
        let addresses = |textures: &Textures| {
            textures.each_ref().map(|texture| texture.as_ref().map(Arc::as_ptr))
        };
        [
            (addresses(&self.textures) != addresses(&other.textures), Break::Texture),
            (self.key != other.key, Break::Feature),
            (self.pipeline != other.pipeline, Break::Pipeline),
            (self.environment != other.environment, Break::Environment),
        ]
        .into_iter()
        .find_map(|(differs, cause)| differs.then_some(cause))
    }
}

/// Where a draw's vertices are.
#[derive(Clone)]
pub enum Source {
    /// In the queue.
    Queue,
    /// In a display list's own buffers.
    List(Rc<Mesh>),
    /// In the buffers that large client arrays are copied to as they are.
    Arrays,
}

pub struct Draw {
    pub setup: usize,
    pub variant: Variant,
    pub primitive: Primitive,
    pub front_face: Winding,
    pub source: Source,
    pub indices: Range<usize>,
    pub vertices: Range<usize>,
    /// Whether the vertices can be drawn in order, with no indices.
    pub is_in_order: bool,
    /// The record of the only object, or of the first instance's.
    pub object: Range<usize>,
    pub instances: usize,
    /// Where its shader is, once the draws are being submitted.
    pub shader: usize,
}

impl Draw {
    /// Takes in what follows it in the queue.
    #[inline]
    pub fn extend(&mut self, index_end: usize, vertices: &Range<usize>, is_in_order: bool) {
        self.is_in_order &= is_in_order && self.vertices.end == vertices.start;
        (self.indices.end, self.vertices.end) = (index_end, vertices.end);
    }
}

pub struct Queue {
    pub vertices: Vec<Vertex>,
    /// Those of the first so many vertices.
    pub extras: Vec<Extra>,
    pub indices: Vec<u32>,
    pub draws: Vec<Draw>,
    pub setups: Vec<Setup>,
    pub pipelines: Vec<Pipeline>,
    pub environments: Vec<Environment>,
    pub objects: Vec<Vector>,
    /// The latest record in `objects`.
    pub object: Range<usize>,
    /// That of what is drawn next. It is no part of the setup, since indices can be turned round.
    pub front_face: Winding,
    /// Whether the vertices that are being drawn name more objects than that.
    pub has_many_objects: bool,
}

impl Queue {
    /// The vertices that fill it: few enough to stay in the CPU's cache.
    pub const VERTICES: usize = 4096;
    const DRAWS: usize = 1024;
    const OBJECT_VECTORS: usize = 16 << 10;
    const ENVIRONMENTS: usize = 128;

    pub fn new() -> Self {
        Self {
            vertices: Vec::with_capacity(Self::VERTICES),
            extras: Vec::new(),
            indices: Vec::new(),
            draws: Vec::new(),
            setups: Vec::new(),
            pipelines: Vec::new(),
            environments: Vec::new(),
            objects: Vec::new(),
            object: 0..0,
            has_many_objects: false,
            front_face: Winding::CounterClockwise,
        }
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.vertices.len() >= Self::VERTICES
            || self.draws.len().max(self.setups.len()) >= Self::DRAWS
            || self.objects.len() >= Self::OBJECT_VECTORS
            || self.environments.len() >= Self::ENVIRONMENTS
    }

    /// Forgets all but the latest state.
    pub fn clear(&mut self) {
        fn keep_last<T>(all: &mut Vec<T>) {
            all.drain(..all.len().saturating_sub(1));
        }
        self.truncate(0);
        self.indices.clear();
        self.draws.clear();
        self.objects.clear();
        self.object = 0..0;
        keep_last(&mut self.pipelines);
        keep_last(&mut self.environments);
        keep_last(&mut self.setups);
        if let Some(setup) = self.setups.first_mut() {
            (setup.pipeline, setup.environment) = (0, 0);
        }
    }

    #[inline]
    pub fn truncate(&mut self, len: usize) {
        self.vertices.truncate(len);
        self.extras.truncate(len);
    }

    #[inline]
    pub fn push_vertex(&mut self, vertex: Vertex, extra: Option<&Extra>) {
        if let Some(extra) = extra {
            self.extras.resize(self.vertices.len() + 1, *extra);
        }
        self.vertices.push(vertex);
    }

    pub fn set_pipeline(&mut self, pipeline: Pipeline) {
        if self.pipelines.last() != Some(&pipeline) {
            self.pipelines.push(pipeline);
        }
    }

    /// Makes these, with the latest pipeline and environment, the state of what is drawn next.
    /// Returns whether that is a change.
    pub fn set_setup(&mut self, key: KeyId, textures: Textures) -> bool {
        let (pipeline, environment) = (self.pipelines.len() - 1, self.environments.len() - 1);
        let setup = Setup { key, pipeline, environment, textures };
        let is_new = self.setups.last().is_none_or(|last| last.difference(&setup).is_some());
        if is_new {
            self.setups.push(setup);
        }
        is_new
    }

    /// Makes the record that `write` appends the object of what is drawn next. Returns whether
    /// that is a change.
    #[inline]
    pub fn set_object(&mut self, write: impl FnOnce(&mut Vec<Vector>)) -> bool {
        write(&mut self.objects);
        let (before, record) = self.objects[self.object.start..].split_at(self.object.len());
        let is_equal = |(&a, &b): (&Vector, &Vector)| f32x4::from_array(a) == f32x4::from_array(b);
        if before.len() == record.len() && before.iter().zip(record).all(is_equal) {
            self.objects.truncate(self.object.end);
            return false;
        }
        self.object = self.object.end..self.objects.len();
        true
    }

    /// Draws the vertices from `start` on, less any incomplete primitive.
    #[inline]
    pub fn draw_vertices(&mut self, primitive: Primitive, start: usize, style: Style) {
        let end = start + primitive.complete(self.vertices.len() - start);
        self.truncate(end);
        let first_index = self.indices.len();
        primitive.assemble(start..end, &mut self.indices, |vertex| vertex as u32);
        self.draw_indices(
            primitive.list(),
            first_index,
            start,
            primitive == primitive.list(),
            style,
        );
    }

    /// Draws the indices from `first_index` on, which name the vertices from `start` on.
    #[inline]
    pub fn draw_indices(
        &mut self,
        list: Primitive,
        first_index: usize,
        start: usize,
        is_in_order: bool,
        style: Style,
    ) {
        let (indices, vertices) = (first_index..self.indices.len(), start..self.vertices.len());
        if indices.is_empty() {
            return;
        }
        if let Some(last) = self.draws.last_mut()
            && (last.setup + 1, last.object.start) == (self.setups.len(), self.object.start)
            && (last.variant.style, last.front_face) == (style, self.front_face)
            && matches!(last.source, Source::Queue)
        {
            last.variant.has_many_objects |= self.has_many_objects;
            return last.extend(indices.end, &vertices, is_in_order);
        }
        let variant = Variant {
            style,
            has_many_objects: self.has_many_objects,
            inherited: Attributes::empty(),
        };
        self.start_draw(variant, list, Source::Queue, [indices, vertices], is_in_order);
    }

    /// Draws geometry that is not in the queue: `indices`, or with none, `vertices` in order.
    #[inline]
    pub fn draw_from(
        &mut self,
        source: Source,
        primitive: Primitive,
        indices: Range<usize>,
        vertices: usize,
        inherited: Attributes,
    ) {
        let variant = Variant { style: Style::of(primitive), has_many_objects: false, inherited };
        let is_in_order = indices.is_empty();
        self.start_draw(variant, primitive, source, [indices, 0..vertices], is_in_order);
    }

    #[inline(always)]
    fn start_draw(
        &mut self,
        variant: Variant,
        primitive: Primitive,
        source: Source,
        [indices, vertices]: [Range<usize>; 2],
        is_in_order: bool,
    ) {
        let (setup, object, front_face) =
            (self.setups.len() - 1, self.object.clone(), self.front_face);
        self.draws.push(Draw {
            setup,
            variant,
            primitive,
            front_face,
            source,
            indices,
            vertices,
            is_in_order,
            object,
            instances: 1,
            shader: 0,
        });
    }

    /// Why each draw did not join the one before.
    pub fn breaks(&self) -> impl Iterator<Item = Break> {
        let between = self.draws.array_windows().map(|[before, draw]| {
            let otherwise = match (
                before.variant.style == draw.variant.style,
                before.front_face == draw.front_face,
            ) {
                (false, _) => Break::Primitive,
                (true, false) => Break::Pipeline,
                (true, true) => Break::Size,
            };
            self.setups[before.setup].difference(&self.setups[draw.setup]).unwrap_or(otherwise)
        });
        self.draws.first().map(|_| Break::Submit).into_iter().chain(between)
    }
}
