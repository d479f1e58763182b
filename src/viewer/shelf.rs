use std::sync::Arc;

use strum::VariantArray;

use crate::scene::{BuiltIn, Look, Scene};

/// The scenes that Tab goes through: the three samples, and a model if one has been opened.
pub(super) struct Shelf {
    entries: Vec<Entry>,
    current: usize,
}

struct Entry {
    scene: Arc<Scene>,
    /// The look that the scene has.
    look: Look,
    /// The one that it came with.
    first_look: Look,
    file_name: Option<String>,
}

impl Shelf {
    pub(super) fn new(look: Look) -> Self {
        // A height scale suits only the map that it was given for.
        let look = Look { height_scale: None, ..look };
        let entry = |&kind| Entry {
            scene: Scene::built_in(kind, look).into(),
            look,
            first_look: look,
            file_name: None,
        };
        Self { entries: BuiltIn::VARIANTS.iter().map(entry).collect(), current: 0 }
    }

    pub(super) fn scene(&self) -> &Arc<Scene> {
        &self.entries[self.current].scene
    }

    pub(super) fn look(&self) -> Look {
        self.entries[self.current].look
    }

    pub(super) fn first_look(&self) -> Look {
        self.entries[self.current].first_look
    }

    /// The scene's name, and its file's.
    pub(super) fn title(&self) -> String {
        let Entry { scene, file_name, .. } = &self.entries[self.current];
        file_name
            .as_ref()
            .map_or_else(|| scene.name().into(), |file| format!("{} ({file})", scene.name()))
    }

    pub(super) fn next(&mut self) {
        self.current = (self.current + 1) % self.entries.len();
    }

    /// Shows a scene in place of the one of its kind.
    pub(super) fn put(&mut self, scene: Scene, look: Look, file_name: Option<String>) {
        let same_kind = self.entries.iter().position(|entry| entry.scene.kind() == scene.kind());
        self.current = same_kind.unwrap_or(self.entries.len());
        let entry = Entry { scene: scene.into(), look, first_look: look, file_name };
        self.entries.splice(self.current..self.current + usize::from(same_kind.is_some()), [entry]);
    }

    /// Gives the current scene a look, and returns whether that changed it.
    pub(super) fn restyle(&mut self, look: Look) -> bool {
        let entry = &mut self.entries[self.current];
        let restyled = (look != entry.look).then(|| entry.scene.with_look(look)).flatten();
        restyled.map(|scene| (entry.scene, entry.look) = (scene.into(), look)).is_some()
    }
}
