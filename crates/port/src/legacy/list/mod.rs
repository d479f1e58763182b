//! Display lists (section 5.4).

mod call;
mod compiler;

use std::{
    ops::Range,
    sync::{Arc, OnceLock, atomic::Ordering},
};

pub(super) use call::Callables;
pub use call::MAX_LIST_NESTING;
pub(super) use compiler::Compiler;
use vertexlab_gl::SharedMesh;

use super::{
    Context, ErrorCode, ListMode,
    command::Command,
    machine::require,
    vertex::{Attributes, Extra, Vertex},
};
use crate::Primitive;

/// The most names that one `glGenLists` gives.
const MAX_RANGE: u32 = 1 << 24;

/// A list of commands, in which whole blocks have become geometry that is ready to draw.
#[derive(Default)]
pub(super) struct List {
    nodes: Vec<Node>,
    vertices: Vec<Vertex>,
    /// Those of the first so many vertices.
    extras: Vec<Extra>,
    indices: Vec<u32>,
    blocks: Vec<(Primitive, Range<usize>)>,
    /// The geometry in a VBO and an EBO, once some context has wanted it there.
    mesh: OnceLock<Option<Arc<SharedMesh>>>,
}

enum Node {
    Command(Command),
    Piece(Piece),
}

/// Blocks that follow one another with no change of state. The ranges are of the list's vectors.
struct Piece {
    /// Points, lines or triangles.
    list: Primitive,
    /// The attributes that the list gives. The others are inherited when it is called.
    given: Attributes,
    vertices: Range<usize>,
    indices: Range<usize>,
    blocks: Range<usize>,
}

impl Context {
    /// `glGenLists`: the first of `count` names in a row, or 0.
    pub fn gen_lists(&mut self, count: u32) -> u32 {
        let first = self.at_once(|machine| {
            require(count <= MAX_RANGE, ErrorCode::OutOfMemory)?;
            Ok(machine.shared.lists().reserve(count).filter(|_| count > 0))
        });
        first.flatten().unwrap_or(0)
    }

    /// `glIsList`
    pub fn is_list(&mut self, name: u32) -> bool {
        self.at_once(|machine| Ok(machine.shared.lists().is_used(name))).unwrap_or(false)
    }

    /// `glDeleteLists`
    pub fn delete_lists(&mut self, first: u32, count: u32) {
        self.at_once(|machine| {
            let mut lists = machine.shared.lists();
            while let Some(name) = lists.first_from(first).filter(|name| name - first < count) {
                lists.remove(name);
                machine
                    .callables
                    .forget(name, machine.shared.list_changes().fetch_add(1, Ordering::Release));
            }
            Ok(())
        });
    }

    /// `glNewList`: the commands that follow are kept under `name`.
    pub fn new_list(&mut self, name: u32, mode: ListMode) {
        let is_compiling = self.compiler.is_some();
        let may_start = self.at_once(|_| {
            require(name != 0, ErrorCode::InvalidValue)?;
            require(!is_compiling, ErrorCode::InvalidOperation)
        });
        if may_start.is_some() {
            self.compiler = Some(Box::new(Compiler::new(name, mode)));
        }
    }

    /// `glEndList`
    pub fn end_list(&mut self) {
        let machine = &mut self.machine;
        let Some(compiler) = self.compiler.take_if(|_| machine.block.is_none()) else {
            return machine.raise(ErrorCode::InvalidOperation);
        };
        let name = compiler.name;
        machine.shared.lists().insert(name, compiler.finish());
        machine
            .callables
            .forget(name, machine.shared.list_changes().fetch_add(1, Ordering::Release));
    }

    /// `GL_LIST_INDEX` and `GL_LIST_MODE`
    pub fn list_being_compiled(&self) -> Option<(u32, ListMode)> {
        self.compiler.as_ref().map(|compiler| (compiler.name, compiler.mode))
    }

    #[inline(never)]
    pub(super) fn compile(&mut self, command: Command) {
        if let Some(compiler) = &mut self.compiler {
            if compiler.mode == ListMode::CompileAndExecute {
                self.machine.execute(&command);
            }
            compiler.add(command);
        }
    }
}
