"""Backbones: single-turn intent and slot models."""
