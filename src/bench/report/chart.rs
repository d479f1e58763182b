//! Line charts of time against batch or size, where one can see the lines cross.

use plotters::prelude::*;

use crate::{
    bench::{Case, Row, stats::Figure},
    palette,
    text::{grouped, significant},
};

/// An SVG with a line for each row of the first case, on logarithmic axes. `None` if no case has
/// a time.
pub(super) fn lines(
    cases: &[&Case],
    (x_name, x_of): (&str, fn(&Case) -> usize),
    (y_name, y_of): (&str, fn(&Row) -> &Option<Figure>),
) -> Option<String> {
    // Logarithms on plain axes: plotters leaves a short logarithmic axis with no labels.
    let series = |index: usize| -> Vec<(f64, f64)> {
        let point = |case: &&Case| {
            let time = y_of(case.modes.get(index)?).as_ref()?.median;
            Some(((x_of(case).max(1) as f64).log10(), time.max(1e-6).log10()))
        };
        cases.iter().filter_map(point).collect()
    };
    let points = || (0..cases[0].modes.len()).flat_map(series);
    let span = |pick: fn((f64, f64)) -> f64| {
        let (low, high) =
            (points().map(pick).reduce(f64::min)?, points().map(pick).reduce(f64::max)?);
        Some(low - 0.08..high + 0.08)
    };
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, (560, 380)).into_drawing_area();
        let mut chart = ChartBuilder::on(&area)
            .margin(20)
            .x_label_area_size(42)
            .y_label_area_size(56)
            .build_cartesian_2d(span(|point| point.0)?, span(|point| point.1)?)
            .ok()?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .x_labels(7)
            .x_desc(x_name)
            .y_desc(y_name)
            .x_label_formatter(&|x| grouped(10f64.powf(*x).round()))
            .y_label_formatter(&|y| significant(10f64.powf(*y)))
            .label_style(("sans-serif", 15))
            .draw()
            .ok()?;
        for index in 0..cases[0].modes.len() {
            let [r, g, b] = palette::colour(index);
            chart
                .draw_series(
                    LineSeries::new(series(index), RGBColor(r, g, b).filled().stroke_width(2))
                        .point_size(3),
                )
                .ok()?;
        }
    }
    Some(svg)
}
