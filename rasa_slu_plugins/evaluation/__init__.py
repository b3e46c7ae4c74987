"""Scores for replayed conversations."""
