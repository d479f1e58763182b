//! The `.prj` file beside a grid: well-known text, or ArcInfo's older list of keys.

use crate::heightmap::ground::Coordinates;

pub fn coordinates(text: &str) -> Coordinates {
    let text = text.to_uppercase();
    let words: Vec<_> = text.split_whitespace().collect();
    // A vertical system after the horizontal one has units of its own.
    let horizontal = ["VERTCS[", "VERT_CS[", "VERTCRS["]
        .iter()
        .fold(text.as_str(), |text, key| text.split_once(key).map_or(text, |halves| halves.0));
    let has = |keys: &[&str]| keys.iter().any(|key| horizontal.contains(key));
    if has(&["PROJCS[", "PROJCRS["]) {
        Coordinates::of_projection(horizontal)
    } else if has(&["GEOGCS[", "GEOGCRS["]) || words.contains(&"GEOGRAPHIC") {
        Coordinates::DEGREES
    } else if let Some([_, unit]) = words.windows(2).find(|pair| pair[0] == "UNITS") {
        Coordinates::of_projection(unit)
    } else {
        Coordinates::Unstated
    }
}
