//! Drawing from arrays. Small draws are copied into the queue, where they join their neighbours.
//! Large ones go to the driver as they are.

use std::ops::Range;

use vertexlab_gl::{IndexSlice, VertexSource};

use super::{
    Array, Role, SLOTS, VertexArrays,
    elements::{Elements, InOrder},
};
use crate::{
    Index, Primitive,
    legacy::{
        ClientArray, Context, DataType, ErrorCode, GlEnum, TextureUnit,
        machine::{Machine, Outcome, require},
        render::{Source, Style, location},
        vertex::{Attribute, Attributes, Vertex},
    },
};

/// From this many vertices on, converting them costs more than a draw of their own.
const MANY_VERTICES: usize = 256;

impl Role {
    /// `None` for the position.
    #[inline]
    fn attribute(self) -> Option<Attribute> {
        Some(match self.array {
            ClientArray::Vertex => return None,
            ClientArray::Colour => Attribute::Colour,
            ClientArray::Normal => Attribute::Normal,
            ClientArray::SecondaryColour => Attribute::SecondaryColour,
            ClientArray::FogCoord => Attribute::FogCoord,
            ClientArray::EdgeFlag => Attribute::EdgeFlag,
            ClientArray::Index => Attribute::Index,
            ClientArray::TexCoord => Attribute::tex_coord(self.unit),
        })
    }

    /// Whether a shader that reads these attributes reads this array.
    #[inline]
    pub(super) fn is_among(self, attributes: Attributes) -> bool {
        self.attribute().is_none_or(|attribute| attributes.intersects(attribute.as_set()))
    }

    /// The array as the driver takes it, if it does at full speed.
    fn source<'a>(self, array: &Array<'a>) -> Option<VertexSource<'a>> {
        let location = match self.array {
            ClientArray::Vertex => location::POSITION,
            ClientArray::Colour => location::COLOUR,
            ClientArray::Normal => location::NORMAL,
            ClientArray::SecondaryColour => location::SECONDARY_COLOUR,
            ClientArray::FogCoord => location::FOG_COORD,
            ClientArray::TexCoord => location::TEX_COORD + self.unit as u32,
            ClientArray::EdgeFlag | ClientArray::Index => return None,
        };
        let Array { bytes, size: components, kind, stride } = *array;
        let is_aligned = (bytes.as_ptr().addr() | stride).is_multiple_of(4);
        let normalised = self.is_normalised();
        (is_aligned && kind != DataType::Double && stride <= VertexSource::MAX_STRIDE).then_some(
            VertexSource { location, components, kind: kind.to_gl(), normalised, stride, bytes },
        )
    }
}

impl VertexArrays<'_> {
    fn attributes(&self) -> Attributes {
        self.each().filter_map(|(role, _)| role.attribute()).map(Attribute::as_set).collect()
    }

    /// Appends these elements to `out`. What the arrays lack, or is not to be `read`, is `base`'s.
    #[inline]
    pub(super) fn convert(
        &self,
        elements: impl ExactSizeIterator<Item = usize> + Clone,
        read: Attributes,
        base: Vertex,
        out: &mut Vec<Vertex>,
    ) {
        let start = out.len();
        out.resize(start + elements.len(), base);
        let out = &mut out[start..];
        let array = |array, attribute| {
            self.0[super::slot(array, TextureUnit::Texture0)]
                .as_ref()
                .filter(|_| read.contains(attribute))
        };
        if let Some(array) = array(ClientArray::Vertex, Attributes::empty()) {
            array.copy(elements.clone(), false, out, |vertex, value| vertex.position = value);
        }
        if let Some(array) = array(ClientArray::Colour, Attributes::COLOUR) {
            array.copy(elements.clone(), true, out, |vertex, value| vertex.colour = value);
        }
        if let Some(array) = array(ClientArray::Normal, Attributes::NORMAL) {
            array.copy(elements.clone(), true, out, |vertex, [x, y, z, _]| {
                vertex.normal = [x, y, z]
            });
        }
        if let Some(array) = array(ClientArray::TexCoord, Attributes::TEX_COORD_0) {
            array.copy(elements, false, out, |vertex, value| vertex.tex_coord = value);
        }
    }
}

