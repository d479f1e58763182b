//! Vertices and indices in buffers, in layouts that are known only at run time.

use std::sync::Arc;

use glow::HasContext;

use super::{
    Device,
    ring::Ring,
    storage::{Room, Storage},
};
use crate::{Error, Gl, IndexSlice, IndexWidth};

/// Every driver has this many attribute locations.
const LOCATIONS: usize = 16;

/// One attribute's array: the arguments of `glVertexAttribPointer`.
#[derive(Clone, Copy, Debug, Default)]
pub struct VertexSource<'a> {
    /// Below 16.
    pub location: u32,
    /// 1 to 4.
    pub components: usize,
    /// `GL_FLOAT`, or one of the six integer types.
    pub kind: u32,
    /// Whether integers stand for fractions.
    pub normalised: bool,
    /// 1 to [`Self::MAX_STRIDE`].
    pub stride: usize,
    /// From the first vertex on. Slices that overlap, as those of interleaved arrays do, are sent
    /// once.
    pub bytes: &'a [u8],
}

impl VertexSource<'_> {
    /// The longest stride that every driver takes.
    pub const MAX_STRIDE: usize = 2048;

    /// The bytes that `count` vertices reach over. A layout that the driver would refuse, and so
    /// leave the last one in place, is a bug in the caller, and panics.
    fn reach(&self, count: usize) -> &[u8] {
        let component = match self.kind {
            glow::BYTE | glow::UNSIGNED_BYTE => 1,
            glow::SHORT | glow::UNSIGNED_SHORT => 2,
            glow::INT | glow::UNSIGNED_INT | glow::FLOAT => 4,
            kind => panic!("{kind:#x} is no type of component"),
        };
        assert!(
            (1..=4).contains(&self.components) && (1..=Self::MAX_STRIDE).contains(&self.stride)
        );
        let last = count.checked_sub(1).map(|last| last.strict_mul(self.stride));
        &self.bytes[..last.map_or(0, |last| last.strict_add(self.components * component))]
    }
}

