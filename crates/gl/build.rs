//! Generates the OpenGL entry points that `glow` lacks or cannot call everywhere.

use std::{env, error::Error, fs, path::Path};

use gl_generator::{Api, Fallbacks, Profile, Registry, StructGenerator};

#[rustfmt::skip]
const COMMANDS: &[&str] = &[
    // Immediate mode
    "Begin", "End", "Color3fv", "Color4ubv", "TexCoord2fv", "Vertex3fv",
    // Client arrays; `glow` takes an `i32` where this needs a pointer.
    "EnableClientState", "DisableClientState", "VertexPointer", "ColorPointer",
    "TexCoordPointer", "DrawElements",
    // Display lists
    "GenLists", "NewList", "EndList", "CallList", "DeleteLists",
    "PrimitiveRestartIndex",
    // `glow` falls back to names that macOS lacks for the first, and panics without the second.
    "GetQueryObjectui64v", "GetString",
];
const CONSTANTS: &[&str] =
    &["COLOR_ARRAY", "COMPILE", "POLYGON", "QUAD_STRIP", "TEXTURE_COORD_ARRAY", "VERTEX_ARRAY"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let mut registry = Registry::new(Api::Gl, (3, 3), Profile::Compatibility, Fallbacks::None, []);
    registry.cmds.retain(|command| COMMANDS.contains(&command.proto.ident.as_str()));
    registry.enums.retain(|constant| CONSTANTS.contains(&constant.ident.as_str()));
    let mut source = Vec::new();
    registry.write_bindings(StructGenerator, &mut source)?;
    // The generator's comment holds an example that rustdoc would list as a test.
    let source = String::from_utf8(source)?.replace("///", "//");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("generated.rs"), source)?)
}
