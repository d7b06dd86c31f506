"""The view formatted as PDF."""
