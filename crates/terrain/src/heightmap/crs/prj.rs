//! The `.prj` file beside a grid.

use super::{
    Axes, Crs, Horizontal, Method, Projected, Projection, US_SURVEY_FOOT, Vertical, epsg,
    length_named, wkt,
};

/// Reads well-known text, ArcInfo's older list of keys, a PROJ string or `EPSG:26910+6360`.
/// Anything else states nothing.
pub fn parse(bytes: &[u8]) -> Crs {
    let text = encoding_rs::UTF_8.decode(bytes).0.to_lowercase();
    if text.contains("+proj=") && !text.contains('[') {
        proj_string(&text)
    } else if let Some(codes) = text.trim().trim_start_matches("+init=").strip_prefix("epsg:") {
        let code = |code: &str| code.trim().trim_start_matches("epsg:").parse().ok();
        codes.split('+').filter_map(code).map(epsg::system).fold(Crs::default(), Crs::or)
    } else {
        wkt::parse(&text).or(arc_info(&text))
    }
}

/// Lines such as `Units DD`, and after `Parameters` a line for each of the projection's own.
fn arc_info(text: &str) -> Crs {
    let lines = text.split(['\n', '\r']).filter_map(|line| line.split("/*").next());
    let lines: Vec<Vec<_>> = lines.map(|line| line.split_whitespace().collect()).collect();
    let value = |key: &str| lines.iter().find(|it| it.first() == Some(&key))?.get(1).copied();
    let number = |word: &str| word.replace(',', ".").parse::<f64>().ok();
    let length = |key: &str| match value(key)? {
        "feet" => Some(US_SURVEY_FOOT),
        // A number tells how many units make a metre.
        unit => {
            length_named(unit).or_else(|| Some(1.0 / number(unit)?).filter(|it| it.is_normal()))
        }
    };
    let mut parameters = lines.iter().filter_map(|words| {
        let parts: Vec<_> = words.iter().map(|word| number(word)).collect::<Option<_>>()?;
        let degrees_minutes_seconds = parts.iter().rev().fold(0.0, |sum, it| it.abs() + sum / 60.0);
        Some(degrees_minutes_seconds.copysign(*parts.first()?))
    });

    let angles = |degrees_per_unit| Some(Horizontal::Geographic { degrees_per_unit });
    let horizontal = match (value("projection"), value("units")) {
        (_, Some("ds")) => angles(1.0 / 3600.0),
        (_, Some("dm")) => angles(1.0 / 60.0),
        (_, Some("radians")) => angles(1.0_f64.to_degrees()),
        (_, Some("dd")) | (Some("geographic"), _) => angles(1.0),
        (None | Some("unknown"), None) => None,
        (name, _) => Some(Horizontal::Projected(Projected {
            metres_per_unit: length("units"),
            axes: Axes::EastNorth,
            projection: match name {
                Some("mercator") => Some(Method::Mercator),
                Some("polar") => Some(Method::PolarStereographic),
                _ => None,
            }
            .map(|method| Projection {
                method,
                // The central meridian comes first.
                standard_parallel: parameters.nth(1),
                scale_factor: 1.0,
                false_origin: [(); 2].map(|()| parameters.next().unwrap_or(0.0)),
            }),
        })),
    };
    Crs { horizontal, vertical: length("zunits").map(Vertical::up), semi_major_axis: None }
}

/// `+proj=merc +lat_ts=41 +units=us-ft`
fn proj_string(text: &str) -> Crs {
    let value = |key: &str| {
        text.split_whitespace()
            .find_map(|it| it.strip_prefix('+')?.strip_prefix(key)?.strip_prefix('='))
    };
    let number = |key: &str| value(key)?.parse::<f64>().ok();
    let length = |factor: &str, name: &str| number(factor).or_else(|| length_named(value(name)?));
    let method = match value("proj") {
        Some("merc" | "webmerc") => Some(Method::Mercator),
        Some("eqc") => Some(Method::EquidistantCylindrical),
        Some("cea") => Some(Method::CylindricalEqualArea),
        Some("stere") if number("lat_0").map(f64::abs) == Some(90.0) => {
            Some(Method::PolarStereographic)
        }
        _ => None,
    };
    let axes = value("axis").unwrap_or("enu");
    let projected = Projected {
        metres_per_unit: length("to_meter", "units").or(Some(1.0)),
        axes: match axes.get(..2) {
            Some("ws") => Axes::WestSouth,
            Some("sw") => Axes::SouthWest,
            Some("nw") => Axes::NorthWest,
            _ => Axes::EastNorth,
        },
        projection: method.map(|method| Projection {
            method,
            standard_parallel: number("lat_ts"),
            scale_factor: number("k").or(number("k_0")).unwrap_or(1.0),
            false_origin: ["x_0", "y_0"].map(|key| number(key).unwrap_or(0.0)),
        }),
    };
    let is_geographic = matches!(value("proj"), Some("longlat" | "latlong" | "lonlat" | "latlon"));
    let depths = axes.ends_with('d').then(|| epsg::down(1.0));
    Crs {
        horizontal: Some(if is_geographic {
            Horizontal::DEGREES
        } else {
            Horizontal::Projected(projected)
        }),
        vertical: Vertical::with_unit(depths, length("vto_meter", "vunits")),
        semi_major_axis: number("a").or(number("r")),
    }
}
