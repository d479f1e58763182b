//! Generates the numbers of OpenGL 1.5's constants from the Khronos registry.

use std::{env, error::Error, fmt::Write, fs, path::Path};

use gl_generator::{Api, Fallbacks, Profile, Registry};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    // The first has `GL_BLEND_COLOR` and `GL_BLEND_EQUATION`.
    let extensions = ["GL_ARB_imaging", "GL_ARB_point_sprite"];
    let registry =
        Registry::new(Api::Gl, (1, 5), Profile::Compatibility, Fallbacks::None, extensions);
    let mut source = String::new();
    for constant in &registry.enums {
        writeln!(source, "pub const {}: u32 = {};", constant.ident, constant.value)?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("constants.rs"), source)?)
}
