use std::sync::Arc;

use super::job::Job;
use crate::{
    gl::Driver,
    heightmap::Progress,
    scene::{Content, Look, Origin},
};

/// Opens a scene on another thread, and does all the work on it that needs no OpenGL.
pub(super) struct Loader {
    pub(super) origin: Origin,
    pub(super) look: Look,
    /// Whether it is the current scene at another size, so that the view and the plot go on.
    pub(super) is_resize: bool,
    pub(super) progress: Arc<Progress>,
    pub(super) job: Job<Content>,
}

impl Loader {
    pub(super) fn start(origin: Origin, look: Look) -> Self {
        let progress = Arc::<Progress>::default();
        let (source, watched) = (origin.clone(), progress.clone());
        let job = Job::start(move || {
            // The error's own text has its causes in it already.
            let opened = source.open(look, &watched).map_err(|error| anyhow::anyhow!("{error}"))?;
            let is_large = opened.scene.sizes().triangles > Driver::SOFTWARE_TRIANGLES;
            match opened.scene.as_terrain() {
                Some(terrain) if is_large => _ = terrain.hierarchy(),
                _ => _ = opened.scene.mesh(),
            }
            Ok(opened)
        });
        Self { origin, look, is_resize: false, progress, job }
    }
}
