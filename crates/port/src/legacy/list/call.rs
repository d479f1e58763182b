//! Calling a list: its commands are executed, and its geometry is drawn in the cheapest way that
//! the state allows.

use std::{
    cell::{Cell, OnceCell},
    rc::Rc,
    sync::{Arc, atomic::Ordering},
};

use foldhash::HashMap;
use vertexlab_gl::{Device, IndexWidth, Indices, Mesh, SharedMesh};

use super::{List, Node, Piece};
use crate::{
    legacy::{
        ErrorCode, Supply,
        command::Command,
        machine::Machine,
        render::{Queue, Source, Style, vertex_sources},
        state::Current,
        vertex::Attributes,
    },
    recording::welded,
};

/// How deep lists can call lists.
pub const MAX_LIST_NESTING: usize = 64;
/// Up to this many vertices, copying them to the queue costs less than a draw of their own.
const FEW_VERTICES: usize = 64;
/// The fewest that are worth an instance.
const INSTANCE_VERTICES: usize = 12;
/// The most that are copied even at a list's first call.
const MOST_COPIED: usize = 1 << 16;

/// A list, with what one context knows of it.
pub struct Callable {
    list: Arc<List>,
    /// How the program gave its geometry.
    supply: Supply,
    /// A list that is called only once is not worth buffers of its own.
    has_been_called: Cell<bool>,
    mesh: OnceCell<Option<Rc<Mesh>>>,
}

/// The lists that one context has called, by name.
#[derive(Default)]
pub struct Callables {
    known: HashMap<u32, Rc<Callable>>,
    /// [`Shared::list_changes`](crate::legacy::Shared::list_changes), as of `known`.
    changes: u64,
    nesting: usize,
    /// The address of the piece that was drawn last, and its vertices in all its draws in a row.
    last_drawn: (usize, usize),
}

impl Callables {
    /// Whether a list is being executed.
    pub fn is_calling(&self) -> bool {
        self.nesting > 0
    }

    /// Notes this context's own change to a list, which came after `changes` others.
    pub fn forget(&mut self, name: u32, changes: u64) {
        self.known.remove(&name);
        if self.changes == changes {
            self.changes += 1;
        }
    }
}

impl List {
    /// Uploads the geometry, with equal vertices as one.
    fn upload(&self, device: &Device) -> Option<Arc<SharedMesh>> {
        let mut indices = self.indices.clone();
        let vertices = match self.extras.is_empty() {
            true => &welded(&self.vertices, &mut indices),
            false => &self.vertices,
        };
        let (sources, count) = vertex_sources(vertices, &self.extras);
        let indices = Indices::new(indices, IndexWidth::U16);
        SharedMesh::new(device, &sources[..count], vertices.len(), indices.as_slice())
            .ok()
            .map(Arc::new)
    }
}

impl Callable {
    pub fn new(list: Arc<List>, supply: Supply) -> Self {
        Self { list, supply, has_been_called: Cell::new(false), mesh: OnceCell::new() }
    }

    /// Whether the queue's last draw is from this list's own buffers.
    fn was_drawn_last(&self, queue: &Queue) -> bool {
        let last = queue.draws.last().map(|draw| &draw.source);
        matches!((last, self.mesh.get()), (Some(Source::List(a)), Some(Some(b))) if Rc::ptr_eq(a, b))
    }

    fn mesh(&self, device: &Device) -> Option<Rc<Mesh>> {
        let view = || {
            let shared = self.list.mesh.get_or_init(|| {
                let mesh = self.list.upload(device);
                // Other contexts see a buffer's contents only once they have been sent.
                device.gl().flush();
                mesh
            });
            Mesh::over(device, shared.clone()?).ok().map(Rc::new)
        };
        self.mesh.get_or_init(view).clone()
    }
}

impl Machine {
    #[inline]
    fn callable(&mut self, name: u32) -> Option<Rc<Callable>> {
        let changes = self.shared.list_changes().load(Ordering::Acquire);
        match self.callables.known.get(&name) {
            Some(callable) if changes == self.callables.changes => Some(callable.clone()),
            _ => self.look_up_list(name, changes),
        }
    }

    #[cold]
    fn look_up_list(&mut self, name: u32, changes: u64) -> Option<Rc<Callable>> {
        let (lists, Callables { known, changes: seen, .. }) =
            (self.shared.lists(), &mut self.callables);
        if std::mem::replace(seen, changes) != changes {
            known.retain(|&name, known| {
                lists.get(name).is_some_and(|list| Arc::ptr_eq(list, &known.list))
            });
        }
        let list = lists.get(name)?.clone();
        let new = || Rc::new(Callable::new(list, Supply::Lists));
        Some(known.entry(name).or_insert_with(new).clone())
    }

