//! Joining the draws of many small objects into one, whose shader looks each object up.

use std::rc::Rc;

use vertexlab_gl::Device;

use super::queue::{Draw, Queue, Source};
use crate::Primitive;

/// Past this many indices, looking an object up at each vertex costs a GPU more than a uniform.
const MOST_LOOKED_UP: usize = 1 << 15;

/// When that pays.
#[derive(Clone, Copy)]
pub struct Merging {
    /// The most vertices that such an object has.
    most_vertices: usize,
    /// The fewest objects that are joined.
    fewest_objects: usize,
    /// Whether a list's draw names its object by its base instance, which costs the driver less
    /// than a uniform does.
    pub has_base_instance: bool,
}

impl Merging {
    /// A GPU looks objects up for nothing. A software renderer pays for that at each vertex, and
    /// for the change of shader as much as for twenty draws.
    pub fn for_device(device: &Device) -> Self {
        match device.gl().driver().is_software() {
            true => Self { most_vertices: 48, fewest_objects: 32, has_base_instance: false },
            false => Self {
                most_vertices: usize::MAX,
                fewest_objects: 2,
                has_base_instance: device.limits().has_base_instance,
            },
        }
    }

    fn joins(self, draw: &Draw, next: &Draw) -> bool {
        let is_small = |draw: &Draw| {
            draw.vertices.len() <= self.most_vertices || draw.variant.has_many_objects
        };
        let is_alike = draw.setup == next.setup && draw.variant.style == next.variant.style;
        is_alike
            && is_small(draw)
            && is_small(next)
            && match (&draw.source, &next.source) {
                (Source::Queue, Source::Queue) => true,
                // The same geometry under the next record is one more instance.
                (Source::List(mesh), Source::List(next_mesh)) => {
                    Rc::ptr_eq(mesh, next_mesh)
                        && (&draw.indices, draw.front_face) == (&next.indices, next.front_face)
                        && next.object == (draw.object.end..draw.object.end + draw.object.len())
                }
                _ => false,
            }
    }

    pub fn merge(self, Queue { draws, indices, .. }: &mut Queue) {
        let (mut kept, mut start) = (0, 0);
        while start < draws.len() {
            let joined =
                draws[start..].array_windows().take_while(|[draw, next]| self.joins(draw, next));
            let end = start + 1 + joined.count();
            let is_merged = end - start >= self.fewest_objects;
            if let [first, rest @ ..] = &mut draws[start..end]
                && is_merged
            {
                for next in &*rest {
                    first.variant.has_many_objects |=
                        next.variant.has_many_objects || next.object != first.object;
                    match first.source {
                        Source::Queue => append(first, next, indices),
                        _ => first.instances += 1,
                    }
                }
            }
            for at in start..if is_merged { start + 1 } else { end } {
                if at != kept {
                    draws.swap(kept, at);
                }
                kept += 1;
            }
            start = end;
        }
        draws.truncate(kept);
        for draw in draws.iter_mut().filter(|_| self.has_base_instance) {
            draw.variant.has_many_objects |=
                matches!(draw.source, Source::List(_)) && draw.indices.len() <= MOST_LOOKED_UP;
        }
    }
}

/// Adds the queue's next draw, whose triangles are turned round if its front face is the other.
fn append(draw: &mut Draw, next: &Draw, indices: &mut [u32]) {
    let is_turned = next.front_face != draw.front_face && next.primitive == Primitive::Triangles;
    if is_turned {
        // The provoking vertex stays last.
        indices[next.indices.clone()]
            .as_chunks_mut::<3>()
            .0
            .iter_mut()
            .for_each(|triangle| triangle.swap(0, 1));
    }
    draw.extend(next.indices.end, &next.vertices, next.is_in_order && !is_turned);
}
