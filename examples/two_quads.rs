//! The two indexed quads, drawn with the classic loop on a core profile. Writes `two_quads.png`.

use vertexlab::gl::{ContextOptions, Framebuffer, Headless, Profile};
use vertexlab::{BasicShader, MatrixStack, Primitive, Recorder};

const POSITIONS: [[f32; 3]; 6] =
    [[0., 0., 0.], [0., 0., 1.], [1., 0., 0.], [1., 0., 1.], [2., 0., 0.], [2., 0., 1.]];
const COLOURS: [[f32; 3]; 6] =
    [[1., 1., 1.], [1., 0., 0.], [0., 1., 0.], [0., 0., 1.], [1., 1., 0.], [1., 0., 1.]];
const INDICES: [usize; 8] = [0, 2, 3, 1, 2, 4, 5, 3];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let context = Headless::new(ContextOptions { profile: Some(Profile::Core), device: None })?;
    let target = Framebuffer::new(context.gl(), [640, 360])?;
    let shader = BasicShader::new(context.gl())?;
    let mut recorder = Recorder::streaming(context.gl())?;

    let mut camera = MatrixStack::new();
    camera.perspective(45., 640. / 360., 0.1, 10.).look_at(
        [1., 1.4, 1.7],
        [1., 0., 0.5],
        [0., 1., 0.],
    );
    target.clear([0, 0, 0]);
    shader.bind(&camera.top());

    let mut quads = recorder.begin(Primitive::Quads);
    for index in INDICES {
        quads.colour(COLOURS[index]).vertex(POSITIONS[index]);
    }
    quads.end();
    recorder.flush()?;

    Ok(target.picture().save("two_quads.png")?)
}
