//! Turns commands into a [`List`], in one pass.

use std::mem;

use super::{List, Node, Piece};
use crate::{
    Primitive,
    legacy::{
        ListMode,
        command::Command,
        state::Current,
        vertex::{Attributes, Vertex},
    },
};

pub struct Compiler {
    pub name: u32,
    pub mode: ListMode,
    pub values: Values,
    list: List,
    block: Option<OpenBlock>,
}

/// What the list has said of the current values so far.
#[derive(Clone, Copy, Default)]
pub struct Values {
    current: Current,
    /// Those that are sure to be as in `current` when the list gets here.
    known: Attributes,
    /// Those that no node sets yet.
    unset: Attributes,
}

/// A block that may still become geometry. Its vertices are at the end of the list's.
struct OpenBlock {
    primitive: Primitive,
    start: usize,
    given: Attributes,
}

impl Compiler {
    pub fn new(name: u32, mode: ListMode) -> Self {
        Self { name, mode, values: Values::default(), list: List::default(), block: None }
    }

    #[inline]
    pub fn add(&mut self, command: Command) {
        let (values, list) = (&mut self.values, &mut self.list);
        match (&command, &mut self.block) {
            (&Command::SetCurrent { value }, _) if !value.attribute().is_empty() => {
                values.current.set(value);
                values.known |= value.attribute();
                values.unset |= value.attribute();
            }
            (&Command::Begin { primitive }, None) => {
                self.block =
                    Some(OpenBlock { primitive, start: list.vertices.len(), given: values.known });
            }
            // All of a block's vertices must be given the same attributes.
            (&Command::Vertex { position }, Some(block))
                if block.given == values.known || block.start == list.vertices.len() =>
            {
                block.given = values.known;
                if values.known.intersects(Attributes::EXTRA) {
                    list.extras.resize(list.vertices.len() + 1, values.current.extra);
                }
                list.vertices.push(Vertex { position, ..values.current.vertex });
            }
            (Command::End {}, Some(_)) => self.end_block(),
            _ => self.add_node(command),
        }
    }

    fn end_block(&mut self) {
        let Some(OpenBlock { primitive, start, given }) = self.block.take() else { return };
        let list = &mut self.list;
        let end = start + primitive.complete(list.vertices.len() - start);
        list.vertices.truncate(end);
        list.extras.truncate(end);
        let (first_index, first_block) = (list.indices.len(), list.blocks.len());
        primitive.assemble(start..end, &mut list.indices, |vertex| vertex as u32);
        list.blocks.push((primitive, start..end));
        let (indices, blocks) = (first_index..list.indices.len(), first_block..list.blocks.len());
        match list.nodes.last_mut() {
            Some(Node::Piece(piece)) if (piece.list, piece.given) == (primitive.list(), given) => {
                (piece.vertices.end, piece.indices.end, piece.blocks.end) =
                    (end, indices.end, blocks.end);
            }
            _ => {
                let piece =
                    Piece { list: primitive.list(), given, vertices: start..end, indices, blocks };
                list.nodes.push(Node::Piece(piece));
            }
        }
    }

    fn add_node(&mut self, command: Command) {
        self.catch_up();
        if matches!(
            command,
            Command::CallList { .. } | Command::CallListFromBase { .. } | Command::PopAttrib {}
        ) {
            self.values.known = Attributes::empty();
        }
        self.list.nodes.push(Node::Command(command));
    }

    /// Adds, as plain commands, all that has been held back: a block that cannot become geometry
    /// after all, and the current values.
    fn catch_up(&mut self) {
        let List { nodes, vertices, extras, .. } = &mut self.list;
        let mut push = |command| nodes.push(Node::Command(command));
        if let Some(OpenBlock { primitive, start, given }) = self.block.take() {
            push(Command::Begin { primitive });
            for (at, vertex) in (start..).zip(vertices.drain(start..)) {
                let current = Current::of(vertex, extras.get(at).copied().unwrap_or_default());
                current.values(given).for_each(|value| push(Command::SetCurrent { value }));
                push(Command::Vertex { position: vertex.position });
            }
            extras.truncate(start);
        }
        let unset = mem::take(&mut self.values.unset);
        if !unset.is_empty() {
            self.values.current.values(unset).for_each(|value| push(Command::SetCurrent { value }));
        }
    }

    pub fn finish(mut self) -> List {
        self.catch_up();
        let mut list = self.list;
        if !list.extras.is_empty() {
            list.extras.resize(list.vertices.len(), Default::default());
        }
        list.nodes.shrink_to_fit();
        list.vertices.shrink_to_fit();
        list.indices.shrink_to_fit();
        list
    }
}
