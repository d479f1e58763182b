//! The commands of selection and feedback (sections 5.2 and 5.3).

use super::{
    Context, ErrorCode, Feedback, FeedbackType, RenderMode, Selection,
    machine::{Machine, Outcome, Stale, require},
};

impl Context {
    /// `glSelectBuffer`, for so many numbers. [`Self::selection`] lends them.
    pub fn select_buffer(&mut self, capacity: usize) {
        self.at_once(|machine| {
            require(machine.state.render_mode != RenderMode::Select, ErrorCode::InvalidOperation)?;
            machine.selection.set_capacity(capacity);
            Ok(())
        });
    }

    /// `glFeedbackBuffer`, for so many numbers. [`Self::feedback`] lends them.
    pub fn feedback_buffer(&mut self, capacity: usize, kind: FeedbackType) {
        self.at_once(|machine| {
            require(
                machine.state.render_mode != RenderMode::Feedback,
                ErrorCode::InvalidOperation,
            )?;
            machine.feedback.set_buffer(capacity, kind);
            Ok(())
        });
    }

    /// `glRenderMode`. It returns how many hits or values the mode before left, or −1 if they
    /// did not fit.
    pub fn render_mode(&mut self, mode: RenderMode) -> i32 {
        self.at_once(|machine| machine.render_mode(mode)).unwrap_or(0)
    }

    /// The name stack, and the hits.
    pub fn selection(&self) -> &Selection {
        &self.machine.selection
    }

    /// What has been fed back.
    pub fn feedback(&self) -> &Feedback {
        &self.machine.feedback
    }
}

impl Machine {
    fn render_mode(&mut self, mode: RenderMode) -> Result<i32, ErrorCode> {
        let has_buffer = match mode {
            RenderMode::Render => true,
            RenderMode::Select => self.selection.capacity().is_some(),
            RenderMode::Feedback => self.feedback.capacity().is_some(),
        };
        require(has_buffer, ErrorCode::InvalidOperation)?;
        let count = match std::mem::replace(&mut self.state.render_mode, mode) {
            RenderMode::Render => 0,
            RenderMode::Select => self.selection.finish(),
            RenderMode::Feedback => self.feedback.finish(),
        };
        match mode {
            RenderMode::Render => {}
            RenderMode::Select => self.selection.start(),
            RenderMode::Feedback => self.feedback.start(),
        }
        self.stale |= Stale::PIPELINE;
        Ok(count)
    }

    /// The name stack ignores its commands in the other modes.
    fn selecting(&mut self, command: impl FnOnce(&mut Selection) -> Outcome) -> Outcome {
        if self.state.render_mode == RenderMode::Select {
            command(&mut self.selection)
        } else {
            Ok(())
        }
    }

    pub fn init_names(&mut self) {
        if self.state.render_mode == RenderMode::Select {
            self.selection.init_names();
        }
    }

    pub fn load_name(&mut self, name: u32) -> Outcome {
        self.selecting(|selection| selection.load_name(name))
    }

    pub fn push_name(&mut self, name: u32) -> Outcome {
        self.selecting(|selection| selection.push_name(name))
    }

    pub fn pop_name(&mut self) -> Outcome {
        self.selecting(Selection::pop_name)
    }

    pub fn pass_through(&mut self, token: f32) {
        if self.state.render_mode == RenderMode::Feedback {
            self.feedback.pass_through(token);
        }
    }
}
