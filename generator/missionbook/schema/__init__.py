"""Typed, frozen models of each kind of file."""
