/// A table of colours that pixels index.
pub(super) struct Palette {
    colours: Vec<[f32; 3]>,
    is_grey: bool,
}

impl Palette {
    /// A colour of NaN is a void.
    pub fn new(colours: impl IntoIterator<Item = [f32; 3]>) -> Self {
        let colours: Vec<_> = colours.into_iter().collect();
        let is_grey =
            colours.iter().all(|colour| colour.map(f32::to_bits) == [colour[0].to_bits(); 3]);
        Self { colours, is_grey }
    }

    pub fn is_grey(&self) -> bool {
        self.is_grey
    }

    /// Black for an index past the end, as image viewers show it.
    #[inline]
    pub fn colour(&self, index: usize) -> [f32; 3] {
        self.colours.get(index).copied().unwrap_or_default()
    }
}
