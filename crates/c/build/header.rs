//! The C side: `include/vertexlab/names.h`, which a test keeps equal to this text.

use crate::Command;

const OPENING: &str = "\
/* Generated from the Khronos registry by crates/c/build. Include <vertexlab/gl.h>, not this file.
   It declares each OpenGL 1.5 call as vl..., and makes the standard names stand for those. */
";

pub(crate) fn text(commands: &[Command]) -> String {
    let mut text = OPENING.to_owned();
    for command in commands {
        let name = command.name();
        let types: Vec<String> =
            command.definition.params.iter().map(|parameter| c_type(&parameter.ty)).collect();
        let types = if types.is_empty() { "void".into() } else { types.join(", ") };
        text += &format!("{} APIENTRY vl{name}({types});\n", c_type(&command.definition.proto.ty));
        for standard in [name].into_iter().chain(command.aliases.iter().map(String::as_str)) {
            text += &format!("#undef gl{standard}\n#define gl{standard} vl{name}\n");
        }
    }
    text
}

fn c_type(rust: &str) -> String {
    if let Some(target) = rust.strip_prefix("*const ") {
        let target = c_type(target);
        if target.ends_with('*') { format!("{target}const *") } else { format!("const {target} *") }
    } else if let Some(target) = rust.strip_prefix("*mut ") {
        format!("{} *", c_type(target)).replace("* *", "**")
    } else {
        rust.strip_prefix("types::").unwrap_or("void").to_owned()
    }
}
