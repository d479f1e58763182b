"""Draws a 16-bit PNG heightmap with PyVista, from a given viewpoint.

This is the peer that `lod.rs` measures `lod` against. It saves the first frame and prints its
triangles. Then, for each line of standard input, it draws that many more and prints their median
milliseconds.
"""

import argparse
import enum
import math
import statistics
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import numpy.typing as npt
import pyvista as pv
from PIL import Image
from pydelatin import Delatin

Floats = npt.NDArray[np.floating]

WIDTH, HEIGHT = 1280, 720
PIXEL_ERROR = 1.0
# Degrees that the camera moves between frames.
TURN = 0.2
FIELD_OF_VIEW = 45.0
UP = np.array([0.0, 1.0, 0.0])


class Mesh(enum.StrEnum):
    FULL = "full"
    DELATIN = "delatin"


@dataclass(frozen=True)
class Camera:
    eye: Floats
    target: Floats

    def pixels(self, points: Floats) -> Floats:
        """Where points land, from the middle of the picture."""
        ahead = self.target - self.eye
        right = np.cross(ahead, UP)
        axes = np.array([right, np.cross(right, ahead), ahead])
        seen = (points - self.eye) @ (axes.T / np.linalg.norm(axes, axis=1))
        focal_length = HEIGHT / 2 / math.tan(math.radians(FIELD_OF_VIEW / 2))
        return np.asarray(seen[:, :2] / seen[:, 2:] * focal_length)


def read_heights(path: Path, scale: float) -> Floats:
    """In cell widths, from zero up."""
    Image.MAX_IMAGE_PIXELS = None
    heights = np.asarray(Image.open(path)).astype(np.float32)
    heights -= heights.min()
    heights *= scale
    return heights


def place(heights: Floats, columns: npt.ArrayLike, rows: npt.ArrayLike, y: Floats) -> Floats:
    """World positions: centred on the origin, x east, y up, z south."""
    x = np.asarray(columns, np.float32) - (heights.shape[1] - 1) / 2
    z = np.asarray(rows, np.float32) - (heights.shape[0] - 1) / 2
    return np.stack(np.broadcast_arrays(x, y, z), axis=-1).reshape(-1, 3)


def grid_points(heights: Floats, step: int) -> Floats:
    rows, columns = np.ogrid[: heights.shape[0] : step, : heights.shape[1] : step]
    return place(heights, columns, rows, heights[::step, ::step])


def height_tolerance(heights: Floats, camera: Camera) -> float:
    """The greatest error of height that stays within the pixel error everywhere on the land."""
    points = grid_points(heights, max(1, max(heights.shape) // 256))
    drift = np.linalg.norm(camera.pixels(points + UP) - camera.pixels(points), axis=1)
    return PIXEL_ERROR / float(drift.max())


def full_mesh(heights: Floats) -> pv.DataSet:
    grid = pv.StructuredGrid()
    grid.points = grid_points(heights, 1)
    grid.dimensions = (heights.shape[1], heights.shape[0], 1)
    return grid


def delatin_mesh(heights: Floats, tolerance: float) -> pv.DataSet:
    tin = Delatin(heights, max_error=tolerance)
    # Delatin counts rows from the bottom.
    columns, rows, y = tin.vertices.T
    points = place(heights, columns, heights.shape[0] - 1 - rows, y)
    return pv.PolyData.from_regular_faces(points, tin.triangles)


def stage(mesh: pv.DataSet, camera: Camera, kind: Mesh) -> pv.Plotter:
    """Multisampling is off and back faces are culled, as in vertexlab. Both speed the peer up."""
    pv.global_theme.multi_samples = 0
    plotter = pv.Plotter(off_screen=True, window_size=[WIDTH, HEIGHT])
    plotter.set_background("black")
    plotter.add_mesh(
        mesh,
        scalars=mesh.points[:, 1],
        cmap="terrain",
        show_scalar_bar=False,
        # A grid whose rows run south is wound the other way.
        culling="front" if kind is Mesh.FULL else "back",
    )
    plotter.camera_position = [tuple(camera.eye), tuple(camera.target), tuple(UP)]
    plotter.camera.view_angle = FIELD_OF_VIEW
    plotter.reset_camera_clipping_range()
    return plotter


def frame_ms(plotter: pv.Plotter, turn: float) -> float:
    """Straight through VTK, without PyVista's own work for each frame."""
    window = plotter.render_window
    assert window is not None
    plotter.camera.Azimuth(turn)
    start = time.perf_counter()
    window.Render()
    window.WaitForCompletion()
    return (time.perf_counter() - start) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("heightmap", type=Path)
    parser.add_argument("--height-scale", type=float, required=True)
    parser.add_argument("--eye", type=float, nargs=3, required=True)
    parser.add_argument("--target", type=float, nargs=3, required=True)
    parser.add_argument("--mesh", type=Mesh, choices=list(Mesh), default=Mesh.DELATIN)
    parser.add_argument("--output", type=Path, required=True, help="the first frame, as a PNG")
    arguments = parser.parse_args()

    heights = read_heights(arguments.heightmap, arguments.height_scale)
    camera = Camera(np.array(arguments.eye), np.array(arguments.target))
    if arguments.mesh is Mesh.FULL:
        mesh, triangles = full_mesh(heights), 2 * (heights.shape[0] - 1) * (heights.shape[1] - 1)
    else:
        mesh = delatin_mesh(heights, height_tolerance(heights, camera))
        triangles = mesh.n_cells
    plotter = stage(mesh, camera, arguments.mesh)
    plotter.screenshot(arguments.output)
    print(triangles, flush=True)
    for line in sys.stdin:
        turns = (TURN if frame % 2 else -TURN for frame in range(int(line)))
        print(statistics.median(frame_ms(plotter, turn) for turn in turns), flush=True)


if __name__ == "__main__":
    main()
