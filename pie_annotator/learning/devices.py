"""Where torch computes, and the way back to the CPU when a GPU runs out of memory."""

from collections.abc import Callable
from typing import TypeVar

import torch

from pie_annotator.errors import ModelError
from pie_annotator.wording import tr

_Result = TypeVar("_Result")
_CPU = "cpu"


class Device:
    def __init__(self, wanted: str, notify: Callable[[str], None]) -> None:
        present = [name for name in ("cuda", "mps") if _is_present(name)] + [_CPU]
        if wanted not in ("auto", *present):
            raise ModelError(
                tr(
                    "There is no {device} device that torch can use here. Choose auto or cpu.",
                    device=wanted,
                )
            )
        self.name = present[0] if wanted == "auto" else wanted
        self.notify = notify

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
        self.notify(tr("The GPU ran out of memory, so the work goes on on the CPU."))
        return work(torch.device(_CPU))


def _is_present(name: str) -> bool:
    return torch.cuda.is_available() if name == "cuda" else torch.backends.mps.is_available()


def has_native_bf16() -> bool:
    """Of the CPU. Emulated bfloat16 is many times slower than float32."""
    # An older torch cannot say.
    known = torch.cpu.get_capabilities() if hasattr(torch.cpu, "get_capabilities") else {}
    return bool(known.get("avx512_bf16") and torch.backends.mkldnn.is_available())  # type: ignore[no-untyped-call]


def mixed_precision(device: torch.device) -> torch.dtype | None:
    """The short type to compute in, where the device is faster for it."""
    if device.type == "cuda":
        generation = torch.cuda.get_device_capability()[0]
        return torch.bfloat16 if generation >= 8 else torch.float16 if generation == 7 else None
    return torch.bfloat16 if device.type == _CPU and has_native_bf16() else None
