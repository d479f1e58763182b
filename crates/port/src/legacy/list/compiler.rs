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
    /// Whether the list has had a `glBegin`, and no `glEnd` since.
    pub is_inside_block: bool,
    list: List,
    block: Option<OpenBlock>,
}

/// What the list has said of the current values so far.
#[derive(Clone, Copy)]
pub struct Values {
    /// 0 in the attributes that are not known.
    current: Current,
    /// Those that are sure to be as in `current` when the list gets here.
    known: Attributes,
    /// Those that no node sets yet.
    unset: Attributes,
}

impl Values {
    fn unknown() -> Self {
        let current = Current::of(Vertex::default(), Default::default());
        Self { current, known: Attributes::empty(), unset: Attributes::empty() }
    }
}

/// A block that may still become geometry. Its vertices are at the end of the list's.
struct OpenBlock {
    primitive: Primitive,
    start: usize,
    given: Attributes,
}

impl Compiler {
    /// The list is built in the vectors of `spare`.
    pub fn new(name: u32, mode: ListMode, spare: List) -> Self {
        let List { mut nodes, mut vertices, mut indices, .. } = spare;
        nodes.clear();
        vertices.clear();
        indices.clear();
        let list = List { nodes, vertices, indices, ..List::default() };
        Self { name, mode, values: Values::unknown(), is_inside_block: false, list, block: None }
    }

    #[inline(always)]
    pub fn add(&mut self, command: Command) {
        if let Command::Begin { .. } | Command::End {} = command {
            self.is_inside_block = matches!(command, Command::Begin { .. });
        }
        let (values, list) = (&mut self.values, &mut self.list);
        match (&command, &mut self.block) {
            (&Command::SetCurrent { attribute, x, y, z, w }, _)
                if !attribute.as_set().is_empty() =>
            {
                values.current.set(attribute, [x, y, z, w]);
                values.known |= attribute.as_set();
                values.unset |= attribute.as_set();
            }
            (&Command::Begin { primitive }, None) => {
                self.block =
                    Some(OpenBlock { primitive, start: list.vertices.len(), given: values.known });
            }
            // All of a block's vertices must be given the same attributes.
            (&Command::Vertex { x, y, z, w }, Some(block))
                if block.given == values.known || block.start == list.vertices.len() =>
            {
                block.given = values.known;
                if values.known.intersects(Attributes::EXTRA) {
                    list.extras.resize(list.vertices.len() + 1, values.current.extra);
                }
                list.vertices.push(values.current.vertex.at([x, y, z, w]));
            }
            (Command::End {}, Some(_)) => self.end_block(),
            _ => return self.add_node(command),
        }
        // These own nothing, which the compiler cannot see through the call that would drop them.
        mem::forget(command);
    }

    /// Adds a whole block at once, if that can be done. `append` adds its vertices, which are the
    /// one that it is given but for their positions and their own `attributes`.
    pub fn add_block(
        &mut self,
        primitive: Primitive,
        attributes: Attributes,
        append: impl FnOnce(&mut Vec<Vertex>, Vertex),
    ) -> bool {
        let given = self.values.known | attributes;
        let is_possible = self.block.is_none()
            && self.mode == ListMode::Compile
            && !given.intersects(Attributes::EXTRA);
        if is_possible {
            self.block = Some(OpenBlock { primitive, start: self.list.vertices.len(), given });
            append(&mut self.list.vertices, self.values.current.vertex);
            self.end_block();
        }
        is_possible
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

    #[inline(never)]
    fn add_node(&mut self, command: Command) {
        self.catch_up();
        if matches!(
            command,
            Command::CallList { .. } | Command::CallListFromBase { .. } | Command::PopAttrib {}
        ) {
            self.values = Values::unknown();
        }
        self.list.nodes.push(Node::Command(command));
    }

    /// Adds, as plain commands, all that has been held back: a block that cannot become geometry
    /// after all, and the current values.
    fn catch_up(&mut self) {
        let List { nodes, vertices, extras, .. } = &mut self.list;
        let mut push = |command| nodes.push(Node::Command(command));
        let set_current = |(attribute, [x, y, z, w]): (_, [f32; 4])| Command::SetCurrent {
            attribute,
            x,
            y,
            z,
            w,
        };
        if let Some(OpenBlock { primitive, start, given }) = self.block.take() {
            push(Command::Begin { primitive });
            for (at, vertex) in (start..).zip(vertices.drain(start..)) {
                let current = Current::of(vertex, extras.get(at).copied().unwrap_or_default());
                current.values(given).map(set_current).for_each(&mut push);
                let [x, y, z, w] = vertex.position;
                push(Command::Vertex { x, y, z, w });
            }
            extras.truncate(start);
        }
        let unset = mem::take(&mut self.values.unset);
        if !unset.is_empty() {
            self.values.current.values(unset).map(set_current).for_each(push);
        }
    }

    pub fn finish(mut self) -> List {
        self.catch_up();
        let mut list = self.list;
        if !list.extras.is_empty() {
            list.extras.resize(list.vertices.len(), Default::default());
        }
        // The vectors may have been those of a far longer list.
        list.nodes.shrink_to(2 * list.nodes.len());
        list.vertices.shrink_to(2 * list.vertices.len());
        list.indices.shrink_to(2 * list.indices.len());
        list
    }
}
