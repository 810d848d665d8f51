"""The screens of generated stages: Chef's choice, and Today's market."""
