//! The current values and matrix, which in OpenGL belong to the context. A streaming recorder sets
//! them, and [`Arrays`](crate::Arrays) and [`Compiled`](crate::Compiled) draw with them.

use std::{
    cell::RefCell,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use vertexlab_gl::{Attribute, Gl};

use crate::{Matrix, batch::FORWARD, matrix::IDENTITY};

#[derive(Clone, Copy, Debug)]
pub(crate) struct CurrentValues {
    pub(crate) colour: [u8; 4],
    pub(crate) normal: [f32; 3],
    pub(crate) tex_coord: [f32; 2],
    pub(crate) matrix: Matrix,
}

impl CurrentValues {
    pub(crate) const INITIAL: Self =
        Self { colour: [255; 4], normal: FORWARD, tex_coord: [0.0; 2], matrix: IDENTITY };

    /// Gives the driver the values of the attributes that are not `given`. It must be told at each
    /// draw, since a draw from an array leaves that attribute's value undefined.
    pub(crate) fn supply(&self, gl: &Gl, given: &[Attribute]) {
        let ([x, y, z], [s, t]) = (self.normal, self.tex_coord);
        for (location, value) in [
            (Attribute::COLOUR, self.colour.map(|channel| f32::from(channel) / 255.0)),
            (Attribute::NORMAL, [x, y, z, 1.0]),
            (Attribute::TEX_COORD, [s, t, 0.0, 1.0]),
        ] {
            if given.iter().all(|attribute| attribute.location != location) {
                gl.vertex_attrib_4f(location, value);
            }
        }
    }
}

/// One context's values. Whoever holds this also holds that [`Gl`].
#[derive(Clone, Debug)]
pub struct Current(Arc<Mutex<CurrentValues>>);

thread_local! {
    /// By the address of what all clones of a [`Gl`] share.
    static CONTEXTS: RefCell<Vec<(usize, Weak<Mutex<CurrentValues>>)>> = const { RefCell::new(Vec::new()) };
}

impl Current {
    pub(crate) fn of(gl: &Gl) -> Self {
        let address = std::ptr::from_ref(gl.driver()).addr();
        CONTEXTS.with_borrow_mut(|contexts| {
            contexts.retain(|(_, values)| values.strong_count() > 0);
            let known = contexts.iter().find(|(known, _)| *known == address);
            Self(known.and_then(|(_, values)| values.upgrade()).unwrap_or_else(|| {
                let values = Arc::new(Mutex::new(CurrentValues::INITIAL));
                contexts.push((address, Arc::downgrade(&values)));
                values
            }))
        })
    }

    pub(crate) fn values(&self) -> MutexGuard<'_, CurrentValues> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
