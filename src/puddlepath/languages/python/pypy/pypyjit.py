"""Stands in for PyPy's own module, which a program for a judge that offers PyPy may import."""


def set_param(*settings: object, **named_settings: object) -> None:
    """Only PyPy has a compiler to tune."""
