use std::{cell::RefCell, collections::HashMap};

use glow::HasContext;

use crate::{Error, Gl, Profile};

/// A value for a uniform.
#[derive(Clone, Copy, Debug)]
pub enum Uniform<'a> {
    /// `int`, or a sampler's unit
    Int(i32),
    /// `float`
    Float(f32),
    /// `vec2`
    Vec2([f32; 2]),
    /// `vec3`
    Vec3([f32; 3]),
    /// `vec4`
    Vec4([f32; 4]),
    /// `mat4`, by columns
    Matrix(&'a [[f32; 4]; 4]),
}

/// A linked vertex and fragment shader.
pub struct Program {
    gl: Gl,
    name: glow::Program,
    locations: RefCell<HashMap<&'static str, Option<glow::UniformLocation>>>,
}

impl Program {
    /// Compiles and links sources that have no `#version`: GLSL 3.30, or on ES, GLSL ES 3.00 at
    /// high precision.
    pub fn new(gl: &Gl, vertex: &str, fragment: &str) -> Result<Self, Error> {
        let name = link(gl, vertex, fragment)?;
        Ok(Self { gl: gl.clone(), name, locations: RefCell::default() })
    }

    /// `glUseProgram`, then `glUniform` for each value.
    pub fn bind(&self, uniforms: &[(&'static str, Uniform)]) {
        // SAFETY: the name is this program's own.
        unsafe { self.gl.glow().use_program(Some(self.name)) }
        for &(name, value) in uniforms {
            self.set(name, value);
        }
    }

    /// `glUniform` on this program, which must be bound.
    pub fn set(&self, name: &'static str, value: Uniform) {
        self.location(name).set(value);
    }

    /// `glGetUniformLocation`, asked of the driver only once for each name.
    pub fn location(&self, name: &'static str) -> UniformLocation<'_> {
        let mut locations = self.locations.borrow_mut();
        // SAFETY: the program is linked.
        let look_up = || unsafe { self.gl.glow().get_uniform_location(self.name, name) };
        UniformLocation { gl: &self.gl, at: *locations.entry(name).or_insert_with(look_up) }
    }
}

/// Where a program keeps a uniform, if it has it.
pub struct UniformLocation<'a> {
    gl: &'a Gl,
    at: Option<glow::UniformLocation>,
}

impl UniformLocation<'_> {
    /// `glUniform`. The program must be bound.
    #[inline]
    pub fn set(&self, value: Uniform) {
        let (glow, at) = (&self.gl.bindings().glow, self.at.as_ref());
        // SAFETY: each call reads exactly the value given.
        unsafe {
            match value {
                Uniform::Int(value) => glow.uniform_1_i32(at, value),
                Uniform::Float(value) => glow.uniform_1_f32(at, value),
                Uniform::Vec2(value) => glow.uniform_2_f32_slice(at, &value),
                Uniform::Vec3(value) => glow.uniform_3_f32_slice(at, &value),
                Uniform::Vec4(value) => glow.uniform_4_f32_slice(at, &value),
                Uniform::Matrix(value) => {
                    glow.uniform_matrix_4_f32_slice(at, false, value.as_flattened())
                }
            }
        }
    }
}

/// A new program, which the caller must delete.
pub(crate) fn link(gl: &Gl, vertex: &str, fragment: &str) -> Result<glow::Program, Error> {
    let glow = gl.glow();
    // SAFETY: the context is current.
    let name = unsafe { glow.create_program() }.map_err(Error::Create)?;
    let header = match gl.driver().profile {
        Profile::Compat => "#version 330 compatibility",
        Profile::Core => "#version 330 core",
        Profile::Es => {
            "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;"
        }
    };
    // SAFETY: the shader is made here, and lives on, though deleted, while it is attached.
    let attach = |stage, source| unsafe {
        let shader = glow.create_shader(stage).map_err(Error::Create)?;
        glow.shader_source(shader, &format!("{header}\n{source}"));
        glow.compile_shader(shader);
        glow.attach_shader(name, shader);
        glow.delete_shader(shader);
        match glow.get_shader_compile_status(shader) {
            true => Ok(()),
            false => Err(Error::Shader(glow.get_shader_info_log(shader))),
        }
    };
    // SAFETY: the name is the program's.
    let finish = |()| unsafe {
        glow.link_program(name);
        match glow.get_program_link_status(name) {
            true => Ok(name),
            false => Err(Error::Shader(glow.get_program_info_log(name))),
        }
    };
    attach(glow::VERTEX_SHADER, vertex)
        .and_then(|()| attach(glow::FRAGMENT_SHADER, fragment))
        .and_then(finish)
        // SAFETY: nothing else has the name.
        .inspect_err(|_| unsafe { glow.delete_program(name) })
}

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: the name is this program's own.
        unsafe { self.gl.glow().delete_program(self.name) }
    }
}
