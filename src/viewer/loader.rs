use std::{
    sync::{Arc, mpsc},
    time::Duration,
};

use crate::{
    gl::Driver,
    heightmap::Progress,
    scene::{Look, Origin, Scene},
};

/// Opens a scene on another thread, and does all the work on it that needs no OpenGL.
pub(super) struct Loader {
    pub(super) origin: Origin,
    pub(super) look: Look,
    progress: Arc<Progress>,
    outcome: mpsc::Receiver<Result<Scene, String>>,
    /// A scene that arrived while `fail_within` waited.
    early: Option<Scene>,
}

impl Loader {
    pub(super) fn start(origin: Origin, look: Look) -> Self {
        let (sender, outcome) = mpsc::channel();
        let loader =
            Self { origin: origin.clone(), look, progress: Arc::default(), outcome, early: None };
        let progress = loader.progress.clone();
        std::thread::spawn(move || {
            let opened = origin.open(look, &progress).map(|content| content.scene);
            if let Ok(scene) = &opened {
                match (scene.as_terrain(), scene.sizes().triangles > Driver::SOFTWARE_TRIANGLES) {
                    (Some(terrain), true) => _ = terrain.hierarchy(),
                    _ => _ = scene.mesh(),
                }
            }
            // Nobody is listening if another file has been dropped since.
            let _ = sender.send(opened.map_err(|error| error.to_string()));
        });
        loader
    }

    pub(super) fn fraction(&self) -> Option<f32> {
        self.progress.fraction()
    }

    /// Waits a moment, and gives the error if there is one by then.
    pub(super) fn fail_within(&mut self, patience: Duration) -> Result<(), String> {
        self.early = self.outcome.recv_timeout(patience).ok().transpose()?;
        Ok(())
    }

    /// The scene or the error, once there is one.
    pub(super) fn poll(&mut self) -> Option<Result<Scene, String>> {
        self.early.take().map(Ok).or_else(|| match self.outcome.try_recv() {
            Ok(outcome) => Some(outcome),
            Err(mpsc::TryRecvError::Empty) => None,
            Err(mpsc::TryRecvError::Disconnected) => {
                Some(Err(format!("{} could not be opened", self.origin)))
            }
        })
    }
}
