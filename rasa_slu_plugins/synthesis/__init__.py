"""Training dialogues and variations, made from what a bot already has."""
