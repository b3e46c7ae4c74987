"""The saved model, and the understanding of one message."""
