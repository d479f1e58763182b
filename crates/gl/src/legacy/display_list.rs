use super::Legacy;
use crate::{Error, Gl, generated};

/// Commands that the driver has recorded, with its own copy of their vertices.
pub struct DisplayList {
    gl: Gl,
    name: u32,
}

/// A list that is being compiled. Draws go into it, and not to the picture.
pub struct OpenList<'a>(&'a mut DisplayList);

impl Legacy {
    /// `glGenLists(1)`
    pub fn gen_list(&self) -> Result<DisplayList, Error> {
        // SAFETY: a compatibility profile has the call.
        match unsafe { self.gl.generated().GenLists(1) } {
            0 => Err(Error::Create("no display list is free".into())),
            name => Ok(DisplayList { gl: self.gl.clone(), name }),
        }
    }
}

impl DisplayList {
    /// `glNewList(list, GL_COMPILE)`
    pub fn new_list(&mut self) -> OpenList<'_> {
        // SAFETY: the name is this list's own.
        unsafe { self.gl.generated().NewList(self.name, generated::COMPILE) }
        OpenList(self)
    }

    /// `glCallList`
    #[inline]
    pub fn call_list(&self) {
        // SAFETY: a list holds copies, and no pointer, whichever context is current.
        unsafe { self.gl.bindings().generated.CallList(self.name) }
    }
}

impl OpenList<'_> {
    /// `glEndList`, which dropping it calls too.
    pub fn end_list(self) {}
}

impl Drop for OpenList<'_> {
    fn drop(&mut self) {
        // SAFETY: a list is open.
        unsafe { self.0.gl.generated().EndList() }
    }
}

impl Drop for DisplayList {
    fn drop(&mut self) {
        // SAFETY: the name is this list's own.
        unsafe { self.gl.generated().DeleteLists(self.name, 1) }
    }
}
