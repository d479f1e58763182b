//! Keep your legacy OpenGL code, and get VBO speed on a core profile or on ES.
//!
//! [`legacy::Context`] is all of OpenGL 1.5's fixed function: `glBegin`, lights, textures, fog,
//! display lists and the rest. It tracks state and batches by itself. Start there.
//!
//! The rest of this page is about the lower level, for programs that have shaders of their own.
//!
//! | Legacy OpenGL | Here |
//! |---|---|
//! | `glBegin` … `glEnd` | [`Recorder::streaming`] |
//! | Display lists | [`Recorder::compiling`], [`Compiled`] |
//! | Client arrays | [`Arrays`] |
//! | `glPushMatrix`, `glRotatef`, `glOrtho` … | [`MatrixStack`] |
//! | Fixed-function colour and texture | [`BasicShader`], or your own shaders |
//!
//! ```
//! use vertexlab::{BasicShader, Gl, MatrixStack, Primitive, Recorder};
//!
//! # fn main() -> Result<(), vertexlab::Error> {
//! # let context = vertexlab::gl::Headless::new(Default::default())?;
//! # let target = vertexlab::gl::Framebuffer::new(context.gl(), [8, 8])?;
//! # let get_proc_address = |name: &std::ffi::CStr| context.proc_address(name);
//! // SAFETY: your context is current, and stays so.
//! let gl = unsafe { Gl::from_loader(get_proc_address) }?;
//! let shader = BasicShader::new(&gl)?;
//! let mut recorder = Recorder::streaming(&gl)?;
//!
//! // Each frame:
//! shader.bind(&MatrixStack::new().ortho(0.0, 1.0, 0.0, 1.0, -1.0, 1.0).top());
//! let mut quad = recorder.begin(Primitive::Quads);
//! quad.colour([1.0, 0.0, 0.0]);
//! for corner in [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]] {
//!     quad.vertex_2d(corner);
//! }
//! quad.end();
//! recorder.flush()?;
//! # assert_eq!(target.picture().pixel(4, 4), [255, 0, 0]);
//! # Ok(())
//! # }
//! ```
//!
//! # Your GL state
//!
//! Drawing uses the program, textures, framebuffer and switches that you have set, and changes
//! none of them. Primitive restart must be off.
//!
//! Making or drawing a [`Recorder`], [`Arrays`] or [`Compiled`] leaves **no vertex array and no
//! `GL_ARRAY_BUFFER` bound**; your own arrays keep their contents. It may also set the constant
//! values of attributes 1 to 3. [`BasicShader`] sets the current program and the constant value of
//! attribute 1, and a [`Texture`] sets the active unit and its binding.
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | none | The above |
//! | `lab` | Heightmaps, scenes, the draw modes, the benchmark, and contexts with no window |
//! | `app` (default) | The command line and the window |

pub use vertexlab_gl::{
    Attribute, Error, Format, Gl, LayoutError, Primitive, Texture, Vertex, Wrap,
};
pub use vertexlab_port::{
    Arrays, BasicShader, Block, Compiled, Index, Matrix, MatrixStack, Recorder, Recording, Sink,
    StackUnderflow, Stream, legacy,
};
#[cfg(feature = "lab")]
pub use vertexlab_terrain::{self as terrain, heightmap, lod};

#[cfg(feature = "lab")]
pub mod bench;
#[cfg(feature = "lab")]
pub mod camera;
#[cfg(feature = "lab")]
pub mod draw;
#[cfg(feature = "lab")]
pub mod files;
#[cfg(feature = "lab")]
pub mod gl;
#[cfg(feature = "lab")]
pub mod mesh;
#[cfg(feature = "lab")]
mod palette;
#[cfg(feature = "lab")]
pub mod picture;
#[cfg(feature = "lab")]
pub mod render;
#[cfg(feature = "lab")]
pub mod scene;
#[cfg(feature = "lab")]
mod text;

#[cfg(feature = "app")]
pub mod cli;
#[cfg(feature = "app")]
mod compare;
#[cfg(feature = "app")]
mod viewer;
