//! Works out from a call's arguments how many vertices it names and how many bytes it sends.

use std::{collections::HashMap, ffi::c_void, mem::transmute, slice};

use super::{Addresses, Command, Trace};
use crate::generated::{self as gl, types};

/// What must be remembered from call to call.
#[derive(Default)]
pub(super) struct Traffic {
    /// Bytes in one element of each array in program memory, by its client state or location.
    client_arrays: HashMap<u64, u64>,
    /// The bytes that had been sent when the open display list began.
    list_start: u64,
}

impl Traffic {
    /// # Safety
    /// `arguments` must be those of a sound call to `command`, on the context of `driver`.
    pub(super) unsafe fn measure(
        &mut self,
        command: Command,
        arguments: &[u64],
        driver: &Addresses,
        trace: &mut Trace,
    ) {
        use Command::*;
        // SAFETY: the caller's promise.
        let is_bound = |binding| unsafe { integer(driver, binding) } != 0;
        let mut point = |array: u64, size: u64, kind: u64| {
            self.client_arrays.remove(&array);
            if !is_bound(gl::ARRAY_BUFFER_BINDING) {
                self.client_arrays.insert(array, size * type_bytes(kind));
            }
        };
        match (command, arguments) {
            (VertexPointer, &[size, kind, ..]) => point(gl::VERTEX_ARRAY.into(), size, kind),
            (ColorPointer, &[size, kind, ..]) => point(gl::COLOR_ARRAY.into(), size, kind),
            (TexCoordPointer, &[size, kind, ..]) => {
                point(gl::TEXTURE_COORD_ARRAY.into(), size, kind)
            }
            (VertexAttribPointer, &[location, size, kind, ..]) => point(location, size, kind),
            (DisableClientState | DisableVertexAttribArray, [array]) => {
                _ = self.client_arrays.remove(array)
            }
            (ArrayElement, _) => trace.bytes_sent += self.vertex_bytes(),
            (DrawElements, &[_, count, kind, indices])
                if !self.client_arrays.is_empty()
                    && !is_bound(gl::ELEMENT_ARRAY_BUFFER_BINDING) =>
            {
                // SAFETY: with no buffer bound, the driver reads these indices too.
                let span = unsafe { index_span(indices, count, kind) };
                trace.bytes_sent += count * type_bytes(kind) + span * self.vertex_bytes();
            }
            (BufferData | BufferStorage, &[_, size, ..]) => trace.bytes_held += size,
            (NewList, _) => self.list_start = trace.bytes_sent,
            (EndList, _) => trace.bytes_held += trace.bytes_sent - self.list_start,
            _ => {}
        }
        trace.bytes_sent += bytes_in(command, arguments);
        trace.vertices += match (command, arguments) {
            (Vertex3fv | ArrayElement, _) => 1,
            (DrawArrays, &[_, _, count])
            | (DrawElements | DrawElementsBaseVertex, &[_, count, ..]) => count,
            (DrawArraysInstanced, &[_, _, count, instances])
            | (DrawElementsInstanced, &[_, count, _, _, instances]) => count * instances,
            (MultiDrawElements, &[_, counts, _, _, draws @ (1..)]) => {
                // SAFETY: the driver reads these counts too.
                let counts = unsafe { slice::from_raw_parts(counts as *const u32, draws as usize) };
                counts.iter().map(|&count| u64::from(count)).sum()
            }
            _ => 0,
        };
    }

    fn vertex_bytes(&self) -> u64 {
        self.client_arrays.values().sum()
    }
}

/// The bytes that a call carries itself.
fn bytes_in(command: Command, arguments: &[u64]) -> u64 {
    use Command::*;
    const WRITES_NOW: (u64, u64) = (gl::MAP_WRITE_BIT as u64, gl::MAP_PERSISTENT_BIT as u64);
    match (command, arguments) {
        (Color4ubv | Uniform1i | Uniform1f, _) => 4,
        (TexCoord2fv, _) => 8,
        (Color3fv | Vertex3fv, _) => 12,
        (Uniform2fv, &[_, count, _]) => 8 * count,
        (Uniform3fv, &[_, count, _]) => 12 * count,
        (Uniform4fv, &[_, count, _]) => 16 * count,
        (UniformMatrix4fv, &[_, count, ..]) => 64 * count,
        (BufferData | BufferStorage, &[_, size, (1..), _]) | (BufferSubData, &[_, _, size, _]) => {
            size
        }
        (MapBufferRange, &[_, _, length, access])
            if access & (WRITES_NOW.0 | WRITES_NOW.1) == WRITES_NOW.0 =>
        {
            length
        }
        (TexImage2D, &[_, _, _, width, height, _, format, kind, (1..)])
        | (TexSubImage2D, &[_, _, _, _, width, height, format, kind, _]) => {
            let components = match format as u32 {
                gl::RGBA | gl::BGRA => 4,
                gl::RGB | gl::BGR => 3,
                gl::RG => 2,
                _ => 1,
            };
            width * height * components * type_bytes(kind)
        }
        _ => 0,
    }
}

fn type_bytes(kind: u64) -> u64 {
    match kind as u32 {
        gl::BYTE | gl::UNSIGNED_BYTE => 1,
        gl::SHORT | gl::UNSIGNED_SHORT | gl::HALF_FLOAT => 2,
        gl::DOUBLE => 8,
        _ => 4,
    }
}

/// Vertices from the lowest index to the highest, which is what a driver copies.
///
/// # Safety
/// `address` must hold `count` indices of type `kind`.
unsafe fn index_span(address: u64, count: u64, kind: u64) -> u64 {
    // SAFETY: the caller's promise.
    let indices = (0..count as usize).map(|at| unsafe {
        match type_bytes(kind) {
            1 => (address as *const u8).add(at).read().into(),
            2 => (address as *const u16).add(at).read_unaligned().into(),
            _ => u64::from((address as *const u32).add(at).read_unaligned()),
        }
    });
    let (low, high) =
        indices.fold((u64::MAX, 0), |(low, high), index| (low.min(index), high.max(index)));
    (high + 1).saturating_sub(low)
}

/// `glGetIntegerv`, unseen.
///
/// # Safety
/// `driver`'s context must be current, and `name` must have one value.
unsafe fn integer(driver: &Addresses, name: types::GLenum) -> i32 {
    type Get = unsafe extern "system" fn(types::GLenum, *mut i32);
    let mut value = 0;
    // SAFETY: every context has this entry point, with this type.
    unsafe {
        transmute::<*const c_void, Get>(driver.0[Command::GetIntegerv as usize])(name, &mut value)
    };
    value
}
