mod array_element;
mod batched;
mod client_arrays;
mod display_list;
mod immediate;
mod indirect;
mod instanced;
mod lod;
mod multi_draw;
mod strip_restart;
mod strips;
mod triangle_list;
mod vbo;

macro_rules! modes {
    ($($variant:ident => $file:ident,)*) => {
        /// A way of submitting vertices.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Mode {
            $(#[doc = concat!("The mode in `src/draw/modes/", stringify!($file), ".rs`.")] $variant,)*
        }

        impl Mode {
            /// Every mode, in the order of their keys.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub(super) fn definition(self) -> &'static super::Definition {
                match self {
                    $(Self::$variant => &$file::DEFINITION,)*
                }
            }
        }
    };
}

// A new mode is a file beside this one, and a line here.
modes! {
    Immediate => immediate,
    ClientArrays => client_arrays,
    DisplayList => display_list,
    Vbo => vbo,
    TriangleList => triangle_list,
    Strips => strips,
    StripRestart => strip_restart,
    Batched => batched,
    Lod => lod,
    ArrayElement => array_element,
    MultiDraw => multi_draw,
    Instanced => instanced,
    Indirect => indirect,
}
