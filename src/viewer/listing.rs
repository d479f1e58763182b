//! A trace as a few lines of code: loops are folded, and calls that are left out are counted.

use std::collections::HashMap;

use crate::gl::{Call, Trace};

/// Fewer calls than this are not worth folding away.
const LEAST_FOLDED: usize = 3;
/// A loop of up to so many calls is shown twice, so that one can see what changes.
const SHORT_LOOP: usize = 3;
/// Parts of the names of calls whose count is worth a comment, however small it is.
const ALWAYS_COUNTED: [&str; 4] = ["Draw", "Begin", "Vertex3", "ArrayElement"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Line {
    /// With the count of all the calls of its name, where draws or many others are left out.
    Call(Call, Option<u64>),
    /// Calls that are left out.
    Gap,
}

/// The calls in their order, without those that only ask or wait.
pub(super) fn of(trace: &Trace) -> Vec<Line> {
    let is_shown = |call: &&Call| !(call.name.starts_with("glGet") || call.name == "glFinish");
    let calls: Vec<&Call> = trace.calls.iter().filter(is_shown).collect();
    let is_whole = |call: &Call| trace.calls_to(call.name) <= Trace::KEPT;
    let is_last =
        |index: usize| calls[index + 1..].iter().all(|later| later.name != calls[index].name);

    // A trace keeps only the first calls of each name, so after one runs out the order has holes.
    let first_hole = (0..calls.len()).find(|&index| !is_whole(calls[index]) && is_last(index));
    let mut shown = Vec::new();
    fold(
        &calls[..first_hole.map_or(calls.len(), |index| index + 1)],
        first_hole.is_some(),
        &mut shown,
    );
    if let Some(hole) = first_hole {
        shown.push(None);
        for (index, &call) in calls.iter().enumerate().skip(hole + 1) {
            let is_new = shown.iter().flatten().all(|earlier| earlier.name != call.name);
            if is_new || is_whole(call) && is_last(index) {
                shown.push(Some(call));
                shown.extend((!is_whole(call)).then_some(None));
            }
        }
    }
    shown.dedup_by(|a, b| a.is_none() && b.is_none());

    let mut lines_by_name = HashMap::new();
    shown.iter().flatten().for_each(|call| *lines_by_name.entry(call.name).or_insert(0) += 1);
    let mut line = |call: &Call| {
        let total = trace.calls_to(call.name);
        let has_more = lines_by_name.remove(call.name).is_some_and(|lines| lines < total);
        let is_telling =
            total > Trace::KEPT || ALWAYS_COUNTED.iter().any(|part| call.name.contains(part));
        Line::Call(call.clone(), (has_more && is_telling).then_some(total))
    };
    shown.into_iter().map(|call| call.map_or(Line::Gap, &mut line)).collect()
}

/// Appends the calls, with `None` for the later turns of each loop. `goes_on` says that the calls
/// are cut short, perhaps in the middle of a turn.
fn fold<'a>(mut calls: &[&'a Call], goes_on: bool, shown: &mut Vec<Option<&'a Call>>) {
    while let Some(&first) = calls.first() {
        let repeating = (1..=calls.len() / 2).find_map(|period| {
            let alike = calls.iter().zip(&calls[period..]).take_while(|(a, b)| a.name == b.name);
            let length = period + alike.count();
            let length =
                if goes_on && length == calls.len() { length } else { length - length % period };
            let kept = if period <= SHORT_LOOP { 2 * period } else { period };
            (length >= 2 * period && length >= kept + LEAST_FOLDED).then_some((kept, length))
        });
        match repeating {
            Some((kept, _)) => {
                fold(&calls[..kept], false, shown);
                shown.push(None);
            }
            None => shown.push(Some(first)),
        }
        calls = &calls[repeating.map_or(1, |(_, length)| length)..];
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        camera::{Camera, Preset},
        draw::{Mode, Options},
        gl::{Framebuffer, Headless},
        render::{Renderer, Shot},
        scene::{BuiltIn, Scene},
    };

    /// The set-up and a frame of the built-in terrain, as text.
    fn listed(mode: Mode) -> [Vec<String>; 2] {
        let (context, size) = (Headless::new(Default::default()).unwrap(), [8, 8]);
        let (gl, scene) = (context.gl(), Scene::built_in(BuiltIn::Terrain, Default::default()));
        let (mut path, set_up) =
            gl.witness(|| mode.prepare(gl, &scene, &Options::default()).unwrap());
        let shot = Shot::new(&scene, &Camera::new(Preset::Top, scene.bounds(), size), size);
        let target = Framebuffer::new(gl, size).unwrap();
        let frame = Renderer::new(gl, Default::default()).trace(&target, &scene, &mut path, &shot);
        let text = |line: Line| match line {
            Line::Call(call, None) => call.to_string(),
            Line::Call(call, Some(total)) => format!("{call} × {total}"),
            Line::Gap => "...".into(),
        };
        [set_up, frame.unwrap()].map(|trace| of(&trace).into_iter().map(text).collect())
    }

    #[test]
    fn a_short_trace_is_listed_whole() {
        let [set_up, frame] = listed(Mode::Vbo);
        assert!(
            set_up
                .contains(&"glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, 16, 12)".into())
        );
        assert!(!set_up.iter().any(|line| line == "..." || line.contains('×')), "{set_up:#?}");
        assert_eq!(
            frame[1..],
            ["glDrawElements(GL_TRIANGLES, 23814, GL_UNSIGNED_SHORT, 0)", "glBindVertexArray(0)"]
        );
    }

    #[test]
    fn a_loop_is_folded_and_counted() {
        let [_, frame] = listed(Mode::Strips);
        let draws = [
            "glDrawArrays(GL_TRIANGLE_STRIP, 0, 128) × 63",
            "glDrawArrays(GL_TRIANGLE_STRIP, 128, 128)",
        ];
        assert_eq!(frame[1..], [draws[0], draws[1], "...", "glBindVertexArray(0)"]);
    }

    #[test]
    fn on_compat_a_block_keeps_its_end() {
        let [set_up, frame] = listed(Mode::Immediate);
        let names: Vec<_> = frame.iter().filter_map(|line| line.split('(').next()).collect();
        assert_eq!(
            names,
            ["glBegin", "glColor4ubv", "glVertex3fv", "glColor4ubv", "glVertex3fv", "...", "glEnd"]
        );
        assert!(set_up.is_empty() && frame[2].ends_with("}) × 23814"), "{frame:#?}");
    }
}
