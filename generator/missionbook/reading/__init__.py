"""YAML text to plain values that remember their file, line and column."""
