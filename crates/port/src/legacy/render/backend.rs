//! The driver: sending it the queue, and sharing it with the host.

use std::sync::Arc;

use vertexlab_gl::{
    Device, Error, IndexSlice, Limits, Mesh, Profile, SharedTexture, Table, Texels, UniformBuffer,
};

use super::{
    Pipeline, Queue, Shape, Source,
    merge::Merging,
    pacing::Pacing,
    shaders::{IMAGE_UNIT, OBJECTS_UNIT, Shaders},
    vertex_sources,
};
use crate::{
    constants::*,
    legacy::{
        Buffers, Capability, ColourBuffer, ErrorCode, GlEnum, Rectangle, Unsupported,
        machine::require,
        state::State,
        vertex::{Attributes, Extra},
    },
};

pub struct Backend {
    pub limits: Limits,
    pub(super) shaders: Shaders,
    pub(super) merging: Merging,
    /// Whether `environments` holds the queue's.
    pub(super) has_environments: bool,
    environments: UniformBuffer,
    queue_mesh: Mesh,
    pub arrays_mesh: Mesh,
    objects: Table,
    /// Where the queue's are in it.
    first_object: usize,
    image: SharedTexture,
    pacing: Pacing,
    /// The driver's state, unless the host has had it since.
    pipeline: Option<Pipeline>,
    /// Last, so that it deletes what the others drop.
    pub device: Device,
}

impl Backend {
    pub fn new(device: Device) -> Result<Self, Error> {
        let (objects, image) = (Table::new(&device)?, device.create_unfiltered_texture()?);
        device.reset_active_texture();
        Ok(Self {
            limits: *device.limits(),
            shaders: Shaders::default(),
            merging: Merging::for_device(&device),
            has_environments: false,
            environments: UniformBuffer::new(&device)?,
            queue_mesh: Mesh::streamed(&device)?,
            arrays_mesh: Mesh::streamed(&device)?,
            objects,
            first_object: 0,
            image,
            pacing: Pacing::new(&device, ColourBuffer::None),
            pipeline: None,
            device,
        })
    }

    pub fn is_es(&self) -> bool {
        self.device.gl().driver().profile == Profile::Es
    }

    /// Whether the driver has lines as wide and as smooth as the state asks for.
    pub fn draws_lines(&self, state: &State) -> bool {
        state.line.width.round() <= self.limits.line_width[1]
            && !(state.enabled.has(Capability::LineSmooth) && self.is_es())
    }

    /// Gives `state` the initial values that depend on the window.
    pub fn read_window(&mut self, state: &mut State) {
        [state.viewport.rectangle, state.scissor] =
            self.device.viewport_and_scissor().map(|[x, y, width, height]| Rectangle {
                origin: [x, y],
                size: [width as u32, height as u32],
            });
        let is_double = self.device.framebuffer_info().is_double_buffered;
        let buffer = if is_double { ColourBuffer::Back } else { ColourBuffer::Front };
        (state.colour_buffer.draw_buffer, state.pixel.read_buffer) = (buffer, buffer);
        (self.pacing, self.pipeline) = (Pacing::new(&self.device, buffer), None);
    }

    /// Turns off what the host may have left on, and OpenGL 1.5 knows nothing of.
    fn take_over(&self) {
        let device = &self.device;
        (0..=IMAGE_UNIT).for_each(|unit| device.unbind_sampler(unit));
        device.disable(RASTERIZER_DISCARD);
        if self.is_es() {
            device.disable(PRIMITIVE_RESTART_FIXED_INDEX);
        } else {
            device.disable(PRIMITIVE_RESTART);
            device.disable(DEPTH_CLAMP);
            device.enable(PROGRAM_POINT_SIZE);
            device.polygon_mode(FRONT_AND_BACK, FILL);
        }
    }

    pub fn hand_over(&mut self, state: &State) {
        if let Some(before) = self.pipeline.take() {
            Pipeline::initial(state.viewport.rectangle, state.scissor)
                .apply(Some(&before), &self.device);
            self.device.unbind_program();
            if !self.is_es() {
                self.device.disable(PROGRAM_POINT_SIZE);
            }
        }
        self.device.reset_active_texture();
    }

