//! Working out, from the state that has changed, how the next geometry is drawn.

use super::{
    Key, Pipeline, Style,
    environment::Environment,
    object::{self, Extent},
    queue::Textures,
    shaders::KeyId,
};
use crate::{
    Primitive,
    legacy::{
        Capability, PolygonMode, Rectangle, RenderMode,
        machine::{Machine, Stale},
        state::{Enables, Viewport},
        texture::Sampling,
        vertex::Attributes,
    },
    matrix,
};

/// What follows from the state, as of the last [`Machine::prepare`].
#[derive(Default)]
pub struct Prepared {
    pub key: Key,
    id: Option<KeyId>,
    sampling: [Option<Sampling>; 4],
    textures: Textures,
    environment: Environment,
    extent: Extent,
    /// The attributes that the shader reads.
    pub attributes: Attributes,
    /// For points, lines and polygons: whether the driver cannot draw them as they are.
    staged: [bool; 3],
    /// Whether it can draw the edges and corners of a polygon as they are.
    has_plain_outlines: bool,
}

impl Prepared {
    #[inline]
    pub fn is_staged(&self, primitive: Primitive) -> bool {
        self.staged[Style::of(primitive).shape as usize]
    }

    /// Of a primitive that is staged: whether all that it needs is other indices.
    #[inline]
    pub fn is_outlined_in_place(&self, primitive: Primitive) -> bool {
        self.has_plain_outlines && primitive.list() == Primitive::Triangles
    }

    #[inline]
    pub fn needs_extras(&self) -> bool {
        self.attributes.intersects(Attributes::EXTRA)
    }
}

impl Machine {
    /// Gives the queue the state as it is now.
    #[inline]
    pub fn prepare(&mut self) {
        if !self.stale.is_empty() {
            self.revalidate();
        }
    }

    #[inline(never)]
    pub fn revalidate(&mut self) {
        if self.queue.is_full() && self.block.is_none() {
            self.submit();
        }
        if self.stale != Stale::OBJECT {
            self.derive_setup();
        }
        if self.stale.contains(Stale::OBJECT)
            || self.queue.object.len() < self.prepared.extent as usize
        {
            self.write_object(false);
        }
        self.stale = Stale::empty();
    }

    /// Makes room in the queue, and gives it all of the state but the object.
    #[inline]
    pub fn prepare_setup(&mut self) {
        if self.queue.is_full() {
            self.submit();
        }
        if !(self.stale - Stale::OBJECT).is_empty() {
            self.derive_setup();
            self.stale = Stale::OBJECT;
        }
    }

    /// Gives the queue the matrices and the material, and if the geometry `inherits` any, the
    /// current values.
    #[inline(never)]
    pub fn write_object(&mut self, inherits: bool) {
        let is_new = self
            .queue
            .set_object(|table| object::write(&self.state, self.prepared.extent, inherits, table));
        self.statistics.object_changes += u64::from(is_new);
        self.state.current.set_object(self.queue.object.start as f32);
        self.stale -= Stale::OBJECT;
    }

    #[inline(never)]
    fn derive_setup(&mut self) {
        self.derive_from_state();
        if self.stale.contains(Stale::PIPELINE) {
            self.queue.set_pipeline(Pipeline::of(&self.state, &self.backend.limits));
        }
        let id =
            *self.prepared.id.get_or_insert_with(|| self.backend.shaders.id(&self.prepared.key));
        self.statistics.state_changes +=
            u64::from(self.queue.set_setup(id, self.prepared.textures.clone()));
    }

