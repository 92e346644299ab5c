//! A line chart, which says nothing that the text beside it does not.

use crate::dom::{Node, h};

/// A line has at most so many points.
pub const POINTS: usize = 600;

pub struct Line {
    /// Its number in the style sheet.
    pub colour: usize,
    pub values: Vec<f64>,
    /// The places of the values that a slip has led to. Those stretches are drawn apart.
    pub slips: Vec<usize>,
}

/// Lines between the two ends of `range`, which `figure` writes.
pub fn chart(lines: &[Line], [low, high]: [f64; 2], figure: impl Fn(f64) -> String) -> Node {
    let mut svg = h("svg").attr("viewBox", "0 0 100 100").attr("preserveAspectRatio", "none");
    for Line { colour, values, slips } in lines {
        let point = |at: usize| {
            let x = 100.0 * at as f64 / (values.len().max(2) - 1) as f64;
            let y = 100.0 * (high - values[at]) / (high - low);
            format!("{x:.2},{y:.2} ")
        };
        let stride = values.len().div_ceil(POINTS).max(1);
        let points: String = (0..values.len()).step_by(stride).map(point).collect();
        svg = svg.child(h("polyline").attr("data-colour", colour).attr("points", points));
        for &at in slips.iter().take(POINTS) {
            svg = svg.child(h("polyline.slipped").attr("points", point(at - 1) + &point(at)));
        }
    }
    h("div.chart")
        .attr("aria-hidden", true)
        .attr("data-high", figure(high))
        .attr("data-low", figure(low))
        .child(svg)
}
