use glow::HasContext;

use super::{Device, ShareGroup, share_group::Dropped};
use crate::{Error, program};

/// What a [`Shader`]'s sources call their inputs. Any of them may be missing there.
pub struct ShaderNames<'a> {
    /// The one uniform block.
    pub block: &'a str,
    /// The one other uniform: an array of `vec4`.
    pub vectors: &'a str,
    /// The sampler of each texture unit, from 0.
    pub samplers: &'a [&'a str],
}

/// A program whose inputs are all found when it is linked, for use in a [`Pass`](super::Pass).
pub struct Shader {
    pub(super) name: glow::Program,
    pub(super) group: ShareGroup,
    pub(super) vectors: Option<glow::UniformLocation>,
    /// The size of its uniform block.
    pub(super) block_size: usize,
}

impl Shader {
    /// Compiles and links it, as [`Program::new`](crate::Program::new) does.
    pub fn new(
        device: &Device,
        vertex: &str,
        fragment: &str,
        names: &ShaderNames,
    ) -> Result<Self, Error> {
        let (glow, name) = (device.gl.glow(), program::link(&device.gl, vertex, fragment)?);
        let _claim = device.gl.claim();
        // SAFETY: the program is linked, and each call reads or writes one value.
        unsafe {
            glow.use_program(Some(name));
            for (unit, sampler) in (0..).zip(names.samplers) {
                glow.uniform_1_i32(glow.get_uniform_location(name, sampler).as_ref(), unit);
            }
            let block_size = glow.get_uniform_block_index(name, names.block).map_or(0, |block| {
                glow.get_active_uniform_block_parameter_i32(
                    name,
                    block,
                    glow::UNIFORM_BLOCK_DATA_SIZE,
                )
            });
            let blocks = glow.get_program_parameter_i32(name, glow::ACTIVE_UNIFORM_BLOCKS);
            assert!(blocks <= i32::from(block_size > 0), "no buffer would back the other blocks");
            let vectors = glow.get_uniform_location(name, names.vectors);
            Ok(Self { name, group: device.group.clone(), vectors, block_size: block_size as usize })
        }
    }
}

impl Drop for Shader {
    fn drop(&mut self) {
        self.group.dropped().push(Dropped::Program(self.name));
    }
}
