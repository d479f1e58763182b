//! One drawing, a ring of tiles, in fixed-function OpenGL and then ported. It checks that the
//! pictures match, and writes `before.png` and `after.png`.

#![expect(unsafe_code, reason = "it makes its own OpenGL calls")]

use std::{error::Error, ffi::c_void, mem::transmute};

use vertexlab::{
    BasicShader, MatrixStack, Primitive, Recorder,
    gl::{ContextOptions, Framebuffer, Headless, Profile},
    picture::Picture,
};

const TILES: u8 = 24;
const OUTLINE: [[f32; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];

/// The legacy code, which needs a compatibility profile.
fn before(context: &Headless) -> Result<(), Box<dyn Error>> {
    const QUADS: u32 = 7;
    let gl = Legacy::load(context);
    (gl.glOrtho)(-10.0, 10.0, -10.0, 10.0, -1.0, 1.0);
    for tile in 0..TILES {
        (gl.glPushMatrix)();
        (gl.glRotatef)(15.0 * f32::from(tile), 0.0, 0.0, 1.0);
        (gl.glTranslatef)(8.0, 0.0, 0.0);
        (gl.glBegin)(QUADS);
        (gl.glColor4ub)(10 * tile, 120, 250 - 10 * tile, 255);
        for [x, y] in OUTLINE {
            (gl.glVertex2f)(x, 0.8 * y);
        }
        (gl.glEnd)();
        (gl.glPopMatrix)();
    }
    Ok(())
}

/// The same, line for line, on a core profile. All the blocks become one draw call.
fn after(context: &Headless) -> Result<(), Box<dyn Error>> {
    let shader = BasicShader::new(context.gl())?;
    let mut recorder = Recorder::streaming(context.gl())?;
    shader.bind(&MatrixStack::new().ortho(-10.0, 10.0, -10.0, 10.0, -1.0, 1.0).top());
    for tile in 0..TILES {
        recorder.matrix().push();
        recorder.matrix().rotate(15.0 * f32::from(tile), [0.0, 0.0, 1.0]);
        recorder.matrix().translate([8.0, 0.0, 0.0]);
        let mut quad = recorder.begin(Primitive::Quads);
        quad.colour_bytes([10 * tile, 120, 250 - 10 * tile, 255]);
        for [x, y] in OUTLINE {
            quad.vertex_2d([x, 0.8 * y]);
        }
        quad.end();
        recorder.matrix().pop()?;
    }
    Ok(recorder.flush()?)
}

fn picture_of(
    draw: fn(&Headless) -> Result<(), Box<dyn Error>>,
    profile: Profile,
) -> Result<Picture, Box<dyn Error>> {
    let context = Headless::new(ContextOptions { profile: Some(profile), device: None })?;
    let target = Framebuffer::new(context.gl(), [400, 400])?;
    target.clear([0, 0, 0]);
    draw(&context)?;
    Ok(target.picture())
}

fn main() -> Result<(), Box<dyn Error>> {
    let (old, new) = (picture_of(before, Profile::Compat)?, picture_of(after, Profile::Core)?);
    old.save("before.png")?;
    new.save("after.png")?;
    match old.differing_pixels(&new) {
        0 => println!("The pictures match."),
        count => return Err(format!("{count} pixels differ").into()),
    }
    Ok(())
}

/// Stands in for the legacy program's own OpenGL bindings.
macro_rules! bindings {
    ($($name:ident($($argument:ty),*);)*) => {
        #[expect(non_snake_case)]
        struct Legacy { $($name: extern "system" fn($($argument),*)),* }

        impl Legacy {
            fn load(context: &Headless) -> Self {
                Self { $($name: {
                    let name = std::ffi::CString::new(stringify!($name)).expect("no NUL in a name");
                    let address = context.proc_address(&name);
                    assert!(!address.is_null(), "the driver lacks {name:?}");
                    // SAFETY: this is the entry point's signature, and it takes no pointer.
                    unsafe { transmute::<*const c_void, extern "system" fn($($argument),*)>(address) }
                }),* }
            }
        }
    };
}

bindings! {
    glBegin(u32); glEnd(); glColor4ub(u8, u8, u8, u8); glVertex2f(f32, f32);
    glPushMatrix(); glPopMatrix(); glRotatef(f32, f32, f32, f32); glTranslatef(f32, f32, f32);
    glOrtho(f64, f64, f64, f64, f64, f64);
}