impl Context {
    /// `glDrawArrays`: draws as many vertices as there are positions.
    pub fn draw_arrays(&mut self, primitive: Primitive, arrays: &VertexArrays) {
        let count = arrays.0[ClientArray::Vertex as usize].map_or(0, |positions| positions.count());
        self.draw_checked(primitive, arrays, InOrder { first: 0, count });
    }

    /// `glDrawElements`. An index that names no vertex is an invalid operation.
    pub fn draw_elements<I: Index>(
        &mut self,
        primitive: Primitive,
        arrays: &VertexArrays,
        indices: &[I],
    ) {
        self.draw_checked(primitive, arrays, indices);
    }

    fn draw_checked(
        &mut self,
        primitive: Primitive,
        arrays: &VertexArrays,
        elements: impl Elements,
    ) {
        let outcome = elements.range().ok_or(ErrorCode::InvalidOperation).and_then(|range| {
            let mut used = *arrays;
            for (slot, array) in used.0.iter_mut().enumerate() {
                let Some(array) = array else { continue };
                Role::of(slot).array.check_layout(array.size, array.kind)?;
                require(range.end <= array.count(), ErrorCode::InvalidOperation)?;
                *array = array.skip(range.start);
            }
            self.draw_range(primitive, &used, elements, range)
        });
        self.machine.note(outcome);
    }

    /// Draws from `arrays` that start at the first vertex of `range`, and hold all of it.
    #[inline]
    pub(super) fn draw_range(
        &mut self,
        primitive: Primitive,
        arrays: &VertexArrays,
        elements: impl Elements,
        range: Range<usize>,
    ) -> Outcome {
        if self.compiler.as_ref().is_some_and(|compiler| compiler.is_inside_block) {
            self.raise(ErrorCode::InvalidOperation);
            return Ok(());
        }
        self.machine.between_blocks()?;
        if arrays.0[ClientArray::Vertex as usize].is_none()
            || primitive.complete(elements.count()) == 0
        {
            // A list that draws nothing here must still be refused inside a block.
            if self.compiler.is_some() {
                self.begin(primitive);
                self.end();
            }
            return Ok(());
        }
        let machine = &mut self.machine;
        if let Some(compiler) = &mut self.compiler {
            let in_order =
                (0..elements.count()).map(|position| elements.at(position) - range.start);
            let append =
                |out: &mut _, base| arrays.convert(in_order, Attributes::COMMON, base, out);
            if compiler.add_block(primitive, arrays.attributes(), append) {
                return Ok(());
            }
        } else {
            machine.statistics.array_draws += 1;
            machine.statistics.array_vertices += elements.count() as u64;
            machine.prepare_setup();
            if machine.is_surveyed() {
                machine.survey_arrays(primitive, arrays, elements, range.start);
            }
            if !machine.prepared.is_staged(primitive) {
                let is_large = range.len() >= MANY_VERTICES && range.len() <= 4 * elements.count();
                if is_large && machine.draw_as_they_are(primitive, arrays, elements, &range)? {
                    return Ok(());
                }
                if !machine.prepared.needs_extras() {
                    machine.copy_arrays_to_queue(primitive, arrays, elements, range);
                    return Ok(());
                }
            }
        }
        machine.survey_skips_blocks(self.compiler.is_none());
        self.draw_as_block(primitive, arrays, elements, range.start);
        self.machine.survey_skips_blocks(false);
        Ok(())
    }

