//! The port's terms, in words for somebody who knows only the program.

use serde::Serializer;

use crate::{
    Primitive,
    legacy::{Break, Feature, Supply},
    text::{counted, grouped},
};

/// One thing's names.
pub(super) struct Words {
    /// In JSON.
    pub(super) key: &'static str,
    pub(super) name: &'static str,
    /// What a port by hand does about it.
    pub(super) remedy: &'static str,
}

pub(super) trait Worded: Copy {
    fn words(self) -> Words;
}

pub(super) fn key<S: Serializer>(thing: &impl Worded, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(thing.words().key)
}

macro_rules! worded {
    ($($kind:ident { $($variant:ident: $key:literal, $name:literal, $remedy:literal;)* })*) => {$(
        impl Worded for $kind {
            fn words(self) -> Words {
                match self {
                    $(Self::$variant => Words { key: $key, name: $name, remedy: $remedy },)*
                }
            }
        }
    )*};
}

worded! {
    Supply {
        Blocks: "blocks", "glBegin blocks", "";
        ClientArrays: "client-arrays", "client arrays", "";
        Buffers: "buffers", "buffer objects", "";
        Lists: "lists", "display lists", "";
    }
    Primitive {
        Points: "points", "GL_POINTS", "";
        Lines: "lines", "GL_LINES", "";
        LineStrip: "line-strip", "GL_LINE_STRIP", "";
        LineLoop: "line-loop", "GL_LINE_LOOP", "";
        Triangles: "triangles", "GL_TRIANGLES", "";
        TriangleStrip: "triangle-strip", "GL_TRIANGLE_STRIP", "";
        TriangleFan: "triangle-fan", "GL_TRIANGLE_FAN", "";
        Quads: "quads", "GL_QUADS", "";
        QuadStrip: "quad-strip", "GL_QUAD_STRIP", "";
        Polygon: "polygon", "GL_POLYGON", "";
    }
    Break {
        Submit: "submit", "a swap, clear, flush, read or upload", "do these before or after the drawing";
        Texture: "texture", "another texture", "sort by texture, or use an atlas";
        Feature: "feature", "lighting, fog or shading switched", "group what is shaded alike";
        Pipeline: "pipeline", "blending, depth or culling changed", "group what has the same state";
        Environment: "environment", "a light, fog or texture matrix set", "set these once a frame";
        Primitive: "primitive", "points, lines and polygons in turns", "draw each kind together";
        Size: "size", "another mesh, matrix or material", "merge or instance the meshes";
    }
    Feature {
        ImmediateMode: "immediate-mode", "glBegin and glEnd", "a VBO";
        ClientArrays: "client-arrays", "client arrays", "a VBO, with glVertexAttribPointer";
        DisplayLists: "display-lists", "display lists", "a static VBO for each, and a function for its state";
        Quads: "quads", "quads and polygons", "triangles";
        Matrices: "matrices", "the matrix stacks", "matrices of your own, as uniforms";
        Lighting: "lighting", "lights and materials", "lighting in the vertex shader";
        ColourMaterial: "colour-material", "GL_COLOR_MATERIAL", "the vertex's colour in that lighting";
        TwoSidedLighting: "two-sided-lighting", "two-sided lighting", "two colours, chosen by gl_FrontFacing";
        FlatShading: "flat-shading", "GL_FLAT", "`flat` outputs of the vertex shader";
        Texturing: "texturing", "texturing and glTexEnv", "a sampler in the fragment shader";
        Multitexturing: "multitexturing", "several texture units", "a sampler for each";
        TexGen: "tex-gen", "glTexGen", "coordinates from the vertex shader";
        Fog: "fog", "fog", "mix() in the fragment shader";
        AlphaTest: "alpha-test", "the alpha test", "`discard` in the fragment shader";
        ClipPlanes: "clip-planes", "clip planes", "gl_ClipDistance, or on ES `discard`";
        SmoothPoints: "smooth-points", "round points", "gl_PointCoord in the fragment shader";
        WideLines: "wide-lines", "wide lines", "two triangles a line, where the driver has none";
        Stipple: "stipple", "line or polygon stipple", "`discard` by a pattern";
        PolygonMode: "polygon-mode", "glPolygonMode", "lines or points; core keeps it, ES has none";
        Evaluators: "evaluators", "evaluators", "a mesh that you work out yourself";
        AttributeStack: "attribute-stack", "glPushAttrib", "state that each draw sets for itself";
        Selection: "selection", "selection or feedback", "picking by colour, or by a ray";
        Images: "images", "glBitmap or glDrawPixels", "textured rectangles";
        Accumulation: "accumulation", "the accumulation buffer", "blending into a float framebuffer";
    }
}

/// A mean count, as `1,200` or `0.25`.
pub(super) fn mean(count: f64) -> String {
    if count >= 10.0 {
        grouped(count.round())
    } else {
        ((100.0 * count).round() / 100.0).to_string()
    }
}

/// `1 draw`, or `2.5 draws`.
pub(super) fn mean_of(count: f64, noun: &str) -> String {
    match mean(count) {
        one if one == "1" => counted(1, noun),
        other => format!("{other} {noun}s"),
    }
}

/// Only the whole is 100%, and only nothing is 0%.
pub(super) fn percent(share: f64) -> String {
    let percent =
        if share > 0.0 && share < 1.0 { (100.0 * share).clamp(1.0, 99.0) } else { 100.0 * share };
    format!("{percent:.0}%")
}
