"""The graph components, and what they need of Rasa."""
