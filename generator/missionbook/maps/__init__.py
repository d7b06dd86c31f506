"""A scene for each map and example, and two thin painters: SVG and PNG."""
