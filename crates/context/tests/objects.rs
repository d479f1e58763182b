//! The objects of `vertexlab-gl`, on the real driver.

use vertexlab_context::Headless;
use vertexlab_gl::{Framebuffer, Query};

/// The benchmark leaves the timer alone on a software renderer, so nothing else runs it there.
#[test]
fn the_timer_answers_with_no_error() {
    let context = Headless::new(Default::default()).unwrap();
    let target = Framebuffer::new(context.gl(), [64, 64]).unwrap();
    let clear = || {
        target.clear([1, 2, 3]);
        context.gl().check()
    };
    assert!(Query::time_elapsed(context.gl()).unwrap().unwrap().measure(clear).is_ok());
    assert_eq!(context.gl().check(), Ok(()));
}
