//! The one step that a program's figures suggest.

use super::{
    Outcome,
    frame::{BatchBreak, Frame, Geometry, total},
    wording::{Worded, mean, mean_of, percent},
};
use crate::{bench::stats::Verdict, legacy::Supply};

/// Fewer vertices in a frame cost nothing, however they are sent.
const FEW_VERTICES: f64 = 100.0;
/// About what one draw costs the CPU, in vertices sent between `glBegin` and `glEnd`.
const DRAW_COST: f64 = 100.0;
/// Fewer breaks in a frame are not worth sorting for.
const FEW_BREAKS: f64 = 10.0;

/// Whether the port pays, by the `verdicts` on frame and CPU time. Then whichever step by hand spares
/// the most work in each frame.
pub(super) fn recommendation(
    pictures: Outcome,
    verdicts: [Verdict; 2],
    frame: &Frame,
    breaks: &[BatchBreak],
) -> String {
    if pictures == Outcome::Mismatch {
        return "Keep this program on the driver, or port it by hand: the port draws it wrongly. \
                --html shows where."
            .into();
    }
    let steps = [Supply::Blocks, Supply::ClientArrays]
        .into_iter()
        .flat_map(|supply| steps_for(frame, supply))
        .chain(sorting(frame, breaks))
        .filter(|(spared, _)| *spared >= FEW_VERTICES);
    let step = steps.max_by(|a, b| a.0.total_cmp(&b.0));
    let pays = match verdicts {
        [Verdict::Faster, _] => "The port pays as it is.",
        [Verdict::Same | Verdict::Unclear, Verdict::Faster] => "The port pays in CPU time.",
        [Verdict::Slower, _] | [Verdict::Same, Verdict::Same | Verdict::Slower] => {
            "The port does not pay in speed."
        }
        _ => "The port is not shown to pay in speed.",
    };
    format!("{pays} {}", step.map_or_else(|| nothing_to_gain(frame), |step| step.1))
}

/// What to do with geometry that is sent in each frame, with the vertices that each step spares.
fn steps_for(frame: &Frame, supply: Supply) -> Vec<(f64, String)> {
    let own = || frame.geometry.iter().filter(|it| it.supply == supply);
    let name = supply.words().name;
    let step = |count: fn(&Geometry) -> f64, text: &dyn Fn(&str, &str) -> String| {
        let (vertices, most) =
            (total(own().map(count)), own().max_by(|a, b| count(a).total_cmp(&count(b)))?);
        let primitive = most.primitive.words().name;
        let which = match count(most) / vertices {
            1.0.. => format!("{primitive} {name}"),
            0.5.. => format!("{name} (mostly {primitive})"),
            _ => name.into(),
        };
        let share = percent(vertices / frame.vertices);
        Some((
            vertices,
            text(&which, &format!("{} vertices a frame ({share} of all)", mean(vertices))),
        ))
    };
    if frame.same_vertex_share.is_none() {
        let all = step(|it| it.vertices, &|which, many| {
            format!("Move the geometry of the {which} to a VBO: {many} are sent that way.")
        });
        return all.into_iter().collect();
    }
    let unchanged = step(|it| it.same_vertices.unwrap_or(0.0), &|which, many| {
        format!(
            "Build a static VBO, once, for what does not change in the {which}: {many} are sent again as they were."
        )
    });
    let recoloured = step(
        |it| it.same_positions.unwrap_or(0.0) - it.same_vertices.unwrap_or(0.0),
        &|which, many| {
            format!(
                "Build a static VBO for the positions in the {which}, and send only what changes: \
                 {many} stay in place, with new colours, normals or texture coordinates."
            )
        },
    );
    let moving = step(|it| it.vertices - it.same_positions.unwrap_or(0.0), &|which, many| {
        format!(
            "Stream the geometry of the {which} through one VBO, or move it in a vertex shader: \
             {many} are new in each frame, so no buffer can keep them."
        )
    });
    // Moving vertices must still be made and sent, so streaming them spares less.
    let moving = moving.map(|(vertices, text)| (vertices / 2.0, text));
    [unchanged, recoloured, moving].into_iter().flatten().collect()
}

fn sorting(frame: &Frame, breaks: &[BatchBreak]) -> Option<(f64, String)> {
    let worst = breaks.first().filter(|it| it.per_frame >= FEW_BREAKS)?;
    let (words, draws) = (worst.cause.words(), mean_of(frame.draws_after_batching, "draw"));
    let text = format!(
        "For fewer draws, {}: of the {draws} in a frame, {} are due to {}.",
        words.remedy,
        mean(worst.per_frame),
        words.name
    );
    Some((DRAW_COST * worst.per_frame, text))
}

fn nothing_to_gain(frame: &Frame) -> String {
    let vertices = |supply| {
        total(frame.geometry.iter().filter(|it| it.supply == supply).map(|it| it.vertices))
    };
    let same = frame.geometry.iter().filter(|it| it.supply == Supply::Lists);
    let same = total(same.map(|it| it.same_vertices.unwrap_or(it.vertices)));
    let (listed, buffered) = (vertices(Supply::Lists), vertices(Supply::Buffers));
    let share = |vertices| percent(vertices / frame.vertices);
    if listed.max(buffered) < FEW_VERTICES {
        format!(
            "A frame has only {} vertices, so port it only to run on core or ES.",
            mean(frame.vertices)
        )
    } else if buffered > listed {
        format!(
            "Keep the buffer objects, which hold {} of the vertices: a port by hand needs only \
             shaders and glVertexAttribPointer.",
            share(buffered)
        )
    } else if same < listed / 2.0 {
        format!(
            "Stream the geometry through one VBO in place of display lists: they hold {} of the \
             vertices, and most of those are new in each frame.",
            share(listed)
        )
    } else {
        format!(
            "Make each display list a static VBO, but expect little speed from that: the lists hold \
             {} of the vertices, and the driver already keeps them.",
            share(listed)
        )
    }
}
