"""Outlines. A shape is some polygons within the square from (-1, -1) to (1, 1), y down."""

from math import cos, pi, sin

Point = tuple[float, float]
Polygon = list[Point]
Shape = list[Polygon]


def curve(start: Point, *spans: tuple[float, ...]) -> Polygon:
    """A path whose spans are lines `(x, y)` or cubic Béziers `(x1, y1, x2, y2, x, y)`."""
    points = [start]
    for span in spans:
        if len(span) == 2:
            points.append((span[0], span[1]))
            continue
        xs, ys = (points[-1][0], *span[::2]), (points[-1][1], *span[1::2])
        points += [(_bezier(xs, step / 16), _bezier(ys, step / 16)) for step in range(1, 17)]
    return points


def _bezier(at: tuple[float, ...], t: float) -> float:
    s = 1 - t
    return s**3 * at[0] + 3 * s * s * t * at[1] + 3 * s * t * t * at[2] + t**3 * at[3]


def mirrored(half: Polygon) -> Polygon:
    return half + [(-x, y) for x, y in reversed(half)]


def star(points: int, inner: float, radius: float = 1, x: float = 0, y: float = 0) -> Polygon:
    reach = (radius, radius * inner)
    return [
        (x + reach[i % 2] * sin(i * pi / points), y - reach[i % 2] * cos(i * pi / points))
        for i in range(2 * points)
    ]


def disc(radius: float = 1, x: float = 0, y: float = 0) -> Polygon:
    return star(24, 1, radius, x, y)


def box(left: float, top: float, right: float, bottom: float) -> Polygon:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def turned(shape: Shape, degrees: float) -> Shape:
    c, s = cos(degrees * pi / 180), sin(degrees * pi / 180)
    return [[(x * c - y * s, x * s + y * c) for x, y in polygon] for polygon in shape]


_STEM = mirrored(curve((0.06, 0.1), (0.07, 0.6, 0.16, 0.85, 0.38, 1)))
_SPADE = curve(
    (0, -1),
    (0.25, -0.58, 0.92, -0.28, 0.92, 0.2),
    (0.92, 0.72, 0.24, 0.82, 0, 0.3),
)
_HEART = curve(
    (0, -0.48),
    (0.16, -1.08, 0.97, -1.04, 0.97, -0.34),
    (0.97, 0.16, 0.3, 0.52, 0, 0.98),
)
_DIAMOND = curve((0, -1), (0.22, -0.62, 0.5, -0.28, 0.82, 0), (0.5, 0.28, 0.22, 0.62, 0, 1))
SUITS: tuple[Shape, ...] = (
    [mirrored(_SPADE), _STEM],
    [mirrored(_HEART)],
    [mirrored(_DIAMOND)],
    [disc(0.43, 0, -0.56), disc(0.43, -0.54, 0.2), disc(0.43, 0.54, 0.2), disc(0.25), _STEM],
)

SEATS: tuple[Shape, ...] = (
    [disc(0.9)],
    [[(0, -0.9), (1, 0.82), (-1, 0.82)]],
    [star(5, 0.5, 1.04, 0, 0.08)],
    [box(-0.8, -0.8, 0.8, 0.8)],
)

KHATAM: Shape = [star(8, 0.765)]
"""The eight-pointed star of Persian tiles: two squares, one turned."""
SHAMSEH: Shape = [star(16, 0.86)]

CROWN: Shape = [
    mirrored([(0, -0.6), (0.36, 0.02), (0.86, -0.4), (0.68, 0.42)]),
    box(-0.68, 0.52, 0.68, 0.74),
    *(disc(0.14, x, y) for x, y in ((0, -0.66), (-0.86, -0.44), (0.86, -0.44))),
]
DIADEM: Shape = [
    mirrored(curve((0, -0.2), (0.3, 0.1), (0.44, -0.1), (0.56, 0.24), (0.84, 0.1), (0.62, 0.72))),
    *(disc(0.14, x, abs(x) ** 1.5 * 0.55 - 0.48) for x in (-0.86, -0.46, 0, 0.46, 0.86)),
]
CAP_SIDE: Shape = [
    curve((0, 0.55), (0.05, -0.3, 0.7, -0.62, 0.9, 0.06), (0.62, -0.14, 0.5, 0.2, 0.54, 0.55))
]
CAP_SIDES: Shape = [*CAP_SIDE, [(-x, y) for x, y in CAP_SIDE[0]]]
CAP_PEAK: Shape = [mirrored(curve((0, -0.78), (0.24, -0.4, 0.36, 0, 0.2, 0.55)))]
CAP_TRIM: Shape = [
    box(-0.6, 0.55, 0.6, 0.8),
    *(disc(0.14, x, y) for x, y in ((0, -0.82), (-0.86, 0.18), (0.86, 0.18))),
]
JESTER: Shape = CAP_SIDES + CAP_PEAK + CAP_TRIM

ARROW: Shape = [mirrored([(0, -1), (0.8, -0.05), (0.3, -0.05), (0.3, 1)])]
ROBOT: Shape = [
    disc(0.17, 0, -0.83),
    box(-0.07, -0.8, 0.07, -0.4),
    box(-0.78, -0.46, 0.78, -0.16),
    *(box(x - 0.12, -0.2, x + 0.12, 0.24) for x in (-0.66, 0, 0.66)),
    box(-0.78, 0.2, 0.78, 0.44),
    *(box(x - 0.2, 0.4, x + 0.2, 0.66) for x in (-0.58, 0.58)),
    box(-0.78, 0.62, 0.78, 0.88),
    *(box(x - 0.13, -0.06, x + 0.13, 0.46) for x in (-0.87, 0.87)),
]
TICK: Shape = [
    [(-0.95, 0.1), (-0.62, -0.23), (-0.25, 0.14), (0.62, -0.75), (0.95, -0.42), (-0.25, 0.8)]
]
PLUS: Shape = [box(-1, -0.23, 1, 0.23), box(-0.23, -1, 0.23, 1)]
CROSS = turned(PLUS, 45)
FLAG: Shape = [box(-0.75, -1, -0.52, 1), [(-0.52, -0.95), (0.95, -0.38), (-0.52, 0.2)]]
SKIP: Shape = [
    *([(x, -0.7), (x + 0.85, 0), (x, 0.7)] for x in (-1, -0.15)),
    box(0.72, -0.7, 0.95, 0.7),
]
FIST: Shape = [
    *(box(x - 0.19, -0.6, x + 0.19, -0.12) for x in (-0.69, -0.23, 0.23, 0.69)),
    *(disc(0.19, x, -0.6) for x in (-0.69, -0.23, 0.23, 0.69)),
    curve(
        (-0.88, -0.02),
        (0.88, -0.02),
        (0.88, 0.4, 0.7, 0.5, 0.46, 0.64),
        (0.46, 1),
        (-0.46, 1),
        (-0.46, 0.64),
        (-0.7, 0.5, -0.88, 0.4, -0.88, -0.02),
    ),
]
