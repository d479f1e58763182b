#!/usr/bin/env python3
"""Prints src/heightmap/crs/epsg_table.rs from the copy of the EPSG dataset in PROJ's proj.db.

usage: epsg_table.py /usr/share/proj/proj.db > src/heightmap/crs/epsg_table.rs

Debian has that file in proj-data, and PyPI's pyproj wheel has a newer one.
"""
import math
import sqlite3
import sys
import textwrap
from collections import defaultdict
from typing import NamedTuple

# EPSG's codes for the projection methods that are corrected for, and for their parameters.
METHODS = {
    "Mercator": (1024, 1026, 9804, 9805, 9841),
    "EquidistantCylindrical": (1028, 1029, 9823, 9842),
    "CylindricalEqualArea": (9834, 9835),
    "PolarStereographic": (9810, 9829),
}
STANDARD_PARALLELS = (8823, 8832)
SCALE_FACTOR, FALSE_EASTING, FALSE_NORTHING = 8805, 8806, 8807
SEXAGESIMAL_DMS = 9110
AXES = {("west", "south"): "WestSouth", ("south", "west"): "SouthWest", ("north", "west"): "NorthWest"}

Groups = dict[str, list[int]]


class Axis(NamedTuple):
    direction: str
    unit: int


class Dataset:
    def __init__(self, path: str) -> None:
        self.database = sqlite3.connect(f"file:{path}?mode=ro", uri=True)
        self.database.row_factory = sqlite3.Row
        self.factors: dict[int, float | None] = {
            unit["code"]: unit["conv_factor"] for unit in self.rows("unit_of_measure")
        }

    def rows(self, table: str, condition: str = "true") -> list[sqlite3.Row]:
        query = f"select * from {table} where auth_name = 'EPSG' and {condition} order by code"
        return self.database.execute(query).fetchall()

    def metadata(self, key: str) -> str:
        return self.database.execute("select value from metadata where key = ?", [key]).fetchone()[0]

    def axes(self, system: sqlite3.Row) -> list[Axis]:
        rows = self.rows("axis", f"coordinate_system_code = {system['coordinate_system_code']}")
        rows.sort(key=lambda axis: axis["coordinate_system_order"])
        return [Axis(axis["orientation"], axis["uom_code"]) for axis in rows]

    def degrees(self, unit: int) -> float:
        """Units with no factor are ways of printing degrees."""
        factor = self.factors[unit]
        return 1.0 if factor is None else float(f"{math.degrees(factor):.13g}")

    def parameters(self, conversion: sqlite3.Row) -> dict[int, float]:
        """In metres and radians."""
        found = {}
        for number in range(1, 8):
            code, value, unit = (conversion[f"param{number}_{key}"] for key in ("code", "value", "uom_code"))
            if unit == SEXAGESIMAL_DMS:
                whole, digits = f"{abs(value):.8f}".split(".")
                degrees = int(whole) + int(digits[:2]) / 60 + int(digits[2:]) / 3600e4
                found[code] = math.radians(math.copysign(degrees, value))
            elif code is not None:
                found[code] = value * self.factors[unit]
        return found

    def projected(self, system: sqlite3.Row) -> str:
        first, second, *_ = self.axes(system)
        axes = AXES.get((first.direction, second.direction), "EastNorth")
        projection = "None"
        [conversion] = self.rows("conversion", f"code = {system['conversion_code']}")
        for method, codes in METHODS.items():
            if conversion["method_code"] in codes:
                found = self.parameters(conversion)
                parallels = [round(math.degrees(found[it]), 9) for it in STANDARD_PARALLELS if it in found]
                parallel = f"Some({parallels[0]!r})" if parallels else "None"
                origin = [found[FALSE_EASTING], found[FALSE_NORTHING]]
                projection = f"by({method}, {parallel}, {found.get(SCALE_FACTOR, 1.0)!r}, {origin!r})"
        return f"lengths({self.factors[first.unit]!r}, {axes}, {projection})"

    def vertical(self, axis: Axis) -> str:
        return f"{axis.direction}({self.factors[axis.unit]!r})"

    def systems(self) -> tuple[dict[int, str], dict[int, str]]:
        """The horizontal and the vertical part of every system that has one, as Rust."""
        horizontal = {it["code"]: self.projected(it) for it in self.rows("projected_crs")}
        vertical = {it["code"]: self.vertical(self.axes(it)[0]) for it in self.rows("vertical_crs")}
        for system in self.rows("geodetic_crs", "type like 'geographic%'"):
            axes = self.axes(system)
            horizontal[system["code"]] = f"angles({self.degrees(axes[0].unit)!r})"
            vertical.update({system["code"]: self.vertical(axis) for axis in axes[2:]})
        for system in self.rows("compound_crs"):
            for parts, key in ((horizontal, "horiz_crs_code"), (vertical, "vertical_crs_code")):
                if system[key] in parts:
                    parts[system["code"]] = parts[system[key]]
        return horizontal, vertical


def runs(codes: list[int]) -> list[list[int]]:
    found: list[list[int]] = []
    for code in sorted(codes):
        if found and found[-1][1] == code - 1:
            found[-1][1] = code
        else:
            found.append([code, code])
    return found


def table(name: str, kind: str, values: dict[int, str]) -> str:
    groups: Groups = defaultdict(list)
    for code, value in values.items():
        groups[value].append(code)
    lines = [f"pub(super) const {name}: Table<{kind}> = &["]
    for value, codes in groups.items():
        listed = " ".join(f"{first}..={last}," for first, last in runs(codes))
        row = f"({value}, &[{listed[:-1]}]),"
        lines += textwrap.wrap(row, 100, initial_indent=" " * 4, subsequent_indent=" " * 8)
    return "\n".join([*lines, "];\n"])


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    epsg = Dataset(sys.argv[1])
    horizontal, vertical = epsg.systems()
    lengths, angles = (
        epsg.rows("unit_of_measure", f"type = '{kind}' and name not like '% per %'") for kind in ("length", "angle")
    )
    print(f"""\
//! Made by `scripts/epsg_table.py`; do not edit.
//!
//! Derived from the EPSG Geodetic Parameter Dataset {epsg.metadata("EPSG.VERSION")} of {epsg.metadata("EPSG.DATE")}, as PROJ {epsg.metadata("PROJ.VERSION")} holds it.
//! The dataset is owned by IOGP, under the terms at <https://epsg.org/terms-of-use.html>. This is an
//! extract of its units, axis directions and a few projections, and not the dataset itself.

use super::Axes::*;
use super::Method::*;
use super::epsg::{{Table, angles, by, down, lengths, up}};
use super::{{Horizontal, Vertical}};
""")
    tables = [
        table("METRES", "f64", {it["code"]: repr(it["conv_factor"]) for it in lengths}),
        table("DEGREES", "f64", {it["code"]: repr(epsg.degrees(it["code"])) for it in angles}),
        table("HORIZONTAL", "Horizontal", horizontal),
        table("VERTICAL", "Vertical", vertical),
    ]
    print("\n".join(tables), end="")


if __name__ == "__main__":
    main()
