use std::{collections::BTreeMap, sync::Arc};

/// The objects of one kind, by name. A name can be in use before it has an object.
pub(super) struct Names<T>(BTreeMap<u32, Option<Arc<T>>>);

impl<T> Default for Names<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> Names<T> {
    /// Takes `count` unused names in a row, and returns the first.
    pub fn reserve(&mut self, count: u32) -> Option<u32> {
        let fits_below = |used: u32, next: u64| u64::from(used) + u64::from(count) < next;
        let highest = self.0.last_key_value().map_or(0, |(&name, _)| name);
        let before = if fits_below(highest, 1 << 32) {
            highest
        } else {
            let used = || self.0.keys().copied();
            let mut gaps = [0].into_iter().chain(used()).zip(used());
            gaps.find(|&(used, next)| fits_below(used, next.into()))?.0
        };
        self.0.extend((1..=count).map(|offset| (before + offset, None)));
        before.checked_add(1)
    }

    /// `glGenTextures` and its like.
    pub fn generate(&mut self, names: &mut [u32]) {
        names.fill_with(|| self.reserve(1).unwrap_or(0));
    }

    pub fn is_used(&self, name: u32) -> bool {
        self.0.contains_key(&name)
    }

    pub fn get(&self, name: u32) -> Option<&Arc<T>> {
        self.0.get(&name)?.as_ref()
    }

    pub fn get_or_make(&mut self, name: u32, make: impl FnOnce() -> T) -> Arc<T> {
        self.0.entry(name).or_default().get_or_insert_with(|| Arc::new(make())).clone()
    }

    /// Returns the object that it replaces.
    pub fn insert(&mut self, name: u32, object: T) -> Option<Arc<T>> {
        self.0.insert(name, Some(Arc::new(object)))?
    }

    pub fn remove(&mut self, name: u32) -> Option<Arc<T>> {
        self.0.remove(&name)?
    }

    /// The lowest name in use from `name` on.
    pub fn first_from(&self, name: u32) -> Option<u32> {
        self.0.range(name..).next().map(|(&name, _)| name)
    }
}
