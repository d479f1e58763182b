//! The Rust side: one use of `entry!` for each command.

use gl_generator::Registry;

use crate::{Command, spelling};

pub(crate) fn constants(registry: &Registry) -> String {
    let enums = registry.enums.iter().filter(|constant| constant.ty == "GLenum");
    enums
        .map(|constant| format!("pub const {}: GLenum = {};\n", constant.ident, constant.value))
        .collect()
}

pub(crate) fn source(commands: &[Command]) -> String {
    let mut source: String = commands.iter().map(entry).collect();

    let mut names: Vec<(&str, &str)> = Vec::new();
    for command in commands {
        names.push((command.name(), command.name()));
        names.extend(command.aliases.iter().map(|alias| (alias.as_str(), command.name())));
    }
    names.sort_unstable();
    source += &format!("static BY_NAME: [(&CStr, Address); {}] = [\n", names.len());
    for (name, command) in names {
        source += &format!("    (c\"gl{name}\", Address(vl{command} as _)),\n");
    }
    source + "];\n"
}

fn entry(command: &Command) -> String {
    let name = command.name();
    let rust = |ty: &str| ty.replace("types::", "").replace("__gl_imports::raw::", "");
    let parameters = &command.definition.params;
    let arguments: Vec<&str> = parameters.iter().map(|parameter| &*parameter.ident).collect();
    let typed: Vec<String> = parameters
        .iter()
        .map(|parameter| format!("{}: {}", parameter.ident, rust(&parameter.ty)))
        .collect();
    let aliases: String = command.aliases.iter().map(|alias| format!(" gl{alias}")).collect();
    format!(
        "entry!(vl{name} c\"gl{name}\" [gl{name}{aliases}] ({}) -> {} = |context| {});\n",
        typed.join(", "),
        rust(&command.definition.proto.ty),
        spelling::call(name, &arguments),
    )
}
