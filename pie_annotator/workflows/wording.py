"""Numbers in words, the same in the window and on the command line."""


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def figure(score: float | None) -> str:
    return "undefined" if score is None else f"{score:.3f}"


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{max(1, round(seconds))} s"
    return f"{round(seconds / 60)} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"


def storable(name: str) -> str:
    """File names and arguments from other systems may not be Unicode."""
    return name.encode(errors="replace").decode()
