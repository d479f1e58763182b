use proptest::prelude::*;
use proptest::sample::select;
use vertexlab_terrain::heightmap::Units;

use crate::fixtures::*;

const GAPS: &[&str] = &[" ", "   ", "\t", "\n", " \r\n"];
const PLAIN: &str = "ncols 3\nnrows 2\nxllcorner 500000\nyllcorner 4000000\ncellsize 2.5\n\
                     NODATA_value -9999.0\n1.5 2 3\n4 -9999.0 6\n";

#[test]
fn the_first_row_is_north() {
    let map = map("a.asc", asc("", "1 2 3\n4 5 6"));
    assert_eq!(map.corners(), [1.0, 3.0, 4.0, 6.0].map(Some));
    assert_eq!(map.units(), Units::Arbitrary);
}

#[test]
fn every_way_of_saving_gives_the_same_map() {
    let void_as = |word: &str| PLAIN.replace("4 -9999.0", &format!("4 {word}"));
    for text in [
        PLAIN.to_uppercase(),
        PLAIN.replace('\n', "\r\n"),
        PLAIN.replace('\n', "\r"),
        PLAIN.replace('\n', " "),
        PLAIN.replace(' ', "\n"),
        PLAIN.replace(' ', "\t"),
        PLAIN.replace(' ', ", "),
        PLAIN.replace(' ', ","),
        PLAIN.replace('.', ","),
        PLAIN.replace('.', ",").replace(' ', ";"),
        PLAIN.replace('-', "−"),
        PLAIN.replace("corner", "center"),
        PLAIN.replace("cellsize 2.5", "dx = 2.5\ndy: 2.5"),
        PLAIN.replace("NODATA_value -9999.0\n", ""),
        PLAIN.replace("-9999.0", "NaN"),
        PLAIN.replace("1.5", "+15E-1"),
        PLAIN.trim_end().into(),
        format!("\u{feff}{PLAIN}\n\n\x1a"),
        format!("# exported grid\n\n{PLAIN}"),
        void_as("-1.#IND"),
        void_as("NA"),
    ] {
        let map = map("a.txt", &text);
        assert_eq!(
            heights(&map),
            [Some(1.5), Some(2.0), Some(3.0), Some(4.0), None, Some(6.0)],
            "{text}"
        );
        assert_cell(&map, [2.5; 2]);
    }
}

#[test]
fn text_saved_by_powershell_reads() {
    let text = format!("\u{feff}{PLAIN}");
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(heights(&map("a.txt", utf16)), heights(&map("a.asc", PLAIN)));
}

#[test]
fn cells_need_not_be_square() {
    assert_cell(&map("a.asc", asc("dx 10\ndy 30", "1 2 3 4 5 6")), [10.0, 30.0]);
}

#[test]
fn a_fault_is_quoted_with_its_line() {
    assert_refused("a.asc", asc("cellsize 1", "1 2 3\n4 5m 6"), "line 5: \"5m\" is not a number");
    assert_refused(
        "a.asc",
        asc("cellsize ten", "1"),
        "line 3: \"ten\" is not a number for cellsize",
    );
    assert_refused("a.asc", "ncols 2.5\nnrows 2\n1", "line 1: \"2.5\" is not a whole number");
    assert_refused("a.asc", "ncols 2\n1 2 3 4", "nrows has not been given");
    assert_refused("a.asc", asc("", "999.5 1,234 3 4 5 6"), "line 4: \"1,234\" has a comma");
}

#[test]
fn the_count_of_values_must_match() {
    assert_refused("a.asc", asc("", "1 2 3 4 5"), "truncated");
    assert_refused("a.asc", asc("", "1 2 3 4 5 6 7"), "more follow");
}

#[test]
fn no_word_is_lost_between_blocks() {
    let samples: Vec<_> = (0..1000 * 700).map(|index| (index % 99_991) as f32 / 8.0).collect();
    let body: String = samples.iter().map(|sample| format!("{sample} ")).collect();
    assert!(map("a.asc", format!("ncols 1000 nrows 700 {body}")).samples() == samples);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn printed_numbers_read_back_exactly(
        words in prop::collection::vec((-9000.0..9000.0_f32, select(GAPS)), 6),
        mark in select(&[".", ","]),
    ) {
        let body: String = words.iter().map(|(value, gap)| format!("{value}{gap}")).collect();
        let map = map("a.asc", asc("", &body.replace('.', mark)));
        prop_assert_eq!(map.samples(), words.iter().map(|word| word.0).collect::<Vec<_>>());
    }
}
