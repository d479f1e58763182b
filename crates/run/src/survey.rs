//! For `vertexlab compare`: appends each frame's `Survey` to the file that `VERTEXLAB_SURVEY` names.

use std::{env, fs::File, io::Write};

use vertexlab_c::{Context, say};

const VARIABLE: &str = "VERTEXLAB_SURVEY";

pub(crate) fn start_if_asked(context: &mut Context) {
    if env::var_os(VARIABLE).is_some() {
        context.start_survey();
    }
}

/// The probe calls this, since it knows where a frame ends.
#[unsafe(no_mangle)]
extern "C" fn vertexlab_end_surveyed_frame() {
    let Some((survey, path)) = vertexlab_c::end_surveyed_frame().zip(env::var_os(VARIABLE)) else {
        return;
    };
    let file = File::options().create(true).append(true).open(path);
    if let Err(error) = file.and_then(|mut file| file.write_all(bytemuck::bytes_of(&survey))) {
        say(format_args!("cannot write the survey: {error}"));
    }
}
