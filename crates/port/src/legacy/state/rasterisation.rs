//! How points, lines and polygons are rasterised (sections 3.2 to 3.5).

use crate::legacy::{
    ErrorCode, Face, PointParameter, PolygonMode, Unsupported, Winding,
    machine::{Machine, Outcome, Stale, require},
};

#[derive(Clone, Copy)]
pub struct Point {
    pub size: f32,
    pub size_min: f32,
    pub size_max: f32,
    pub fade_threshold_size: f32,
    pub distance_attenuation: [f32; 3],
}

impl Default for Point {
    fn default() -> Self {
        Self {
            size: 1.0,
            size_min: 0.0,
            size_max: f32::MAX,
            fade_threshold_size: 1.0,
            distance_attenuation: [1.0, 0.0, 0.0],
        }
    }
}

#[derive(Clone, Copy)]
pub struct Line {
    pub width: f32,
    pub stipple_factor: u16,
    pub stipple_pattern: u16,
}

impl Default for Line {
    fn default() -> Self {
        Self { width: 1.0, stipple_factor: 1, stipple_pattern: u16::MAX }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Polygon {
    pub front_face: Winding,
    pub cull_face: Face,
    /// Front and back.
    pub modes: [PolygonMode; 2],
    pub offset_factor: f32,
    pub offset_units: f32,
}

impl Default for Polygon {
    fn default() -> Self {
        Self {
            front_face: Winding::CounterClockwise,
            cull_face: Face::Back,
            modes: [PolygonMode::Fill; 2],
            offset_factor: 0.0,
            offset_units: 0.0,
        }
    }
}

/// Rows from the bottom, in each of which bit 0 is the leftmost pixel.
#[derive(Clone, Copy)]
pub struct PolygonStipple(pub [u32; 32]);

impl Default for PolygonStipple {
    fn default() -> Self {
        Self([u32::MAX; 32])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SampleCoverage {
    pub value: f32,
    pub invert: bool,
}

impl Default for SampleCoverage {
    fn default() -> Self {
        Self { value: 1.0, invert: false }
    }
}

impl Machine {
    pub fn point_size(&mut self, size: f32) -> Outcome {
        require(size > 0.0, ErrorCode::InvalidValue)?;
        self.stale.change(&mut self.state.point.size, size, Stale::OBJECT);
        Ok(())
    }

    pub fn point_parameter(&mut self, parameter: PointParameter) -> Outcome {
        let mut point = self.state.point;
        match parameter {
            PointParameter::SizeMin(size) => point.size_min = size,
            PointParameter::SizeMax(size) => point.size_max = size,
            PointParameter::FadeThresholdSize(size) => point.fade_threshold_size = size,
            PointParameter::DistanceAttenuation(factors) => point.distance_attenuation = factors,
        }
        let sizes = [point.size_min, point.size_max, point.fade_threshold_size];
        require(sizes.iter().all(|&size| size >= 0.0), ErrorCode::InvalidValue)?;
        if point.fade_threshold_size != 1.0 && self.backend.device.framebuffer_info().samples > 0 {
            self.report(Unsupported::PointFade);
        }
        self.state.point = point;
        self.stale |= Stale::KEY | Stale::ENVIRONMENT;
        Ok(())
    }

    pub fn line_width(&mut self, width: f32) -> Outcome {
        require(width > 0.0, ErrorCode::InvalidValue)?;
        self.stale.change(&mut self.state.line.width, width, Stale::PIPELINE);
        Ok(())
    }

    pub fn line_stipple(&mut self, factor: i32, pattern: u16) {
        let line = &mut self.state.line;
        (line.stipple_factor, line.stipple_pattern) = (factor.clamp(1, 256) as u16, pattern);
        self.stale |= Stale::ENVIRONMENT;
    }

    #[inline]
    pub fn front_face(&mut self, winding: Winding) {
        (self.state.polygon.front_face, self.queue.front_face) = (winding, winding);
    }

    pub fn cull_face(&mut self, face: Face) {
        self.stale.change(&mut self.state.polygon.cull_face, face, Stale::PIPELINE);
    }

    pub fn polygon_mode(&mut self, face: Face, mode: PolygonMode) {
        for side in face.sides() {
            self.stale.change(&mut self.state.polygon.modes[side], mode, Stale::PIPELINE);
        }
    }

    pub fn polygon_offset(&mut self, factor: f32, units: f32) {
        let polygon = &mut self.state.polygon;
        (polygon.offset_factor, polygon.offset_units) = (factor, units);
        self.stale |= Stale::PIPELINE;
    }

    pub fn sample_coverage(&mut self, value: f32, invert: bool) {
        self.state.sample_coverage = SampleCoverage { value: value.clamp(0.0, 1.0), invert };
        self.stale |= Stale::PIPELINE;
    }
}
