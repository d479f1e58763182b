//! OpenGL 1.5's fixed-function pipeline, on a core profile or on ES.
//!
//! A [`Context`] has a method for each of OpenGL's calls, and enums in place of its constants. It
//! keeps the state itself, and sends the driver a few large draws from VBOs.
//!
//! ```
//! use vertexlab_port::{Primitive, legacy::{Buffers, Capability, Context}};
//!
//! # fn main() -> Result<(), vertexlab_gl::Error> {
//! # let headless = vertexlab_context::Headless::new(Default::default())?;
//! # let (gl, target) = (headless.gl(), vertexlab_gl::Framebuffer::new(headless.gl(), [8, 8])?);
//! let mut context = Context::new(gl)?;
//!
//! let mut frame = context.frame();
//! frame.clear(Buffers::COLOUR | Buffers::DEPTH);
//! frame.enable(Capability::Lighting);
//! frame.enable(Capability::Light0);
//! frame.begin(Primitive::Quads);
//! for corner in [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]] {
//!     frame.vertex_2d(corner);
//! }
//! frame.end();
//! drop(frame);
//! # assert_eq!(target.colours()[0], [214, 214, 214, 255]);
//! # Ok(())
//! # }
//! ```
//!
//! Section numbers in this module's source are those of the OpenGL 1.5 specification. A call goes
//! this way:
//!
//! | Step | Where |
//! |---|---|
//! | It becomes a command, to be executed now or kept in a display list | `command`, `list` |
//! | A command sets state, or makes geometry | `state`, `block`, `arrays`, `image` |
//! | What a core profile cannot rasterise is first made into what it can | `stage` |
//! | Geometry under equal state joins one draw, and the draws go to the driver | `render` |

mod accumulation;
mod arrays;
mod block;
mod command;
mod context;
mod enums;
mod evaluation;
mod evaluators;
mod feedback;
mod image;
mod list;
mod machine;
mod names;
mod occlusion;
mod parameters;
mod pixels;
mod raster;
mod read_back;
mod render;
mod render_mode;
mod shared;
mod spellings;
mod stage;
pub mod state;
mod statistics;
mod survey;
mod texture;
mod unsupported;
mod vertex;

pub use arrays::{Array, BufferParameters, ClientMemory, Component, VertexArrays};
pub use context::{Context, Frame, Framebuffer};
pub use enums::*;
pub use evaluators::Map;
pub use feedback::{Feedback, Selection};
pub use image::Pixels;
pub use list::MAX_LIST_NESTING;
pub use parameters::*;
pub use pixels::{Packing, PixelMaps};
pub use shared::Shared;
pub use state::Rectangle;
pub use statistics::{Break, Statistics};
pub use survey::{Feature, Geometry, Supply, Survey};
pub use texture::TexParameters;
pub use unsupported::Unsupported;
pub use vertexlab_gl::{Device, Limits};
