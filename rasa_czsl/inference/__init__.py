"""Prediction on ONNX Runtime and NumPy, without PyTorch or Rasa."""
