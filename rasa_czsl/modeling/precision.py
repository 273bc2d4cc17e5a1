"""Mixed precision, enabled only with hardware bfloat16 support: emulation is slower."""

import torch


def create_autocast(device: torch.device) -> torch.autocast:
    if device.type == "cuda":
        is_supported = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        is_supported = torch.cpu.get_capabilities().get("avx512_bf16", False)
    return torch.autocast(device.type, torch.bfloat16, is_supported)
