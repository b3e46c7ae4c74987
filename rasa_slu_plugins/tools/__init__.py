"""What the `rasa-slu` commands do. `cli` holds their arguments and printing."""
