use super::{VertexArrays, elements::Elements};
use crate::{
    Primitive,
    legacy::{ClientArray, Supply, machine::Machine, vertex::Vertex},
};

impl Machine {
    /// Counts a draw from `arrays`, which start at vertex `first`.
    #[cold]
    pub(super) fn survey_arrays(
        &mut self,
        primitive: Primitive,
        arrays: &VertexArrays,
        elements: impl Elements,
        first: usize,
    ) {
        let (in_order, mut vertices) =
            ((0..elements.count()).map(|position| elements.at(position) - first), Vec::new());
        arrays.convert(in_order, self.prepared.attributes, Vertex::default(), &mut vertices);
        let positions = &self.state.client.arrays.pointers[ClientArray::Vertex as usize];
        let supply =
            if positions.buffer.is_some() { Supply::Buffers } else { Supply::ClientArrays };
        self.survey_draw(supply, primitive, &vertices);
    }
}
