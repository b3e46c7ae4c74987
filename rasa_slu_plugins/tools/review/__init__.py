"""`rasa-slu review`: a local page on which a person labels the most useful real messages."""
