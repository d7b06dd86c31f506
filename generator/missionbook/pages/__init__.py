"""The view formatted as HTML."""
