"""Control, scoring and victory: pure functions that return a result with its reasons."""
