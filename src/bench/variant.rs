use crate::{
    draw::{Mode, Options, Upload},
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
    /// Ways to refill a VBO. Any makes the geometry move.
    pub uploads: Vec<Upload>,
}

impl Questions {
    /// Each mode in every variation that makes a difference to it on this scene.
    pub fn variants(&self, driver: &Driver, scene: &Scene, base: Options) -> Vec<Variant> {
        let base = Options { moving: !self.uploads.is_empty(), ..base };
        let has_colours = scene.sizes().layout.is_some();
        let mut variants = Vec::new();
        for mode in self.modes(driver) {
            for layout in choices(&self.layouts, mode.is_exact() && has_colours) {
                for index_width in choices(&self.index_widths, mode.is_indexed()) {
                    for upload in choices(&self.uploads, mode.is_buffered()) {
                        let upload = upload.unwrap_or_default();
                        variants.push(Variant {
                            mode,
                            options: Options { layout, index_width, upload, ..base },
                        });
                    }
                }
            }
        }
        variants
    }

    fn modes(&self, driver: &Driver) -> Vec<Mode> {
        if !self.modes.is_empty() {
            return self.modes.clone();
        }
        // The reference is the per-index loop, in whichever form the profile has it.
        let reference =
            if driver.profile == Profile::Core { Mode::Batched } else { Mode::Immediate };
        let mut modes = Mode::ALL.to_vec();
        modes.sort_by_key(|&mode| mode != reference);
        modes
    }
}

fn choices<T: Copy>(asked: &[T], matters: bool) -> Vec<Option<T>> {
    if matters && !asked.is_empty() {
        asked.iter().copied().map(Some).collect()
    } else {
        vec![None]
    }
}
