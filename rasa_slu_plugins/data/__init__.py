"""Turns, dialogues, label sets and their file formats."""
