//! One call, written as it would be in C.

use std::fmt;

use super::{
    Command,
    commands::{CONSTANTS, SIGNATURES},
};

/// How a parameter is shown.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// A primitive if it is small, and otherwise any constant.
    Mode,
    Constant,
    /// The bits of `glMapBufferRange` and `glBufferStorage`.
    Access,
    Boolean,
    Integer,
    Float,
    Pointer,
    Output,
    Callback,
}

const PRIMITIVES: [&str; 10] = [
    "POINTS",
    "LINES",
    "LINE_LOOP",
    "LINE_STRIP",
    "TRIANGLES",
    "TRIANGLE_STRIP",
    "TRIANGLE_FAN",
    "QUADS",
    "QUAD_STRIP",
    "POLYGON",
];
const ACCESS_BITS: [&str; 8] = [
    "READ",
    "WRITE",
    "INVALIDATE_RANGE",
    "INVALIDATE_BUFFER",
    "FLUSH_EXPLICIT",
    "UNSYNCHRONIZED",
    "PERSISTENT",
    "COHERENT",
];

/// A call with its arguments. It displays as C, such as `glBegin(GL_TRIANGLES)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// Its name, such as `glBegin`.
    pub name: &'static str,
    /// Each argument as C. A short vector, as of `glVertex3fv`, shows its values.
    pub arguments: Vec<String>,
}

impl Call {
    /// # Safety
    /// `words` must be the arguments of a sound call to `command`.
    pub(super) unsafe fn new(command: Command, words: &[u64]) -> Self {
        let signature = &SIGNATURES[command as usize];
        let shown = signature.kinds.iter().zip(words).map(|(kind, &word)| kind.show(word));
        let mut arguments: Vec<String> = shown.collect();
        if let (Some(&address), Some(last)) = (words.last(), arguments.last_mut()) {
            // SAFETY: each of these calls reads that many values from its last argument.
            let values = unsafe {
                match command {
                    Command::Color4ubv => values::<u8>(address, 4),
                    Command::TexCoord2fv | Command::Uniform2fv => values::<f32>(address, 2),
                    Command::Color3fv | Command::Vertex3fv | Command::Uniform3fv => {
                        values::<f32>(address, 3)
                    }
                    _ => None,
                }
            };
            *last = values.unwrap_or_else(|| last.clone());
        }
        Self { name: signature.name, arguments }
    }
}

/// # Safety
/// `address` must be null, or hold `count` values.
unsafe fn values<T: Copy + Into<f64>>(address: u64, count: usize) -> Option<String> {
    // SAFETY: the caller's promise.
    let value = |index| unsafe { (address as *const T).add(index).read_unaligned() };
    let list = || (0..count).map(|index| number(value(index).into())).collect::<Vec<_>>();
    (address != 0).then(|| format!("{{{}}}", list().join(", ")))
}

fn number(value: f64) -> String {
    ((value * 1000.0).round() / 1000.0).to_string()
}

impl Kind {
    fn show(self, word: u64) -> String {
        match self {
            Self::Mode if word < 10 => format!("GL_{}", PRIMITIVES[word as usize]),
            Self::Mode | Self::Constant => {
                match CONSTANTS.binary_search_by_key(&word, |&(value, _)| value.into()) {
                    Ok(found) if word > 0xFF => format!("GL_{}", CONSTANTS[found].1),
                    _ => word.to_string(),
                }
            }
            Self::Access if word > 1 => {
                let set = ACCESS_BITS.iter().enumerate().filter(|(bit, _)| word >> bit & 1 == 1);
                set.map(|(_, name)| format!("GL_MAP_{name}_BIT")).collect::<Vec<_>>().join(" | ")
            }
            Self::Boolean => if word == 0 { "GL_FALSE" } else { "GL_TRUE" }.into(),
            Self::Integer | Self::Access => (word as i64).to_string(),
            Self::Float => number(f64::from_bits(word)),
            // No buffer is larger, so what is below is an offset into one.
            Self::Pointer if word <= i32::MAX as u64 => word.to_string(),
            Self::Pointer => format!("{word:#x}"),
            Self::Output => "&result".into(),
            Self::Callback => "callback".into(),
        }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}({})", self.name, self.arguments.join(", "))
    }
}
