"""RPFSLU: the result representation, DHR, RBFN and the network that joins them."""
