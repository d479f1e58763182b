//! Arrays that stay in the program's own memory.

use std::ops::Range;

use crate::{
    Attribute, Error, Format, Gl, Indices, Primitive, Profile, buffer::Buffer, constants,
    context::Claim, generated, vao,
};

/// A fixed-function array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClientState {
    /// `GL_VERTEX_ARRAY`
    VertexArray,
    /// `GL_COLOR_ARRAY`
    ColorArray,
    /// `GL_TEXTURE_COORD_ARRAY`
    TextureCoordArray,
}

/// Each array has a slot: the sixteen generic ones, and then those of [`ClientState`].
const GENERIC: usize = 16;
const CLIENT_STATES: [u32; 3] =
    [generated::VERTEX_ARRAY, generated::COLOR_ARRAY, generated::TEXTURE_COORD_ARRAY];

/// The client arrays of vertex array 0.
///
/// The driver keeps the pointers that it is given, so this borrows their memory, and disables the
/// arrays when it is dropped. An argument that a driver would refuse panics, as does a draw past
/// the end of an array, and a fixed-function call on ES.
pub struct ClientArrays<'a> {
    gl: &'a generated::Gl,
    profile: Profile,
    _claim: Claim<'a>,
    /// A bit for each slot.
    enabled: u32,
    lengths: [usize; GENERIC + CLIENT_STATES.len()],
    /// The length of the shortest enabled array.
    vertices: usize,
}

impl Gl {
    /// Fails on a core profile, which has no client arrays.
    pub fn check_client_arrays(&self) -> Result<(), Error> {
        if self.driver().profile == Profile::Es { Ok(()) } else { self.legacy().map(drop) }
    }

    /// Unbinds the vertex array and both buffers, with which pointers would be taken for offsets.
    pub fn client_arrays(&self) -> Result<ClientArrays<'_>, Error> {
        self.check_client_arrays()?;
        let claim = self.claim();
        vao::bind_name(self, None);
        Buffer::unbind(self, glow::ARRAY_BUFFER);
        Buffer::unbind(self, glow::ELEMENT_ARRAY_BUFFER);
        let (gl, profile) = (&self.bindings().generated, self.driver().profile);
        Ok(ClientArrays {
            gl,
            profile,
            _claim: claim,
            enabled: 0,
            lengths: Default::default(),
            vertices: 0,
        })
    }
}

impl<'a> ClientArrays<'a> {
    /// Whether there are fixed-function arrays. ES has only generic ones.
    pub fn has_fixed_function(&self) -> bool {
        self.profile == Profile::Compat
    }

    /// `glEnableClientState`
    pub fn enable_client_state(&mut self, array: ClientState) {
        assert!(self.has_fixed_function());
        self.enable(GENERIC + array as usize);
        // SAFETY: nothing is read until a draw, which is checked.
        unsafe { self.gl.EnableClientState(CLIENT_STATES[array as usize]) }
    }

    /// `glVertexPointer`, of floats.
    pub fn vertex_pointer(
        &mut self,
        size: usize,
        format: Format,
        stride: usize,
        pointer: &'a [u8],
    ) {
        assert!(self.has_fixed_function() && size >= 2 && format == Format::F32);
        let kind =
            self.point(GENERIC + ClientState::VertexArray as usize, size, format, stride, pointer);
        // SAFETY: as above, and the memory stays borrowed.
        unsafe { self.gl.VertexPointer(size as i32, kind, stride as i32, pointer.as_ptr().cast()) }
    }

    /// `glColorPointer`
    pub fn color_pointer(&mut self, size: usize, format: Format, stride: usize, pointer: &'a [u8]) {
        assert!(self.has_fixed_function() && size >= 3);
        let kind =
            self.point(GENERIC + ClientState::ColorArray as usize, size, format, stride, pointer);
        // SAFETY: as above.
        unsafe { self.gl.ColorPointer(size as i32, kind, stride as i32, pointer.as_ptr().cast()) }
    }

    /// `glTexCoordPointer`, of floats.
    pub fn tex_coord_pointer(
        &mut self,
        size: usize,
        format: Format,
        stride: usize,
        pointer: &'a [u8],
    ) {
        assert!(self.has_fixed_function() && format == Format::F32);
        let kind = self.point(
            GENERIC + ClientState::TextureCoordArray as usize,
            size,
            format,
            stride,
            pointer,
        );
        // SAFETY: as above.
        unsafe {
            self.gl.TexCoordPointer(size as i32, kind, stride as i32, pointer.as_ptr().cast())
        }
    }

