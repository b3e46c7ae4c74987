"""Embedders give each token a vector. Their torch halves are imported only to train."""
