//! The `vertexlab` program.

fn main() {}
