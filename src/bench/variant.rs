use crate::{
    draw::{Mode, Options, Order, Upload},
    gl::{Driver, Profile},
    mesh::{IndexWidth, VertexLayout},
    scene::Scene,
};

/// One row of a comparison: a mode, submitted one way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variant {
    /// The mode.
    pub mode: Mode,
    /// How it submits.
    pub options: Options,
}

/// What to compare side by side. An empty list leaves that question out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Questions {
    /// The modes, the reference first; by default all of them.
    pub modes: Vec<Mode>,
    /// Vertex layouts.
    pub layouts: Vec<VertexLayout>,
    /// Index widths.
    pub index_widths: Vec<IndexWidth>,
    /// Orders of a mesh's triangles.
    pub orders: Vec<Order>,
    /// Ways to refill a VBO. Any makes the geometry move.
    pub uploads: Vec<Upload>,
}

impl Questions {
    /// Each mode in every variation that makes a difference to it on this scene.
    pub fn variants(&self, driver: &Driver, scene: &Scene, base: Options) -> Vec<Variant> {
        let base = Options { moving: !self.uploads.is_empty(), ..base };
        let has_colours = scene.sizes().layout.is_some();
        let of_mode = |mode: Mode| {
            let mut all = vec![base];
            vary(&mut all, &self.layouts, mode.is_exact() && has_colours, |it, layout| {
                it.layout = Some(layout)
            });
            vary(&mut all, &self.index_widths, mode.is_indexed(), |it, width| {
                it.index_width = Some(width)
            });
            vary(&mut all, &self.orders, mode.is_indexed(), |it, order| it.order = order);
            vary(&mut all, &self.uploads, mode.is_buffered(), |it, upload| it.upload = upload);
            all.into_iter().map(move |options| Variant { mode, options })
        };
        self.modes(driver).into_iter().flat_map(of_mode).collect()
    }

    fn modes(&self, driver: &Driver) -> Vec<Mode> {
        if !self.modes.is_empty() {
            return self.modes.clone();
        }
        // The reference is what a legacy program would do, as nearly as the profile allows.
        let reference = match driver.profile {
            Profile::Compat => Mode::Immediate,
            Profile::Core => Mode::Batched,
            Profile::Es => Mode::ClientArrays,
        };
        let mut modes = Mode::ALL.to_vec();
        modes.sort_by_key(|&mode| mode != reference);
        modes
    }
}

/// Puts each of `all` in once for every value that was `asked` for, if that `matters`.
fn vary<T: Copy>(all: &mut Vec<Options>, asked: &[T], matters: bool, set: fn(&mut Options, T)) {
    let with = |mut options: Options, value| {
        set(&mut options, value);
        options
    };
    if matters && !asked.is_empty() {
        *all = all.iter().flat_map(|&it| asked.iter().map(move |&value| with(it, value))).collect();
    }
}
