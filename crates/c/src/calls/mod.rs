//! From C's arguments to the legacy context's.
//!
//! There is one function for each command, named after it, and generic over the spellings' types:
//! `glColor3ub` and `glColor4fv` both call `color`. `build/spelling.rs` has the rule.

use vertexlab_port::legacy::ErrorCode;

use crate::Context;

/// Declares such functions. A bad argument leaves through `?`, and then the error is
/// - for a `listed` command, set now or compiled, as the command itself would have been;
/// - for an `immediate` one, which no display list holds and no block may, set now.
macro_rules! calls {
    ($($place:ident |$gl:ident| {$(
        fn $name:ident $(<$generic:ident: $bound:ident>)? ($($argument:ident: $type:ty),*)
            $(-> $result:ty)? = $body:expr;
    )*})*) => {$($(
        #[inline]
        #[allow(clippy::too_many_arguments, clippy::unit_arg, unreachable_code, unused_unsafe)]
        pub(crate) unsafe fn $name $(<$generic: $bound>)? (
            $gl: &mut crate::Context,
            $($argument: $type),*
        ) -> Result<calls!(@result $($result)?), calls!(@error $place)> {
            calls!(@check $place $gl);
            // SAFETY: each pointer is used for no more than the specification says that it holds.
            Ok(unsafe { $body })
        }
    )*)*};
    (@result) => { () };
    (@result $result:ty) => { $result };
    (@error listed) => { super::Listed };
    (@error $other:ident) => { vertexlab_port::legacy::ErrorCode };
    (@check immediate $gl:ident) => {
        if $gl.is_inside_block() {
            return Err(vertexlab_port::legacy::ErrorCode::InvalidOperation);
        }
    };
    (@check $other:ident $gl:ident) => {};
}

mod answer;
mod arguments;
mod arrays;
mod evaluators;
mod fragments;
mod get;
mod lighting;
mod lists;
mod pixels;
mod selection;
mod strings;
mod texture_images;
mod texturing;
mod transform;
mod vertices;

pub(crate) use self::{
    arguments::vector, arrays::*, evaluators::*, fragments::*, get::*, lighting::*, lists::*,
    pixels::*, selection::*, strings::*, texture_images::*, texturing::*, transform::*,
    vertices::*,
};

/// The error of a command that a display list can hold.
pub(crate) struct Listed(ErrorCode);

impl From<ErrorCode> for Listed {
    fn from(error: ErrorCode) -> Self {
        Self(error)
    }
}

/// What one of these functions returns.
pub(crate) trait Returned<T> {
    /// Sets the error if there is one, and gives what C gets.
    fn settle(self, gl: &mut Context) -> T;
}

impl Returned<()> for Result<(), Listed> {
    #[inline(always)]
    fn settle(self, gl: &mut Context) {
        #[cold]
        #[inline(never)]
        fn raise(gl: &mut Context, error: ErrorCode) {
            // A call that has no place in a block fails for that reason first.
            let is_misplaced = gl.is_inside_block() && gl.list_being_compiled().is_none();
            gl.raise(if is_misplaced { ErrorCode::InvalidOperation } else { error });
        }
        self.unwrap_or_else(|Listed(error)| raise(gl, error));
    }
}

impl<T: Default> Returned<T> for Result<T, ErrorCode> {
    #[inline(always)]
    fn settle(self, gl: &mut Context) -> T {
        self.unwrap_or_else(|error| {
            gl.raise_now(error);
            T::default()
        })
    }
}
