"""Arrays, and the ONNX session that runs a graph on them. Needs no torch."""
