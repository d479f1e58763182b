//! The shaders that have been compiled, found by key.

use foldhash::HashMap;
use vertexlab_gl::{Device, Error, Shader, ShaderNames};

use super::{
    defines::defines,
    key::{Key, Variant},
};

const ENVIRONMENT: &str = include_str!("../../../shaders/environment.glsl");
const VARYINGS: &str = include_str!("../../../shaders/varyings.glsl");
const LIGHTING: &str = include_str!("../../../shaders/lighting.glsl");
const VERTEX: &str = include_str!("../../../shaders/fixed.vert");
const FRAGMENT: &str = include_str!("../../../shaders/fixed.frag");

/// The texture unit of the table of objects. The legacy units come before it.
pub const OBJECTS_UNIT: u32 = 4;
/// The texture unit of a pixel rectangle.
pub const IMAGE_UNIT: u32 = 5;
const NAMES: ShaderNames = ShaderNames {
    block: "Environment",
    vectors: "object",
    samplers: &["texture_0", "texture_1", "texture_2", "texture_3", "objects", "image"],
};

/// A [`Key`]'s number, which is cheaper to compare.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeyId(usize);

#[derive(Default)]
pub struct Shaders {
    ids: HashMap<Key, KeyId>,
    /// By [`KeyId`]: the key, and the place in `compiled` of each variant that has been drawn.
    variants: Vec<(Key, Vec<(Variant, usize)>)>,
    /// Keys and variants can differ in what their shaders do not.
    by_defines: HashMap<String, usize>,
    compiled: Vec<Result<Shader, Error>>,
}

impl Shaders {
    pub fn id(&mut self, key: &Key) -> KeyId {
        *self.ids.entry(*key).or_insert_with(|| {
            self.variants.push((*key, Vec::new()));
            KeyId(self.variants.len() - 1)
        })
    }

    /// Where a shader is, once it has been compiled if need be.
    #[inline]
    pub fn find(&mut self, device: &Device, id: KeyId, variant: Variant) -> usize {
        let known = self.variants[id.0].1.iter().find(|(known, _)| *known == variant);
        known.map(|(_, place)| *place).unwrap_or_else(|| self.add(device, id, variant))
    }

    #[inline]
    pub fn at(&self, place: usize) -> Result<&Shader, &Error> {
        self.compiled[place].as_ref()
    }

    #[cold]
    fn add(&mut self, device: &Device, id: KeyId, variant: Variant) -> usize {
        let (key, variants) = &mut self.variants[id.0];
        let defines = defines(key, variant, device);
        let place = *self.by_defines.entry(defines).or_insert_with_key(|defines| {
            let head = |is_vertex: u8| {
                format!("{defines}#define VERTEX_STAGE {is_vertex}\n{ENVIRONMENT}{VARYINGS}")
            };
            let (vertex, fragment) = (head(1) + LIGHTING + VERTEX, head(0) + FRAGMENT);
            self.compiled.push(Shader::new(device, &vertex, &fragment, &NAMES));
            self.compiled.len() - 1
        });
        variants.push((variant, place));
        place
    }
}