    fn derive_from_state(&mut self) {
        if self.stale.contains(Stale::TEXTURES) {
            for unit in 0..4 {
                let (texture, sampling) = self.sampled_texture(unit).unzip();
                self.prepared.textures[unit] = texture;
                let before = &mut self.prepared.sampling[unit];
                let bias =
                    |sampling: Option<Sampling>| sampling.map_or(0.0, |sampling| sampling.lod_bias);
                if bias(*before) != bias(sampling) {
                    self.stale |= Stale::UNITS;
                }
                self.stale.change(before, sampling, Stale::KEY);
            }
        }
        let (state, prepared) = (&self.state, &mut self.prepared);
        let changed = prepared.environment.refresh(self.stale, state, &prepared.sampling);
        if !changed.is_empty() {
            self.queue.environments.push(prepared.environment);
            self.backend.has_environments = false;
        }
        // The key tells whether each unit's matrix is the identity.
        if self.stale.contains(Stale::KEY) || changed.contains(Stale::UNITS) {
            let key = Key::of(state, &prepared.sampling, self.has_shone);
            if key != prepared.key || prepared.id.is_none() {
                (prepared.key, prepared.id) = (key, None);
                (prepared.extent, prepared.attributes) = (key.extent(), key.attributes());
            }
        }
        let is_diverted = state.render_mode != RenderMode::Render;
        prepared.staged = [
            is_diverted,
            is_diverted
                || !self.backend.draws_lines(state)
                || state.enabled.has(Capability::LineStipple),
            is_diverted || state.polygon.modes != [PolygonMode::Fill; 2],
        ];
        let offsets =
            const { Enables::of(&[Capability::PolygonOffsetLine, Capability::PolygonOffsetPoint]) };
        prepared.has_plain_outlines =
            !prepared.is_staged(Primitive::Lines) && state.enabled.within(offsets) == Enables::NONE;
    }

    /// Makes what is drawn next a bitmap or a pixel rectangle, whose vertices are in window
    /// coordinates. `adjust` may change its key and its pipeline. Returns its object.
    pub fn prepare_for_window(&mut self, adjust: impl FnOnce(&mut Key, &mut Pipeline)) -> f32 {
        if self.queue.is_full() {
            self.submit();
        }
        self.derive_from_state();
        // These are not clipped to the viewport. A power of two keeps their corners exact.
        let size =
            self.backend.limits.viewport_size.map(|side| 1 << side.clamp(1, 1 << 14).ilog2());
        let mut pipeline = Pipeline::of(&self.state, &self.backend.limits).without_polygon_state();
        pipeline.viewport = Viewport { rectangle: Rectangle::of_size(size), ..Viewport::default() };
        pipeline.enabled =
            pipeline.enabled.without(Enables::span(Capability::ClipPlane0, Capability::ClipPlane5));
        let mut key = self.prepared.key;
        adjust(&mut key, &mut pipeline);
        self.queue.set_pipeline(pipeline);
        self.queue.set_setup(self.backend.shaders.id(&key), self.prepared.textures.clone());
        let to_clip = matrix::ortho([0.0, size[0] as f32], [0.0, size[1] as f32], [0.0, -1.0]);
        self.queue.set_object(|table| {
            object::write_position(to_clip.unwrap_or_default(), [[0.0; 4]; 3], table)
        });
        self.stale = Stale::PIPELINE | Stale::OBJECT;
        self.queue.object.start as f32
    }

    /// Submits at a point where a frame may have ended.
    pub fn end_frame(&mut self) {
        self.submit();
        self.backend.device.end_frame();
        self.retained.end_frame();
    }

    /// Sends the queue's draws to the driver.
    pub fn submit(&mut self) {
        if !self.queue.draws.is_empty() {
            self.backend.merging.merge(&mut self.queue);
            self.statistics.draws += self.queue.draws.len() as u64;
            self.queue.breaks().for_each(|cause| self.statistics.breaks[cause as usize] += 1);
            match self.backend.draw(&mut self.queue) {
                Ok(bytes) => self.statistics.bytes += bytes as u64,
                Err(error) => {
                    let error = self.failed(error);
                    self.raise(error);
                }
            }
        }
        self.backend.has_environments &= self.queue.environments.len() == 1;
        self.queue.clear();
        self.stale |= Stale::OBJECT;
    }
}