    /// The driver's name for a buffer, and whether that is a stand-in. A framebuffer object, and a
    /// window on ES, have only one.
    fn colour_buffer(&self, buffer: ColourBuffer) -> Result<(u32, bool), ErrorCode> {
        use ColourBuffer::*;
        let is_object = self.device.framebuffer_info().is_object;
        let is_left = matches!(buffer, Back | Front | FrontLeft | BackLeft | Left | FrontAndBack);
        require(is_left || !is_object && !self.is_es(), ErrorCode::InvalidOperation)?;
        Ok(match (is_object, self.is_es()) {
            (true, _) => (COLOR_ATTACHMENT0, false),
            (false, true) => (BACK, !matches!(buffer, Back | BackLeft)),
            (false, false) => (buffer.to_gl(), false),
        })
    }

    /// Drawing to no buffer is left to the colour mask.
    pub fn select_draw_buffer(
        &mut self,
        buffer: ColourBuffer,
    ) -> Result<Option<Unsupported>, ErrorCode> {
        if buffer == ColourBuffer::None {
            return Ok(None);
        }
        let (name, is_stand_in) = self.colour_buffer(buffer)?;
        require(self.device.draw_buffer(name), ErrorCode::InvalidOperation)?;
        self.pacing = Pacing::new(&self.device, buffer);
        Ok(is_stand_in.then_some(Unsupported::FrontBuffer))
    }

    pub fn select_read_buffer(
        &self,
        buffer: ColourBuffer,
    ) -> Result<Option<Unsupported>, ErrorCode> {
        require(buffer != ColourBuffer::None, ErrorCode::InvalidEnum)?;
        let (name, is_stand_in) = self.colour_buffer(buffer)?;
        require(self.device.read_buffer(name), ErrorCode::InvalidOperation)?;
        Ok(is_stand_in.then_some(Unsupported::FrontBuffer))
    }

    pub fn clear(&mut self, state: &State, buffers: Buffers) {
        self.pacing.restart();
        if self.pipeline.is_none() {
            self.take_over();
        }
        let (pipeline, device) = (Pipeline::of(state, &self.limits), &self.device);
        pipeline.apply(self.pipeline.replace(pipeline).as_ref(), device);
        let [red, green, blue, alpha] = state.clear.colour;
        device.clear_color(red, green, blue, alpha);
        device.clear_depth(state.clear.depth.into());
        device.clear_stencil(state.clear.stencil);
        device.clear(buffers.bits());
    }

    /// Makes these the texels of the next pixel rectangle. The last one must have been submitted.
    pub fn set_image(&self, [width, height]: [u32; 2], texels: Texels) -> Result<(), Error> {
        self.device.tex_image(&self.image, TEXTURE_2D, 0, [width, height, 1], texels)?;
        self.device.bind_texture(IMAGE_UNIT, &self.image);
        Ok(())
    }

    /// Uploads what the queue's draws read, and returns how many bytes that is.
    fn upload(&mut self, queue: &mut Queue) -> Result<usize, Error> {
        let (mut has_vertices, mut has_indices, mut has_table) = (false, false, false);
        for draw in &mut queue.draws {
            draw.shader =
                self.shaders.find(&self.device, queue.setups[draw.setup].key, draw.variant);
            let is_queued = matches!(draw.source, Source::Queue);
            has_vertices |= is_queued;
            has_indices |= is_queued && !draw.is_in_order;
            has_table |= draw.variant.has_many_objects;
        }
        let mut bytes = size_of_val(&queue.objects[..]);
        if has_vertices {
            if !queue.extras.is_empty() {
                queue.extras.resize(queue.vertices.len(), Extra::default());
            }
            let (sources, count) = vertex_sources(&queue.vertices, &queue.extras);
            let indices = if has_indices { &queue.indices[..] } else { &[] };
            self.queue_mesh.fill(
                &self.device,
                &sources[..count],
                queue.vertices.len(),
                IndexSlice::U32(indices),
            )?;
            bytes += size_of_val(&queue.vertices[..])
                + size_of_val(&queue.extras[..])
                + size_of_val(indices);
        }
        if has_table {
            self.first_object =
                self.objects.fill(&self.device, OBJECTS_UNIT, &mut queue.objects)?;
        }
        if !self.has_environments {
            self.environments.fill(&self.device, &queue.environments)?;
            self.has_environments = true;
        }
        Ok(bytes)
    }

