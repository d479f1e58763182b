//! Texture names, and which texture is bound where (section 3.8.12).

use std::{array, sync::Arc};

use vertexlab_gl::SharedTexture;

use super::{Sampling, TexParameters, TextureObject};
use crate::legacy::{
    Context, ErrorCode, TextureTarget,
    machine::{Machine, Outcome, Stale, require},
};

/// The textures that a context does not share, by [`TextureTarget`].
pub struct OwnTextures {
    /// Those named 0.
    defaults: [Arc<TextureObject>; 4],
    pub(super) proxies: [TextureObject; 4],
}

impl Default for OwnTextures {
    fn default() -> Self {
        let unnamed = || array::from_fn(|target| TextureObject::new(0, TextureTarget::ALL[target]));
        Self { defaults: unnamed().map(Arc::new), proxies: unnamed() }
    }
}

/// The parameters of the textures that are bound, by unit and target.
pub struct SavedTextures([[TexParameters; 4]; 4]);

impl Context {
    /// `glGenTextures`
    pub fn gen_textures(&mut self, names: &mut [u32]) {
        self.at_once(|machine| Ok(machine.shared.textures()).map(|mut all| all.generate(names)));
    }

    /// `glIsTexture`
    pub fn is_texture(&mut self, name: u32) -> bool {
        self.at_once(|machine| Ok(machine.shared.textures().get(name).is_some())).unwrap_or(false)
    }

    /// `glDeleteTextures`
    pub fn delete_textures(&mut self, names: &[u32]) {
        self.at_once(|machine| {
            for deleted in names.iter().filter_map(|&name| machine.shared.textures().remove(name)) {
                for unit in &mut machine.state.texturing.units {
                    unit.bound[deleted.target as usize]
                        .take_if(|bound| Arc::ptr_eq(bound, &deleted));
                }
            }
            machine.stale |= Stale::TEXTURES;
            machine.backend.device.delete_dropped();
            Ok(())
        });
    }
}

impl Machine {
    pub fn bind_texture(&mut self, target: TextureTarget, name: u32) -> Outcome {
        let new = || TextureObject::new(name, target);
        let texture = (name != 0).then(|| self.shared.textures().get_or_make(name, new));
        require(
            texture.as_ref().is_none_or(|texture| texture.target == target),
            ErrorCode::InvalidOperation,
        )?;
        self.state.texturing.unit_mut().bound[target as usize] = texture;
        // Even if it is the same: binding is how another context's changes are picked up.
        self.stale |= Stale::TEXTURES;
        Ok(())
    }

    fn texture_on(&self, unit: usize, target: usize) -> &Arc<TextureObject> {
        self.state.texturing.units[unit].bound[target]
            .as_ref()
            .unwrap_or(&self.own_textures.defaults[target])
    }

    /// The texture that commands work on.
    pub(super) fn bound_texture(&self, target: TextureTarget) -> &Arc<TextureObject> {
        self.texture_on(self.state.texturing.active as usize, target as usize)
    }

    /// The same, once what was drawn with it as it is has been submitted.
    pub(super) fn change_texture(&mut self, target: TextureTarget) -> Arc<TextureObject> {
        self.submit();
        self.stale |= Stale::TEXTURES;
        self.bound_texture(target).clone()
    }

    /// What a unit samples. An incomplete texture counts as not enabled.
    pub fn sampled_texture(&mut self, unit: usize) -> Option<(Arc<SharedTexture>, Sampling)> {
        let (enabled, bound) =
            (self.state.enabled.targets(unit), &self.state.texturing.units[unit].bound);
        (0..4).rev().filter(|target| enabled >> target & 1 != 0).find_map(|target| {
            let texture = bound[target].as_ref().unwrap_or(&self.own_textures.defaults[target]);
            texture.lock().sampled(&self.backend.device, &mut self.reports)
        })
    }

    pub fn save_textures(&self) -> SavedTextures {
        SavedTextures(array::from_fn(|unit| {
            array::from_fn(|target| self.texture_on(unit, target).lock().parameters)
        }))
    }

    /// Finishes `glPopAttrib`, which has restored the bindings.
    pub fn restore_textures(&mut self, SavedTextures(saved): SavedTextures) {
        for (unit, target) in (0..4).flat_map(|unit| (0..4).map(move |target| (unit, target))) {
            let is_deleted = |bound: &mut Arc<TextureObject>| {
                self.shared
                    .textures()
                    .get(bound.name)
                    .is_none_or(|named| !Arc::ptr_eq(named, bound))
            };
            let was_deleted =
                self.state.texturing.units[unit].bound[target].take_if(is_deleted).is_some();
            if !was_deleted
                && self.texture_on(unit, target).lock().parameters != saved[unit][target]
            {
                self.submit();
                self.texture_on(unit, target).lock().set_parameters(saved[unit][target]);
            }
        }
    }
}
