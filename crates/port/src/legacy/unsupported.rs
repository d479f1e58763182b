use std::io::{self, Write};

use vertexlab_gl::Error;

/// Something that a program asked for and did not get. The text says what it got.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum Unsupported {
    #[error("GL_POLYGON_SMOOTH is not in OpenGL ES; polygons are drawn without it")]
    SmoothPolygons,
    #[error("GL_COLOR_LOGIC_OP is not in OpenGL ES; colours are written without it")]
    LogicOp,
    #[error("GL_SAMPLE_ALPHA_TO_ONE is not in OpenGL ES; alpha is left as it is")]
    AlphaToOne,
    #[error("GL_MULTISAMPLE cannot be disabled in OpenGL ES; multisampling stays on")]
    DisablingMultisample,
    #[error(
        "OpenGL ES filters a depth texture only when it is compared; the nearest texel is used"
    )]
    FilteringDepth,
    #[error("a window's front buffer is not in OpenGL ES; the back buffer is used")]
    FrontBuffer,
    #[error("GL_SAMPLES_PASSED is not in OpenGL ES; an occlusion query counts to 1")]
    SampleCounts,
    #[error("this OpenGL ES driver cannot read depths; they read as 0")]
    ReadingDepth,
    #[error("this OpenGL ES driver cannot read the stencil buffer; it reads as 0")]
    ReadingStencil,
    #[error(
        "this OpenGL ES driver has no GL_TEXTURE_BORDER_COLOR; textures are clamped to their edge"
    )]
    BorderColour,
    #[error("a texture image's border is not implemented; its texels are dropped")]
    TextureBorder,
    #[error("GL_POINT_FADE_THRESHOLD_SIZE is not implemented; small points do not fade")]
    PointFade,
    #[error("something was not drawn, because {0}")]
    Driver(Error),
}

pub(super) struct Reports {
    pub reporter: Box<dyn FnMut(Unsupported) + Send>,
    made: Vec<Unsupported>,
}

impl Default for Reports {
    fn default() -> Self {
        let print = |feature| drop(writeln!(io::stderr(), "vertexlab: {feature}"));
        Self { reporter: Box::new(print), made: Vec::new() }
    }
}

impl Reports {
    pub fn once(&mut self, feature: Unsupported) {
        if !self.made.contains(&feature) {
            self.made.push(feature.clone());
            (self.reporter)(feature);
        }
    }
}
