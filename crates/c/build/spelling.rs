//! What a command's name says: `glColor3ubv` is `color`, with three values behind a pointer.

/// Commands that end with one vector, spelled `{count}{type}` and `{count}{type}v`.
const VECTORS: [&str; 9] = [
    "Color",
    "EvalCoord",
    "MultiTexCoord",
    "Normal",
    "RasterPos",
    "SecondaryColor",
    "TexCoord",
    "Vertex",
    "WindowPos",
];
/// The same with one value, which the name does not count.
const SCALARS: [&str; 3] = ["EdgeFlag", "FogCoord", "Index"];
/// Commands that are spelled with a type, and whose function is generic over it.
#[rustfmt::skip]
const TYPED: [&str; 34] = [
    "Fog", "GetBufferParameter", "GetLight", "GetMap", "GetMaterial", "GetPixelMap", "GetQuery",
    "GetQueryObject", "GetTexEnv", "GetTexGen", "GetTexLevelParameter", "GetTexParameter", "Light",
    "LightModel", "LoadMatrix", "LoadTransposeMatrix", "Map1", "Map2", "MapGrid1", "MapGrid2",
    "Material", "MultMatrix", "MultTransposeMatrix", "PixelMap", "PixelStore", "PixelTransfer",
    "PointParameter", "Rect", "Rotate", "Scale", "TexEnv", "TexGen", "TexParameter", "Translate",
];
const GETS: [&str; 4] = ["GetBooleanv", "GetDoublev", "GetFloatv", "GetIntegerv"];
const TYPES: [&str; 9] = ["", "b", "d", "f", "i", "s", "ub", "ui", "us"];

/// The call of `calls` that a command comes down to.
pub(crate) fn call(name: &str, arguments: &[&str]) -> String {
    let is_type = |suffix: &str| TYPES.contains(&suffix.strip_suffix('v').unwrap_or(suffix));
    let vector = VECTORS.iter().find_map(|family| {
        let (count, suffix) = name.strip_prefix(family)?.split_at_checked(1)?;
        Some((family, count.parse().ok().filter(|_| is_type(suffix))?))
    });
    let is_of = |family: &&&str| name.strip_prefix(**family).is_some_and(is_type);

    let (family, arguments) = match vector.or(SCALARS.iter().find(is_of).zip(Some(1_usize))) {
        Some((family, count)) => {
            let is_pointer = name.ends_with('v');
            let (first, last) =
                arguments.split_at(arguments.len() - if is_pointer { 1 } else { count });
            let vector = match is_pointer {
                true => format!("vector::<_, {count}>({})", last[0]),
                false => format!("[{}]", last.join(", ")),
            };
            // A curve and a surface are different maps.
            (
                if *family == "EvalCoord" { &name[..=family.len()] } else { *family },
                [first, &[&vector]].concat().join(", "),
            )
        }
        // These have one more argument than OpenGL's own, and it is only a hint.
        None if name.ends_with("PointerEXT") => {
            let kept: Vec<_> = arguments.iter().copied().filter(|&name| name != "count").collect();
            (name, kept.join(", "))
        }
        None if name.starts_with("Compressed") => {
            ("Compressed", format!("({})", arguments.join(", ")))
        }
        None if GETS.contains(&name) => ("Get", arguments.join(", ")),
        None if name.starts_with("Rect") && name.ends_with('v') => ("Rectv", arguments.join(", ")),
        None => (*TYPED.iter().find(is_of).unwrap_or(&name), arguments.join(", ")),
    };
    format!("calls::{}(context, {arguments})", snake_case(family))
}

/// `TexImage2D` is `tex_image_2d`, and `LockArraysEXT` is `lock_arrays`.
fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for letter in name.trim_end_matches("EXT").chars() {
        let follows_digit = snake.ends_with(|last: char| last.is_ascii_digit());
        if !letter.is_ascii_lowercase() && !snake.is_empty() && !follows_digit {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}
