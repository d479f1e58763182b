//! The ways in which vertices and objects reach one vertex shader.

use crate::gl::{Error, Gl, Profile, Program};

/// The shaders that draw in vertex colours.
pub(crate) const COLOUR_SHADERS: [&str; 2] =
    [include_str!("../../shaders/colour.vert"), include_str!("../../shaders/colour.frag")];

/// How vertices reach a vertex shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum VertexInput {
    /// Through `glVertexAttribPointer`.
    Generic,
    /// Through `glVertex`, `glVertexPointer` and their friends, where the profile has them.
    FixedFunction,
}

/// How an object's transform and tint reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ObjectInput {
    /// There are none.
    Plain,
    Uniforms,
    /// From arrays that move on with each instance.
    Attributes,
}

/// Both together, which pick one build of a shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Inputs(pub(crate) VertexInput, pub(crate) ObjectInput);

impl Inputs {
    pub(crate) const PLAIN: Self = Self(VertexInput::Generic, ObjectInput::Plain);

    /// Builds a program whose vertex shader finds `position`, `colour`, `tex_coord`, `to_world`
    /// and `tinted` declared.
    pub(crate) fn program(self, gl: &Gl, vertex: &str, fragment: &str) -> Result<Program, Error> {
        let vertices = match (self.0, gl.driver().profile) {
            (VertexInput::FixedFunction, Profile::Compat) => {
                include_str!("../../shaders/inputs_legacy.glsl")
            }
            _ => include_str!("../../shaders/inputs_generic.glsl"),
        };
        let define = match self.1 {
            ObjectInput::Plain => "PLAIN_OBJECT",
            ObjectInput::Uniforms => "OBJECT_UNIFORMS",
            ObjectInput::Attributes => "OBJECT_ATTRIBUTES",
        };
        let objects = include_str!("../../shaders/object.glsl");
        Program::new(gl, &format!("#define {define}\n{vertices}\n{objects}\n{vertex}"), fragment)
    }
}
