//! The calls that only a compatibility profile has.

mod client_arrays;
mod display_list;
mod immediate;

pub(crate) use display_list::DisplayList;
pub(crate) use immediate::Immediate;

use super::{Error, Gl, Profile};

/// Proof that the context has the legacy calls.
#[derive(Clone)]
pub(crate) struct Legacy {
    gl: Gl,
}

impl Gl {
    pub(crate) fn legacy(&self) -> Result<Legacy, Error> {
        match self.driver().profile {
            Profile::Compat => Ok(Legacy { gl: self.clone() }),
            Profile::Core => Err(Error::Unsupported(
                "needs a compatibility profile; this context is core".into(),
            )),
        }
    }
}
