//! Well-known text, in OGC's versions 1 and 2 and in ESRI's dialect.

use super::{Axes, Crs, Horizontal, Method, Projected, Projection, Vertical, length_named};

const PROJECTED: &[&str] =
    &["projcs", "projcrs", "projectedcrs", "localcs", "engcrs", "engineeringcrs"];
const GEOGRAPHIC: &[&str] = &["geogcs", "geogcrs", "geographiccrs", "geodcrs", "geodeticcrs"];
const VERTICAL: &[&str] = &["vertcs", "vertcrs", "verticalcrs"];
const UNIT: &[&str] = &["unit", "lengthunit", "angleunit"];
/// Real systems nest about seven deep.
const MOST_DEPTH: usize = 32;

/// Text that is not whole WKT states nothing.
pub fn parse(text: &str) -> Crs {
    let Some(root) = Node::parse(text) else { return Crs::default() };
    // A projected system holds the geographic one that it is based on.
    let (projected, geographic) = (root.descendant(PROJECTED), root.descendant(GEOGRAPHIC));
    let angles = |system: &Node| Horizontal::Geographic {
        degrees_per_unit: system.unit().and_then(Node::number).map_or(1.0, f64::to_degrees),
    };
    let vertical = match root.descendant(VERTICAL) {
        Some(system) => vertical(system),
        None => projected.or(geographic).and_then(third_axis),
    };
    let semi_major_axis = root.descendant(&["spheroid", "ellipsoid"]).and_then(|ellipsoid| {
        Some(ellipsoid.number()? * ellipsoid.metres_per_unit().unwrap_or(1.0))
    });
    Crs { horizontal: projected.map(lengths).or(geographic.map(angles)), vertical, semi_major_axis }
}

fn lengths(system: &Node) -> Horizontal {
    let metres_per_unit = system.metres_per_unit();
    let method = system.descendant(&["projection", "method"]).map(Node::name).unwrap_or_default();
    let parameters = system.descendant(&["conversion"]).unwrap_or(system);
    let parameter = |names: &[&str], default_unit: f64| {
        let parameter = names.iter().find_map(|name| parameters.parameter(name))?;
        Some(parameter.number()? * parameter.unit().and_then(Node::number).unwrap_or(default_unit))
    };
    let scale_factor =
        parameter(&["scalefactor", "scalefactoratnaturalorigin"], 1.0).unwrap_or(1.0);
    let parallels = [
        "standardparallel1",
        "latitudeof1ststandardparallel",
        "latitudeofstandardparallel",
        "latitudeoforigin",
    ];
    let standard_parallel = parameter(&parallels, 1.0_f64.to_radians()).map(f64::to_degrees);
    let implied_parallel = (method == "behrmann").then_some(30.0);
    let projection = method_named(&method, standard_parallel).map(|method| Projection {
        method,
        standard_parallel: standard_parallel.or(implied_parallel),
        scale_factor,
        false_origin: ["falseeasting", "falsenorthing"]
            .map(|name| parameter(&[name], metres_per_unit.unwrap_or(1.0)).unwrap_or(0.0)),
    });

    let directions: Vec<_> = system.children(&["axis"]).map(Node::direction).collect();
    let axes = match directions.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["west", "south", ..] => Axes::WestSouth,
        ["south", "west", ..] => Axes::SouthWest,
        ["north", "west", ..] => Axes::NorthWest,
        // ESRI names no axes, and turns them round with a negative scale.
        [] if scale_factor < 0.0 || method.ends_with("southorientated") => Axes::WestSouth,
        _ => Axes::EastNorth,
    };
    Horizontal::Projected(Projected { metres_per_unit, axes, projection })
}

