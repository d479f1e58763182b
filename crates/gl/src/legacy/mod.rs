//! The calls that only a compatibility profile has.

mod display_list;
mod immediate;

pub use display_list::{DisplayList, OpenList};
pub use immediate::Immediate;

use crate::{Error, Gl, Profile};

/// Proof that the context has the legacy calls.
#[derive(Clone)]
pub struct Legacy {
    gl: Gl,
}

impl Gl {
    /// The legacy calls. Fails unless the profile is compatibility.
    pub fn legacy(&self) -> Result<Legacy, Error> {
        match self.driver().profile {
            Profile::Compat => Ok(Legacy { gl: self.clone() }),
            other => Err(Error::Unsupported(format!(
                "needs a compatibility profile; this context is {other}"
            ))),
        }
    }
}
