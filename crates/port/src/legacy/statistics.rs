/// Counts since the context was made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// `glBegin` blocks that were executed, other than those compiled into a list's geometry.
    pub blocks: u64,
    /// The vertices in those blocks.
    pub block_vertices: u64,
    /// Calls of `glDrawArrays` and `glDrawElements`.
    pub array_draws: u64,
    /// The vertices or indices that they named.
    pub array_vertices: u64,
    /// Display lists that were called.
    pub lists_called: u64,
    /// Stretches of geometry that those lists drew, and draws from buffers that were kept as lists are.
    pub list_draws: u64,
    /// The vertices in those stretches.
    pub list_vertices: u64,
    /// How often the matrices or the material differed from those of the geometry before.
    pub object_changes: u64,
    /// How often any other state differed.
    pub state_changes: u64,
    /// Draw calls that reached the driver.
    pub draws: u64,
    /// Bytes of vertices, indices, matrices and materials that were sent to the driver.
    pub bytes: u64,
    /// By [`Break`]: why each of those draws did not join the one before.
    pub breaks: [u64; Break::ALL.len()],
}

/// Why geometry started a new draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Break {
    /// What came before had been sent: at a swap, a clear, a read, an upload or a full queue.
    Submit,
    /// Another texture was bound.
    Texture,
    /// Lighting, fog, the shade model or another feature of the shader was switched.
    Feature,
    /// Blending, the depth test, culling or other state of the driver's changed.
    Pipeline,
    /// A light, the fog, a clip plane or a texture matrix changed.
    Environment,
    /// Points, lines and polygons took turns.
    Primitive,
    /// It has its own buffers, matrices or material, and joining it would not pay.
    Size,
}

impl Break {
    /// Every cause.
    pub const ALL: [Self; 7] = [
        Self::Submit,
        Self::Texture,
        Self::Feature,
        Self::Pipeline,
        Self::Environment,
        Self::Primitive,
        Self::Size,
    ];
}
