//! How the window is shared between the scene, the panel and the code.

/// In points, as are the sizes below.
const PANEL_WIDTH: f32 = 300.0;
/// It is the same for every mode, so that switching modes does not change the pixels to fill.
const CODE_HEIGHT: f32 = 256.0;
/// The least that is worth leaving to the scene beside the panel.
const LEAST_SCENE_WIDTH: f32 = 160.0;
/// The least width and height that can be split into a scene and something below it.
const LEAST_SPLIT: [f32; 2] = [480.0, 400.0];
/// The least width and height in which the panel is of any use.
const LEAST_WINDOW: [f32; 2] = [160.0, 60.0];
/// The height of the card that stepping lays over the scene where the code is hidden.
const STEP_CARD_HEIGHT: f32 = 140.0;
const SCALES: [f32; 8] = [0.75, 1.0, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0];

/// What the user has asked to see beside the scene.
pub(super) struct Visible {
    pub(super) panel: bool,
    pub(super) plot: bool,
    pub(super) code: bool,
    pub(super) help: bool,
    /// A multiple of the panel's usual size.
    pub(super) scale: f32,
}

impl Default for Visible {
    fn default() -> Self {
        Self { panel: true, plot: true, code: true, help: false, scale: 1.0 }
    }
}

impl Visible {
    /// Moves along the scales; 0 goes back to the usual one.
    pub(super) fn rescale(&mut self, steps: isize) {
        let current = SCALES.partition_point(|&scale| scale < self.scale);
        let next = SCALES.get(current.saturating_add_signed(steps)).unwrap_or(&self.scale);
        self.scale = if steps == 0 { 1.0 } else { *next };
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PanelPlace {
    Hidden,
    /// With its width. In a tiny window it lies over the scene.
    Left(f32),
    /// With its height, in a narrow window.
    Bottom(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Layout {
    pub(super) panel: PanelPlace,
    /// The height of the code under the scene; `None` if it is hidden, or has to go in the panel.
    pub(super) code_height: Option<f32>,
    /// The window's width and height in pixels.
    pub(super) window: [u32; 2],
    /// The pixels at the left and at the bottom that the scene leaves free.
    pub(super) inset: [u32; 2],
    pixels_per_point: f32,
}

impl Layout {
    pub(super) fn new(window: [u32; 2], pixels_per_point: f32, visible: &Visible) -> Self {
        let [width, height] = window.map(|pixels| pixels as f32 / pixels_per_point);
        let is_tall = height >= LEAST_SPLIT[1];
        let (panel, code_height, inset) =
            if !visible.panel || width < LEAST_WINDOW[0] || height < LEAST_WINDOW[1] {
                (PanelPlace::Hidden, None, [0.0; 2])
            } else if width >= PANEL_WIDTH + LEAST_SCENE_WIDTH {
                let has_room = is_tall && width - PANEL_WIDTH >= LEAST_SPLIT[0];
                let code =
                    (visible.code && has_room).then(|| CODE_HEIGHT.min((0.45 * height).round()));
                (PanelPlace::Left(PANEL_WIDTH), code, [PANEL_WIDTH, code.unwrap_or(0.0)])
            } else if is_tall {
                let half = (height / 2.0).round();
                (PanelPlace::Bottom(half), None, [0.0, half])
            } else {
                (PanelPlace::Left(PANEL_WIDTH), None, [0.0; 2])
            };
        let inset = inset.map(|points| (points * pixels_per_point) as u32);
        Self { panel, code_height, window, inset, pixels_per_point }
    }

    /// The share of the scene's height that is covered while stepping.
    pub(super) fn covered_by_steps(&self) -> f32 {
        let share = STEP_CARD_HEIGHT * self.pixels_per_point / self.scene_size()[1] as f32;
        if self.code_height.is_some() { 0.0 } else { share.min(0.5) }
    }

    pub(super) fn scene_size(&self) -> [u32; 2] {
        [0, 1].map(|axis| self.window[axis] - self.inset[axis])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scene_keeps_some_of_any_window_at_any_scale() {
        for pixels_per_point in
            SCALES.into_iter().flat_map(|scale| [scale, 1.1 * scale, 2.0 * scale])
        {
            for side in (1..4000).step_by(7) {
                for window in [[side, 640], [360, side], [side, side]] {
                    let scene =
                        Layout::new(window, pixels_per_point, &Visible::default()).scene_size();
                    assert!(3 * scene[0] >= window[0] && 3 * scene[1] >= window[1], "{window:?}");
                }
            }
        }
    }
}
