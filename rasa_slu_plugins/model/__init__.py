"""The torch network: result representation, DHR, RBFN and the CRF."""
