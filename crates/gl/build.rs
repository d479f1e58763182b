//! Generates from the Khronos registry the entry points that `glow` lacks, and the witness's
//! stand-in for every entry point.

use std::{collections::BTreeMap, env, error::Error, fmt::Write, fs, path::Path};

use gl_generator::{Api, Cmd, Fallbacks, Profile, Registry, StructGenerator};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let registry = Registry::new(Api::Gl, (4, 4), Profile::Compatibility, Fallbacks::None, []);
    let mut bindings = Vec::new();
    registry.write_bindings(StructGenerator, &mut bindings)?;
    // The generator's comment holds an example that rustdoc would list as a test.
    let bindings = String::from_utf8(bindings)?.replace("///", "//");
    let folder = env::var("OUT_DIR")?;
    fs::write(Path::new(&folder).join("generated.rs"), bindings)?;
    Ok(fs::write(Path::new(&folder).join("commands.rs"), commands(&registry)?)?)
}

/// The `Command` enum, a `Signature` and a stand-in for each, and the names of constants.
fn commands(registry: &Registry) -> Result<String, std::fmt::Error> {
    let mut commands: Vec<&Cmd> = registry.cmds.iter().collect();
    commands.sort_by_key(|command| &command.proto.ident);
    let (mut variants, mut signatures, mut stand_ins) = Default::default();
    for command in &commands {
        describe(command, [&mut variants, &mut signatures, &mut stand_ins])?;
    }
    let mut constants = BTreeMap::<u32, &str>::new();
    for constant in registry.enums.iter().filter(|constant| !constant.ident.contains("_BIT")) {
        let digits = constant.value.strip_prefix("0x");
        if let Some(value) = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()) {
            // Of a value's several names, the shortest is nearly always the first that it had.
            let name = constants.entry(value).or_insert(&constant.ident);
            *name = std::cmp::min_by_key(*name, &constant.ident, |name| name.len());
        }
    }
    Ok(format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub(super) enum Command {{ {variants} }}
         pub(super) static SIGNATURES: [Signature; {}] = [{signatures}];
         pub(super) static CONSTANTS: &[(u32, &str)] = &{:?};
         {stand_ins}",
        commands.len(),
        Vec::from_iter(constants),
    ))
}

fn describe(
    command: &Cmd,
    [variants, signatures, stand_ins]: [&mut String; 3],
) -> std::fmt::Result {
    let (name, result) = (&command.proto.ident, &command.proto.ty);
    let list = |each: fn(&str, &str) -> String| {
        command.params.iter().map(|param| each(&param.ident, &param.ty) + ",").collect::<String>()
    };
    let typed = list(|name, ty| format!("{name}: {ty}"));
    let names = list(|name, _| name.into());
    let words = list(|name, ty| match kind(name, ty) {
        "Float" => format!("f64::from({name}).to_bits()"),
        "Callback" => "0".into(),
        _ => format!("{name} as u64"),
    });
    let kinds = list(|name, ty| format!("Kind::{}", kind(name, ty)));
    writeln!(variants, "{name},")?;
    writeln!(
        signatures,
        "Signature {{ name: \"gl{name}\", kinds: &[{kinds}], stand_in: StandIn({name} as _) }},"
    )?;
    writeln!(
        stand_ins,
        "unsafe extern \"system\" fn {name}({typed}) -> {result} {{
            let real: unsafe extern \"system\" fn({typed}) -> {result} =
                std::mem::transmute(observe(Command::{name}, &[{words}]));
            real({names})
        }}"
    )
}

/// The variant of `Kind` that says how to show a parameter.
fn kind(name: &str, ty: &str) -> &'static str {
    match ty.trim_start_matches("types::") {
        "GLenum" if name == "mode" => "Mode",
        "GLenum" => "Constant",
        "GLbitfield" if matches!(name, "access" | "flags") => "Access",
        "GLboolean" => "Boolean",
        "GLfloat" | "GLdouble" => "Float",
        "GLDEBUGPROC" => "Callback",
        _ if ty.starts_with("*mut") => "Output",
        _ if ty.starts_with("*const") || ty.ends_with("GLsync") => "Pointer",
        _ => "Integer",
    }
}
