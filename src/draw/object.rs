//! What differs from one object to the next, and the uniforms that carry it.

use std::mem::offset_of;

use bytemuck::{Pod, Zeroable};

use crate::{
    Attribute, Format, Matrix, MatrixStack, Vertex,
    gl::{Program, Uniform, UniformLocation},
    scene::{Object, Scene},
};

/// An object's transform and tint. `shaders/object.glsl` reads them as uniforms or as attributes.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub(super) struct Instance {
    pub(super) model: Matrix,
    pub(super) tint: [f32; 3],
}

impl Instance {
    /// One that leaves its mesh as it is.
    pub(super) const PLAIN: Self = Self { model: MatrixStack::IDENTITY, tint: [1.0; 3] };

    pub(super) fn new(scene: &Scene, object: &Object) -> Self {
        Self { model: object.transform, tint: scene.materials()[object.material].tint() }
    }
}

impl Vertex for Instance {
    /// A matrix takes a location for each column.
    const ATTRIBUTES: &[Attribute] = &[
        Attribute::new(4, 4, Format::F32, 0),
        Attribute::new(5, 4, Format::F32, 16),
        Attribute::new(6, 4, Format::F32, 32),
        Attribute::new(7, 4, Format::F32, 48),
        Attribute::new(8, 3, Format::F32, offset_of!(Self, tint)),
    ];
}

/// The bound program's `model` and `tint`. Each is set only when it changes, so a scene of one
/// plain object sets neither.
pub struct ObjectUniforms<'a> {
    /// `None` for a mode that brings its own programs.
    locations: Option<[UniformLocation<'a>; 2]>,
    current: Instance,
}

impl<'a> ObjectUniforms<'a> {
    /// Starts a bound program off with no transform and no tint.
    pub(crate) fn new(program: Option<&'a Program>) -> Self {
        let locations = program.map(|program| ["model", "tint"].map(|name| program.location(name)));
        if let Some([model, tint]) = &locations {
            model.set(Uniform::Matrix(&Instance::PLAIN.model));
            tint.set(Uniform::Vec3(Instance::PLAIN.tint));
        }
        Self { locations, current: Instance::PLAIN }
    }

    #[inline]
    pub(super) fn set(&mut self, object: &Instance) {
        self.set_model(&object.model);
        self.set_tint(object.tint);
    }

    /// `glUniformMatrix4fv`
    #[inline]
    pub fn set_model(&mut self, model: &Matrix) {
        if let Some([location, _]) = &self.locations
            && *model != self.current.model
        {
            location.set(Uniform::Matrix(model));
            self.current.model = *model;
        }
    }

    /// `glUniform3fv`
    #[inline]
    pub fn set_tint(&mut self, tint: [f32; 3]) {
        if let Some([_, location]) = &self.locations
            && tint != self.current.tint
        {
            location.set(Uniform::Vec3(tint));
            self.current.tint = tint;
        }
    }
}
