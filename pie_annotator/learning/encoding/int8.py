"""Linear layers in 8-bit integers, for CPUs without bfloat16.

torch's own `quantize_dynamic` is deprecated, and it scales a whole batch at once, which makes
an instance's vectors depend on its neighbours. This calls the same oneDNN kernel with one scale
for each subword.
"""

import platform

import torch
from torch import Tensor, nn

# AVX2 adds two products in 16 bits, so weights get 7 bits: 2 * 255 * 63 still fits.
_WEIGHT_STEPS = 63
_INPUT_STEPS = 255


def is_supported() -> bool:
    return (
        platform.machine().lower() in ("x86_64", "amd64")
        and torch.backends.cpu.get_cpu_capability() != "DEFAULT"
        and hasattr(torch.ops.onednn, "qlinear_pointwise")
    )


class Int8Linear(nn.Module):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        weight = linear.weight.detach()
        self.scales = weight.abs().amax(1).clamp_min(1e-8) / _WEIGHT_STEPS
        steps = (weight / self.scales[:, None]).round()
        self.packed = torch.ops.onednn.qlinear_prepack(steps.to(torch.int8), None)
        self.zero_points = torch.zeros(len(weight), dtype=torch.long)
        self.row_sums = steps.sum(1) * self.scales
        self.bias = linear.bias.detach().clone()

    def forward(self, inputs: Tensor) -> Tensor:
        rows = inputs.flatten(0, -2)
        low = rows.amin(1, keepdim=True)
        step = (rows.amax(1, keepdim=True) - low).clamp_min(1e-8) / _INPUT_STEPS
        # The added half turns the cast's truncation into rounding.
        steps = torch.addcmul(0.5 - low / step, rows, 1 / step).to(torch.uint8)
        outputs: Tensor = torch.ops.onednn.qlinear_pointwise(
            steps, 1.0, 0, self.packed, self.scales, self.zero_points,
            None, 1.0, 0, torch.float32, "none", [], "",
        )  # fmt: skip
        torch.addcmul(self.bias, outputs, step, out=outputs).addcmul_(low, self.row_sums)
        return outputs.view(*inputs.shape[:-1], -1)


def quantise(module: nn.Module) -> None:
    """Replace every linear layer below `module` by an 8-bit one."""
    for name, child in module.named_children():
        if isinstance(child, nn.Linear):
            setattr(module, name, Int8Linear(child))
        else:
            quantise(child)
