"""Converts PyTorch modules to ONNX graphs."""