    /// Makes the queue's draws, and returns how many bytes they sent.
    pub fn draw(&mut self, queue: &mut Queue) -> Result<usize, Error> {
        if self.pipeline.is_none() {
            self.take_over();
        }
        self.device.delete_dropped();
        let bytes = self.upload(queue)?;
        let mut pass = self.device.pass();
        // What the draw before left in place.
        let (mut pipeline, mut environment, mut vectors) = (None, None, None);
        let mut textures = [None; 4];
        for draw in &queue.draws {
            let setup = &queue.setups[draw.setup];
            let is_lines =
                matches!(draw.variant.style.shape, Shape::WideLines | Shape::SmoothLines);
            if changes(&mut pipeline, (setup.pipeline, is_lines, draw.front_face)) {
                let mut wanted = queue.pipelines[setup.pipeline];
                wanted.polygon.front_face = draw.front_face;
                let wanted = if is_lines { wanted.without_polygon_state() } else { wanted };
                wanted.apply(self.pipeline.replace(wanted).as_ref(), &self.device);
            }
            if changes(&mut environment, setup.environment) {
                pass.bind_uniforms(&self.environments, setup.environment);
            }
            for (unit, texture) in setup.textures.iter().enumerate() {
                if let Some(texture) = texture
                    && changes(&mut textures[unit], Arc::as_ptr(texture))
                {
                    self.device.bind_texture(unit as u32, texture);
                }
            }
            pass.use_shader(self.shaders.at(draw.shader).map_err(Error::clone)?);
            let mut base_instance = 0;
            if draw.variant.has_many_objects {
                let mut first = self.first_object;
                match draw.source {
                    Source::Queue => {}
                    _ if self.merging.has_base_instance => base_instance = draw.object.start,
                    _ => first += draw.object.start,
                }
                if changes(
                    &mut vectors,
                    (draw.shader, first, draw.object.len(), Attributes::empty()),
                ) {
                    pass.set_vectors(&[[first as f32, draw.object.len() as f32, 0.0, 0.0]]);
                }
            } else if changes(
                &mut vectors,
                (draw.shader, draw.object.start, 0, draw.variant.inherited),
            ) {
                let inherits = |attribute| f32::from(draw.variant.inherited.contains(attribute));
                let record = &mut queue.objects[draw.object.clone()];
                record[0] = [
                    inherits(Attributes::COLOUR),
                    inherits(Attributes::NORMAL),
                    inherits(Attributes::TEX_COORD_0),
                    0.0,
                ];
                pass.set_vectors(record);
            }
            let mesh = match &draw.source {
                Source::Queue => &self.queue_mesh,
                Source::List(mesh) => mesh,
                Source::Arrays => &self.arrays_mesh,
            };
            match draw.is_in_order {
                true => pass.draw_arrays(mesh, draw.primitive, draw.vertices.clone()),
                false => {
                    let instances = base_instance..base_instance + draw.instances;
                    pass.draw_elements(mesh, draw.primitive, draw.indices.clone(), instances)
                }
            }
            let vertices = if draw.is_in_order { draw.vertices.len() } else { draw.indices.len() };
            self.pacing.after_draw(&self.device, draw.instances * vertices);
        }
        Ok(bytes)
    }
}

/// Notes `value`, and tells whether it is another than was noted before.
#[inline]
fn changes<T: Copy + PartialEq>(noted: &mut Option<T>, value: T) -> bool {
    noted.replace(value) != Some(value)
}
