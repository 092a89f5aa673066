"""Where torch computes, and the way back to the CPU when a GPU runs out of memory."""

from collections.abc import Callable
from typing import TypeVar

import torch

from pie_annotator.errors import ModelError

_Result = TypeVar("_Result")
_CPU = "cpu"


class Device:
    def __init__(self, wanted: str, notify: Callable[[str], None]) -> None:
        present = [name for name in ("cuda", "mps") if _is_present(name)] + [_CPU]
        if wanted not in ("auto", *present):
            raise ModelError(
                f"There is no {wanted} device that torch can use here. Choose auto or cpu."
            )
        self.name = present[0] if wanted == "auto" else wanted
        self._notify = notify

    def run(self, work: Callable[[torch.device], _Result]) -> _Result:
        """`work` may be called a second time, with the CPU, and must then start afresh."""
        try:
            return work(torch.device(self.name))
        except RuntimeError as error:
            # MPS and cuBLAS say so only in words.
            short = any(sign in str(error) for sign in ("out of memory", "ALLOC_FAILED"))
            if self.name == _CPU or not (short or isinstance(error, torch.OutOfMemoryError)):
                raise
        self.name = _CPU
        torch.cuda.empty_cache()
        self._notify("The GPU ran out of memory, so the work goes on on the CPU.")
        return work(torch.device(_CPU))


def _is_present(name: str) -> bool:
    return torch.cuda.is_available() if name == "cuda" else torch.backends.mps.is_available()
