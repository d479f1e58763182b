//! Stippled and wide lines (section 3.4.2).

use super::Corner;
use crate::{
    Primitive,
    legacy::{
        Capability, Unsupported,
        machine::Machine,
        render::{Shape, Style},
    },
};

/// How many pixels of a stippled line have gone by, unless it has just started.
pub type StippleCounter = Option<f32>;

impl Machine {
    pub(super) fn stage_lines(&mut self, primitive: Primitive, corners: &[Corner]) {
        if primitive == Primitive::Lines {
            return corners
                .as_chunks()
                .0
                .iter()
                .for_each(|&ends| self.stage_line(ends, &mut None, false));
        }
        let mut counter = None;
        corners.array_windows().for_each(|&ends| self.stage_line(ends, &mut counter, false));
        if let (Primitive::LineLoop, [first, .., last]) = (primitive, corners) {
            self.stage_line([*last, *first], &mut counter, false);
        }
    }

    pub(super) fn stage_line(
        &mut self,
        [mut from, mut to]: [Corner; 2],
        counter: &mut StippleCounter,
        is_back: bool,
    ) {
        if self.is_diverted() {
            return self.divert_line([from, to], counter.replace(0.0).is_none(), is_back);
        }
        // In pixels, times both w's: unlike the ends themselves, this holds behind the eye too.
        let (scale, line) = (self.state.viewport.scale(), self.state.line);
        let heading = [0, 1].map(|axis| {
            (to.clip[axis] * from.clip[3] - from.clip[axis] * to.clip[3]) * scale[axis]
        });
        let major = usize::from(heading[1].abs() > heading[0].abs());
        let length = heading[major].abs() / (from.clip[3] * to.clip[3]);
        from.extra.stipple_counter = counter.unwrap_or(0.0);
        to.extra.stipple_counter = from.extra.stipple_counter + length;
        *counter = Some(to.extra.stipple_counter.rem_euclid(16.0 * f32::from(line.stipple_factor)));

        let width = line.width.round();
        if width <= self.backend.limits.line_width[1] {
            return self.draw_corners(
                Primitive::Lines,
                [from, to],
                Style { shape: Shape::Lines, is_back, is_shifted: true },
            );
        }
        if self.state.enabled.has(Capability::LineSmooth) {
            self.report(Unsupported::SmoothWideLines);
        }
        // A wide line is a column of pixels for each step along its major axis.
        let minor = 1 - major;
        let moved = |mut corner: Corner, side: f32| {
            corner.extra.shift[minor] += side * width / 2.0 / scale[minor];
            corner
        };
        // Both triangles end on the provoking vertex.
        let quad = [moved(to, 1.0), moved(from, 1.0), moved(from, -1.0), moved(to, -1.0)];
        self.draw_corners(
            Primitive::Quads,
            quad,
            Style { shape: Shape::WideLines, is_back, is_shifted: true },
        );
    }
}
