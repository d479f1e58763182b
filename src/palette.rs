//! The colours that tell modes apart, in the window and in reports.

const COLOURS: [[u8; 3]; 9] = [
    [230, 85, 75],
    [240, 150, 50],
    [205, 185, 45],
    [75, 180, 95],
    [45, 185, 180],
    [75, 145, 235],
    [150, 115, 230],
    [225, 110, 185],
    [150, 155, 165],
];

/// The colour of the mode or row with this number. Past nine they repeat, darker.
pub(crate) fn colour(index: usize) -> [u8; 3] {
    let shade = [1.0, 0.7, 0.45][index / COLOURS.len() % 3];
    COLOURS[index % COLOURS.len()].map(|channel| (f32::from(channel) * shade) as u8)
}
