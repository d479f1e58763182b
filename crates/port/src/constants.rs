//! The numbers of OpenGL's constants.

#![expect(dead_code, reason = "these are all of OpenGL 1.5's")]

include!(concat!(env!("OUT_DIR"), "/constants.rs"));

// The generator drops names that start with a digit.
pub const _2D: u32 = 0x0600;
pub const _3D: u32 = 0x0601;
pub const _3D_COLOR: u32 = 0x0602;
pub const _3D_COLOR_TEXTURE: u32 = 0x0603;
pub const _4D_COLOR_TEXTURE: u32 = 0x0604;

// These are from later versions, and go only to the driver.
pub const PROGRAM_POINT_SIZE: u32 = 0x8642;
pub const COLOR_ATTACHMENT0: u32 = 0x8CE0;
pub const RASTERIZER_DISCARD: u32 = 0x8C89;
pub const PRIMITIVE_RESTART: u32 = 0x8F9D;
pub const PRIMITIVE_RESTART_FIXED_INDEX: u32 = 0x8D69;
pub const DEPTH_CLAMP: u32 = 0x864F;
/// Green's, blue's and alpha's follow it.
pub const TEXTURE_SWIZZLE_R: u32 = 0x8E42;
