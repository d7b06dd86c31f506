"""A static site generator for tabletop wargame missions."""

__version__ = "0.1.0"
