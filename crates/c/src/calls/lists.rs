//! Display lists and the attribute stacks.

use std::ffi::c_void;

use vertexlab_port::legacy::{AttributeGroups, ClientAttributeGroups, ErrorCode::InvalidEnum};

use super::arguments::{input, named, unsigned};
use crate::{Context, gl::*};

// The generator leaves out the names that start with a digit: `GL_2_BYTES` and so on.
const TWO_BYTES: GLenum = 0x1407;
const THREE_BYTES: GLenum = 0x1408;
const FOUR_BYTES: GLenum = 0x1409;

/// # Safety
/// `offsets` must hold `count` values of `N` bytes.
unsafe fn call_each<const N: usize>(
    gl: &mut Context,
    offsets: *const c_void,
    count: usize,
    decode: impl Fn([u8; N]) -> u32,
) {
    // SAFETY: the caller's promise.
    gl.call_lists(unsafe { input(offsets.cast::<[u8; N]>(), count) }.iter().copied().map(decode));
}

calls! {
    listed |gl| {
        fn call_list(name: GLuint) = gl.call_list(name);
        fn call_lists(count: GLsizei, kind: GLenum, offsets: *const c_void) = {
            let count = unsigned(count)?;
            match kind {
                BYTE => call_each(gl, offsets, count, |bytes| i8::from_ne_bytes(bytes) as u32),
                UNSIGNED_BYTE => call_each(gl, offsets, count, |[byte]| byte.into()),
                SHORT => call_each(gl, offsets, count, |bytes| i16::from_ne_bytes(bytes) as u32),
                UNSIGNED_SHORT => call_each(gl, offsets, count, |bytes| u16::from_ne_bytes(bytes).into()),
                INT | UNSIGNED_INT => call_each(gl, offsets, count, u32::from_ne_bytes),
                FLOAT => call_each(gl, offsets, count, |bytes| f32::from_ne_bytes(bytes) as i32 as u32),
                TWO_BYTES => call_each(gl, offsets, count, |bytes| u16::from_be_bytes(bytes).into()),
                THREE_BYTES => call_each(gl, offsets, count, |[a, b, c]| u32::from_be_bytes([0, a, b, c])),
                FOUR_BYTES => call_each(gl, offsets, count, u32::from_be_bytes),
                _ => Err(InvalidEnum)?,
            }
        };
        fn list_base(base: GLuint) = gl.list_base(base);
        fn push_attrib(mask: GLbitfield) = gl.push_attrib(AttributeGroups::from_bits_truncate(mask));
        fn pop_attrib() = gl.pop_attrib();
    }

    immediate |gl| {
        fn gen_lists(count: GLsizei) -> GLuint = gl.gen_lists(unsigned(count)?);
        fn new_list(name: GLuint, mode: GLenum) = gl.new_list(name, named(mode)?);
        fn end_list() = gl.end_list();
        fn delete_lists(first: GLuint, count: GLsizei) = gl.delete_lists(first, unsigned(count)?);
        fn push_client_attrib(mask: GLbitfield) =
            gl.push_client_attrib(ClientAttributeGroups::from_bits_truncate(mask));
        fn pop_client_attrib() = gl.pop_client_attrib();
        fn is_list(name: GLuint) -> GLboolean = gl.is_list(name).into();
    }
}
