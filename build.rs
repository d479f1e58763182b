//! Generates the OpenGL entry points that `glow` lacks.

fn main() {}