    pub fn call_list_from_base(&mut self, offset: u32) {
        self.call_list(self.state.list_base.wrapping_add(offset));
    }

    pub fn call_list(&mut self, name: u32) {
        let Some(callable) =
            self.callable(name).filter(|_| self.callables.nesting < MAX_LIST_NESTING)
        else {
            return;
        };
        self.statistics.lists_called += 1;
        self.run(&callable);
    }

    #[inline(always)]
    pub fn run(&mut self, callable: &Callable) {
        self.callables.nesting += 1;
        for node in &callable.list.nodes {
            match node {
                &Node::Command(Command::SetCurrent { attribute, x, y, z, w }) => {
                    self.set_current(attribute, x, y, z, w)
                }
                Node::Command(command) => self.execute(command),
                Node::Piece(piece) => self.draw_piece(callable, piece),
            }
        }
        self.callables.nesting -= 1;
        callable.has_been_called.set(true);
    }

    #[inline]
    fn draw_piece(&mut self, callable: &Callable, piece: &Piece) {
        let (list, count) = (&*callable.list, piece.vertices.len());
        if self.block.is_some() {
            return self.raise(ErrorCode::InvalidOperation);
        }
        if count == 0 {
            return;
        }
        self.prepare_setup();
        let inherited = self.prepared.attributes - piece.given;
        if self.is_surveyed() {
            self.survey_piece(callable, piece);
        }
        if self.prepared.is_staged(piece.list) || inherited.intersects(Attributes::EXTRA) {
            return self.replay(list, piece);
        }
        self.statistics.list_draws += 1;
        self.statistics.list_vertices += count as u64;
        // Geometry that is drawn again and again is better off as instances, however small it is.
        let (address, last) = (std::ptr::from_ref(piece).addr(), self.callables.last_drawn);
        let in_a_row =
            count + if last.0 == address && count >= INSTANCE_VERTICES { last.1 } else { 0 };
        self.callables.last_drawn = (address, in_a_row.min(Queue::VERTICES));
        // Going to the queue and back would cost two changes of buffers.
        let is_next_in_mesh = || count > FEW_VERTICES / 2 && callable.was_drawn_last(&self.queue);
        let is_worth_buffers = (in_a_row > FEW_VERTICES || is_next_in_mesh())
            && callable.has_been_called.get()
            || count > MOST_COPIED;
        if is_worth_buffers && let Some(mesh) = callable.mesh(&self.backend.device) {
            if !inherited.is_empty() {
                self.write_object(true);
            }
            self.prepare();
            self.queue.draw_from(
                Source::List(mesh),
                piece.list,
                piece.indices.clone(),
                count,
                inherited,
            );
        } else if self.prepared.needs_extras() || count > MOST_COPIED {
            self.replay(list, piece);
        } else {
            self.prepare();
            self.copy_to_queue(list, piece);
        }
    }

    #[inline]
    fn copy_to_queue(&mut self, list: &List, piece: &Piece) {
        let (queue, complete) = (&mut self.queue, self.state.current.vertex.completer(piece.given));
        let (start, first_index) = (queue.vertices.len(), queue.indices.len());
        queue.vertices.extend(list.vertices[piece.vertices.clone()].iter().map(complete));
        let shift = (start as u32).wrapping_sub(piece.vertices.start as u32);
        queue.indices.extend(
            list.indices[piece.indices.clone()].iter().map(move |index| index.wrapping_add(shift)),
        );
        queue.draw_indices(piece.list, first_index, start, false, Style::of(piece.list));
    }

    #[cold]
    fn survey_piece(&mut self, Callable { list, supply, .. }: &Callable, piece: &Piece) {
        for (primitive, vertices) in &list.blocks[piece.blocks.clone()] {
            self.survey_draw(*supply, *primitive, &list.vertices[vertices.clone()]);
        }
    }

    /// Executes the blocks as they were given, and leaves the current values as they were.
    #[inline(never)]
    fn replay(&mut self, list: &List, piece: &Piece) {
        let before = self.state.current;
        self.survey_skips_blocks(true);
        for (primitive, vertices) in &list.blocks[piece.blocks.clone()] {
            self.execute(&Command::Begin { primitive: *primitive });
            for at in vertices.clone() {
                let given = Current::of(
                    list.vertices[at],
                    list.extras.get(at).copied().unwrap_or_default(),
                );
                given
                    .values(piece.given)
                    .for_each(|(attribute, [x, y, z, w])| self.set_current(attribute, x, y, z, w));
                let [x, y, z, w] = given.vertex.position;
                self.add_vertex(x, y, z, w);
            }
            self.execute(&Command::End {});
        }
        self.survey_skips_blocks(false);
        self.state.current.restore(before);
    }
}
