//! Vertex arrays and buffer objects.

use std::{ffi::c_void, ptr};

use vertexlab_port::legacy::{
    ClientArray, ClientMemory, DataType,
    ErrorCode::{self, InvalidEnum, InvalidOperation, InvalidValue},
};

use super::{
    answer::Answer,
    arguments::{input, named, output, require, unsigned},
};
use crate::{Context, gl::*};

/// The whole of the program's memory. Only a draw call may use it, for then the program has promised
/// that its arrays hold every element that is drawn.
struct Process;

impl ClientMemory for Process {
    #[inline]
    fn bytes(&self, address: usize, len: usize) -> Option<&[u8]> {
        // SAFETY: the promise above.
        let bytes = unsafe { input(ptr::with_exposed_provenance(address), len) };
        (bytes.len() == len).then_some(bytes)
    }
}

#[inline]
fn point<T>(
    gl: &mut Context,
    array: ClientArray,
    size: GLint,
    kind: GLenum,
    stride: GLsizei,
    start: *const T,
) -> Result<(), ErrorCode> {
    let stride = unsigned(stride)?;
    gl.pointer(array, unsigned(size)?, named::<DataType>(kind)?, stride, start.expose_provenance());
    Ok(())
}

/// The counts of a multi-draw, of which one that is negative fails the whole call.
unsafe fn counts<'a>(counts: *const GLsizei, draws: GLsizei) -> Result<&'a [GLsizei], ErrorCode> {
    // SAFETY: there is a count for each draw.
    let counts = unsafe { input(counts, unsigned(draws)?) };
    require(counts.iter().all(|&count| count >= 0), InvalidValue).map(|()| counts)
}

