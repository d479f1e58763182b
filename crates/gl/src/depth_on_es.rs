//! OpenGL ES cannot read a depth buffer back. So it is copied to a texture, and a shader writes
//! each depth's bits as a colour, which can be read.

use std::num::NonZeroU32;

use glow::HasContext;

use crate::{Error, Framebuffer, Gl, Program, Texture, vao::Vao};

/// One triangle that covers the picture.
const VERTEX: &str = "void main() {
    gl_Position = vec4(float(gl_VertexID & 1) * 4.0 - 1.0, float(gl_VertexID & 2) * 2.0 - 1.0, 0.0, 1.0);
}";
const FRAGMENT: &str = "uniform sampler2D depths;
out vec4 bytes;
void main() {
    uint bits = floatBitsToUint(texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r);
    bytes = vec4((uvec4(bits) >> uvec4(0u, 8u, 16u, 24u)) & 255u) / 255.0;
}";
const SWITCHES: [u32; 6] = [
    glow::BLEND,
    glow::CULL_FACE,
    glow::DEPTH_TEST,
    glow::DITHER,
    glow::RASTERIZER_DISCARD,
    glow::SCISSOR_TEST,
];

/// `source`'s depths, top row first. It is left bound, with no vertex array and the rest as it was.
pub(crate) fn read(gl: &Gl, source: &Framebuffer) -> Result<Vec<f32>, Error> {
    let glow = gl.glow();
    // SAFETY: each name has one integer value.
    let get = |name| unsafe { glow.get_parameter_i32(name) } as u32;
    let (program, unit) = (get(glow::CURRENT_PROGRAM), get(glow::ACTIVE_TEXTURE));
    // SAFETY: no memory is read.
    let enabled = unsafe {
        glow.active_texture(glow::TEXTURE0);
        SWITCHES
            .map(|switch| glow.is_enabled(switch).then(|| glow.disable(switch)).map(|()| switch))
    };
    let texture = get(glow::TEXTURE_BINDING_2D);
    let depths = convert(gl, source);
    // SAFETY: the names are none, or were bound a moment ago.
    unsafe {
        enabled.into_iter().flatten().for_each(|switch| glow.enable(switch));
        glow.bind_texture(glow::TEXTURE_2D, NonZeroU32::new(texture).map(glow::NativeTexture));
        glow.active_texture(unit);
        glow.use_program(NonZeroU32::new(program).map(glow::NativeProgram));
    }
    source.bind();
    depths
}

fn convert(gl: &Gl, source: &Framebuffer) -> Result<Vec<f32>, Error> {
    let (glow, [width, height]) = (gl.glow(), source.size().map(|side| side as i32));
    let (depths, target) =
        (Texture::depth(gl, source.size())?, Framebuffer::new(gl, source.size())?);
    let (program, vao) = (Program::new(gl, VERTEX, FRAGMENT)?, Vao::new(gl)?);
    // SAFETY: no memory is read.
    let attach = |texture| unsafe {
        glow.framebuffer_texture_2d(
            glow::DRAW_FRAMEBUFFER,
            glow::DEPTH_ATTACHMENT,
            glow::TEXTURE_2D,
            texture,
            0,
        );
    };
    source.bind_for_reading();
    attach(Some(depths.name()));
    // SAFETY: no program memory is touched.
    unsafe {
        glow.blit_framebuffer(
            0,
            0,
            width,
            height,
            0,
            0,
            width,
            height,
            glow::DEPTH_BUFFER_BIT,
            glow::NEAREST,
        )
    }
    attach(None);
    program.bind(&[]);
    let _bound = vao.bind();
    // SAFETY: no array is enabled.
    unsafe { glow.draw_arrays(glow::TRIANGLES, 0, 3) }
    Ok(target.colours().into_iter().map(f32::from_le_bytes).collect())
}
