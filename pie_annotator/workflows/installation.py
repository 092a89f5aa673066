"""Which versions are installed, and which device they compute on."""

import platform
from importlib.metadata import version

_PACKAGES = ("pie-annotator", "torch", "transformers", "spacy", "PySide6-Essentials")


def versions() -> dict[str, str]:
    return {name: version(name) for name in _PACKAGES} | {"python": platform.python_version()}


def best_device() -> str:
    """This loads torch."""
    from pie_annotator.learning.devices import Device

    return Device("auto", notify=print).name
