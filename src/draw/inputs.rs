//! The two ways in which vertices reach one vertex shader.

use crate::gl::{Error, Gl, Program};

/// The shaders that draw in vertex colours.
pub(crate) const COLOUR_SHADERS: [&str; 2] =
    [include_str!("../../shaders/colour.vert"), include_str!("../../shaders/colour.frag")];

/// How vertices reach a vertex shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inputs {
    /// Through `glVertexAttribPointer`.
    Generic,
    /// Through `glVertex`, `glVertexPointer` and their friends.
    Legacy,
}

impl Inputs {
    /// Builds a program whose vertex shader finds `position`, `colour` and `tex_coord` declared.
    pub(crate) fn program(self, gl: &Gl, vertex: &str, fragment: &str) -> Result<Program, Error> {
        let inputs = match self {
            Self::Generic => include_str!("../../shaders/inputs_generic.glsl"),
            Self::Legacy => include_str!("../../shaders/inputs_legacy.glsl"),
        };
        Program::new(gl, &format!("{inputs}\n{vertex}"), fragment)
    }
}
