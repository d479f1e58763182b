use std::{sync::Arc, time::Duration};

use super::job::Job;
use crate::scene::{BuiltIn, Look, Origin, Scene};

/// The scenes that Tab goes through: the built-in ones, and a model if one has been opened.
pub(super) struct Scenes {
    entries: Vec<Entry>,
    current: usize,
}

pub(super) struct Entry {
    pub(super) scene: Arc<Scene>,
    pub(super) origin: Origin,
    /// Counted once, since a crowd's takes a pass over its objects.
    pub(super) triangles: usize,
    /// The look that the controls show. The scene catches up with it on another thread.
    pub(super) look: Look,
    /// The one that it came with.
    pub(super) first_look: Look,
    /// The one that the scene has, or will have when `restyling` is done.
    requested_look: Look,
    restyling: Option<Job<Option<Scene>>>,
}

impl Scenes {
    pub(super) fn new(look: Look) -> Self {
        // A height scale suits only the map that it was given for.
        let look = Look { height_scale: None, ..look };
        let entry = |kind| Entry::new(Scene::built_in(kind, look), Origin::BuiltIn(kind), look);
        Self {
            entries: [BuiltIn::Terrain, BuiltIn::Crowd, BuiltIn::Quads, BuiltIn::Fire]
                .map(entry)
                .into(),
            current: 0,
        }
    }

    pub(super) fn current(&self) -> &Entry {
        &self.entries[self.current]
    }

    pub(super) fn current_mut(&mut self) -> &mut Entry {
        &mut self.entries[self.current]
    }

    pub(super) fn advance(&mut self, steps: isize) {
        self.current =
            (self.current as isize + steps).rem_euclid(self.entries.len() as isize) as usize;
    }

    /// Shows a scene in place of the one of its kind.
    pub(super) fn put(&mut self, entry: Entry) {
        let same_kind = self.entries.iter().position(|old| old.scene.kind() == entry.scene.kind());
        self.current = same_kind.unwrap_or(self.entries.len());
        self.entries.splice(self.current..self.current + usize::from(same_kind.is_some()), [entry]);
    }
}

impl Entry {
    pub(super) fn new(scene: Scene, origin: Origin, look: Look) -> Self {
        let (triangles, scene) = (scene.sizes().triangles, scene.into());
        Self {
            scene,
            origin,
            triangles,
            look,
            first_look: look,
            requested_look: look,
            restyling: None,
        }
    }

    /// The scene's name, and its file's.
    pub(super) fn title(&self) -> String {
        let name = self.scene.name();
        self.origin.file_name().map_or_else(|| name.into(), |file| format!("{name} ({file})"))
    }

    pub(super) fn is_restyling(&self) -> bool {
        self.restyling.is_some() || self.look != self.requested_look
    }

    /// Brings the scene nearer to its look, and returns whether the scene was replaced. One job
    /// runs at a time, so a slider that is dragged skips the values that there is no time for.
    pub(super) fn restyle(&mut self, needs_mesh: bool, patience: Duration) -> bool {
        if self.restyling.is_none() && self.look != self.requested_look {
            let (scene, look) = (self.scene.clone(), self.look);
            self.requested_look = look;
            self.restyling = Some(Job::start(move || {
                Ok(scene.with_look(look).inspect(|restyled| {
                    restyled.sizes();
                    needs_mesh.then(|| restyled.mesh());
                }))
            }));
        }
        let Some(outcome) = self.restyling.as_mut().and_then(|job| job.take(patience)) else {
            return false;
        };
        self.restyling = None;
        outcome.ok().flatten().map(|scene| self.scene = scene.into()).is_some()
    }
}