fn method_named(name: &str, latitude: Option<f64>) -> Option<Method> {
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    let is_polar = has(&["polar", "pole"]) || latitude.is_some_and(|it| it.abs() > 89.999);
    if name.starts_with("mercator") || has(&["pseudomercator"]) {
        Some(Method::Mercator)
    } else if has(&["equirectangular", "equidistantcylindrical", "platecarree"]) {
        Some(Method::EquidistantCylindrical)
    } else if has(&["cylindricalequalarea", "behrmann"]) {
        Some(Method::CylindricalEqualArea)
    } else if has(&["stereographic"]) && is_polar && !has(&["variantc"]) {
        Some(Method::PolarStereographic)
    } else {
        None
    }
}

fn vertical(system: &Node) -> Option<Vertical> {
    let is_depth = system.children(&["axis"]).any(|axis| axis.direction() == "down")
        || system.parameter("direction").and_then(Node::number) == Some(-1.0);
    Some(Vertical { metres_per_unit: system.metres_per_unit()?, is_depth })
}

/// The heights of a three-dimensional system.
fn third_axis(system: &Node) -> Option<Vertical> {
    let Some(axis) = system.children(&["axis"]).nth(2) else {
        return system.children(&["linunit"]).next()?.number().map(Vertical::up);
    };
    Some(Vertical {
        metres_per_unit: axis.metres_per_unit()?,
        is_depth: axis.direction() == "down",
    })
}

/// `KEYWORD["name", value, CHILD[…], …]`
#[derive(Default)]
struct Node<'a> {
    keyword: String,
    values: Vec<&'a str>,
    children: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    /// Returns a node whose children are the text's own, since ESRI lists two side by side.
    fn parse(mut text: &'a str) -> Option<Self> {
        let mut open = vec![Self::default()];
        while let Some(at) = text.find(['"', ',', '[', ']', '(', ')']) {
            let (word, mark) = (text[..at].trim(), text.as_bytes()[at]);
            text = &text[at + 1..];
            match mark {
                b'"' => {
                    let (mut quoted, mut rest) = text.split_once('"')?;
                    // Two quotes stand for one, which no name that matters has.
                    while let Some(more) = rest.strip_prefix('"') {
                        (quoted, rest) = more.split_once('"')?;
                    }
                    open.last_mut()?.values.push(quoted);
                    text = rest;
                }
                b'[' | b'(' if open.len() == MOST_DEPTH => return None,
                b'[' | b'(' => {
                    let keyword = simplified(word.split_whitespace().last()?);
                    open.push(Self { keyword, ..Self::default() });
                }
                _ => {
                    open.last_mut()?.values.extend(Some(word).filter(|word| !word.is_empty()));
                    if mark != b',' {
                        let closed = open.pop()?;
                        open.last_mut()?.children.push(closed);
                    }
                }
            }
        }
        open.pop().filter(|_| open.is_empty())
    }

    fn children(&self, keywords: &'static [&str]) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| keywords.contains(&child.keyword.as_str()))
    }

    /// The first in the text.
    fn descendant(&self, keywords: &[&str]) -> Option<&Self> {
        self.children.iter().find_map(|child| match keywords.contains(&child.keyword.as_str()) {
            true => Some(child),
            false => child.descendant(keywords),
        })
    }

    fn parameter(&self, name: &str) -> Option<&Self> {
        self.children(&["parameter"]).find(|parameter| parameter.name() == name)
    }

    fn name(&self) -> String {
        simplified(self.values.first().unwrap_or(&""))
    }

    /// Of an axis.
    fn direction(&self) -> String {
        simplified(self.values.get(1).unwrap_or(&""))
    }

    /// The value after the name.
    fn number(&self) -> Option<f64> {
        self.values.get(1)?.parse().ok().filter(|number: &f64| number.is_finite())
    }

    fn unit(&self) -> Option<&Self> {
        self.children(UNIT).next().or_else(|| self.children(&["axis"]).next()?.unit())
    }

    fn metres_per_unit(&self) -> Option<f64> {
        let unit = self.unit()?;
        unit.number().filter(|&metres| metres > 0.0).or_else(|| length_named(unit.values.first()?))
    }
}

/// Dialects differ in letter case, spaces and underscores.
fn simplified(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase()).collect()
}
