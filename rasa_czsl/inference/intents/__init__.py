"""Intent classification on ONNX Runtime and NumPy."""
