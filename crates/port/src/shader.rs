use super::Matrix;
use vertexlab_gl::{Attribute, Error, Gl, Program, Texture, Uniform};

/// The vertex and the fragment shader.
const SOURCES: [&str; 2] =
    [include_str!("../shaders/basic.vert"), include_str!("../shaders/basic.frag")];

/// What the fixed-function pipeline does with no lighting or fog: one matrix, a colour for each
/// vertex, and at most one texture multiplied in (`GL_MODULATE`).
pub struct BasicShader {
    gl: Gl,
    plain: Program,
    textured: Program,
}

impl BasicShader {
    /// Compiles it.
    pub fn new(gl: &Gl) -> Result<Self, Error> {
        let build = |defines: &str| {
            let [vertex, fragment] = SOURCES.map(|source| format!("{defines}\n{source}"));
            Program::new(gl, &vertex, &fragment)
        };
        Ok(Self { gl: gl.clone(), plain: build("")?, textured: build("#define TEXTURED")? })
    }

    /// Makes it the current program, drawing in vertex colours. `matrix` takes positions to clip
    /// space. Your own vertex arrays are white if they have no colour.
    pub fn bind(&self, matrix: &Matrix) {
        self.bind_program(&self.plain, matrix);
    }

    /// The same, with `texture` bound to unit 0 and multiplied in.
    pub fn bind_textured(&self, matrix: &Matrix, texture: &Texture) {
        texture.bind(0);
        self.bind_own_texture(matrix);
    }

    /// The same, with whatever 2D texture you have bound to unit 0.
    pub fn bind_own_texture(&self, matrix: &Matrix) {
        self.bind_program(&self.textured, matrix);
    }

    fn bind_program(&self, program: &Program, matrix: &Matrix) {
        program.bind(&[("matrix", Uniform::Matrix(matrix))]);
        self.gl.vertex_attrib_4f(Attribute::COLOUR, [1.0; 4]);
    }
}
