//! How far a step on the map goes on the ground.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ellipsoid {
    pub radius: f64,
    pub flattening: f64,
}

impl Ellipsoid {
    /// WGS 84.
    pub const EARTH: Self = Self { radius: 6_378_137.0, flattening: 1.0 / 298.257_223_563 };

    /// Metres in a radian of longitude and in a radian of latitude.
    pub fn radii_at(self, latitude: f64) -> [f64; 2] {
        let bulge = 1.0 - self.eccentricity_squared() * latitude.sin().powi(2);
        let across = self.radius / bulge.sqrt();
        [across * latitude.cos(), across * (1.0 - self.eccentricity_squared()) / bulge]
    }

    fn eccentricity_squared(self) -> f64 {
        self.flattening * (2.0 - self.flattening)
    }
}

/// The projections that are used far from where their scale is true.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
pub enum Method {
    Mercator,
    #[strum(to_string = "equidistant cylindrical")]
    EquidistantCylindrical,
    #[strum(to_string = "cylindrical equal-area")]
    CylindricalEqualArea,
    #[strum(to_string = "polar stereographic")]
    PolarStereographic,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    pub method: Method,
    /// The latitude of true scale, in degrees. Without one it is the equator, or the pole.
    pub standard_parallel: Option<f64>,
    pub scale_factor: f64,
    /// The false easting and northing, in metres.
    pub false_origin: [f64; 2],
}

impl Projection {
    /// Metres on the ground for a metre of the map along each axis, at a point given in metres.
    /// The formulas for a sphere are used where they are right to half a percent.
    pub fn ground_per_metre(&self, point: [f64; 2], ellipsoid: Ellipsoid) -> [f64; 2] {
        let [x, y] = [0, 1].map(|axis| (point[axis] - self.false_origin[axis]) / ellipsoid.radius);
        let parallel = self.standard_parallel.map(f64::to_radians);
        let girth = |latitude: f64| ellipsoid.radii_at(latitude)[0] / ellipsoid.radius;
        let on_equator = self.scale_factor * girth(parallel.unwrap_or(0.0));
        match self.method {
            Method::Mercator => [1.0 / (y / on_equator).cosh() / on_equator; 2],
            Method::EquidistantCylindrical => [y.cos() / on_equator, 1.0],
            Method::CylindricalEqualArea => {
                let squared = ellipsoid.eccentricity_squared();
                let sine = y * on_equator / (1.0 - squared);
                let latitude = (sine * (1.0 - 2.0 / 3.0 * squared * sine * sine)).asin();
                [girth(latitude) / on_equator, on_equator / girth(latitude)]
            }
            Method::PolarStereographic => {
                let on_pole =
                    self.scale_factor * parallel.map_or(1.0, |it| (1.0 + it.sin().abs()) / 2.0);
                [1.0 / (on_pole + (x * x + y * y) / (4.0 * on_pole)); 2]
            }
        }
    }
}
