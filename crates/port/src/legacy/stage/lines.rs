//! Stippled, wide and smooth lines (section 3.4.2).

use super::Corner;
use crate::{
    Primitive,
    legacy::{
        Capability,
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
        let both_w = from.clip[3] * to.clip[3];
        let length = heading[major].abs() / both_w;
        if self.state.enabled.has(Capability::LineStipple) {
            from.extra.stipple_counter = counter.unwrap_or(0.0);
            to.extra.stipple_counter = from.extra.stipple_counter + length;
            *counter =
                Some(to.extra.stipple_counter.rem_euclid(16.0 * f32::from(line.stipple_factor)));
        }

        if self.backend.draws_lines(&self.state) {
            let style = Style { shape: Shape::Lines, is_back, is_shifted: true };
            return self.draw_corners(Primitive::Lines, [from, to], style);
        }
        let (shape, [across, along], outline) = if self.state.enabled.has(Capability::LineSmooth) {
            // A rectangle, and half a pixel all round in which its coverage falls to nothing.
            let (span, half_width) =
                (heading[0].hypot(heading[1]), line.width.max(1.0) / 2.0 + 0.5);
            if span == 0.0 {
                return;
            }
            let [x, y] = heading.map(|part| part / span);
            let half = span / both_w / 2.0;
            // A line that runs behind the eye has no middle to measure from.
            let ends = if both_w > 0.0 { [half + half.min(0.5); 2] } else { [0.0, 1.0] };
            let sides = [[-y * half_width, x * half_width], [x / 2.0, y / 2.0]];
            (Shape::SmoothLines, sides, [half_width, ends[0], ends[1]])
        } else {
            // A column of pixels for each step along the major axis.
            let mut across = [line.width.round() / 2.0; 2];
            across[major] = 0.0;
            (Shape::WideLines, [across, [0.0; 2]], [0.0; 3])
        };
        let moved = |mut corner: Corner, side: f32, end: f32| {
            for axis in 0..2 {
                corner.extra.shift[axis] += (side * across[axis] + end * along[axis]) / scale[axis];
            }
            corner.extra.line_point = [side * outline[0], end * outline[1], outline[2]];
            corner
        };
        // Both triangles end on the provoking vertex.
        let quad = [
            moved(to, 1.0, 1.0),
            moved(from, 1.0, -1.0),
            moved(from, -1.0, -1.0),
            moved(to, -1.0, 1.0),
        ];
        self.draw_corners(Primitive::Quads, quad, Style { shape, is_back, is_shifted: true });
    }
}
