use crate::LayoutError;

/// Why something could not be done with OpenGL.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No context could be made or found.
    #[error("{0}")]
    NoContext(String),
    /// The context is older than OpenGL 3.3 or OpenGL ES 3.0.
    #[error(
        "at least OpenGL 3.3 or ES 3.0 is needed, and the driver gives \"{0}\"; update the driver"
    )]
    TooOld(String),
    /// The context lacks something optional. The text says what.
    #[error("{0}")]
    Unsupported(String),
    /// The driver would not make an object.
    #[error("the driver could not create an object: {0}")]
    Create(String),
    /// A shader did not compile or link. The text is the driver's log.
    #[error("a shader did not build: {0}")]
    Shader(String),
    /// A buffer of so many bytes could not be had.
    #[error("the driver could not allocate a buffer of {0} bytes")]
    OutOfMemory(usize),
    /// A picture or texture is empty or too large.
    #[error("{} × {} pixels is outside the driver's range of 1 to {limit} a side", size[0], size[1])]
    Size {
        /// The width and height that were asked for.
        size: [u32; 2],
        /// The longest side that the driver takes.
        limit: u32,
    },
    /// A texture's pixels do not fill its size.
    #[error("the texture needs {expected} pixels, and {found} were given")]
    PixelCount {
        /// Width times height.
        expected: usize,
        /// How many were given.
        found: usize,
    },
    /// A vertex type is declared wrongly.
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// An index names no vertex.
    #[error("index {index} is out of range for {vertices} vertices")]
    IndexOutOfRange {
        /// The highest index, or a negative one.
        index: i64,
        /// How many vertices there are.
        vertices: usize,
    },
    /// Something was to be drawn with the caller's program, and none was bound.
    #[error("no program is bound, so nothing was drawn; bind BasicShader or your own first")]
    NoProgram,
    /// `glGetError` returned this code.
    #[error("OpenGL reported error {0:#06x}")]
    Reported(u32),
}

impl Error {
    /// Fails unless indices that need so many vertices all name one of `vertices`.
    pub fn check_indices(vertices_needed: usize, vertices: usize) -> Result<(), Self> {
        if vertices_needed > vertices {
            Err(Self::IndexOutOfRange { index: vertices_needed as i64 - 1, vertices })
        } else {
            Ok(())
        }
    }
}