    /// `glEnableVertexAttribArray`
    pub fn enable_vertex_attrib_array(&mut self, location: u32) {
        assert!((location as usize) < GENERIC);
        self.enable(location as usize);
        // SAFETY: nothing is read until a draw, which is checked.
        unsafe { self.gl.EnableVertexAttribArray(location) }
    }

    /// `glVertexAttribPointer`, with a real pointer.
    pub fn vertex_attrib_pointer(
        &mut self,
        location: u32,
        size: usize,
        format: Format,
        stride: usize,
        pointer: &'a [u8],
    ) {
        assert!((location as usize) < GENERIC && format != Format::F64);
        let kind = self.point(location as usize, size, format, stride, pointer);
        let (normalised, start) =
            (constants::component_type(format).1.into(), pointer.as_ptr().cast());
        // SAFETY: as above, and the memory stays borrowed.
        unsafe {
            self.gl.VertexAttribPointer(
                location,
                size as i32,
                kind,
                normalised,
                stride as i32,
                start,
            )
        }
    }

    /// `glDrawElements`, whose last argument is here a pointer into program memory.
    #[inline]
    pub fn draw_elements(&self, primitive: Primitive, indices: &Indices, range: Range<usize>) {
        assert!(indices.vertices_needed() <= self.vertices && !indices.has_restarts());
        let (width, count) = (indices.width(), range.len());
        let bytes =
            &indices.as_slice().bytes()[range.start * width.bytes()..][..count * width.bytes()];
        let count = i32::try_from(count).expect("a draw has fewer than 2³¹ indices");
        let (mode, kind) = (constants::primitive(primitive), constants::index_type(width));
        // SAFETY: the slice holds `count` indices, and each is inside every enabled array.
        unsafe { self.gl.DrawElements(mode, count, kind, bytes.as_ptr().cast()) }
    }

    /// `glBegin`, for a block whose vertices come from the arrays.
    #[inline]
    pub fn begin(&mut self, primitive: Primitive) -> ArrayBlock<'_> {
        assert!(self.has_fixed_function());
        // SAFETY: the profile has the call, and the claim rules out an open block.
        unsafe { self.gl.Begin(constants::primitive(primitive)) }
        ArrayBlock { gl: self.gl, vertices: self.vertices.min(i32::MAX as usize) as u32 }
    }

    /// `glDisableClientState` or `glDisableVertexAttribArray` for each array that was enabled.
    /// Dropping it does the same.
    pub fn disable_all(self) {}

    fn enable(&mut self, slot: usize) {
        self.enabled |= 1 << slot;
        self.measure();
    }

    /// Notes an array's length, and returns its component type.
    fn point(
        &mut self,
        slot: usize,
        size: usize,
        format: Format,
        stride: usize,
        pointer: &[u8],
    ) -> u32 {
        let element = Attribute::new(0, size, format, 0);
        element.assert_valid(stride);
        self.lengths[slot] = element.elements_in(pointer.len(), stride);
        self.measure();
        constants::component_type(format).0
    }

    fn measure(&mut self) {
        self.vertices = self.enabled_slots().map(|slot| self.lengths[slot]).min().unwrap_or(0);
    }

    fn enabled_slots(&self) -> impl Iterator<Item = usize> {
        (0..self.lengths.len()).filter(|slot| self.enabled >> slot & 1 == 1)
    }
}

impl Drop for ClientArrays<'_> {
    fn drop(&mut self) {
        for slot in self.enabled_slots() {
            // SAFETY: no memory is read.
            unsafe {
                match slot.checked_sub(GENERIC) {
                    Some(state) => self.gl.DisableClientState(CLIENT_STATES[state]),
                    None => self.gl.DisableVertexAttribArray(slot as u32),
                }
            }
        }
    }
}

/// The inside of a `glBegin` block over client arrays.
pub struct ArrayBlock<'a> {
    gl: &'a generated::Gl,
    vertices: u32,
}

impl ArrayBlock<'_> {
    /// `glArrayElement`
    #[inline]
    pub fn array_element(&mut self, index: u32) {
        assert!(index < self.vertices);
        // SAFETY: the index is inside every enabled array.
        unsafe { self.gl.ArrayElement(index as i32) }
    }

    /// `glEnd`, which dropping the block calls too.
    #[inline]
    pub fn end(self) {}
}

impl Drop for ArrayBlock<'_> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: this closes the block that made `self`.
        unsafe { self.gl.End() }
    }
}