/// What is in a mesh's buffers, and where.
#[derive(Clone, Copy, Default)]
pub(super) struct Contents {
    /// By location: the array without its bytes, and their offset in the buffer.
    pointers: [Option<(VertexSource<'static>, usize)>; LOCATIONS],
    pub(super) vertex_count: usize,
    pub(super) index_count: usize,
    pub(super) has_wide_indices: bool,
    pub(super) index_offset: usize,
}

/// Copies the arrays to the first of two buffers, and the indices to the second.
fn upload(
    device: &Device,
    [vertex_storage, index_storage]: &mut [impl Room; 2],
    sources: &[VertexSource],
    vertex_count: usize,
    indices: IndexSlice,
) -> Result<Contents, Error> {
    // Comparing is faster than finding the highest, which SSE2 has no instruction for at 32 bits.
    let count = u32::try_from(vertex_count).unwrap_or(u32::MAX);
    if !matches!(indices, IndexSlice::U32(all) if all.iter().fold(true, |fit, &index| fit & (index < count)))
    {
        Error::check_indices(indices.vertices_needed(), vertex_count)?;
    }
    let mut sorted = [VertexSource::default(); LOCATIONS];
    let sorted = &mut sorted[..sources.len()];
    sorted.copy_from_slice(sources);
    sorted.sort_unstable_by_key(|source| source.bytes.as_ptr());

    // Each span of the program's memory, with its offset from the first in the buffer.
    let mut spans = [(std::ptr::null::<u8>(), 0_usize, 0_usize); LOCATIONS];
    let (mut span_count, mut total) = (0, 0_usize);
    let mut pointers = [None; LOCATIONS];
    for source in &*sorted {
        let bytes = source.reach(vertex_count).as_ptr_range();
        let overlaps = spans[..span_count]
            .last()
            .is_some_and(|(start, len, _)| bytes.start.addr() < start.addr() + len);
        if !overlaps {
            spans[span_count] = (bytes.start, 0, total.next_multiple_of(16));
            span_count += 1;
        }
        let (start, len, offset) = &mut spans[span_count - 1];
        *len = (bytes.end.addr() - start.addr()).max(*len);
        total = *offset + *len;
        let at = *offset + (bytes.start.addr() - start.addr());
        pointers[source.location as usize] = Some((VertexSource { bytes: &[], ..*source }, at));
    }

    let base = vertex_storage.reserve(device, total, 64)?;
    for &(start, len, offset) in &spans[..span_count] {
        // SAFETY: slices that overlap are of one allocation, and together they cover the span.
        let span = unsafe { std::slice::from_raw_parts(start, len) };
        vertex_storage.write(device, base + offset, span);
    }
    pointers.iter_mut().flatten().for_each(|(_, offset)| *offset += base);
    let (index_count, has_wide_indices) = (indices.len(), indices.width() == IndexWidth::U32);
    let mut index_offset = 0;
    if index_count > 0 {
        index_offset = index_storage.reserve(device, indices.bytes().len(), 64)?;
        index_storage.write(device, index_offset, indices.bytes());
    }
    Ok(Contents { pointers, vertex_count, index_count, has_wide_indices, index_offset })
}

/// A VBO and an EBO that never change, which any context of their group can draw.
pub struct SharedMesh {
    storage: [Storage; 2],
    contents: Contents,
}

impl SharedMesh {
    /// Uploads `count` vertices and the indices. Fails if an index names no vertex.
    pub fn new(
        device: &Device,
        sources: &[VertexSource],
        count: usize,
        indices: IndexSlice,
    ) -> Result<Self, Error> {
        let mut storage = [Storage::new(device)?, Storage::new(device)?];
        let contents = upload(device, &mut storage, sources, count, indices)?;
        Ok(Self { storage, contents })
    }
}

enum Buffers {
    Shared(Arc<SharedMesh>),
    Streamed([Ring; 2]),
}

/// One context's vertex array object, over a [`SharedMesh`] or over buffers that are refilled.
pub struct Mesh {
    gl: Gl,
    pub(super) name: glow::VertexArray,
    buffers: Buffers,
    pub(super) contents: Contents,
}

impl Mesh {
    /// A view of `shared`.
    pub fn over(device: &Device, shared: Arc<SharedMesh>) -> Result<Self, Error> {
        let contents = shared.contents;
        let mut mesh = Self::new(device, Buffers::Shared(shared))?;
        mesh.point_at(device, contents);
        Ok(mesh)
    }

    /// An empty mesh to [`fill`](Self::fill).
    pub fn streamed(device: &Device) -> Result<Self, Error> {
        Self::new(device, Buffers::Streamed([Ring::new(device)?, Ring::new(device)?]))
    }

    fn new(device: &Device, buffers: Buffers) -> Result<Self, Error> {
        // SAFETY: the context is current.
        let name = unsafe { device.gl.glow().create_vertex_array() }.map_err(Error::Create)?;
        Ok(Self { gl: device.gl.clone(), name, buffers, contents: Contents::default() })
    }

    /// Replaces a streamed mesh's contents, without waiting for draws of the old ones.
    pub fn fill(
        &mut self,
        device: &Device,
        sources: &[VertexSource],
        count: usize,
        indices: IndexSlice,
    ) -> Result<(), Error> {
        let Buffers::Streamed(rings) = &mut self.buffers else {
            panic!("a shared mesh never changes");
        };
        (self.contents.vertex_count, self.contents.index_count) = (0, 0);
        let contents = upload(device, rings, sources, count, indices)?;
        self.point_at(device, contents);
        Ok(())
    }

    /// A vertex array's name means something only to the context that made it.
    pub(super) fn assert_of(&self, device: &Device) {
        assert!(
            std::ptr::eq(self.gl.driver(), device.gl.driver()),
            "the mesh is another context's"
        );
    }

    fn point_at(&mut self, device: &Device, contents: Contents) {
        let [vertices, indices] = match &self.buffers {
            Buffers::Shared(shared) => shared.storage.each_ref(),
            Buffers::Streamed(rings) => rings.each_ref().map(Ring::storage),
        };
        device.assert_in(&vertices.group);
        self.assert_of(device);
        let (glow, _claim) = (self.gl.glow(), self.gl.claim());
        // SAFETY: the names are this context's, and `upload` checked each layout against what it
        // wrote. Every other array ends up disabled.
        unsafe {
            glow.bind_vertex_array(Some(self.name));
            glow.bind_buffer(glow::ARRAY_BUFFER, Some(vertices.name));
            glow.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(indices.name));
            for (location, pair) in (0..).zip(self.contents.pointers.iter().zip(&contents.pointers))
            {
                match pair {
                    (Some(_), None) => glow.disable_vertex_attrib_array(location),
                    (None, Some(_)) => glow.enable_vertex_attrib_array(location),
                    _ => {}
                }
                if let Some((source, offset)) = *pair.1 {
                    let [size, stride, offset] =
                        [source.components, source.stride, offset].map(|n| n as i32);
                    glow.vertex_attrib_pointer_f32(
                        location,
                        size,
                        source.kind,
                        source.normalised,
                        stride,
                        offset,
                    );
                }
            }
            glow.bind_vertex_array(None);
            glow.bind_buffer(glow::ARRAY_BUFFER, None);
        }
        self.contents = contents;
    }
}

impl Drop for Mesh {
    fn drop(&mut self) {
        // SAFETY: the name is this array's own.
        unsafe { self.gl.glow().delete_vertex_array(self.name) }
    }
}
