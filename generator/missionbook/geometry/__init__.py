"""Shapes, bases, distances and regions, in inches. No game words."""

Point = tuple[float, float]

# Lengths that differ by less than this are equal: far above rounding error, far below any ruler.
TOLERANCE = 1e-7
