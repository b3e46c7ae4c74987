"""A message and its history as the arrays that the network reads. Needs no torch."""
