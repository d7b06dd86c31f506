"""Applies packs, twins and references, and yields a self-contained mission."""
