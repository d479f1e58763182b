use std::time::{Duration, Instant};

use crate::{
    bench::{Answer, Case, Comparison},
    gl::Error,
    render::Renderer,
};

/// How long the comparison runs before the window gets a turn.
const SLICE: Duration = Duration::from_millis(40);

/// A comparison that runs between the window's frames, and its results so far.
pub(super) struct LiveComparison {
    running: Option<Comparison>,
    pub(super) case: Case,
    /// `None` until it is over.
    pub(super) answer: Option<Answer>,
}

impl LiveComparison {
    pub(super) fn new(comparison: Comparison) -> Self {
        Self { case: comparison.case(), running: Some(comparison), answer: None }
    }

    /// From 0 to 1; `None` once it is over.
    pub(super) fn progress(&self) -> Option<f32> {
        self.running.as_ref().map(Comparison::progress)
    }

    pub(super) fn advance(&mut self, renderer: &mut Renderer) -> Result<(), Error> {
        let Some(comparison) = &mut self.running else { return Ok(()) };
        renderer.gl().finish();
        let (start, mut has_more) = (Instant::now(), true);
        while has_more && start.elapsed() < SLICE {
            has_more = comparison.step(renderer)?;
        }
        self.case = comparison.case();
        if !has_more {
            (self.running, self.answer) =
                (None, Some(Answer::new(std::slice::from_ref(&self.case))));
        }
        Ok(())
    }
}
