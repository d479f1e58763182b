//! Whether the driver and the port drew the same.
//!
//! The benchmark's rule is for one shader fed in several ways. Here two renderers light and filter
//! each in their own way, within what the specification allows, so the rule is wider.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::picture::Picture;

/// The most by which a channel may be off, of 255.
pub(super) const TOLERANCE: u8 = 8;
/// The share of the drawn pixels that may be further off, along edges.
const STRAY_SHARE: f64 = 0.01;
/// No square of this side may be filled with them, as it is where a small thing is lost.
const PATCH: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Outcome {
    Match,
    Mismatch,
    /// The program's own runs differ.
    Unrepeatable,
}

/// One picture against another.
pub(super) struct Judgement {
    pub(super) outcome: Outcome,
    /// The picture that was judged.
    pub(super) picture: Picture,
    pub(super) difference: Picture,
    pub(super) differing_pixels: usize,
    /// In whichever picture has more.
    pub(super) drawn_pixels: usize,
}

impl Judgement {
    pub(super) fn of_port(driver: &Picture, port: Picture) -> Self {
        let is_off =
            |(a, b): (&[u8; 3], &[u8; 3])| (0..3).any(|at| a[at].abs_diff(b[at]) > TOLERANCE);
        let off: Vec<bool> = match driver.size() == port.size() {
            true => driver.pixels().iter().zip(port.pixels()).map(is_off).collect(),
            false => vec![true; driver.pixels().len()],
        };
        let differing_pixels = off.iter().filter(|&&off| off).count();
        let drawn_pixels = drawn_pixels(driver).max(drawn_pixels(&port));
        let is_wrong = differing_pixels as f64 > STRAY_SHARE * drawn_pixels as f64
            || has_patch(&off, driver.size()[0] as usize);
        Self {
            outcome: if is_wrong { Outcome::Mismatch } else { Outcome::Match },
            picture: port,
            difference: driver.marked(off.into_iter()),
            differing_pixels,
            drawn_pixels,
        }
    }

    /// `None` if a second run on the driver drew what the first did.
    pub(super) fn of_repeat(first: &Picture, second: Picture) -> Option<Self> {
        let differing_pixels = first.differing_pixels(&second);
        (differing_pixels > 0).then(|| Self {
            outcome: Outcome::Unrepeatable,
            difference: first.difference(&second),
            differing_pixels,
            drawn_pixels: drawn_pixels(first).max(drawn_pixels(&second)),
            picture: second,
        })
    }

    pub(super) fn is_worse_than(&self, other: &Self) -> bool {
        let badness = |it: &Self| (it.outcome == Outcome::Mismatch, it.differing_pixels);
        badness(self) > badness(other)
    }
}

/// Those that are not of the commonest colour, which is taken for the background.
fn drawn_pixels(picture: &Picture) -> usize {
    let mut counts = HashMap::<[u8; 3], usize>::new();
    for run in picture.pixels().chunk_by(|a, b| a == b) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    picture.pixels().len() - counts.into_values().max().unwrap_or(0)
}

fn has_patch(off: &[bool], width: usize) -> bool {
    // For each column, how many rows in a row have had a wide enough stretch ending there.
    let mut heights = vec![0; width];
    off.chunks(width).any(|row| {
        let mut stretch = 0;
        row.iter().zip(&mut heights).any(|(&is_off, height)| {
            stretch = if is_off { stretch + 1 } else { 0 };
            *height = if stretch >= PATCH { *height + 1 } else { 0 };
            *height >= PATCH
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 200 × 200 pixels, of which the left 80 columns are grey and the rest black.
    fn picture(change: impl Fn(usize, usize) -> u8) -> Picture {
        let pixel = |x, y| [if x < 80 { 100 } else { 0 } + change(x, y); 3];
        let pixels = (0..40_000).map(|at| pixel(at % 200, at / 200)).collect();
        Picture::new([200; 2], pixels, vec![true; 40_000])
    }

    fn judged(change: impl Fn(usize, usize) -> bool, by: u8) -> (Outcome, usize) {
        let port = picture(|x, y| if change(x, y) { by } else { 0 });
        let judgement = Judgement::of_port(&picture(|_, _| 0), port);
        (judgement.outcome, judgement.differing_pixels)
    }

    #[test]
    fn rounding_and_a_few_edge_pixels_match() {
        assert_eq!(judged(|x, _| x < 80, 8), (Outcome::Match, 0));
        assert_eq!(judged(|x, y| x == 79 && y < 160, 99), (Outcome::Match, 160));
        assert_eq!(judged(|x, y| x < 5 && y < 30, 99), (Outcome::Match, 150));
    }

    #[test]
    fn a_wrong_shade_a_wrong_edge_and_a_small_lost_thing_do_not() {
        assert_eq!(judged(|x, _| x < 80, 9), (Outcome::Mismatch, 16_000));
        assert_eq!(judged(|x, y| x == 79 && y < 161, 99), (Outcome::Mismatch, 161));
        assert_eq!(judged(|x, y| x >= 194 && y >= 194, 99), (Outcome::Mismatch, 36));
    }

    #[test]
    fn pictures_of_two_sizes_do_not_match() {
        let small = Picture::new([1, 1], vec![[100; 3]], vec![true]);
        assert_eq!(Judgement::of_port(&picture(|_, _| 0), small).outcome, Outcome::Mismatch);
    }
}
