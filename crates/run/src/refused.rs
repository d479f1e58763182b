//! The calls through which a program would start to use something beyond OpenGL 1.5's fixed
//! function. In a ported context they would change the driver's state behind the port's back, so
//! each is reported by name and sets `GL_INVALID_OPERATION`.

use std::ffi::{c_int, c_uint, c_void};

use vertexlab_c::system;

macro_rules! refused {
    ($(fn $name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        mod driver {
            use super::*;
            imports! { system::opengl; $(fn $name($($arg: $type),*) $(-> $result)?;)* }
        }
        hooks! {$(
            fn $name($($arg: $type),*) $(-> $result)? {
                if vertexlab_c::is_current() {
                    vertexlab_c::refuse(stringify!($name));
                    return Default::default();
                }
                driver::$name($($arg),*)
            }
        )*}
    };
}

refused! {
    fn glCreateProgram() -> c_uint;
    fn glCreateProgramObjectARB() -> c_uint;
    fn glCreateShader(stage: c_uint) -> c_uint;
    fn glCreateShaderObjectARB(stage: c_uint) -> c_uint;
    fn glUseProgram(program: c_uint);
    fn glUseProgramObjectARB(program: c_uint);
    fn glProgramStringARB(target: c_uint, format: c_uint, length: c_int, text: *const c_void);
    fn glBindVertexArray(array: c_uint);
    fn glEnableVertexAttribArray(index: c_uint);
    fn glBindFramebuffer(target: c_uint, framebuffer: c_uint);
    fn glBindFramebufferEXT(target: c_uint, framebuffer: c_uint);
    fn glBlendEquationSeparate(rgb: c_uint, alpha: c_uint);
    fn glBlendEquationSeparateEXT(rgb: c_uint, alpha: c_uint);
    fn glStencilFuncSeparate(face: c_uint, comparison: c_uint, reference: c_int, mask: c_uint);
    fn glStencilMaskSeparate(face: c_uint, mask: c_uint);
    fn glStencilOpSeparate(face: c_uint, fail: c_uint, depth_fail: c_uint, pass: c_uint);
    fn glDrawBuffers(count: c_int, buffers: *const c_uint);
    fn glBindSampler(unit: c_uint, sampler: c_uint);
    fn glTexStorage2D(target: c_uint, levels: c_int, internal: c_uint, width: c_int, height: c_int);
    fn glGenerateMipmap(target: c_uint);
    fn glGenerateMipmapEXT(target: c_uint);
    fn glColorTable(target: c_uint, internal: c_uint, width: c_int, format: c_uint, kind: c_uint, table: *const c_void);
    fn glConvolutionFilter2D(target: c_uint, internal: c_uint, width: c_int, height: c_int, format: c_uint, kind: c_uint, image: *const c_void);
    fn glHistogram(target: c_uint, width: c_int, internal: c_uint, sink: u8);
    fn glMinmax(target: c_uint, internal: c_uint, sink: u8);
}
