//! Display lists (section 5.4).

mod call;
mod compiler;

use std::{
    ops::Range,
    sync::{Arc, OnceLock, atomic::Ordering},
};

pub use call::MAX_LIST_NESTING;
pub(super) use call::{Callable, Callables};
pub(super) use compiler::Compiler;
use vertexlab_gl::SharedMesh;

use super::{
    Context, ErrorCode, ListMode,
    command::Command,
    machine::{Machine, require},
    vertex::{Attributes, Extra, Vertex},
};
use crate::Primitive;

/// The most names that one `glGenLists` gives.
const MAX_RANGE: u32 = 1 << 24;
/// The largest list whose memory is kept for the next.
const MAX_SPARE_VERTICES: usize = 1 << 18;

/// A list of commands, in which whole blocks have become geometry that is ready to draw.
#[derive(Default)]
pub(super) struct List {
    nodes: Vec<Node>,
    /// With 0 for the attributes that are not given.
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
            let shared = machine.shared.clone();
            let mut lists = shared.lists();
            while let Some(name) = lists.first_from(first).filter(|name| name - first < count) {
                machine.retire_list(name, lists.remove(name));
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
            let spare = std::mem::take(&mut self.machine.spare_list);
            self.compiler = Some(Box::new(Compiler::new(name, mode, spare)));
        }
    }

    /// `glEndList`
    pub fn end_list(&mut self) {
        let machine = &mut self.machine;
        let Some(compiler) = self.compiler.take_if(|_| machine.block.is_none()) else {
            return machine.raise(ErrorCode::InvalidOperation);
        };
        let name = compiler.name;
        let replaced = machine.shared.lists().insert(name, compiler.finish());
        machine.retire_list(name, replaced);
    }

    /// `GL_LIST_INDEX` and `GL_LIST_MODE`
    pub fn list_being_compiled(&self) -> Option<(u32, ListMode)> {
        self.compiler.as_ref().map(|compiler| (compiler.name, compiler.mode))
    }

    #[inline(always)]
    pub(super) fn compile(&mut self, command: Command) {
        match &mut self.compiler {
            Some(compiler) if compiler.mode == ListMode::Compile => compiler.add(command),
            _ => self.compile_and_execute(command),
        }
    }

    #[inline(never)]
    fn compile_and_execute(&mut self, command: Command) {
        self.machine.execute(&command);
        if let Some(compiler) = &mut self.compiler {
            compiler.add(command);
        }
    }
}

impl Machine {
    /// Notes that `name` no longer has the list that it had.
    fn retire_list(&mut self, name: u32, list: Option<Arc<List>>) {
        self.callables.forget(name, self.shared.list_changes().fetch_add(1, Ordering::Release));
        if let Some(list) = list
            .and_then(Arc::into_inner)
            .filter(|list| list.vertices.capacity() <= MAX_SPARE_VERTICES)
        {
            self.spare_list = List { mesh: OnceLock::new(), ..list };
        }
    }
}
