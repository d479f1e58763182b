use super::Legacy;
use crate::{Error, Gl, calls::Call, generated};

/// Commands that the driver has recorded, with its own copy of their vertices.
pub struct DisplayList {
    gl: Gl,
    name: u32,
    vertices: usize,
    /// What went into it. The driver does not say what it keeps.
    bytes: usize,
}

impl DisplayList {
    /// `glGenLists`
    pub fn new(legacy: &Legacy) -> Result<Self, Error> {
        // SAFETY: a compatibility profile has the call.
        match unsafe { legacy.gl.generated().GenLists(1) } {
            0 => Err(Error::Create("no display list is free".into())),
            name => Ok(Self { gl: legacy.gl.clone(), name, vertices: 0, bytes: 0 }),
        }
    }

    /// `glNewList`, whatever `draw` draws, `glEndList`.
    pub fn compile(&mut self, draw: impl FnOnce()) {
        let counters = self.gl.counters();
        let before = counters.totals();
        counters.call(Call::NewList);
        // SAFETY: the name is this list's own.
        unsafe { self.gl.generated().NewList(self.name, generated::COMPILE) }
        draw();
        counters.call(Call::EndList);
        // SAFETY: a list is open.
        unsafe { self.gl.generated().EndList() }
        let [vertices, bytes] =
            [0, 1].map(|total| (counters.totals()[total] - before[total]) as usize);
        counters.resize(self.bytes, bytes);
        (self.vertices, self.bytes) = (vertices, bytes);
    }

    /// `glCallList`
    pub fn call(&self) {
        self.gl.counters().draw(Call::CallList, self.vertices);
        // SAFETY: the list holds copies, and no pointer of ours.
        unsafe { self.gl.generated().CallList(self.name) }
    }
}

impl Drop for DisplayList {
    fn drop(&mut self) {
        self.gl.counters().resize(self.bytes, 0);
        // SAFETY: the name is this list's own.
        unsafe { self.gl.generated().DeleteLists(self.name, 1) }
    }
}
