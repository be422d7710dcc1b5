"""Pen-and-paper problems, one module a drill: a `TITLE`, and `pose(rng)` that makes a Problem."""
