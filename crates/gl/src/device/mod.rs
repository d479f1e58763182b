//! The calls that the fixed-function pipeline is rebuilt from, one to one with OpenGL's.
//!
//! The textures and meshes here hold no context, since several contexts on several threads can
//! share them. They belong to a [`ShareGroup`], and are used through any [`Device`] of that group.

mod framebuffer;
mod limits;
mod mesh;
mod occlusion;
mod pass;
mod ring;
mod shader;
mod share_group;
mod state;
mod storage;
mod table;
mod texture;

use std::cell::Cell;

pub use framebuffer::{FramebufferInfo, ReadInto};
pub use limits::Limits;
pub use mesh::{Mesh, SharedMesh, VertexSource};
pub use occlusion::OcclusionQuery;
pub use pass::{Pass, UniformBuffer};
pub use shader::{Shader, ShaderNames};
pub use share_group::ShareGroup;
pub use table::Table;
pub use texture::{SharedTexture, Texels};

use crate::Gl;

/// One context of a [`ShareGroup`].
pub struct Device {
    gl: Gl,
    group: ShareGroup,
    limits: Limits,
    is_software: bool,
    frame: Cell<u64>,
}

impl Device {
    /// A context in a group of its own.
    pub fn new(gl: &Gl) -> Self {
        Self::in_group(gl, ShareGroup::default())
    }

    /// A context in `group`.
    ///
    /// # Safety
    /// The driver must share its objects with those of every other context that has been put in
    /// that group.
    pub unsafe fn sharing(gl: &Gl, group: &ShareGroup) -> Self {
        Self::in_group(gl, group.clone())
    }

    fn in_group(gl: &Gl, group: ShareGroup) -> Self {
        let (limits, is_software) = (Limits::query(gl), gl.driver().is_software());
        Self { gl: gl.clone(), group, limits, is_software, frame: Cell::new(0) }
    }

    /// Notes that a frame has ended, so that streamed buffers can grow to hold one.
    pub fn end_frame(&self) {
        self.frame.update(|frame| frame + 1);
    }

    /// The context.
    pub fn gl(&self) -> &Gl {
        &self.gl
    }

    /// The group that it is in.
    pub fn group(&self) -> &ShareGroup {
        &self.group
    }

    /// What the driver can do.
    pub fn limits(&self) -> &Limits {
        &self.limits
    }
}