calls! {
    listed |gl| {
        fn array_element(index: GLint) = gl.array_element(&Process, unsigned(index)?);
        fn draw_arrays(mode: GLenum, first: GLint, count: GLsizei) =
            gl.draw_arrays_from(&Process, named(mode)?, unsigned(first)?, unsigned(count)?);
        fn draw_elements(mode: GLenum, count: GLsizei, kind: GLenum, indices: *const c_void) = {
            let address = indices.expose_provenance();
            gl.draw_elements_from(&Process, named(mode)?, unsigned(count)?, named(kind)?, address)
        };
        fn draw_range_elements(
            mode: GLenum, start: GLuint, end: GLuint, count: GLsizei, kind: GLenum, indices: *const c_void
        ) = {
            require(start <= end, InvalidValue)?;
            draw_elements(gl, mode, count, kind, indices)?
        };
        fn multi_draw_arrays(mode: GLenum, firsts: *const GLint, sizes: *const GLsizei, draws: GLsizei) = {
            named::<vertexlab_port::Primitive>(mode)?;
            let counts = counts(sizes, draws)?;
            for (&first, &count) in input(firsts, counts.len()).iter().zip(counts) {
                draw_arrays(gl, mode, first, count)?;
            }
        };
        fn multi_draw_elements(
            mode: GLenum, sizes: *const GLsizei, kind: GLenum, indices: *const *const c_void, draws: GLsizei
        ) = {
            named::<vertexlab_port::Primitive>(mode)?;
            let counts = counts(sizes, draws)?;
            for (&indices, &count) in input(indices, counts.len()).iter().zip(counts) {
                draw_elements(gl, mode, count, kind, indices)?;
            }
        };
    }

    immediate |gl| {
        fn enable_client_state(array: GLenum) = gl.set_array_enabled(named(array)?, true);
        fn disable_client_state(array: GLenum) = gl.set_array_enabled(named(array)?, false);
        fn client_active_texture(unit: GLenum) = gl.client_active_texture(named(unit)?);
        fn vertex_pointer(size: GLint, kind: GLenum, stride: GLsizei, start: *const c_void) =
            point(gl, ClientArray::Vertex, size, kind, stride, start)?;
        fn color_pointer(size: GLint, kind: GLenum, stride: GLsizei, start: *const c_void) =
            point(gl, ClientArray::Colour, size, kind, stride, start)?;
        fn secondary_color_pointer(size: GLint, kind: GLenum, stride: GLsizei, start: *const c_void) =
            point(gl, ClientArray::SecondaryColour, size, kind, stride, start)?;
        fn tex_coord_pointer(size: GLint, kind: GLenum, stride: GLsizei, start: *const c_void) =
            point(gl, ClientArray::TexCoord, size, kind, stride, start)?;
        fn normal_pointer(kind: GLenum, stride: GLsizei, start: *const c_void) =
            point(gl, ClientArray::Normal, 3, kind, stride, start)?;
        fn fog_coord_pointer(kind: GLenum, stride: GLsizei, start: *const c_void) =
            point(gl, ClientArray::FogCoord, 1, kind, stride, start)?;
        fn index_pointer(kind: GLenum, stride: GLsizei, start: *const c_void) =
            point(gl, ClientArray::Index, 1, kind, stride, start)?;
        fn edge_flag_pointer(stride: GLsizei, start: *const impl Sized) =
            point(gl, ClientArray::EdgeFlag, 1, UNSIGNED_BYTE, stride, start)?;
        fn interleaved_arrays(format: GLenum, stride: GLsizei, start: *const c_void) =
            gl.interleaved_arrays(named(format)?, unsigned(stride)?, start.expose_provenance());
        // Locking is only a promise that the arrays will not change.
        fn lock_arrays(first: GLint, count: GLsizei) = require(first >= 0 && count > 0, InvalidValue)?;
        fn unlock_arrays() = ();

        fn gen_buffers(count: GLsizei, names: *mut GLuint) = gl.gen_buffers(output(names, unsigned(count)?));
        fn delete_buffers(count: GLsizei, names: *const GLuint) =
            gl.delete_buffers(input(names, unsigned(count)?));
        fn is_buffer(name: GLuint) -> GLboolean = gl.is_buffer(name).into();
        fn bind_buffer(target: GLenum, name: GLuint) = gl.bind_buffer(named(target)?, name);
        fn buffer_data(target: GLenum, size: GLsizeiptr, data: *const c_void, usage: GLenum) = {
            let (target, size) = (named(target)?, unsigned(size)?);
            let data = (!data.is_null()).then(|| input(data.cast(), size));
            gl.buffer_data(target, size, data, named(usage)?)
        };
        fn buffer_sub_data(target: GLenum, offset: GLintptr, size: GLsizeiptr, data: *const c_void) =
            gl.buffer_sub_data(named(target)?, unsigned(offset)?, input(data.cast(), unsigned(size)?));
        fn get_buffer_sub_data(target: GLenum, offset: GLintptr, size: GLsizeiptr, out: *mut c_void) =
            gl.get_buffer_sub_data(named(target)?, unsigned(offset)?, output(out.cast(), unsigned(size)?));
        fn map_buffer(target: GLenum, access: GLenum) -> *mut c_void =
            gl.map_buffer(named(target)?, named(access)?).unwrap_or_default().cast();
        fn unmap_buffer(target: GLenum) -> GLboolean = gl.unmap_buffer(named(target)?).into();

        fn get_buffer_parameter(target: GLenum, name: GLenum, out: *mut GLint) = {
            let buffer = gl.buffer_parameters(named(target)?).ok_or(InvalidOperation)?;
            let out = Answer::at(out);
            match name {
                BUFFER_SIZE => out.count(buffer.size),
                BUFFER_USAGE => out.named(buffer.usage),
                BUFFER_ACCESS => out.named(buffer.access),
                BUFFER_MAPPED => out.one(buffer.mapping.is_some()),
                _ => Err(InvalidEnum)?,
            }
        };
        fn get_buffer_pointerv(target: GLenum, name: GLenum, out: *mut *mut c_void) = {
            require(name == BUFFER_MAP_POINTER, InvalidEnum)?;
            let buffer = gl.buffer_parameters(named(target)?).ok_or(InvalidOperation)?;
            output(out, 1).fill(buffer.mapping.unwrap_or_default().cast())
        };
        fn get_pointerv(name: GLenum, out: *mut *mut c_void) = {
            let of = |array| ptr::with_exposed_provenance_mut(gl.state().client.arrays.pointer(array).address);
            output(out, 1).fill(match name {
                VERTEX_ARRAY_POINTER => of(ClientArray::Vertex),
                COLOR_ARRAY_POINTER => of(ClientArray::Colour),
                SECONDARY_COLOR_ARRAY_POINTER => of(ClientArray::SecondaryColour),
                TEXTURE_COORD_ARRAY_POINTER => of(ClientArray::TexCoord),
                NORMAL_ARRAY_POINTER => of(ClientArray::Normal),
                FOG_COORD_ARRAY_POINTER => of(ClientArray::FogCoord),
                INDEX_ARRAY_POINTER => of(ClientArray::Index),
                EDGE_FLAG_ARRAY_POINTER => of(ClientArray::EdgeFlag),
                SELECTION_BUFFER_POINTER => gl.select_buffer.cast(),
                FEEDBACK_BUFFER_POINTER => gl.feedback_buffer.cast(),
                _ => Err(InvalidEnum)?,
            })
        };
    }
}
