"""The layers that backbones share, and their export to ONNX."""
