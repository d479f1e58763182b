//! Generates every OpenGL 1.5 entry point, and its line of the C header, from the Khronos registry.

mod entries;
mod header;
mod spelling;

use std::{env, error::Error, fs, path::PathBuf};

use gl_generator::{Api, Cmd, Fallbacks, Profile, Registry, StructGenerator};

/// Extensions with calls or constants that are no part of OpenGL 1.5.
const EXTENSIONS: [&str; 3] =
    ["GL_ARB_point_sprite", "GL_EXT_compiled_vertex_array", "GL_EXT_vertex_array"];
/// Names that the registry does not call aliases, because GLX sends them differently.
const ALSO_EXT: [&str; 4] = ["AreTexturesResident", "DeleteTextures", "GenTextures", "IsTexture"];

/// A command, and the ARB and EXT names that it had before it joined OpenGL.
struct Command<'a> {
    definition: &'a Cmd,
    aliases: Vec<String>,
}

impl Command<'_> {
    /// Without the `gl`.
    fn name(&self) -> &str {
        &self.definition.proto.ident
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build");
    let mut registry =
        Registry::new(Api::Gl, (1, 5), Profile::Compatibility, Fallbacks::All, EXTENSIONS);
    let aliases = std::mem::take(&mut registry.aliases);
    registry
        .cmds
        .retain(|command| !command.proto.ident.ends_with("EXT") || command.alias.is_none());
    // The generator reads C's `void **` as a pointer to something constant.
    registry.cmds = (std::mem::take(&mut registry.cmds).into_iter())
        .map(|mut command| {
            for parameter in &mut command.params {
                parameter.ty = parameter.ty.replace("*const *mut", "*mut *mut").into();
            }
            command
        })
        .collect();
    let commands: Vec<Command> = (registry.cmds.iter())
        .map(|definition| {
            let name = &definition.proto.ident;
            let aliases = (aliases.get(name).into_iter().flatten())
                .filter(|alias| alias.ends_with("ARB") || alias.ends_with("EXT"))
                .cloned()
                .chain(ALSO_EXT.contains(&name.as_str()).then(|| format!("{name}EXT")))
                .collect();
            Command { definition, aliases }
        })
        .collect();

    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("constants.rs"), entries::constants(&registry))?;
    fs::write(out.join("entries.rs"), entries::source(&commands))?;
    fs::write(out.join("names.h"), header::text(&commands))?;
    // The tests load this table from the driver or from us, and make the same calls through it.
    Ok(registry.write_bindings(StructGenerator, &mut fs::File::create(out.join("table.rs"))?)?)
}
