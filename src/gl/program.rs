use std::{cell::RefCell, collections::HashMap};

use glow::HasContext;

use super::{Error, Gl, calls::Call};

/// A value for a uniform.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "lab"), expect(dead_code))]
pub(crate) enum Uniform<'a> {
    Int(i32),
    Float(f32),
    Vec2([f32; 2]),
    Vec3([f32; 3]),
    Vec4([f32; 4]),
    Matrix(&'a [[f32; 4]; 4]),
}

/// How vertices reach a vertex shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "lab"), expect(dead_code))]
pub(crate) enum Inputs {
    /// Through `glVertexAttribPointer`.
    Generic,
    /// Through `glVertex`, `glVertexPointer` and their friends.
    Legacy,
}

/// A linked vertex and fragment shader.
pub(crate) struct Program {
    gl: Gl,
    name: glow::Program,
    locations: RefCell<HashMap<&'static str, Option<glow::UniformLocation>>>,
}

impl Program {
    /// Compiles and links GLSL 3.30 sources that have no `#version`. The vertex shader finds
    /// `position`, `colour` and `tex_coord` declared.
    pub(crate) fn new(
        gl: &Gl,
        inputs: Inputs,
        vertex: &str,
        fragment: &str,
    ) -> Result<Self, Error> {
        let glow = gl.glow();
        // SAFETY: the context is current.
        let name = unsafe { glow.create_program() }.map_err(Error::Create)?;
        let program = Self { gl: gl.clone(), name, locations: RefCell::default() };
        let (profile, inputs) = match inputs {
            Inputs::Generic => ("core", include_str!("../../shaders/inputs_generic.glsl")),
            Inputs::Legacy => ("compatibility", include_str!("../../shaders/inputs_legacy.glsl")),
        };
        program
            .attach(glow::VERTEX_SHADER, &format!("#version 330 {profile}\n{inputs}\n{vertex}"))?;
        program.attach(glow::FRAGMENT_SHADER, &format!("#version 330 {profile}\n{fragment}"))?;
        // SAFETY: the name is this program's own.
        unsafe {
            glow.link_program(name);
            if !glow.get_program_link_status(name) {
                return Err(Error::Shader(glow.get_program_info_log(name)));
            }
        }
        Ok(program)
    }

    fn attach(&self, stage: u32, source: &str) -> Result<(), Error> {
        let glow = self.gl.glow();
        // SAFETY: the shader is made here, and lives on, though deleted, while it is attached.
        unsafe {
            let shader = glow.create_shader(stage).map_err(Error::Create)?;
            glow.shader_source(shader, source);
            glow.compile_shader(shader);
            glow.attach_shader(self.name, shader);
            glow.delete_shader(shader);
            match glow.get_shader_compile_status(shader) {
                true => Ok(()),
                false => Err(Error::Shader(glow.get_shader_info_log(shader))),
            }
        }
    }

    /// `glUseProgram`, then `glUniform` for each value.
    pub(crate) fn bind(&self, uniforms: &[(&'static str, Uniform)]) {
        self.gl.counters().call(Call::UseProgram);
        // SAFETY: the name is this program's own.
        unsafe { self.gl.glow().use_program(Some(self.name)) }
        for &(name, value) in uniforms {
            self.set(name, value);
        }
    }

    /// `glUniform` on this program, which must be bound.
    pub(crate) fn set(&self, name: &'static str, value: Uniform) {
        let glow = self.gl.glow();
        let mut locations = self.locations.borrow_mut();
        // SAFETY: the program is linked.
        let look_up = || unsafe { glow.get_uniform_location(self.name, name) };
        let at = locations.entry(name).or_insert_with(look_up).as_ref();
        self.gl.counters().call(Call::Uniform);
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

impl Drop for Program {
    fn drop(&mut self) {
        // SAFETY: the name is this program's own.
        unsafe { self.gl.glow().delete_program(self.name) }
    }
}
