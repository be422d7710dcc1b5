"""The lessons' experiments. Each function returns a widget built on `frame.Experiment`."""

__all__ = [
]