    /// Draws one element at a time, and leaves the current values as they were.
    #[inline(never)]
    fn draw_as_block(
        &mut self,
        primitive: Primitive,
        arrays: &VertexArrays,
        elements: impl Elements,
        first: usize,
    ) {
        let (current, compiled) =
            (self.machine.state.current, self.compiler.as_ref().map(|compiler| compiler.values));
        self.begin(primitive);
        for position in 0..elements.count() {
            // The position comes last.
            arrays.each().rev().for_each(|(role, array)| {
                self.give_element(role, array, elements.at(position) - first)
            });
        }
        self.end();
        self.machine.state.current.restore(current);
        if let Some((compiler, values)) = self.compiler.as_mut().zip(compiled) {
            compiler.values = values;
        }
    }

    #[inline]
    pub(super) fn give_element(&mut self, role: Role, array: &Array, element: usize) {
        let [x, y, z, w] = array.read(element, role.is_normalised());
        match role.attribute() {
            Some(attribute) => self.set_current(attribute, x, y, z, w),
            None => self.add_vertex(x, y, z, w),
        }
    }
}

impl Machine {
    #[inline]
    fn copy_arrays_to_queue<E: Elements>(
        &mut self,
        primitive: Primitive,
        arrays: &VertexArrays,
        elements: E,
        range: Range<usize>,
    ) {
        self.prepare();
        let (read, base) = (self.prepared.attributes, self.state.current.vertex);
        let (start, first_index, style) =
            (self.queue.vertices.len(), self.queue.indices.len(), Style::of(primitive));
        if E::IS_INDEXED && range.len() <= elements.count() {
            arrays.convert(0..range.len(), read, base, &mut self.queue.vertices);
            let index = |position| (start + elements.at(position) - range.start) as u32;
            primitive.assemble(0..elements.count(), &mut self.queue.indices, index);
            self.queue.draw_indices(primitive.list(), first_index, start, false, style);
        } else {
            let in_order =
                (0..elements.count()).map(|position| elements.at(position) - range.start);
            arrays.convert(in_order, read, base, &mut self.queue.vertices);
            self.queue.draw_vertices(primitive, start, style);
        }
    }

    /// Returns whether the driver could take the arrays.
    #[inline(never)]
    fn draw_as_they_are<E: Elements>(
        &mut self,
        primitive: Primitive,
        arrays: &VertexArrays,
        elements: E,
        range: &Range<usize>,
    ) -> Result<bool, ErrorCode> {
        let (mut sources, mut count) = ([VertexSource::default(); SLOTS], 0);
        let inherited = self.prepared.attributes - arrays.attributes();
        for (role, array) in
            arrays.each().filter(|(role, _)| role.is_among(self.prepared.attributes))
        {
            let Some(source) = role.source(array) else { return Ok(false) };
            (sources[count], count) = (source, count + 1);
        }
        if inherited.intersects(Attributes::EXTRA) {
            return Ok(false);
        }
        self.write_object(!inherited.is_empty());
        let as_given = elements
            .as_given()
            .filter(|_| primitive.is_core() && (range.start == 0 || !E::IS_INDEXED));
        let (primitive, indices) =
            as_given.map(|indices| (primitive, indices)).unwrap_or_else(|| {
                let made = &mut self.scratch.indices;
                made.clear();
                primitive.assemble(0..elements.count(), made, |position| {
                    (elements.at(position) - range.start) as u32
                });
                (primitive.list(), IndexSlice::U32(made))
            });
        let (backend, index_count) = (&mut self.backend, indices.len());
        let vertex_bytes: usize = arrays.each().map(|(_, array)| array.element_bytes()).sum();
        self.statistics.bytes += (vertex_bytes * range.len() + indices.bytes().len()) as u64;
        let filled =
            backend.arrays_mesh.fill(&backend.device, &sources[..count], range.len(), indices);
        filled.map_err(|error| self.failed(error))?;
        self.queue.draw_from(Source::Arrays, primitive, 0..index_count, range.len(), inherited);
        // The next such draw fills the same mesh.
        self.submit();
        Ok(true)
    }
}
