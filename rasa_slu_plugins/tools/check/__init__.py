"""`rasa-slu check`: what in a bot's data and setup will hurt its model."""
