use std::{
    sync::mpsc::{self, RecvTimeoutError},
    time::Duration,
};

use anyhow::{Result, anyhow};

/// Work on another thread, so that the window goes on answering. Dropping it discards the result.
pub(super) struct Job<T> {
    receiver: mpsc::Receiver<Result<T>>,
    outcome: Option<Result<T>>,
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn start(work: impl FnOnce() -> Result<T> + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || _ = sender.send(work()));
        Self { receiver, outcome: None }
    }

    /// The outcome, if there is one within `patience`.
    pub(super) fn peek(&mut self, patience: Duration) -> Option<&Result<T>> {
        if self.outcome.is_none() {
            self.outcome = match self.receiver.recv_timeout(patience) {
                Ok(outcome) => Some(outcome),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => Some(Err(anyhow!("an internal error"))),
            };
        }
        self.outcome.as_ref()
    }

    /// The same, for keeps. A job is of no more use afterwards.
    pub(super) fn take(&mut self, patience: Duration) -> Option<Result<T>> {
        self.peek(patience);
        self.outcome.take()
    }
}
