//! What a program asks of a new context, and what it gets in its place.

use std::{env, ffi::c_int, sync::LazyLock};

use vertexlab_c::say;

/// The kind of context that the driver is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Profile {
    Core,
    Es,
}

impl Profile {
    /// The one that `vertexlab run` names in the environment.
    pub(crate) fn chosen() -> Self {
        static CHOSEN: LazyLock<Profile> = LazyLock::new(|| match env::var("VERTEXLAB_PROFILE") {
            Ok(name) if name == "es" => Profile::Es,
            _ => Profile::Core,
        });
        *CHOSEN
    }

    pub(crate) fn version(self) -> [c_int; 2] {
        match self {
            Self::Core => [3, 3],
            Self::Es => [3, 0],
        }
    }

    pub(crate) fn report_missing(self) {
        say(match self {
            Self::Core => "the driver made no OpenGL 3.3 core context; try --profile es",
            Self::Es => "the driver made no OpenGL ES 3.0 context; try --profile core",
        });
    }
}

/// The pairs of a GLX or EGL attribute list.
pub(crate) struct Attributes(Vec<[c_int; 2]>);

impl Attributes {
    /// # Safety
    /// `list` must be null, or pairs that stop at `end`.
    pub(crate) unsafe fn read(mut list: *const c_int, end: c_int) -> Self {
        let mut pairs = Vec::new();
        // SAFETY: nothing past `end` is read.
        unsafe {
            while !list.is_null() && *list != end {
                pairs.push(list.cast::<[c_int; 2]>().read());
                list = list.add(2);
            }
        }
        Self(pairs)
    }

    pub(crate) fn get(&self, name: c_int) -> Option<c_int> {
        self.0.iter().rfind(|pair| pair[0] == name).map(|pair| pair[1])
    }

    pub(crate) fn without(mut self, name: c_int) -> Self {
        self.0.retain(|pair| pair[0] != name);
        self
    }

    /// These attributes with `changes` made, as a list that stops at `end`.
    pub(crate) fn with(&self, changes: &[[c_int; 2]], end: c_int) -> Vec<c_int> {
        let kept = self.0.iter().filter(|pair| changes.iter().all(|change| change[0] != pair[0]));
        kept.chain(changes).flatten().copied().chain([end]).collect()
    }
}

/// What a program asks of a desktop context, where it has said.
pub(crate) struct Request {
    pub(crate) major: Option<c_int>,
    pub(crate) minor: Option<c_int>,
    pub(crate) is_compatibility_profile: bool,
    pub(crate) is_forward_compatible: bool,
}

impl Request {
    /// Whether the driver would answer with a context that has the fixed function.
    pub(crate) fn is_legacy(&self) -> bool {
        match (self.major.unwrap_or(1), self.minor.unwrap_or(0)) {
            (..3, _) => true,
            _ if self.is_forward_compatible => false,
            (3, 0) => true,
            _ => self.is_compatibility_profile,
        }
    }
}
